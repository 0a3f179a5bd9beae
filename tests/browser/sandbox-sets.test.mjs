// Backdrops, scenery, clothes and images in the sandbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSandbox, YARD } from "./sandbox.mjs";
import { pixelsOf } from "./support.mjs";

const open = useSandbox();

const RED_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><path d="M0 0h40v20H0z" fill="#f00"/></svg>';

async function colorAt(box, point) {
  await box.frames();
  return (await pixelsOf(box.page)).at(...(await box.pixelOf(point)));
}

async function addImage(box, name, text) {
  const chooser = box.page.waitForEvent("filechooser");
  await box.button("Add an image").click();
  await (await chooser).setFiles({ name, mimeType: "image/svg+xml", buffer: Buffer.from(text) });
}

test("New starts on a set, and the palette shows and changes it", async (t) => {
  const box = await open(t, YARD);
  await box.button("New").click();
  await box.page.getByText("Nothing yet.").waitFor();
  const { backdrop, effects } = (await box.scene()).world;
  assert.deepEqual([backdrop, effects], ["park", true]);

  await box.button("Go to Sets").click();
  const tile = box.button("Backdrop: space");
  await tile.locator('canvas:not([width="1"])').waitFor();
  assert.ok(Math.max(...(await pixelsOf(tile.locator("canvas"))).at(8, 8)) < 110, "it is dark");
  await tile.click();
  assert.equal((await box.scene()).world.backdrop, "space");
  await box.button("Backdrop: none").click();
  assert.equal((await box.scene()).world.backdrop, undefined);
  await box.button("Undo").click();
  assert.equal((await box.scene()).world.backdrop, "space");
});

test("clothes go on and off the selected figure, and scenery stands on the floor", async (t) => {
  const box = await open(t, YARD);
  await box.button("Build").click();
  await box.clickAt([0, 1.2]);
  const worn = async () => (await box.scene()).stickmen[0].wear?.map((it) => it.type ?? it);
  await box.button("Wear cap").click();
  await box.button("Wear scarf").click();
  assert.deepEqual(await worn(), ["cap", "scarf"]);
  await box.button("Wear cap").click();
  assert.deepEqual(await worn(), ["scarf"]);
  await box.button("Add tree").click();
  const [tree] = (await box.scene()).scenery;
  assert.deepEqual([tree.kind, tree.position[1]], ["tree", 0]);
});

test("an image becomes scenery that outlasts a reload, and a damaged one is named", async (t) => {
  const box = await open(t, YARD);
  await box.button("Build").click();
  await addImage(box, "broken.svg", "<svg");
  await box.page.getByText("Cannot use broken.svg").waitFor();
  await addImage(box, "Our Logo.svg", RED_SVG);
  await box.reads("inspector-panel h2", "Scenery");
  await box.reload();
  const [{ image, size, position }] = (await box.scene()).scenery;
  assert.deepEqual([image, size], ["our_logo", [1.6, 0.8]]);
  await box.page.evaluate(() => window.stage.imagesReady);
  assert.deepEqual(await colorAt(box, [position[0] + 0.35, position[1] + 0.25]), [255, 0, 0]);
});
