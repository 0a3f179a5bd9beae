// Moves, figures and props of one's own, and the shelf that keeps them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeShare } from "../../dist/share.js";
import { assertNear, PHONE, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const knob = (box, name) => box.page.getByRole("application", { name });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Returns how far it has really moved. */
async function pull(box, locator, [right, down]) {
  const { mouse } = box.page;
  const [x, y] = await middleOf(locator);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + right, y + down, { steps: 3 });
  await mouse.up();
  const now = await middleOf(locator);
  return [now[0] - x, now[1] - y];
}

/** Its points are shares of the sheet, from the lower left. */
async function drawOutline(box, points) {
  const { mouse } = box.page;
  const { x, y, width, height } = await box.page.locator(".board").boundingBox();
  for (const [index, [across, up]] of points.entries()) {
    await mouse.move(x + across * width, y + (1 - up) * height);
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

test("a move is posed on a giant who faces left, key by key, and its strike fells someone", async (t) => {
  const stickmen = [
    { id: "ann", position: [0, 0], facing: "left", figure: "giant" },
    { id: "bob", position: [-1.3, 0] },
  ];
  const box = await openSandbox(t, { ...YARD, stickmen });
  const { page } = box;
  const keys = async () => (await box.scene()).clips.stomp.keys;
  await box.button("Animate a move").click();
  await box.field("Move name", page).fill("stomp");
  await box.button("Add a key").click();
  assert.equal(await page.locator(".onion").count(), 1);
  for (const [name, by] of [
    ["Hips", [10, 25]],
    ["Right hand", [-10, -60]],
    ["Right foot", [-150, -110]],
  ]) {
    const moved = await pull(box, knob(box, name), by);
    moved.forEach((part, axis) => assertNear(part, by[axis], 10));
  }
  assertNear((await pull(box, knob(box, "Spine"), [14, 0]))[0], 14, 5);
  const [crown] = await middleOf(knob(box, "Head"));
  await knob(box, "Head").press("Shift+ArrowRight");
  assert.ok((await middleOf(knob(box, "Head")))[0] > crown + 10);
  const [still, kick] = await keys();
  assert.ok(kick.foot_r[0] > 0.5 && kick.bend_deg > 20 && kick.head_deg !== undefined);
  assert.deepEqual(still.foot_r, [-0.11, 0]);

  await box.field("Strikes", page).selectOption("foot_r");
  await pull(box, box.button("Key 2"), [-30, 0]);
  assertNear((await keys())[1].at, 0.58, 0.021);
  await page.keyboard.press("Control+z");
  assert.equal((await keys())[1].at, 0.7);
  await box.button("Faster").dblclick();
  await box.button("Mirror the move").click();
  assert.deepEqual([(await keys())[1].strike, (await keys())[1].foot_l], ["foot_l", kick.foot_r]);
  await box.button("Play the move").click();
  await page.locator(".knob").first().waitFor({ state: "detached" });

  await box.button("Add to the story").click();
  await box.reads(".story .words", "ann plays stomp");
  await box.hashAt(0);
  assert.equal((await box.stepUntil("ragdolled")).source, "bob");
  await box.button("Change the move…").click();
  await box.field("Loop the move", page).check();
  await page.keyboard.press("Escape");
  const { repeat, keys: looped } = (await box.scene()).clips.stomp;
  assert.deepEqual([looped.length, repeat], [3, [looped[0].at, looped[2].at]]);
  await page.waitForFunction(
    () => document.querySelectorAll("[aria-label^='Use the move']").length === 1,
  );
});

test("by touch, a move starts from the library's, which stays as it is; left untouched, it is not kept", async (t) => {
  const box = await openSandbox(t, YARD, PHONE);
  const begin = async () => {
    await box.button("Add an order").tap();
    await box.choose("Make a move…");
  };
  await begin();
  await pull(box, knob(box, "Hips"), [0, -50]);
  assert.ok(
    (await box.scene()).clips.my_move.keys[0].foot_l[1] > 0.2,
    "the feet have left the ground",
  );
  await box.button("Undo").tap();
  await box.button("Done").tap();
  assert.equal((await box.scene()).clips, undefined);

  await begin();
  await box.field("Start the move from", box.page).selectOption("bow");
  await box.reload();
  await box.button("Key 2").tap();
  const devtools = await box.page.context().newCDPSession(box.page);
  const [x, y] = await middleOf(knob(box, "Right hand"));
  for (const [type, touchPoints] of [
    ["touchStart", [{ x, y }]],
    ["touchMove", [{ x: x + 30, y: y - 5 }]],
    ["touchMove", [{ x: x + 60, y: y - 10 }]],
    ["touchEnd", []],
  ])
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const { clips } = await box.scene();
  assert.deepEqual([Object.keys(clips), clips.my_move.keys[1].lean_deg], [["my_move"], 62]);
  assert.ok(clips.my_move.keys[1].hand_r[0] > 0.35);
});

test("a figure is dressed and proportioned, in one step of undo, and changed again", async (t) => {
  const box = await openSandbox(t, YARD);
  const dialog = box.page.locator("figure-dialog");
  const press = (name) => box.button(name, dialog).click();
  await box.tab("Properties");
  await box.button("Dress…").click();
  await box.field("Figure name", dialog).fill("robot");
  await box.field("Height", dialog).fill("1.2");
  await box.field("Head", dialog).fill("0.2");
  for (const name of [
    "Hats",
    "Wear cap",
    "Wear crown",
    "Hair",
    "Wear ponytail",
    "Clothes",
    "Wear dress",
    "Wear cape",
    "Undo in the figure",
  ])
    await press(name);
  await box.field("Colour of the dress", dialog).fill("#00aa00");
  await press("Keep figure");
  await box.reads("figure-dialog .fault", "There is already a figure called “robot”.");
  await press("Body");
  await box.field("Figure name", dialog).fill("princess");
  await box.reload();
  await press("Close");
  await box.button("Dress…").click();
  await press("Keep figure");

  const { figures, stickmen } = await box.scene();
  assert.equal(stickmen[0].figure, "princess");
  assert.deepEqual(figures.princess.wear, [
    { type: "dress", color: "#00aa00" },
    { type: "ponytail" },
    { type: "crown" },
  ]);
  assertNear(
    (await box.thing("ann")).joints.head[1] + figures.princess.rest_pose.head_radius,
    1.2,
    0.04,
  );
  await box.button("Dress…").click();
  assert.equal(await box.field("Head", dialog).inputValue(), "0.2");
  await box.field("Legs", dialog).fill("0.4");
  await press("Replace figure");
  assert.ok(
    (await box.scene()).figures.princess.rest_pose.pelvis[1] <
      figures.princess.rest_pose.pelvis[1] - 0.1,
  );
  await box.button("Undo").dblclick();
  assert.deepEqual(
    [(await box.scene()).figures, (await box.scene()).stickmen],
    [undefined, YARD.stickmen],
  );
});

test("a concave prop is drawn, holds a ball, is sat on and picked up by its grip", async (t) => {
  const box = await openSandbox(t, { ...YARD, props: [] });
  const { page } = box;
  await box.button("Draw a prop").click();
  await box.button("Keep prop").click();
  await box.reads("prop-dialog .fault", "Draw something first.");
  // A trough 0.8 m wide and 0.4 m high, with a floor 0.1 m thick. The stroke overshoots its start.
  await drawOutline(box, [
    [0.28, 0.05],
    [0.7, 0.05],
    [0.7, 0.25],
    [0.64, 0.25],
    [0.64, 0.1],
    [0.36, 0.1],
    [0.36, 0.25],
    [0.3, 0.25],
    [0.3, 0.04],
  ]);
  await box.button("Add a disc").click();
  await box.button("Delete the piece").click();
  await page.getByLabel("Can be sat on").check();
  await pull(box, knob(box, "Grip"), [-71, -38]);
  await box.reload();
  await pull(box, knob(box, "Seat"), [71, 0]);
  await box.button("Keep prop").click();

  const { kinds, props } = await box.scene();
  assertNear(kinds.my_prop.grip.x, -0.34, 0.04);
  assertNear(kinds.my_prop.seat[0], 0.34, 0.04);
  const [x] = props[0].position;
  const tell = (script) => page.evaluate((text) => void window.stage.runScript(text), script);
  await tell(
    `spawn {"id": "ball", "kind": "ball", "position": [${x}, 1]}\nwait 4\nann: sit_on my_prop\nann: stand_up\nann: pick_up_prop my_prop`,
  );
  await box.step(230);
  assertNear((await box.thing("ball")).center[1], 0.22, 0.03);
  await box.stepUntil("sat_down");
  await box.stepUntil("prop_picked_up");

  await box.button("Redraw its kind…").click();
  await box.button("Add a box").click();
  await knob(box, "Piece 1").press("ArrowUp");
  await box.button("Replace prop").click();
  const { shapes } = (await box.scene()).kinds.my_prop;
  assert.equal(shapes.length, kinds.my_prop.shapes.length + 1);
  assertNear(shapes[0].at[1] - kinds.my_prop.shapes[0].at[1], 0.02, 0.002);
});

test("the shelf serves another scene, which carries what it uses and keeps its own names", async (t) => {
  const src = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')}`;
  const sign = { shapes: [{ box: [0.4, 0.4], image: "face" }] };
  const box = await openSandbox(t, {
    assets: { face: { src }, unused: { src: `${src}%20` } },
    kinds: { sign },
    figures: { pal: { color: "#ff0000" } },
  });
  await box.button("Open your shelf").click();
  for (const name of ["Shelve sign", "Shelve pal", "Remove sign from the shelf", "Put it back"])
    await box.button(name).click();
  await box.reads("[aria-label='On the shelf'] b", "pal", "sign");

  const own = {
    assets: { face: { src: `${src}%0A` } },
    kinds: { sign: { shapes: [{ circle: 1 }] } },
  };
  await box.drop("other.json", JSON.stringify({ title: "Other", ...own }));
  await box.hasStored("Other");
  await box.reload();
  for (let i = 0; i < 2; i++) await box.button("Use the prop sign").click();
  const { assets, kinds, figures, props } = JSON.parse(await decodeShare(await box.sharedLink()));
  assert.deepEqual(assets, { ...own.assets, face2: { src } });
  assert.deepEqual(kinds, {
    ...own.kinds,
    sign2: { shapes: [{ box: [0.4, 0.4], image: "face2" }] },
  });
  assert.deepEqual([figures, props.map(({ kind }) => kind)], [undefined, ["sign2", "sign2"]]);
  await box.button("Undo").dblclick();
  assert.deepEqual((await box.saved()).kinds, own.kinds);
});
