// Walking figures: many of them, and a hundred among things that should cost nothing.
import assert from "node:assert/strict";
import { alternate, heading, ms, row, verdict } from "./measure.mjs";
import { tickTime } from "./ours.mjs";
import { peerPile } from "./pile.mjs";
import { rapier } from "./rapier.mjs";
import { crowdScene, idleRules, restingProps } from "./scenes.mjs";

// Long enough for the figures to get going, and for the props to fall asleep.
const SETTLING_TICKS = 90;
const TICKS = 600;

function checkWalking({ stickmen, variables }) {
  const walks = (man) => man.action === "walk_to" && Math.abs(man.velocity[0]) > 1;
  assert(stickmen.every(walks), "every figure should be walking");
  assert(
    stickmen.every((man) => man.attention.length > 0),
    "every figure should have noticed something",
  );
  assert(!variables.fired, "no rule should have fired");
}

const walking = (count, more) => () =>
  tickTime({ ...crowdScene(count), ...more }, TICKS, SETTLING_TICKS, checkWalking);

/** @param {import("./measure.mjs").Settings} settings */
export async function crowd({ rounds }) {
  heading("Figures walking, with attention on");
  await walking(100)();
  const { few, many, peer } = await alternate(rounds, {
    few: walking(100),
    many: walking(1000),
    peer: () => peerPile(rapier, 1000),
  });
  row("100 figures", ms(few.tick));
  row("1,000 figures", ms(many.tick));
  row("Rapier's pile of 1,000", ms(peer.tick));
  verdict("1,000 against Rapier's pile", many.tick / peer.tick, 0.1);
  verdict("1,000 against 100", many.tick / few.tick, 12);
}

/** @param {import("./measure.mjs").Settings} settings */
export async function idle({ rounds }) {
  heading("What is idle, beside 100 walkers");
  await walking(100)();
  const { alone, rules, props } = await alternate(rounds, {
    alone: walking(100),
    rules: walking(100, { rules: idleRules(1000) }),
    props: walking(100, { props: restingProps(5000) }),
  });
  row("The walkers alone", ms(alone.tick));
  row("With 1,000 rules that do not match", ms(rules.tick));
  row("With 5,000 props asleep", ms(props.tick));
  verdict("The rules add", 100 * (rules.tick / alone.tick - 1), 20, "%");
  verdict("The props add", 100 * (props.tick / alone.tick - 1), 20, "%");
}
