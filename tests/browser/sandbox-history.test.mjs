// One history over the scene and its take: nothing recorded or typed goes without a way back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const undo = (box) => box.page.keyboard.press("Control+z");
const redo = (box) => box.page.keyboard.press("Control+Shift+z");
const inputs = async (box) => (await box.scene()).inputs ?? [];
const add = (value) => [{ type: "add_variable", name: "score", value }];
const GAME = { ...YARD, rules: [{ when: { type: "key_pressed", key: "KeyG" }, then: add(1) }] };

/** Lifts Bob for half a second, from the playhead on, and pauses. */
async function recordDrag(box) {
  await box.playSlowly();
  await box.drag([-3, 1.2], [-2, 2.5], () => box.step(30));
  await box.step(5);
  await box.button("Pause").click();
  return inputs(box);
}

async function pressAt(box, key, ...ticks) {
  for (const tick of ticks) {
    await box.step(tick - (await box.state()).tick);
    await box.page.locator("#surface").press(key);
  }
  await box.step(3);
}

test("a live drag, an order, Discard and Keep are each a step, both ways", async (t) => {
  const box = await openSandbox(t, YARD);
  const look = async () => {
    await box.frames();
    const [props, isUnkept] = [(await box.scene()).props.length, await box.button("Keep").count()];
    return { props, isUnkept, inputs: await inputs(box) };
  };
  const seen = [await look()];
  const note = async () => {
    assert.notDeepEqual(await look(), seen.at(-1));
    seen.push(await look());
  };
  await box.button("Add ball").click();
  await note();
  await box.button("Direct").click();
  await recordDrag(box);
  await note();
  await box.playSlowly();
  await box.clickAt([4, -0.3]);
  await box.step(5);
  await box.button("Pause").click();
  await note();
  await box.button("Keep").click();
  await note();
  await box.playSlowly();
  await box.button("Ragdoll").click();
  await box.button("Pause").click();
  await note();
  await box.button("Discard").click();
  await note();
  await box.button("Direct it yourself").click();
  await note();

  for (const version of seen.toReversed()) {
    assert.deepEqual(await look(), version);
    await undo(box);
  }
  for (const version of seen) {
    assert.deepEqual(await look(), version);
    await redo(box);
  }
});

test("Ragdoll at an earlier moment keeps the take, and outlasts scrubbing", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.step(120);
  const drag = await recordDrag(box);
  await box.scrubTo(1);
  await box.button("Ragdoll").click();
  await box.scrubTo(4);
  assert.deepEqual(await inputs(box), drag);
  assert.equal((await box.scene()).script.at(-1), "ann: ragdoll");
  await box.scrubTo(1.5);
  assert.equal((await box.thing("ann")).state, "ragdoll");
  await undo(box);
  assert.equal((await box.thing("ann")).state, "animated");
  assert.deepEqual(await inputs(box), drag);
});

test("only a key that the scene uses replaces the take, and undo brings that back", async (t) => {
  const box = await openSandbox(t, GAME);
  await box.playSlowly();
  await pressAt(box, "g", 60, 90, 120);
  const take = await inputs(box);
  // After a reload, as after a rewind.
  for (const goBack of [() => box.button("Restart").click(), () => box.reload()]) {
    await goBack();
    if (await box.button("Play").count()) await box.playSlowly();
    await pressAt(box, "x", 10);
    assert.deepEqual(await inputs(box), take);
    await pressAt(box, "g", 20, 30);
    await box.reads(".notice p", "That replaced the rest of the take. Undo brings it back.");
    await box.step(200);
    assert.equal((await box.state()).variables.score, 2);
    await undo(box);
    assert.deepEqual(await inputs(box), take);
    assert.equal((await box.state()).variables.score, 3);
  }
});

test("what has been kept stays when more is recorded, on the second loop too", async (t) => {
  const box = await openSandbox(t, GAME);
  await box.playSlowly();
  await pressAt(box, "g", 60);
  await box.button("Keep").click();
  await box.step(60);
  await box.button("Restart").click();
  await pressAt(box, "g", 10);
  await box.step(100);
  assert.equal((await box.state()).variables.score, 2);
});

