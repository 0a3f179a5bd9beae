// Placing, reshaping, renaming and posing things in the sandbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, useSandbox, YARD } from "./sandbox.mjs";

const open = useSandbox();

async function openToBuild(t, scene) {
  const box = await open(t, scene);
  await box.button("Build").click();
  return box;
}

const handle = (box, name) => box.page.locator(`[data-handle="${name}"] rect`);

test("a thing is dragged in, moved, resized and turned, each in one step of undo", async (t) => {
  const box = await openToBuild(t, YARD);
  const block = async () => (await box.scene()).solids?.[0];
  const steps = [undefined];
  const expect = async (keys) => {
    steps.push({ id: "block", ...steps.at(-1), ...keys });
    assert.deepEqual(await block(), steps.at(-1));
  };
  await box.drag(box.button("Add block"), [4.02, 2.03]);
  await expect({ position: [4, 2], size: [1, 1] });
  await box.drag([4, 2], [5.01, 0.58]);
  await expect({ position: [5, 0.5] });
  await box.drag(handle(box, "size -1 1"), [3.5, 2]);
  await expect({ position: [4.5, 1], size: [2, 2] });
  await box.drag(handle(box, "turn"), [3, 2.55]);
  await expect({ rotation_deg: 45 });

  await box.drag([4.5, 1], [2, 3], () => box.page.keyboard.press("Escape"));
  for (const before of steps.toReversed()) {
    assert.deepEqual(await block(), before);
    if (before) await box.button("Undo").click();
  }
  await box.button("Redo").click();
  assert.deepEqual(await block(), steps[1]);
});

test("several things are boxed, moved, changed, duplicated and deleted together", async (t) => {
  const box = await openToBuild(t, YARD);
  const cast = async () =>
    (await box.scene()).stickmen.map(({ id, position, mass }) => [id, position[0], mass]);
  await box.drag([-4, 2.5], [1, -0.3]);
  await box.reads("inspector-panel h2", "2 things");
  await box.drag([0, 1.2], [1, 1.2]);
  await box.field("Mass", box.page).fill("50");
  await box.button("Duplicate").click();
  const [ann, bob, ann2, bob2] = await cast();
  assert.deepEqual([ann, bob, ann2[0], bob2[0]], [["ann", 1, 50], ["bob", -2, 50], "ann2", "bob2"]);
  assertNear(ann2[1] - bob2[1], 3, 0.01);
  await box.page.keyboard.press("Delete");
  assert.deepEqual(await cast(), [ann, bob]);
});

test("the wheel zooms about the pointer and the middle button pans, with no edit", async (t) => {
  const box = await openToBuild(t, YARD);
  const { mouse } = box.page;
  const seen = async () => [(await box.pixelOf([2, 0]))[0], (await box.pixelOf([3, 0]))[0]];
  const [ball, beyond] = await seen();
  await box.pointAt([2, 0]);
  await mouse.wheel(0, -400);
  await box.frames();
  const zoomed = await seen();
  assertNear(zoomed[0], ball, 1);
  assertNear(zoomed[1] - zoomed[0], 2 * (beyond - ball), 1);
  await mouse.down({ button: "middle" });
  await mouse.move(ball - 100, 300);
  await mouse.up({ button: "middle" });
  assertNear((await seen())[0], ball - 100, 2);
  await box.button("Back to the scene’s camera").click();
  assert.deepEqual(await seen(), [ball, beyond]);
  assert.ok(await box.button("Undo").isDisabled());
});

test("the inspector has every property of every sort, and says why a value is refused", async (t) => {
  const place = { position: [0, 3], size: [1, 1] };
  const labels = [{ id: "sign", position: [0, 4], text: "Hi" }];
  const scene = {
    ...YARD,
    solids: [{ id: "wall", ...place }],
    zones: [{ id: "bay", ...place }],
    labels,
  };
  const box = await openToBuild(t, scene);
  const { objects } = await box.page.evaluate(() => window.stage.describe());
  const panel = box.page.locator("inspector-panel");
  for (const [id, sort] of Object.entries({
    wall: "solid",
    bay: "zone",
    sign: "label",
    ball: "prop",
    ann: "stickman",
  })) {
    await box.button(id, box.page.locator(".outline")).click();
    const shown = (await panel.locator(".label, summary").allTextContents()).map((text) =>
      text.trim().toLowerCase(),
    );
    const wanted = objects
      .find(({ name }) => name === sort)
      .fields.map(({ name }) => name.replace(/_(deg|id)$/, "").replaceAll("_", " "));
    assert.deepEqual(
      wanted.filter((name) => !shown.includes(name)),
      sort === "stickman" ? ["id", "actions"] : ["id"],
    );
  }
  const mass = panel.locator(".row", { has: box.field("Mass", box.page) });
  assert.match(await mass.innerText(), /kg/);
  await box.field("Mass", panel).fill("-3");
  assert.match(await mass.getByRole("alert").innerText(), /-3/);
  assert.equal((await box.scene()).stickmen[0].mass, undefined);
});

