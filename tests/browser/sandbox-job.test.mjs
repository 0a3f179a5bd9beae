// The sandbox's whole job, by real clicks: from an empty stage to a link, a GIF and a video.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeGif, decodeInPage, fillIn, find, save } from "./export.mjs";
import { assertNear, useSandbox } from "./sandbox.mjs";

const openSandbox = useSandbox({ hasGpu: true });
const LAST_TICK = 420;
const isBobsRed = (red, green, blue) => red > 190 && green < 100 && blue < 100;

/** Whether the red figure in a frame is taller than it is wide. */
function bobStands(frame) {
  const { count, left, right, top, bottom } = find(frame, isBobsRed);
  assert.ok(count > 50, "bob is in the picture");
  return bottom - top > right - left;
}

test("a scene is built, ruled, scrubbed, undone, reloaded, shared and exported", async (t) => {
  const box = await openSandbox(t);
  const { page } = box;

  await box.button("New").click();
  await box.reads(".outline li");
  await box.drag(box.button("Add stickman"), [-3, 0.9]);
  await box.drag(box.button("Add stickman"), [3, 0.9]);
  await box.drag(box.button("Add ball"), [-1.5, 0.1]);
  await page.getByLabel("Scene title").fill("My first");
  await box.button("Direct").click();
  await box.clickAt([-1.5, 0.12]);
  await box.choose("Pick up ball");
  await box.clickAt([1, -0.3]);
  await box.choose("Throw here");
  await box.reads(".lane.selected .span", "picks up ball", "throws at (1, 0)");

  await box.tab("Rules");
  await box.button("Add rule").click();
  await box.field("Event type").selectOption("prop_thrown");
  await box.field("Source").selectOption("ann");
  await box.field("Step type").selectOption("ragdoll");
  await box.field("Who").selectOption("bob");
  await box.button("Add").click();
  await box.reads(".rule .words", "When ann throws anything → bob ragdolls");
  const { tick: thrownAt } = await box.stepUntil("prop_thrown");
  const downAt = Math.round(thrownAt / 6) / 10 + 2;

  await box.scrubTo(downAt);
  assert.equal((await box.thing("bob")).state, "ragdoll");
  await page.keyboard.press("Control+z");
  assert.equal((await box.thing("bob")).state, "animated");
  await page.keyboard.press("Control+Shift+z");
  assert.equal((await box.thing("bob")).state, "ragdoll");
  await box.scrubTo(1);
  assert.equal((await box.thing("bob")).state, "animated");
  const hash = await box.hashAt(LAST_TICK);

  await box.reload();
  await box.isTitled("My first");
  assert.equal(await box.hashAt(LAST_TICK), hash);

  const link = new URL(await box.sharedLink());
  const stranger = await openSandbox(t, undefined, { path: link.hash });
  await stranger.isTitled("My first");
  assert.equal(await stranger.hashAt(LAST_TICK), hash);
  await stranger.page.close();

  await box.button("Export").click();
  const dialog = page.locator("export-dialog");
  const saved = () => save(page, dialog);
  const range = { Width: 320, Height: 180, To: downAt };
  await fillIn(dialog, "GIF", { ...range, "Frame rate": "10 fps" });
  const gif = await saved();
  const frames = decodeGif(gif.bytes);
  assert.equal(gif.name, "my-first.gif");
  assertNear(frames.reduce((sum, { delay }) => sum + delay, 0) / 100, downAt, 0.1);
  assert.deepEqual([frames[0], frames.at(-1)].map(bobStands), [true, false]);

  await fillIn(dialog, "Video", range);
  const video = await decodeInPage(page, (await saved()).bytes, [0.1, downAt - 0.1]);
  assertNear(video.duration, downAt, 0.1);
  assert.deepEqual(video.frames.map(bobStands), [true, false]);
});
