import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertNear,
  assertRefused,
  CANCELLED,
  listen,
  soFar,
  stageFor,
  stickman,
  yard,
} from "./support.mjs";

const walkTo = (x) => ({ type: "walk_to", target_position: x });

/** Ann sets off for x = 2 on tick 11, and Bob falls on tick 101. Ends on tick 300. */
async function directedStage(t, options) {
  const stage = await stageFor(t, yard(), options);
  stage.step(10);
  stage.enqueue("ann", walkTo(2));
  stage.step(90);
  stage.enqueue("bob", { type: "ragdoll" });
  stage.step(200);
  return stage;
}

const takeOf = (stage) => (stage.save().inputs ?? []).map(({ tick, type }) => [tick, type]);

test("save gives the scene as loaded and a take that replays exactly", async (t) => {
  const stage = await directedStage(t);
  const saved = stage.save();
  assert.deepEqual(saved.stickmen, yard().stickmen);
  assert.deepEqual(takeOf(stage), [
    [11, "walk_to"],
    [101, "ragdoll"],
  ]);
  const replay = await stageFor(t, saved);
  replay.step(300);
  assert.deepEqual(replay.state(), stage.state());
});

test("seek goes both ways, exactly and in silence", async (t) => {
  const stage = await directedStage(t);
  const end = stage.state();
  const events = listen(stage);
  stage.seek(5);
  assert.equal(stage.tick, 5);
  assertNear(stickman(stage, "ann").position[0], 0, 0.01);
  stage.seek(300);
  assert.deepEqual(stage.state(), end);
  assert.deepEqual(events, []);
});

test("a command after seeking back replaces the take from there on", async (t) => {
  const stage = await directedStage(t);
  stage.seek(50);
  stage.enqueue("bob", walkTo(-4));
  stage.step(60);
  assert.deepEqual(takeOf(stage), [
    [11, "walk_to"],
    [51, "walk_to"],
  ]);
  assert.equal(stickman(stage, "bob").state, "animated");
});

test("hovering after seeking back leaves the take alone", async (t) => {
  const stage = await directedStage(t);
  stage.seek(50);
  stage.command({ type: "pointer", position: [5, 1], down: false });
  stage.step(60);
  assert.equal(stickman(stage, "bob").state, "ragdoll");
});

test("a snapshot can be restored again and again", async (t) => {
  const stage = await directedStage(t);
  const snapshot = stage.snapshot();
  const then = stage.state();
  for (const x of [-1, 5]) {
    stage.enqueue("ann", walkTo(x));
    stage.step(90);
    assert.notEqual(stage.state().hash, then.hash);
    stage.restore(snapshot);
    assert.deepEqual(stage.state(), then);
  }
});

test("a snapshot serves only the stage and load that made it", async (t) => {
  const [stage, twin] = [await stageFor(t), await stageFor(t)];
  const snapshot = stage.snapshot();
  assertRefused(() => twin.restore(snapshot), { code: "bad_snapshot" });
  assertRefused(() => stage.restore(null), { code: "bad_snapshot" });
  stage.load(yard());
  assertRefused(() => stage.restore(snapshot), { code: "bad_snapshot" });
});

for (const [name, interrupt] of Object.entries({
  seek: (stage) => stage.seek(2),
  restore: (stage, snapshot) => stage.restore(snapshot),
  load: (stage) => stage.load(yard()),
  destroy: (stage) => stage.destroy(),
})) {
  test(`${name} cancels running and waiting promises`, async (t) => {
    const stage = await stageFor(t);
    const snapshot = stage.snapshot();
    const running = stage.enqueue("ann", walkTo(9));
    stage.step(5);
    const waiting = stage.runScript("bob: wait 1");
    interrupt(stage, snapshot);
    assert.deepEqual(await soFar(Promise.all([running, waiting])), [CANCELLED, CANCELLED]);
  });
}

test("record: false plays the same but keeps no take", async (t) => {
  const [recorded, bare] = [await directedStage(t), await directedStage(t, { record: false })];
  assert.deepEqual(bare.state(), recorded.state());
  assert.deepEqual(takeOf(bare), []);
});

test("load starts another scene at tick 0, for the same listeners", async (t) => {
  const stage = await directedStage(t);
  const starts = listen(stage, "start");
  stage.load({ stickmen: [{ id: "cat", position: [1, 0] }] });
  assert.deepEqual([stage.tick, stage.state().stickmen.map(({ id }) => id)], [0, ["cat"]]);
  stage.step();
  assert.equal(starts.length, 1);
});

test("a destroyed stage refuses use, and leaves others running", async (t) => {
  const [stage, other] = [await stageFor(t), await stageFor(t)];
  stage.destroy();
  assertRefused(() => stage.step(), { code: "destroyed" });
  assertRefused(() => stage.state(), { code: "destroyed" });
  other.step(3);
  assert.equal(other.tick, 3);
});
