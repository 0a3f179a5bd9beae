// The player reads numbers with the browser's parser; see src/hosts/wasm/numbers.c.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, stageFor } from "./support.mjs";

test("every spelling of a number is read, and saved, to the last bit", async (t) => {
  const spellings = ["0", "-7", "0.1", "1e3", "1E+3", "25e-4", "-0.30000000000000004", "5e-324"];
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let i = 0; i < 200; i++)
    spellings.push(String((random() - 0.5) * 10 ** (60 * random() - 30)));
  const stage = await stageFor(t, `{"x-numbers": [${spellings}]}`);
  assert.deepEqual(stage.save()["x-numbers"], spellings.map(Number));
});

test("a number in quotes is read only if all of it is a number", async (t) => {
  const stage = await stageFor(t);
  for (const duration of ["2.5", "+2.5", ".25e1", "25E-1"]) {
    stage.load({ duration });
    assert.equal(stage.duration, 2.5, duration);
  }
  for (const duration of ["2e", "2e+", "0x10", "2.5.1", "."]) {
    assertRefused(() => stage.load({ duration }), { path: "duration" });
  }
  assertRefused(() => stage.load('{"duration": 1e999}'), { code: "not_finite" });
});
