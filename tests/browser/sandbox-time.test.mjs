// The timeline, takes, and what an edit does to time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, FINDERS_KEEPERS, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();

test("the timeline shows actions and events, and scrubs both ways exactly", async (t) => {
  const box = await openSandbox(t, FINDERS_KEEPERS);
  const hashes = await box.page.evaluate(() =>
    Array.from({ length: 600 }, () => (window.stage.step(), window.stage.state().hash)),
  );
  await box.reads(".lane.selected .span", "picks up sword", "throws at (9, 0)");
  await box.reads(".span.down", "is down");
  for (const seconds of [2, 8, 0.5, 5]) {
    await box.scrubTo(seconds);
    const { tick, hash } = await box.state();
    assertNear(tick, seconds * 60, 2);
    assert.equal(hash, hashes[tick - 1]);
  }
  const { tick } = await box.state();
  await box.page.keyboard.press("ArrowLeft");
  await box.button("Step back").click();
  await box.button("Step").click();
  assert.equal((await box.state()).hash, hashes[tick - 2]);

  await box.page.locator('.mark[title*="ann throws sword"]').click();
  await box.frames();
  assertNear((await box.state()).tick, (await box.events("prop_thrown"))[0].tick, 4);
});

test("while paused, a throw's force changes what has happened by second five", async (t) => {
  const box = await openSandbox(t, FINDERS_KEEPERS);
  await box.scrubTo(5);
  const { tick } = await box.state();
  const [far] = (await box.thing("sword")).center;
  await box.page.locator(".cards .summary").last().click();
  await box.field("Force", box.page).fill("3");
  await box.reads(".cards .warning", "The target is out of range at this force.");
  assert.equal((await box.state()).tick, tick);
  assert.ok((await box.thing("sword")).center[0] < far - 3);
});

test("while playing, a setting acts at once, and from the start after a rewind", async (t) => {
  const scene = { ...YARD, props: [{ id: "ball", kind: "ball", position: [2, 50] }] };
  const box = await openSandbox(t, scene);
  const fallSpeed = async () => -(await box.thing("ball")).velocity[1];
  await box.page.keyboard.press("Escape");
  await box.tab("Properties");
  await box.playSlowly();
  await box.step(60);
  const speed = await fallSpeed();
  await box.field("Gravity", box.page).fill("0");
  await box.step(60);
  assert.ok(speed > 9);
  assertNear(await fallSpeed(), speed, 0.5);

  await box.scrubTo(1);
  assertNear(await fallSpeed(), 0, 0.01);
  const { world, inputs = [] } = await box.scene();
  assert.deepEqual([world, inputs], [{ gravity: 0 }, []]);
  assert.equal(await box.button("Keep").count(), 0);
});

test("a take replays, outlasts a reload, and is discarded or kept", async (t) => {
  const box = await openSandbox(t, YARD);
  const annAtTheEnd = async () => {
    await box.hashAt(300);
    return (await box.thing("ann")).position[0];
  };
  await box.playSlowly();
  await box.clickAt([4, -0.3]);
  await box.step(10);
  await box.button("Pause").click();
  await box.reads(".lane.selected .span", "walks to x = 4");
  await box.reload();
  assertNear(await annAtTheEnd(), 4, 0.1);
  assert.equal((await box.saved()).inputs, undefined);

  await box.button("Discard").click();
  assertNear(await annAtTheEnd(), 0, 0.01);
  await box.button("Bring it back").click();
  await box.button("Keep").click();
  assert.deepEqual(
    (await box.saved()).inputs.map(({ type }) => type),
    ["walk_to"],
  );
  assertNear(await annAtTheEnd(), 4, 0.1);
  await box.button("Undo").click();
  await box.button("Keep").waitFor();
  assertNear(await annAtTheEnd(), 4, 0.1);
});

test("the speed runs from 0.1 to 4, and a loop goes round", async (t) => {
  const box = await openSandbox(t, { ...YARD, duration: 0.5 });
  const speed = box.field("Speed", box.page);
  for (const value of ["0.1", "4"]) {
    await speed.selectOption(value);
    assert.equal(await box.page.locator("stick-stage").getAttribute("speed"), value);
  }
  await box.button("Play").click();
  await box.page.waitForFunction(
    () => window.heard.filter(({ type }) => type === "start").length > 1,
  );
  await box.button("Loop").click();
  await box.page.waitForFunction(() => window.stage.tick > 60);
});

test("what a behaviour does has an end on the timeline", async (t) => {
  const follower = { id: "bob", position: [-5, 0], behaviors: [{ type: "follow", target: "ann" }] };
  const box = await openSandbox(t, { stickmen: [{ id: "ann", position: [0, 0] }, follower] });
  const share = await box.page
    .locator(".span")
    .first()
    .evaluate(({ style }) => parseFloat(style.width));
  assert.ok(share > 5 && share < 50, `${share}% of ten seconds`);
});
