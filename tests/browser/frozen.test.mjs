// The sandbox still opens what each release stored. tests/web/frozen.test.mjs has the other fixtures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { limitStorage, useSandbox } from "./sandbox.mjs";

const openSandbox = useSandbox();
const frozen = (file) => readFileSync(`tests/frozen/${file}`, "utf8");

test("an autosave comes back with its scene, its take and its half-written rule", async (t) => {
  const box = await openSandbox(t);
  await box.page.evaluate(
    (entries) => {
      sessionStorage.clear();
      for (const key in entries) localStorage.setItem(key, JSON.stringify(entries[key]));
    },
    JSON.parse(frozen("v1/autosave.json")),
  );
  await box.reload();
  await box.isTitled("Kept since version 1");
  assert.equal(await box.field("Text").inputValue(), "Half written");
  assert.equal((await box.scene()).rules[0].id, "cheer");
  await box.step(60);
  assert.equal((await box.thing("ann")).state, "ragdoll");
  assert.equal((await box.thing("bob")).action, "walk_to");
});

test("autosaves are carried over whole, and leave local storage only once they have been", async (t) => {
  const entries = JSON.parse(frozen("v1/autosave.json"));
  const [[key, { version, ...old }]] = Object.entries(entries);
  const unknown = {
    "stickstage:scene:damaged": "{",
    "stickstage:scene:newer": `{"version":${version + 1}}`,
  };
  const box = await openSandbox(t);
  const left = () => box.page.evaluate(() => ({ ...localStorage }));
  const given = { ...unknown, [key]: JSON.stringify(entries[key]) };
  await box.page.evaluate((all) => Object.assign(localStorage, all), given);

  await box.page.evaluate(limitStorage);
  await box.button("Scenes").click();
  await box.button(old.scene.title).click();
  await box.isTitled(old.scene.title);
  assert.deepEqual([await left(), await box.stored()], [given, []]);

  await box.reload();
  await box.isTitled(old.scene.title);
  const [{ id, writer, base, ...carried }, another] = await box.stored();
  assert.deepEqual(
    [carried, key.endsWith(id), writer, base, another],
    [old, true, old.stamp, undefined, undefined],
  );
  assert.deepEqual(await left(), unknown);

  // A tab of version 1 is still open, and writes again after this one has.
  await box.page.getByLabel("Scene title").fill("New");
  await box.hasStored("New");
  const later = JSON.stringify({ ...entries[key], stamp: "later" });
  await box.page.evaluate((entry) => localStorage.setItem(...entry), [key, later]);
  await box.reload();
  await box.isTitled("New");
  assert.deepEqual((await box.stored()).map(({ scene }) => scene.title).sort(), [
    old.scene.title,
    "New",
  ]);
});

test("a share link opens its scene", async (t) => {
  const box = await openSandbox(t, undefined, { path: frozen("v1/link.txt").trim() });
  await box.isTitled("Finders keepers 🎭");
  assert.equal((await box.stepUntil("ragdolled")).source, "bob");
});

test("a database of version 2 gives back its scene, with its assets and take, and its shelf", async (t) => {
  const box = await openSandbox(t);
  await box.page.evaluate(
    async (stores) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
      sessionStorage.clear();
      await done(indexedDB.deleteDatabase("stickstage"));
      const opening = indexedDB.open("stickstage", 1);
      opening.onupgradeneeded = () => {
        for (const [name, records] of Object.entries(stores)) {
          const keyPath = name === "assets" ? null : "id";
          const store = opening.result.createObjectStore(name, { keyPath });
          for (const { key, value } of records) store.put(value, keyPath ? undefined : key);
        }
      };
      await done(opening);
    },
    JSON.parse(frozen("v2/database.json")),
  );
  await box.reload();
  await box.isTitled("Kept since version 2");
  await box.step(30);
  assert.equal((await box.thing("bob")).state, "ragdoll");
  const { assets, script } = JSON.parse(frozen("v2/scenes/picture-and-sound.json"));
  const saved = await box.saved();
  assert.deepEqual([saved.assets, saved.script], [assets, script]);
  await box.button("Open your shelf").click();
  await box.reads("[aria-label='On the shelf'] b", "sign");
});
