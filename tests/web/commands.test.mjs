import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { createStage } from "stickstage";
import { assertNear, listen, soFar, stageFor, stickman, yard } from "./support.mjs";

const scoreOn = (name, value) => ({
  when: { type: "signal", name },
  then: [{ type: "add_variable", name: "score", value }],
});

function scoreAfterSignal(stage, name) {
  stage.command({ type: "signal", name });
  stage.step(3);
  return stage.state().variables.score;
}

test("a scene loads alike from an object, text and bytes", async (t) => {
  const text = JSON.stringify(yard());
  const utf8 = new TextEncoder().encode(text);
  const expected = (await stageFor(t)).state();
  assert.deepEqual(
    expected.stickmen.map(({ id }) => id),
    ["ann", "bob"],
  );
  for (const scene of [
    text,
    `\ufeff${text}`,
    utf8,
    utf8.buffer,
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ]) {
    assert.deepEqual((await stageFor(t, scene)).state(), expected);
  }
});

test("with no scene the stage is empty", async () => {
  const stage = await createStage();
  stage.step(2);
  assert.deepEqual([stage.tick, stage.duration, stage.state().stickmen], [2, 0, []]);
  stage.destroy();
});

test("a worker reaches the same hash", async (t) => {
  const source = `
    const { parentPort, workerData } = require("node:worker_threads");
    import(workerData.url).then(async ({ createStage }) => {
      const stage = await createStage({ scene: workerData.scene });
      stage.step(30);
      parentPort.postMessage(stage.state().hash);
    });`;
  const workerData = { url: import.meta.resolve("stickstage"), scene: yard() };
  const [hash] = await once(new Worker(source, { eval: true, workerData }), "message");
  const stage = await stageFor(t);
  stage.step(30);
  assert.equal(hash, stage.state().hash);
});

test("an action's promise waits while the stage is paused, then succeeds", async (t) => {
  const stage = await stageFor(t);
  const done = stage.enqueue("ann", { type: "walk_to", target_position: 3 });
  assert.equal(await soFar(done), "pending");
  stage.step(60);
  assert.equal(await soFar(done), "pending");
  stage.step(240);
  assert.equal((await soFar(done)).status, "succeeded");
  assertNear(stickman(stage, "ann").position[0], 3, 0.05);
});

test("a failed action resolves with its reason", async (t) => {
  const stage = await stageFor(t);
  const done = stage.enqueue("ann", { type: "drop_prop" });
  stage.step(5);
  assert.deepEqual(await soFar(done), { status: "failed", reason: "not_holding" });
});

test("a command takes effect in the next step, whose tick its events carry", async (t) => {
  const stage = await stageFor(t);
  stage.step(10);
  const changes = listen(stage, "variable_changed");
  stage.command({ type: "set_variable", name: "score", value: 7 });
  assert.equal(stage.state().variables.score, 0);
  stage.step();
  assert.equal(stage.state().variables.score, 7);
  assert.deepEqual(
    changes.map(({ tick, name }) => [tick, name]),
    [[11, "score"]],
  );
});

test("on hears one type or all, until it is turned off", async (t) => {
  const stage = await stageFor(t);
  const all = listen(stage);
  const names = [];
  const off = stage.on("signal", ({ name }) => names.push(name));
  scoreAfterSignal(stage, "première 🎬");
  off();
  scoreAfterSignal(stage, "second");
  assert.deepEqual(names, ["première 🎬"]);
  assert.equal(all[0].type, "start");
  assert.equal(all.filter(({ type }) => type === "signal").length, 2);
});

test("a script's promise resolves when its last line ends", async (t) => {
  const stage = await stageFor(t);
  const signals = listen(stage, "signal");
  const done = stage.runScript("ann: wait 1\nstage: signal curtain");
  stage.step(50);
  assert.equal(await soFar(done), "pending");
  stage.step(20);
  assert.equal((await soFar(done)).status, "succeeded");
  assertNear(signals[0].tick, 61, 2);
});

test("rules are added, replaced and removed, and getRules shows each edit at once", async (t) => {
  const stage = await stageFor(t);
  const id = stage.addRule(scoreOn("goal", 1));
  assert.deepEqual(
    stage.getRules().map((rule) => rule.id),
    [id],
  );
  assert.equal(scoreAfterSignal(stage, "goal"), 1);

  stage.updateRule({ id, ...scoreOn("goal", 10) });
  assert.equal(stage.getRules()[0].then[0].value, 10);
  assert.equal(scoreAfterSignal(stage, "goal"), 11);

  stage.removeRule(id);
  assert.deepEqual(stage.getRules(), []);
  assert.equal(scoreAfterSignal(stage, "goal"), 11);
  assert.equal(stage.addRule({ id: "mine", ...scoreOn("goal", 1) }), "mine");
});

test("a preview passes through a near target, admits a far one, and changes nothing", async (t) => {
  const stage = await stageFor(t);
  stage.enqueue("ann", { type: "pick_up_prop", target_prop_id: "ball" });
  stage.step(240);
  const before = stage.state();
  const near = stage.previewThrow("ann", {
    type: "throw_prop",
    target_position: [6, 2],
    force: 10,
  });
  assert.equal(near.in_range, true);
  assertNear(Math.min(...near.points.map(([x, y]) => Math.hypot(x - 6, y - 2))), 0, 0.2);
  // At 5 m/s nothing flies further than about 4 m.
  assert.equal(stage.previewThrow("ann", { target_position: [40, 0], force: 5 }).in_range, false);
  assert.deepEqual(stage.state(), before);
});

test("pick names what is at a point", async (t) => {
  const stage = await stageFor(t);
  assert.equal(stage.pick([2, 0.15], 0.05), "ball");
  assert.equal(stage.pick({ x: -3, y: 1.6 }), "bob");
  assert.equal(stage.pick([10, -0.05]), "floor");
  assert.equal(stage.pick([10, 5]), null);
});

test("checkExpectations tells one that holds from one that does not", async (t) => {
  const expect = [
    { event: { type: "start" }, within: 1 },
    { event: { type: "ragdolled" }, within: 1 },
  ];
  const stage = await stageFor(t, { ...yard(), duration: 2.5, expect });
  assert.deepEqual(
    stage.checkExpectations().map(({ ok }) => ok),
    [true, false],
  );
  assert.equal(stage.duration, 2.5);
});