test("a new name reaches whatever refers to the thing, and no other text", async (t) => {
  const sceneOf = (id, word) => ({
    camera: { follow: id },
    stickmen: [
      { id, position: [0, 0] },
      {
        id: "bob",
        position: [-3, 0],
        actions: [{ type: "walk_to", target_id: id }],
        behaviors: [{ type: "follow", target: id }],
      },
    ],
    rules: [
      {
        id: "ann",
        when: { type: "arrived", target: id },
        if: [{ type: "near", actor: "bob", target_id: id }],
        then: [{ actor: id, type: "say", text: "ann" }],
      },
    ],
    script: [`${word}: say ann # ann`, `bob: look_at ${word}`],
    expect: [{ never: { type: "ragdolled", source: id } }],
  });
  const box = await openToBuild(t, sceneOf("ann", "ann"));
  const name = box.field("Name", box.page);
  await name.fill("bob");
  await name.press("Enter");
  await box.reads("inspector-panel .fault", "something else is called “bob”");
  await name.fill("Ann Lee");
  await name.press("Enter");
  assert.deepEqual(await box.saved(), sceneOf("Ann Lee", '"Ann Lee"'));
});

test("a grip is dragged on the prop, and the hand's picture follows", async (t) => {
  const box = await openToBuild(t, {
    ...YARD,
    props: [{ id: "pole", kind: "pole", position: [2, 0.05] }],
  });
  await box.clickAt([2, 0.05]);
  const picture = () =>
    box.page
      .getByRole("img", { name: "The prop in a hand" })
      .evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  const { x, y, height } = await box.page.locator(".grip-editor svg").boundingBox();
  await box.page.locator(".grip-editor .knob").hover();
  await box.page.mouse.down();
  await box.page.mouse.move(x, y + height / 2, { steps: 3 });
  assert.notEqual(await picture(), before);
  await box.page.mouse.up();
  const pole = await box.thing("pole");
  assertNear(pole.grip[0], 2 - 1.5 / 2, 0.02);
  await box.button("Undo").click();
  assert.equal((await box.scene()).props[0].grip, undefined);

  await box.button("Move the grip").click();
  await box.drag(box.page.locator("[data-handle=grip]"), [2.5, 0.05]);
  assertNear((await box.thing("pole")).grip[0], 2.5, 0.02);
});

test("a pose is made by dragging joints, kept by name and performed", async (t) => {
  const box = await openToBuild(t, YARD);
  await box.button("Make a pose…").click();
  const joint = (name) => box.page.getByRole("application", { name }).locator("circle").last();
  await box.drag(joint("Right hand"), joint("Head"));
  await box.page.getByRole("application", { name: "Hips" }).focus();
  for (let i = 0; i < 2; i++) await box.page.keyboard.press("Shift+ArrowDown");
  await box.page.getByLabel("Pose name").fill("wave");
  await box.button("Keep and perform").click();
  await box.reads("pose-dialog .fault", "there is already a pose or clip called “wave”");
  await box.page.getByLabel("Pose name").fill("duck");
  await box.button("Keep and perform").click();

  assert.deepEqual((await box.scene()).script, ["ann: play duck"]);
  await box.step(80);
  const { joints } = await box.thing("ann");
  assertNear(joints.pelvis[1], 0.92 - 2 * 0.16, 0.02);
  assert.ok(joints.hand_r[1] > joints.head[1]);
});

test("a seesaw is dropped clear of the floor, and a ball is hung from a rope", async (t) => {
  const box = await openToBuild(t, {
    ...YARD,
    props: [{ id: "ball", kind: "ball", position: [2, 2] }],
  });
  await box.clickAt([2, 2]);
  await box.button("Rope").click();
  await box.button("Add seesaw").click();
  await box.step(120);
  assertNear((await box.thing("ball")).center[1], 2, 0.03);
  assertNear((await box.thing("seesaw")).position[1], 0.5, 0.1);
  await box.clickAt([2, 2]);
  await box.button("Remove the rope to a fixed point").click();
  assert.ok((await box.thing("ball")).center[1] < 1.5);
});