test("an order in the middle of a replayed drag lets go of what was held", async (t) => {
  const box = await openSandbox(t, YARD);
  await recordDrag(box);
  await box.hashAt(20);
  await box.playSlowly();
  await box.clickAt([4, -0.3]);
  await box.step(150);
  assert.ok((await box.thing("bob")).joints.pelvis[1] < 1.2);
});

test("Esc takes back a live drag, and a passing pointer is no step", async (t) => {
  const box = await openSandbox(t, { ...YARD, script: ["bob: look_at pointer"] });
  await box.button("Add crate").click();
  await box.button("Direct").click();
  await box.playSlowly();
  await box.drag([2, 0.12], [4, 2], async () => {
    await box.step(30);
    await box.page.keyboard.press("Escape");
  });
  assertNear((await box.thing("ball")).center[0], 2, 0.01);
  await box.pointAt([1, 3]);
  await box.frames();
  await box.step(5);
  assert.ok((await inputs(box)).length > 0);
  await undo(box);
  assert.equal(await box.thing("crate"), undefined);
});

test("an order about a deleted thing stays in the take while more is recorded", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.playSlowly();
  await box.clickAt([2, 0.12]);
  await box.choose("Pick up ball");
  await box.step(5);
  await box.button("ball", box.page.locator(".outline")).click();
  await box.button("Delete selection").click();
  await box.button("Direct").click();
  await box.step(300);
  await box.playSlowly();
  await box.button("Ragdoll").click();
  await box.button("Add ball").click();
  assert.equal((await box.stepUntil("prop_picked_up")).target, "ball");
});

test("letting go of Alt or Shift does not split a drag", async (t) => {
  const box = await openSandbox(t, YARD);
  const { keyboard, mouse } = box.page;
  const goOnAfter = (key, pixel) => async () => {
    await keyboard.press(key);
    await mouse.move(...pixel);
    await box.frames();
  };
  const slider = box.page.getByLabel("Rest timeout");
  const { x, y, height } = await slider.boundingBox();
  await box.drag(slider, slider, goOnAfter("Shift", [x + 2, y + height / 2]));
  await box.button("Build").click();
  await box.drag([2, 0.12], [3, 1], goOnAfter("Alt", await box.pixelOf([4, 2])));
  await undo(box);
  assert.deepEqual((await box.scene()).props, YARD.props);
  await undo(box);
  assert.deepEqual((await box.scene()).stickmen, YARD.stickmen);
});

test("undo opens a cancelled rule again, as it was typed", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.tab("Rules");
  await box.button("Add rule").click();
  await box.field("Text").fill("A long speech");
  await box.button("Cancel").click();
  await box.form.waitFor({ state: "detached" });
  await box.button("Undo").click({ timeout: 2000 });
  assert.equal(await box.field("Text").inputValue(), "A long speech");
});

test("a rule that fires once does not fire again for being switched off and on", async (t) => {
  const rules = [
    { when: { type: "timer", after: 1 }, then: add(1) },
    { when: { type: "timer", every: 0.5 }, then: add(10), once: true },
  ];
  const box = await openSandbox(t, { ...YARD, rules });
  await box.tab("Rules");
  await box.playSlowly();
  for (const rule of [0, 1]) {
    for (const isOn of [false, true]) {
      await box.step(90);
      await box.rules.nth(rule).getByRole("switch").setChecked(isOn);
    }
    await box.step(90);
    assert.equal((await box.state()).variables.score, 11);
  }
});

test("Events counts repeats, but not changes to different values", async (t) => {
  const script = ["add_variable score 1", "add_variable score 1", "signal go", "signal go"];
  const box = await openSandbox(t, { ...YARD, script });
  await box.step(5);
  await box.logs("go");
  const lines = await box.page.locator("event-panel li").filter({ hasText: "score" }).count();
  assert.equal(lines, 2);
  await box.reads("event-panel .count", "×2");
});
