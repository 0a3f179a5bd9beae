// Every scene in the repository gives the same bits in WebAssembly as natively, however it is run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { listen, stageFor } from "./support.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function runNatively(...args) {
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity };
  return execFileSync(join(ROOT, "build/native/stickstage"), args, options);
}

function scenesIn(folder) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((file) =>
    file.endsWith(".json"),
  );
  assert.notEqual(files.length, 0, `${folder} holds no scene`);
  return files.map((file) => join(folder, file));
}

function assertPlays(stage, hashes) {
  for (;;) {
    assert.equal(stage.state().hash, hashes[stage.tick], `the hash of tick ${stage.tick}`);
    if (stage.tick === hashes.length - 1) return;
    stage.step();
  }
}

for (const file of ["assets/scenes", "tests/scenes"].flatMap(scenesIn)) {
  test(file, async (t) => {
    const scene = readFileSync(join(ROOT, file));
    const trace = runNatively("run", file, "--trace")
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    const states = trace.filter(({ type }) => type === "state");
    const hashes = [];
    for (const { tick, hash } of states) hashes[tick] = hash;
    const stage = await stageFor(t, scene);

    await t.test("events, hashes and the last state match the native program's", () => {
      const events = listen(stage);
      assertPlays(stage, hashes);
      assert.deepEqual(
        events,
        trace.filter(({ type }) => type !== "state"),
      );
      assert.deepEqual(stage.state(), states.at(-1));
    });

    await t.test("seeking back and playing on repeats the hashes", () => {
      for (const share of [0.8, 0.37, 0]) {
        stage.seek(Math.floor(share * hashes.length));
        assertPlays(stage, hashes);
      }
    });

    await t.test("what it saves replays exactly", async (t) => {
      assertPlays(await stageFor(t, stage.save()), hashes);
    });

    await t.test("its expectations hold", () => {
      const results = stage.checkExpectations();
      assert.notEqual(results.length, 0);
      assert.deepEqual(
        results.filter(({ ok }) => !ok),
        [],
      );
    });
  });
}

test("the catalogue is the native program's", async (t) => {
  assert.deepEqual((await stageFor(t)).describe(), JSON.parse(runNatively("describe")));
});
