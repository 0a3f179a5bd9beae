// The sandbox by keyboard alone, by touch on a phone, and under axe.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { assertNear, FINDERS_KEEPERS, PHONE, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

async function tabTo({ page }, locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 120; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${locator}`);
}

test("the keyboard alone builds and directs a scene", async (t) => {
  const box = await openSandbox(t, {});
  const surface = box.page.locator("#surface");
  const press = async (...keys) => {
    for (const key of keys) await box.page.keyboard.press(key);
  };
  await tabTo(box, box.button("Add stickman"));
  await press("Enter");
  await tabTo(box, box.button("Add ball"));
  await press("ArrowRight", "Enter");
  await tabTo(box, surface);
  await press("Shift+ArrowRight", "q");
  const [crate] = (await box.scene()).props;
  assert.deepEqual([crate.kind, crate.rotation_deg], ["crate", 15]);

  await press("b");
  const [[from], [to]] = [await box.pixelOf([0, 0]), await box.pixelOf(crate.position)];
  const steps = Array(Math.round(Math.abs(to - from) / 12)).fill(
    to > from ? "ArrowRight" : "ArrowLeft",
  );
  await press("ArrowUp", ...steps, "Enter");
  await tabTo(box, box.page.getByRole("menuitem", { name: "Pick up crate" }));
  await press("Enter");
  assert.equal((await box.stepUntil("prop_picked_up")).target, "crate");

  await press("?");
  await box.page.getByRole("dialog", { name: "Keys" }).getByText("Play or pause").waitFor();
  await press("Escape", "Space");
  await box.button("Pause").waitFor();
});

test("typing in a field triggers no key", async (t) => {
  const box = await openSandbox(t, YARD);
  const text = "b r t l ? . q";
  await box.page.getByLabel("Something to say").pressSequentially(text);
  await box.tab("Script");
  await box.page.getByRole("textbox", { name: "Script" }).pressSequentially(`# ${text}`);
  await box.button("Build").click();
  await box.page.getByLabel("Scene title").pressSequentially(text);
  await box.page.keyboard.press("Backspace");
  const { stickmen, inputs = [] } = await box.scene();
  assert.deepEqual([stickmen, inputs, (await box.state()).tick], [YARD.stickmen, [], 0]);
  assert.equal(
    await box.page.locator("dialog[open], [aria-label=Loop][aria-pressed=true]").count(),
    0,
  );
});

test("a phone builds, pinches, directs and plays a keyboard game by touch", async (t) => {
  const box = await openSandbox(t, {}, PHONE);
  const { page } = box;
  const device = await page.context().newCDPSession(page);
  const touch = async (type, ...pixels) => {
    const touchPoints = pixels.map(([x, y], id) => ({ x, y, id }));
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await box.frames();
  };
  await box.button("Add stickman").tap();
  await box.button("Add ball").tap();
  await touch("touchStart", await box.pixelOf((await box.thing("ball")).center));
  await touch("touchMove", await box.pixelOf([-3, 0.12]));
  await touch("touchEnd");
  assertNear((await box.thing("ball")).center[0], -3, 0.15);

  const metre = async () => (await box.pixelOf([1, 0]))[0] - (await box.pixelOf([0, 0]))[0];
  const before = await metre();
  await touch("touchStart", [145, 200], [245, 200]);
  await touch("touchMove", [135, 200], [255, 200]);
  await touch("touchEnd");
  assertNear((await metre()) / before, 1.2, 0.02);

  await box.button("Direct").tap();
  await page.touchscreen.tap(...(await box.pixelOf([-3, 0.12])));
  await page.getByRole("menuitem", { name: "Pick up ball" }).tap();
  assert.equal((await box.stepUntil("prop_picked_up")).target, "ball");

  await box.openExample("Apple dash");
  await box.playSlowly();
  await box.step(200);
  assert.equal((await box.state()).variables.score, 1);
  const { x, y } = await box.button("Right arrow key").boundingBox();
  await touch("touchStart", [x + 10, y + 10]);
  await box.step(70);
  await touch("touchEnd");
  assert.ok((await box.thing("ann")).position[0] > 1);
  await box.button("R key").tap();
  await box.stepUntil("start");
  assert.equal((await box.state()).variables.score, 0);
});

for (const [name, settings] of [
  ["a window, in light", {}],
  ["a phone, in dark", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`on ${name}, axe finds nothing serious and nothing overflows`, async (t) => {
    const box = await openSandbox(t, FINDERS_KEEPERS, settings);
    const { page } = box;
    await page.addScriptTag({ path: AXE });
    const found = [];
    const check = async (within) => {
      await page.locator(within).waitFor();
      const faults = await page.evaluate(async (selector) => {
        const { violations } = await window.axe.run(selector, { resultTypes: ["violations"] });
        const { scrollWidth, clientWidth } = document.querySelector(selector);
        return violations
          .filter(({ impact }) => impact === "serious" || impact === "critical")
          .map(({ id, nodes }) => `${selector}: ${id} at ${nodes.map(({ target }) => target)}`)
          .concat(scrollWidth > clientWidth ? `${selector} overflows` : []);
      }, within);
      found.push(...faults);
    };
    const checkDialog = async (opening) => {
      await opening;
      await check("dialog[open]");
      await box.button("Close").click();
    };

    await page.locator(".cards .summary").last().click();
    await box.clickAt([3, 0.1]);
    await check("html");
    await box.choose("Edit sword");
    await check("inspector-panel");
    await box.tab("Rules");
    await box.button("Add rule").click();
    await check("rules-panel");
    await box.tab("Script");
    await page.getByRole("textbox", { name: "Script" }).fill("# A slip\nbob: wlk 3");
    await page.locator("[data-fault]").waitFor();
    await check("script-panel");
    await box.step(300);
    await box.logs("ann throws sword");
    await check("event-panel");
    if (settings.isMobile) await box.tab("Add");
    await box.button("Add robot").click();
    await check("library-panel");
    await box.tab("Properties");
    await checkDialog(box.button("Make a pose…").click());
    await checkDialog(box.button("Dress…").click());
    await box.button("Make a move…").click();
    await box.button("Add a key").click();
    await check("html");
    await box.button("Add to the story").click();
    await box.field("Starts", page).selectOption("when");
    await check("html");
    await box.button("Add a sound").click();
    await checkDialog(box.choose("Record…"));
    if (settings.isMobile) await box.tab("Add");
    await checkDialog(box.button("Open your shelf").click());
    await box.button("Draw a prop").click();
    await checkDialog(box.button("Add a box").click());
    await checkDialog(box.button("Share").click());
    await checkDialog(page.keyboard.press("?"));
    await checkDialog(box.button("Scenes").click());
    assert.deepEqual(found, []);
  });
}
