// Leaves a stage alone until its commands have ended by themselves, and finds those that hang.
import { TICKS_PER_SECOND } from "stickstage";

/** Longer than any action waits, unless it is told to. */
const PATIENCE_SECONDS = 75;
/** These end when others do, or on an event, and have no time of their own to go by. */
const WAITS_FOR_OTHERS = new Set(["run_script", "wait_for"]);
const SECONDS_A_CHARACTER = 0.06;

const secondsGiven = ({ duration, timeout, time, text = "" }) => {
  const given = duration ?? timeout ?? time ?? 2 + SECONDS_A_CHARACTER * String(text).length;
  return typeof given === "number" ? given : Infinity;
};

/** What a figure is at, coarsely enough that only real progress changes it. */
function progressOf({ queue, position, rope }) {
  return JSON.stringify([queue, Math.round(position[0] / 2), Math.round(rope?.length ?? 0)]);
}

function hasReasonToStay({ state, queue }) {
  const running = queue.filter((entry) => entry.running);
  // One that is pinned down, or told to lie there, keeps its queue waiting.
  if (running.length === 0) return queue.length === 0 || state === "ragdoll";
  return running.some((entry) => secondsGiven(entry) >= PATIENCE_SECONDS - 1);
}

/**
 * `unsettled` has the commands under way by their ids, and loses each as it ends.
 * Resolves to a line for each fault.
 */
export async function runOut(stage, unsettled) {
  // Rules would keep giving new orders, or restart the scene.
  for (const { id } of stage.getRules()) stage.removeRule(id);
  void stage.command({ type: "pointer", down: false });
  const since = new Map();
  // One that something keeps knocking down has not hung.
  stage.on("ragdolled", ({ source, cause }) => cause === "impact" && since.delete(source));
  let stickmen = [];
  for (let second = 0; second <= 2 * PATIENCE_SECONDS && unsettled.size > 0; second++) {
    stage.step(TICKS_PER_SECOND);
    await new Promise(setImmediate);
    ({ stickmen } = stage.state());
    for (const man of stickmen) {
      const progress = progressOf(man);
      if (since.get(man.id)?.progress !== progress) since.set(man.id, { progress, second });
      const hasOrders = man.behavior === "order";
      const isStuck = second - since.get(man.id).second >= PATIENCE_SECONDS;
      if (hasOrders && isStuck && !hasReasonToStay(man)) return [`${man.id}: ${progress}`];
    }
  }
  const isQueued = ({ actor }) =>
    stickmen.some(({ id, queue }) => id === actor && queue.length > 0);
  const mayGoOn = (command) =>
    isQueued(command) ||
    WAITS_FOR_OTHERS.has(command.type) ||
    secondsGiven(command) > PATIENCE_SECONDS;
  return [...unsettled.values()]
    .filter((command) => !mayGoOn(command))
    .map((command) => JSON.stringify(command));
}
