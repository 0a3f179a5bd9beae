// Images and sounds travel with a scene, and its edits never carry their bytes.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { decodeShare } from "../../dist/share.js";
import { save } from "./export.mjs";
import { asFile, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();

function drawing(bytes) {
  const filler = randomBytes(bytes / 2).toString("hex");
  return `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/><!--${filler}--></svg>`;
}

const asset = (bytes) => ({ src: `data:image/svg+xml;base64,${btoa(drawing(bytes))}` });

function countWrites() {
  const { put } = IDBObjectStore.prototype;
  window.written = 0;
  IDBObjectStore.prototype.put = function (record, ...key) {
    window.written += JSON.stringify(record).length;
    return put.call(this, record, ...key);
  };
}

test("with 10 MB of assets an edit handles none of them, and the file and the page have them all", async (t) => {
  const assets = { one: asset(4e6), two: asset(4e6) };
  const box = await openSandbox(t, {}, { init: countWrites });
  const { page } = box;
  await box.chooseFile(
    asFile({ ...YARD, assets, scenery: [{ id: "it", image: "one", position: [0, 2] }] }),
  );
  await box.hasStored("Yard");
  await page.evaluate(() => (window.written = 0));
  await box.button("Add crate").click();
  await page.getByLabel("Scene title").fill("Heavy");
  await box.hasStored("Heavy");
  assert.ok((await page.evaluate(() => window.written)) < 10_000, "what was stored");
  assert.ok(JSON.stringify(await box.scene()).length < 10_000, "what the engine was given");

  await box.reload();
  assert.deepEqual(await page.evaluate(() => window.stage.imagesReady), []);
  assert.ok(JSON.stringify((await box.saved()).assets) === JSON.stringify(assets));

  await box.button("Share").click();
  await page.getByText("come to 10.7 MB, which is too much for a link").waitFor();
  await box.button("Export a web page").click();
  const { name, bytes } = await save(page, page.locator("export-dialog"));
  assert.equal(name, "heavy.html");
  assert.ok(bytes.length > 8e6 && !bytes.includes("blob:http"));
  await page.keyboard.press("Escape");

  const chooser = page.waitForEvent("filechooser");
  await box.button("Add an image").click();
  await (
    await chooser
  ).setFiles({ name: "more.svg", mimeType: "image/svg+xml", buffer: Buffer.from(drawing(4e6)) });
  await page.getByText("images and sounds are limited to 15 MB").waitFor();
});

test("a link carries a small asset, and storage drops one that is removed", async (t) => {
  const assets = { one: asset(4000) };
  const box = await openSandbox(t, { ...YARD, assets });
  assert.deepEqual(JSON.parse(await decodeShare(await box.sharedLink())).assets, assets);
  await box.page.getByLabel("Scene title").fill("With");
  await box.hasStored("With");
  assert.deepEqual(await box.stored("assets"), [assets.one.src]);

  await box.page.locator("#surface").press("Escape");
  await box.tab("Properties");
  await box.page.locator("summary", { hasText: "Assets" }).click();
  await box.button("Remove asset").click();
  await box.page.getByLabel("Scene title").fill("Without");
  await box.hasStored("Without");
  assert.deepEqual(await box.stored("assets"), []);
  for (let i = 0; i < 2; i++) await box.button("Undo").click();
  await box.hasStored("With");
  await box.reload();
  assert.deepEqual((await box.saved()).assets, assets);
});
