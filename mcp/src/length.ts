import type { Stage } from "stickstage";

const LEAST_SECONDS = 10;

/** The scene's `duration`, or without one, enough for its story. */
export function lengthOf(stage: Stage): number {
  if (stage.duration > 0) return stage.duration;
  const end = stage.rehearse().beats.find(({ text }) => text === "the script ends");
  return Math.max(LEAST_SECONDS, Math.ceil(end?.time ?? 0) + 1);
}
