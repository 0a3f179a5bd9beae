// Links play as they are drawn: whatever the order of selection, and after every edit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, useSandbox } from "./sandbox.mjs";

const openSandbox = useSandbox();
const camera = { center: [0, 1.5], width: 8 };
const prop = (id, kind, position) => ({ id, kind, position });
const PARTS = [
  prop("rear", "wheel", [-0.7, 0.25]),
  prop("plank", "plank", [0, 0.3]),
  prop("front", "wheel", [0.7, 0.25]),
];

async function openToBuild(t, scene) {
  const box = await openSandbox(t, { camera, ...scene });
  await box.button("Build").click();
  return box;
}

async function select(box, first, ...more) {
  await box.clickAt(first);
  await box.page.keyboard.down("Shift");
  for (const point of more) await box.clickAt(point);
  await box.page.keyboard.up("Shift");
}

const handle = (box, name) => box.page.locator(`[data-handle="${name}"]`);

function assertAt([x, y], expected, tolerance = 0.02) {
  assertNear(x, expected[0], tolerance);
  assertNear(y, expected[1], tolerance);
}

/** Plays for a while, in which nothing may leave its place, and goes back to the start. */
async function assertStill(box) {
  const { props } = await box.state();
  await box.step(60);
  for (const { id, position } of props) assertAt((await box.thing(id)).position, position);
  await box.button("Restart").click();
}

test("a cart stands and drives, in whatever order its parts were selected", async (t) => {
  const box = await openToBuild(t, { props: PARTS });
  await select(box, [-0.7, 0.12], [0, 0.3]);
  await box.button("Hinge").click();
  await select(box, [0, 0.3], [0.7, 0.12]);
  await box.button("Hinge").click();
  await box.button("Hinge").click({ force: true });
  await assertStill(box);
  const { links } = await box.scene();
  assert.equal(links.length, 2);

  await box.button("Undo").dblclick();
  await select(box, [0.7, 0.12], [-0.7, 0.12], [0, 0.3]);
  await box.button("Hinge").click();
  assert.deepEqual(new Set((await box.scene()).links), new Set(links));

  await box.field("Motor", box.group("Hinge of plank and rear", box.page)).fill("-180");
  await box.step(120);
  // One whole turn of a wheel of 0.25 m.
  assertAt((await box.thing("plank")).position, [Math.PI / 2, 0.3], 0.1);
});

test("hinges follow a move, a resize, a turn and a copy", async (t) => {
  const hinge = (b, x) => ({
    type: "hinge",
    a: "plank",
    anchor_a: [x, -0.05],
    b,
    anchor_b: [0, 0],
  });
  const links = [hinge("rear", -0.7), hinge("front", 0.7)];
  const box = await openToBuild(t, { props: PARTS, links });
  const { keyboard } = box.page;
  await box.clickAt([0.7, 0.12]);
  await box.drag([0.7, 0.25], [0.9, 0.25]);
  assertAt((await box.thing("front")).position, [0.9, 0.25]);
  await assertStill(box);
  await box.clickAt([0, 0.3]);
  for (const key of ["]", "]", "q", "ArrowUp"]) await keyboard.press(key);
  await assertStill(box);
  await box.clickAt([-0.7, 0.12]);
  await keyboard.press("]");
  await box.field("Position x", box.page).fill("-0.8");
  await assertStill(box);
  await box.clickAt([3, 2]);
  for (const key of ["Control+a", "Control+d"]) await keyboard.press(key);
  assert.equal((await box.scene()).links.length, 4);
  await assertStill(box);
});

test("a pendulum is pulled aside, copied with its rope, and moved by its fixed point", async (t) => {
  const box = await openToBuild(t, { props: [prop("ball", "ball", [0, 1.5])] });
  const { keyboard } = box.page;
  await box.clickAt([0, 1.5]);
  await box.button("Rope").click();
  await box.field("Length", box.page).fill("1.5");
  await box.drag([0, 1.5], [0, 1]);
  await assertStill(box);
  await box.clickAt([0, 1]);
  await keyboard.press("Control+d");
  await assertStill(box);
  await box.clickAt([3, 2]);
  await keyboard.press("Control+a");
  await box.drag([0, 1], [-2, 1]);
  await assertStill(box);

  await box.clickAt([3, 2]);
  await box.drag([-2, 3], [-2.5, 2.2]);
  assert.equal(await box.button("Undo").getAttribute("title"), "Undo: Move a pin");
  await box.step(30);
  const [x, y] = (await box.thing("ball")).position;
  assertNear(Math.hypot(x + 2.5, y - 2.2), 1.3, 0.02);
  assert.ok(x < -2.3);
});

test("a rope is tied to a beam above its load, and a copy hangs beside it", async (t) => {
  const solids = [{ id: "beam", position: [0, 3], size: [4, 0.2] }];
  const box = await openToBuild(t, { solids, props: [prop("ball", "ball", [1, 1.5])] });
  await select(box, [1, 1.5], [0, 3]);
  await box.button("Rope").click();
  await box.clickAt([1, 1.5]);
  await box.page.keyboard.press("Control+d");
  assert.equal((await box.state()).props.length, 2);
  await assertStill(box);
});

test("a hinge's pin is dragged by its head, and stays on the thing as that grows", async (t) => {
  const box = await openToBuild(t, { props: [prop("plank", "plank", [0, 2.5])] });
  await box.clickAt([0.5, 2.5]);
  await box.button("Hinge").click();
  const { x, y, width, height } = await handle(box, "link 0 0").boundingBox();
  const head = await box.worldOf([x + width / 2, y + height / 2]);
  await box.drag(head, [head[0] - 0.8, head[1]]);
  await box.page.keyboard.press("[");
  await box.step(30);
  const { position, rotation_deg } = await box.thing("plank");
  const [arm, angle] = [0.8 / 1.1, (rotation_deg * Math.PI) / 180];
  assert.ok(rotation_deg < -30);
  assertAt(position, [arm * (Math.cos(angle) - 1), 2.5 + arm * Math.sin(angle)]);
});
