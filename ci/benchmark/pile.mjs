// Ragdolls dropped on each other, in Stickstage and in two other engines.
import assert from "node:assert/strict";
import { box2d3 } from "./box2d3.mjs";
import { pileDolls, widestGapIn } from "./doll.mjs";
import { alternate, heading, ms, row, timed, verdict } from "./measure.mjs";
import { tickTime, widestGap } from "./ours.mjs";
import { rapier } from "./rapier.mjs";
import { PILE_TICKS, pileScene } from "./scenes.mjs";

/**
 * @typedef {(dolls: import("./doll.mjs").Part[][]) =>
 *   { step(): void, read(poses: Float32Array): void, destroy(): void }} Peer
 */

const TARGETS = {
  100: { rapier: 0.55, box2d3: 1, step: 1 },
  400: { rapier: 0.55, box2d3: 1, step: 1 },
  1000: { rapier: 1 },
};
const WARM_UP_RAGDOLLS = 40;

/**
 * @param {Peer} peer
 * @param {number} count
 */
export async function peerPile(peer, count) {
  const dolls = await pileDolls(count);
  const world = peer(dolls);
  const poses = new Float32Array(3 * dolls.flat().length);
  let [step, read, gap] = [0, 0, 0];
  for (let tick = 0; tick < PILE_TICKS; tick++) {
    step += timed(world.step) / PILE_TICKS;
    read += timed(() => world.read(poses)) / PILE_TICKS;
    gap = Math.max(gap, widestGapIn(dolls, poses));
  }
  world.destroy();
  const heights = poses.filter((_, i) => i % 3 === 1);
  assert(
    heights.every((y) => y > -0.1 && y < 3),
    "the pile should lie on the floor",
  );
  return { tick: step + read, step, read, gap };
}

function trials(count, check) {
  return {
    ours: () => tickTime(pileScene(count), PILE_TICKS, 0, check),
    rapier: () => peerPile(rapier, count),
    box2d3: () => peerPile(box2d3, count),
  };
}

const gapText = (gap) => `widest joint gap ${(gap * 1000).toFixed(0)} mm`;

function peerRow(name, { step, read, gap }) {
  row(`${name}: step + poses`, `${step.toPrecision(3)} + ${ms(read)}`, gapText(gap));
}

/** @param {import("./measure.mjs").Settings} settings */
export async function pile({ rounds, ragdolls }) {
  await alternate(1, trials(WARM_UP_RAGDOLLS));
  for (const count of ragdolls) {
    heading(`A pile of ${count}`);
    const { gap, hash } = widestGap(pileScene(count), PILE_TICKS);
    const check = (state) => assert.equal(state.hash, hash, "the two builds should agree");
    const { ours, ...peers } = await alternate(rounds, trials(count, check));
    row("Stickstage: the whole tick", ms(ours.tick), gapText(gap));
    peerRow("Rapier", peers.rapier);
    peerRow("Box2D 3", peers.box2d3);
    verdict("Time against Rapier's", ours.tick / peers.rapier.tick, TARGETS[count]?.rapier);
    verdict("Time against Box2D 3's", ours.tick / peers.box2d3.tick, TARGETS[count]?.box2d3);
    verdict(
      "Time against Box2D 3's step alone",
      ours.tick / peers.box2d3.step,
      TARGETS[count]?.step,
    );
    verdict("Gap against Rapier's", gap / peers.rapier.gap, 1);
  }
}
