// The links that a person means by choosing a type for the things selected, in whatever order.
import type { Point } from "stickstage";
import type { Thing } from "./building.js";
import {
  boxAround,
  distance,
  inOwnAxes,
  middleOf,
  nearestIn,
  onStage,
  plus,
  roundedPoint,
  stageCorners,
  times,
} from "./geometry.js";
import type { Json } from "./json.js";
import { anchorAt, byTurning, isMover, isRound, middleOn } from "./links.js";

const HANGING_LENGTH = 1.5;
const TOUCHING = 0.05;
const ROUNDS_OF_CLOSING_IN = 8;

/** The middle of where two things overlap, or of the gap between them, and that gap. */
function meeting({ outline: a }: Thing, { outline: b }: Thing): { point: Point; gap: number } {
  const box = boxAround(stageCorners(b).map((corner) => inOwnAxes(a, corner)));
  const low: Point = [Math.max(a.low[0], box.low[0]), Math.max(a.low[1], box.low[1])];
  const high: Point = [Math.min(a.high[0], box.high[0]), Math.min(a.high[1], box.high[1])];
  let onB = nearestIn(b, onStage(a, middleOf({ low, high })));
  for (let round = 0; round < ROUNDS_OF_CLOSING_IN; round++) onB = nearestIn(b, nearestIn(a, onB));
  const onA = nearestIn(a, onB);
  return { point: times(plus(onA, onB), 0.5), gap: distance(onA, onB) };
}

/** Undefined where the engine's own choice is the middle. */
function middleAnchor(thing: Thing): Point | undefined {
  const middle = roundedPoint(middleOf(thing.outline));
  return thing.sort === "stickman" || middle.every((part) => part === 0) ? undefined : middle;
}

function anchorOver(a: Thing | undefined, point: Point): Point | undefined {
  if (!a) return roundedPoint(plus(point, [0, HANGING_LENGTH]));
  return isMover(a) ? middleAnchor(a) : anchorAt(a, nearestIn(a.outline, point));
}

/** `b` turns on `a`, or hangs from it. A hinge is a wheel's axle, or else is where the two meet. */
function linkBetween(type: string, a: Thing | undefined, b: Thing): Json {
  const middle = middleOn(b);
  if (type !== "hinge") {
    return { type, a: a?.id, anchor_a: anchorOver(a, middle), b: b.id, anchor_b: middleAnchor(b) };
  }
  const point = !a || isRound(b) ? middle : meeting(a, b).point;
  return { type, a: a?.id, b: b.id, anchor_b: anchorAt(b, point) };
}

/** More than two things take only hinges, wherever two of them touch. */
export function newLinks(type: string, things: Thing[]): Json[] {
  const sorted = things.toSorted(byTurning);
  const [first, second] = sorted;
  if (!first || !isMover(first)) return [];
  if (things.length <= 2) return [linkBetween(type, second, first)];
  if (type !== "hinge") return [];
  const isJoined = (a: Thing, b: Thing) =>
    isMover(b) && !(isRound(a) && isRound(b)) && meeting(a, b).gap < TOUCHING;
  return sorted.flatMap((b, index) =>
    sorted.slice(index + 1).flatMap((a) => (isJoined(a, b) ? [linkBetween(type, a, b)] : [])),
  );
}
