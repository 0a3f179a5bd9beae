// The sandbox still opens what version 1 stored. tests/web/frozen.test.mjs has the other fixtures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSandbox } from "./sandbox.mjs";

const openSandbox = useSandbox();
const frozen = (file) => readFileSync(`tests/frozen/v1/${file}`, "utf8");

test("an autosave comes back with its scene, its take and its half-written rule", async (t) => {
  const box = await openSandbox(t);
  await box.page.evaluate(
    (entries) => {
      sessionStorage.clear();
      for (const key in entries) localStorage.setItem(key, JSON.stringify(entries[key]));
    },
    JSON.parse(frozen("autosave.json")),
  );
  await box.reload();
  await box.isTitled("Kept since version 1");
  assert.equal(await box.field("Text").inputValue(), "Half written");
  assert.equal((await box.scene()).rules[0].id, "cheer");
  await box.step(60);
  assert.equal((await box.thing("ann")).state, "ragdoll");
  assert.equal((await box.thing("bob")).action, "walk_to");
});

test("a share link opens its scene", async (t) => {
  const box = await openSandbox(t, undefined, { path: frozen("link.txt").trim() });
  await box.isTitled("Finders keepers 🎭");
  assert.equal((await box.stepUntil("ragdolled")).source, "bob");
});
