// The sandbox under a finger, on a small phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, PHONE, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();

/** As iOS has it. */
const init = () => addEventListener("contextmenu", (event) => event.stopPropagation(), true);

async function openPhone(t, scene, height = 844) {
  const box = await openSandbox(t, scene, { ...PHONE, viewport: { width: 390, height }, init });
  const device = await box.page.context().newCDPSession(box.page);
  const send = (type, ...pixels) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: pixels.map(([x, y]) => ({ x, y })),
    });
  const finger = {
    press: (pixel) => send("touchStart", pixel),
    lift: () => send("touchEnd"),
    async slide(from, to) {
      for (const share of [0.2, 0.4, 0.7, 1]) {
        await send(
          "touchMove",
          from.map((part, axis) => part + share * (to[axis] - part)),
        );
      }
      await box.frames();
    },
  };
  return { box, finger };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("the palette's shortcuts scroll it, and not the page", async (t) => {
  const { box } = await openPhone(t, YARD);
  await box.tab("Add");
  for (const [part, title] of [
    ["Sets", "Backdrops"],
    ["Cast", "Figures"],
  ]) {
    const shortcut = box.button(`Go to ${part}`);
    const { y } = await shortcut.boundingBox();
    await shortcut.tap();
    const heading = box.page.getByRole("heading", { name: title, exact: true });
    assertNear((await heading.boundingBox()).y - y, 35, 10);
  }
});

test("a tile is dragged after a hold, and a swipe from its picture scrolls", async (t) => {
  const { box, finger } = await openPhone(t, { camera: YARD.camera });
  const scrolled = () => box.page.locator("library-panel").evaluate((panel) => panel.scrollTop);
  const picture = await middleOf(box.button("Add block").locator("svg"));
  await finger.press(picture);
  await box.page.locator(".tile[data-lifted]").waitFor();
  await finger.slide(picture, await box.pixelOf([3, 2]));
  await finger.lift();
  assertNear((await box.scene()).solids[0].position[0], 3, 0.11);
  assert.equal(await scrolled(), 0);

  // No time passes for the page, however slow the machine.
  await box.page.evaluate(() => (window.setTimeout = () => 0));
  await finger.press(picture);
  await finger.slide(picture, [picture[0], picture[1] - 120]);
  await finger.lift();
  assert.ok((await scrolled()) > 50);
  assert.equal((await box.scene()).solids.length, 1);
});

test("a long press opens the menu, gives no order, and may still become a drag", async (t) => {
  const { box, finger } = await openPhone(t, YARD);
  const menu = box.page.getByRole("menu");
  await finger.press(await box.pixelOf([4, -0.3]));
  await menu.waitFor();
  await finger.lift();
  await box.page.getByRole("menuitem", { name: "Jump here" }).tap();
  await box.reads(".cards .words", "ann jumps to x = 4");

  const ball = await box.pixelOf([2, 0.12]);
  await finger.press(ball);
  await menu.waitFor();
  await finger.slide(ball, await box.pixelOf([-1, 0.12]));
  await finger.lift();
  assertNear((await box.thing("ball")).position[0], -1, 0.11);
  assert.equal(await menu.count(), 0);
});

test("a rule's form has the screen, and gives way to pick on the stage", async (t) => {
  const { box } = await openPhone(t, YARD, 664);
  await box.tab("Rules");
  await box.button("Add rule").tap();
  const footer = await box.button("Cancel").boundingBox();
  assert.ok(footer.y + footer.height <= 664);
  for (const name of ["Event type", "Source", "Target"]) {
    const { y, height } = await box.field(name).boundingBox();
    assert.ok(y > 0 && y + height < footer.y, name);
  }
  await box.button("Pick source on the stage").tap();
  await box.page.touchscreen.tap(...(await box.pixelOf([-3, 1])));
  assert.equal(await box.field("Source").inputValue(), "bob");
  await box.button("Add", box.form).tap();
  await box.button("Play").tap();
});
