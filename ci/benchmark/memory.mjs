// How loading scales, and what a long-running embed holds.
import assert from "node:assert/strict";
import { blindCanvas } from "./canvas.mjs";
import { alternate, heading, megabytes, ms, row, timed, verdict } from "./measure.mjs";
import { openStage } from "./ours.mjs";
import { mixedScene } from "./scenes.mjs";

const MINUTE = 60 * 60;

async function load(size) {
  const text = JSON.stringify(mixedScene(size));
  const { stage, memoryBytes } = await openStage();
  const time = timed(() => stage.load(text));
  const bytes = memoryBytes();
  stage.destroy();
  return { time, bytes, file: text.length };
}

/** @param {import("./measure.mjs").Settings} settings */
export async function loading({ rounds }) {
  heading("Loading a scene");
  await load(1000);
  const { small, large } = await alternate(rounds, {
    small: () => load(100),
    large: () => load(1000),
  });
  for (const { time, bytes, file } of [small, large]) {
    row(`A file of ${Math.round(file / 1024)} KB`, ms(time), `${megabytes(bytes)} of memory`);
  }
  verdict("Time, for ten times the scene", large.time / small.time, 12);
  verdict("Memory, for ten times the scene", large.bytes / small.bytes, 12);
}

/** Five figures that never run out of things to do. */
function embedScene() {
  const behaviors = [["wander", "play"], ["wander", "fetch"], ["follow"], ["wander"], ["wander"]];
  const every = (seconds, ...then) => ({ when: { type: "timer", every: seconds }, then });
  const crate = { kind: "crate", position: [0, 4] };
  return {
    stickmen: behaviors.map((types, i) => ({
      id: `m${i}`,
      position: [2 * i - 4, 0],
      behaviors: types.map((type) => ({ type })),
    })),
    props: [{ id: "ball", kind: "ball", position: [1, 1] }],
    solids: [-9, 9].map((x, i) => ({ id: `wall${i}`, position: [x, 5], size: [1, 10] })),
    rules: [
      every(11, { actor: "m3", type: "ragdoll", velocity: [2, 3] }),
      every(7, { actor: "m4", type: "say", text: "Hello again" }),
      every(5, { type: "remove", target_id: "kind:crate" }, { type: "spawn", prop: crate }),
    ],
  };
}

/** The size of the instance's memory after each of `minutes`, while it is drawn and listened to. */
async function play(record, minutes) {
  const { stage, memoryBytes } = await openStage({ scene: embedScene(), record });
  const view = stage.createView(blindCanvas());
  let falls = 0;
  stage.on("ragdolled", () => falls++);
  const sizes = minutes.map((minute) => {
    while (stage.tick < minute * MINUTE) {
      stage.step(30);
      view.draw({ width: 960, height: 540 });
    }
    return memoryBytes();
  });
  assert(falls > 4 * minutes.at(-1), "the scene should have kept going");
  stage.destroy();
  return sizes;
}

export async function memory() {
  heading("An embed of five figures, playing for an hour");
  const [early, late] = await play(false, [5, 60]);
  const [recordedEarly, recordedLate] = await play(true, [5, 60]);
  row("After 5 minutes, and 60", megabytes(recordedEarly), megabytes(recordedLate));
  row("The same, with no take or checkpoints", megabytes(early), megabytes(late));
  verdict("Memory", recordedLate / 2 ** 20, 32, " MB");
  verdict("Growth, with no take or checkpoints", (late - early) / 2 ** 20, 0, " MB");
}
