import assert from "node:assert/strict";
import { test } from "node:test";
import { listen, soFar, stageFor, yard } from "./support.mjs";

/** Signals a and b on tick 5, and c on tick 6. */
function signalling(t) {
  const signal = (tick, name) => ({ tick, type: "signal", name });
  return stageFor(t, { ...yard(), inputs: [signal(5, "a"), signal(5, "b"), signal(6, "c")] });
}

const namesOf = (events) => events.map(({ name }) => name);

test("a listener sees the stage at its event's tick", async (t) => {
  const stage = await signalling(t);
  const ticks = [];
  stage.on("signal", () => ticks.push(stage.state().tick));
  stage.step(20);
  assert.deepEqual(ticks, [5, 5, 6]);
});

test("a listener that throws is reported, and stops nothing", async (t) => {
  const report = t.mock.method(console, "error", () => undefined);
  const stage = await signalling(t);
  stage.on("signal", () => assert.fail("on purpose"));
  const heard = listen(stage, "signal");
  stage.step(20);
  assert.deepEqual([stage.tick, namesOf(heard), report.mock.callCount()], [20, ["a", "b", "c"], 3]);
});

test("a listener that steps leaves events in order", async (t) => {
  const stage = await signalling(t);
  stage.on("signal", ({ name }) => name === "a" && stage.step(2));
  const heard = listen(stage, "signal");
  stage.step(5);
  assert.deepEqual([stage.tick, namesOf(heard)], [7, ["a", "b", "c"]]);
});

test("a listener's command runs in the next tick of the same call", async (t) => {
  const stage = await signalling(t);
  stage.on("signal", ({ name }) => name === "c" && stage.command({ type: "signal", name: "d" }));
  const heard = listen(stage, "signal");
  stage.step(20);
  assert.deepEqual([heard.at(-1).name, heard.at(-1).tick], ["d", 7]);
});

test("a listener that loads ends the step, and the old scene's events with it", async (t) => {
  const stage = await signalling(t);
  const heard = listen(stage, "signal");
  stage.on("signal", () => stage.load(yard()));
  stage.step(20);
  assert.deepEqual([stage.tick, namesOf(heard)], [0, ["a"]]);
});

test("a listener may destroy the stage, and what had ended stays succeeded", async (t) => {
  const stage = await stageFor(t);
  stage.on("signal", () => stage.destroy());
  const later = listen(stage, "signal");
  const done = stage.command({ type: "signal", name: "last" });
  stage.step(20);
  assert.deepEqual([(await soFar(done)).status, later], ["succeeded", []]);
});

test("a listener that is removed during an event does not hear it", async (t) => {
  const stage = await signalling(t);
  const heard = [];
  stage.on("signal", () => off());
  const off = stage.on("signal", (event) => heard.push(event));
  stage.step(20);
  assert.deepEqual(heard, []);
});

test("watch tells each kind of change", async (t) => {
  const stage = await stageFor(t);
  const changes = [];
  stage.watch((change) => changes.push(change));
  stage.step(3);
  stage.seek(1);
  stage.load(yard());
  stage.destroy();
  assert.deepEqual(changes, ["step", "jump", "load", "destroy"]);
});
