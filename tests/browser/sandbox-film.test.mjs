// docs/tutorial.md, by real clicks and with no typed script, and the film that it exports.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeInPage, fillIn, find, save } from "./export.mjs";
import { assertNear, useSandbox } from "./sandbox.mjs";

const openSandbox = useSandbox();
const isBobsRed = (red, green, blue) => red > 190 && green < 100 && blue < 100;
const isAnnsInk = (red, green, blue) => red < 60 && green < 65 && blue < 80;

/** The loudest sample in each stretch of a film's sound. */
function loudness(page, bytes, stretches) {
  return page.evaluate(
    async ([base64, all]) => {
      const { buffer } = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
      const samples = (
        await new OfflineAudioContext(1, 1, 8000).decodeAudioData(buffer)
      ).getChannelData(0);
      return all.map(([from, to]) =>
        Math.max(...samples.slice(8000 * from, 8000 * to).map(Math.abs)),
      );
    },
    [bytes.toString("base64"), stretches],
  );
}

test("a short with a title, three shots, a dialogue, a fight and a move of its own is made and exported", async (t) => {
  const box = await openSandbox(t);
  const { page } = box;
  const add = async (what, choice) => {
    await box.button(`Add ${what}`).click();
    await box.choose(choice);
  };
  const cast = (id) => box.button(id, page.locator(".composer")).click();
  const pull = async (locator, right, down) => {
    const { x, y, width, height } = await locator.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
    await page.mouse.up();
  };
  const joint = (name) => page.getByRole("application", { name });
  const isTimed = (type, count) =>
    page
      .locator(`.span.is-${type}`)
      .nth(count - 1)
      .waitFor();

  await box.button("New").click();
  await box.reads(".outline li");
  await box.drag(box.button("Add stickman"), [-1.5, 0.9]);
  await box.drag(box.button("Add stickman"), [1.5, 0.9]);
  await box.field("Facing", page).selectOption("left");
  for (const name of ["Dress…", "Hats", "Wear cowboy hat", "Keep figure"])
    await box.button(name).last().click();
  await page.getByLabel("Scene title").fill("The duel");
  await box.button("Direct").click();

  await add("a caption", "Title");
  for (const [id, line] of [
    ["ann", "This park is mine."],
    ["bob", "Prove it."],
  ]) {
    await cast(id);
    await add("a shot", `Close-up of ${id}`);
    await page.getByLabel("Something to say").fill(line);
    await page.keyboard.press("Enter");
  }
  await add("a shot", "All the action");
  await add("a sound", "Gong");
  await isTimed("sound", 1);
  await box.frames();
  await box.clickAt((await box.thing("ann")).joints.pelvis);
  await box.choose("Attack ann");
  await cast("ann");
  await box.clickAt((await box.thing("bob")).joints.pelvis);
  await box.choose("Knock down bob");

  await page.locator(".story .summary").last().click();
  await add("an order", "Make a move…");
  await pull(joint("Hips"), 0, 30);
  await box.button("Add a key").click();
  await pull(joint("Right hand"), -40, -260);
  await pull(joint("Left hand"), 110, -280);
  await box.field("Loop the move", page).check();
  await box.button("Add to the story").click();
  await add("a sound", "Applause");
  await box.field("Starts", page).selectOption("with");
  await isTimed("sound", 2);
  await pull(page.locator(".is-caption .end"), -30, 0);

  const moments = await page.evaluate(() => {
    const { stage } = window;
    const found = {};
    const stop = stage.on(
      "*",
      ({ type, source, action, tick }) => (found[`${source} ${action ?? type}`] ??= tick / 60),
    );
    stage.seek(0);
    while (!found["ann play"] && stage.tick < 1800) {
      stage.step();
      const { hand_r, head } = stage.state().stickmen[0].joints;
      if (found["ann attack"] && hand_r[1] > head[1] + 0.15) found.cheer ??= stage.tick / 60;
    }
    stop();
    return found;
  });
  const {
    "ann said": annSpeaks,
    "bob said": bobSpeaks,
    "bob say": gong,
    "bob hit": blow,
    cheer,
  } = moments;
  assert.ok(annSpeaks < bobSpeaks && bobSpeaks < blow && blow < cheer, JSON.stringify(moments));
  assert.ok(moments["bob ragdolled"] < cheer);
  await box.reads(".story .warning");

  await box.button("Export").click();
  const dialog = page.locator("export-dialog");
  const end = Math.ceil(cheer + 0.5);
  await fillIn(dialog, "Video", { Width: 320, Height: 180, To: end, "Frame rate": "24 fps" });
  const { name, bytes } = await save(page, dialog);
  assert.match(name, /^the-duel\.(mp4|webm)$/);
  const video = await decodeInPage(page, bytes, [
    annSpeaks / 2,
    annSpeaks + 0.8,
    bobSpeaks + 0.8,
    gong + 0.2,
    blow,
  ]);
  assertNear(video.duration, end, 0.15);
  const [title, first, second, third, fight] = video.frames;
  const [ann, bob] = [isAnnsInk, isBobsRed].map((isIts) => (frame) => find(frame, isIts));
  assert.ok(ann(title).count > 8000, "the title's dark band");
  assert.ok(ann(first).count > 2000 && bob(first).count < 100, "Ann, close");
  assert.ok(bob(second).count > 2000 && ann(second).count < 500, "Bob, close");
  assert.ok(
    [ann, bob].every((who) => who(third).count > 50 && who(third).count < 2000),
    "both",
  );
  assert.ok(
    Math.abs(bob(fight).x - ann(fight).x) < 0.7 * (bob(third).x - ann(third).x),
    "he has closed in",
  );

  const [quiet, ...loud] = await loudness(page, bytes, [
    [0.2, gong - 0.2],
    [gong, gong + 0.4],
    [cheer, cheer + 0.4],
  ]);
  assert.ok(quiet < 0.02 && loud.every((peak) => peak > 0.05), `${quiet}, ${loud}`);
});
