// Where links lie as the scene starts, and how they follow their things, so that they play as drawn.
// A hinge is written with one anchor, from which the engine finds the other: its ends cannot part.
import type { Point } from "stickstage";
import type { Thing } from "./building.js";
import {
  areaOf,
  distance,
  inOwnAxes,
  middleOf,
  minus,
  nearestIn,
  onStage,
  type Outline,
  plus,
  pointOf,
  roundedPoint,
} from "./geometry.js";
import { isSame, type Json, objectsIn, textOf } from "./json.js";

const FIXED = /^(|world|floor)$/i;
const HAIR = 0.002;

export type Cast = Map<string, Thing>;

export interface End {
  anchor: "anchor_a" | "anchor_b";
  /** Undefined for a fixed point. */
  thing: Thing | undefined;
  /** On the stage. */
  point: Point;
}

export interface Link {
  /** In the scene's `links`. */
  index: number;
  written: Json;
  ends: [End, End];
}

export const isHinge = ({ written }: Link) => written.type === "hinge";
export const isMover = (thing: Thing | undefined) => thing !== undefined && thing.sort !== "solid";
export const middleOn = ({ outline }: Thing) => onStage(outline, middleOf(outline));
const spanOf = ({ ends: [a, b] }: Link) => distance(a.point, b.point);

/** Whether a disc makes its outline, as with a wheel. */
export function isRound({ whole, outline }: Thing): boolean {
  const side = Math.max(...minus(outline.high, outline.low));
  return objectsIn(whole.shapes).some(({ circle }) => 2 * Number(circle) > 0.8 * side);
}

/** Sorts first the thing that would turn on a pin through both: a wheel, or else the smaller. */
export function byTurning(a: Thing, b: Thing): number {
  return (
    Number(isMover(b)) - Number(isMover(a)) ||
    Number(isRound(b)) - Number(isRound(a)) ||
    areaOf(a.outline) - areaOf(b.outline) ||
    b.path.localeCompare(a.path, "en", { numeric: true })
  );
}

/** A point of the stage, as an anchor on a thing or on nothing. */
export function anchorAt(thing: Thing | undefined, point: Point): Point {
  return roundedPoint(thing ? inOwnAxes(thing.outline, point) : point);
}

function endOf(written: Json, key: "a" | "b", cast: Cast): End | undefined {
  const anchor = `anchor_${key}` as const;
  const thing = cast.get(textOf(written[key]));
  const given = pointOf(written[anchor]);
  if (!thing) return FIXED.test(textOf(written[key])) ? { anchor, thing, point: given } : undefined;
  const isAtPelvis = thing.sort === "stickman" && written[anchor] == null;
  return { anchor, thing, point: isAtPelvis ? middleOn(thing) : onStage(thing.outline, given) };
}

function linkOf(written: Json, index: number, cast: Cast): Link | undefined {
  const [a, b] = [endOf(written, "a", cast), endOf(written, "b", cast)];
  if (!a || !b) return undefined;
  if (written.type === "hinge") {
    const isOnB = written.anchor_b != null || (written.anchor_a == null && b.thing);
    a.point = b.point = isOnB ? b.point : a.point;
  }
  return { index, written, ends: [a, b] };
}

/** Without those that name something missing. */
export function linksIn(scene: Json, cast: Cast): Link[] {
  return objectsIn(scene.links).flatMap((written, index) => linkOf(written, index, cast) ?? []);
}

/** The end of a hinge that its pin goes with, were the pin at `point`. */
function bearerAt({ ends }: Link, point: Point): End {
  const movers = ends.flatMap(({ thing }) => (thing && isMover(thing) ? thing : []));
  const under = movers.filter(({ outline }) => distance(nearestIn(outline, point), point) < HAIR);
  const [first] = (under.length > 0 ? under : movers).sort(byTurning);
  return ends.find(({ thing }) => thing === first) ?? ends[1];
}

/** The ends that can be seen and dragged. A hinge has one. */
export function pinsOf(link: Link): End[] {
  if (!isHinge(link)) return link.ends;
  const [only, another] = link.ends.filter(({ anchor }) => link.written[anchor] != null);
  return [only && !another && isMover(only.thing) ? only : bearerAt(link, link.ends[1].point)];
}

function hingedAt({ written }: Link, { anchor, thing, point }: End): Json {
  return { ...written, anchor_a: undefined, anchor_b: undefined, [anchor]: anchorAt(thing, point) };
}

/** Drops a stated length that would pull the ends from where they have been put. */
function fitted(link: Link, written: Json, cast: Cast): Json {
  const span = spanOf(linkOf(written, link.index, cast) ?? link);
  const isAsItWas = Math.abs(span - spanOf(link)) < HAIR;
  const isSlack = written.type === "rope" && span <= Number(written.length);
  return isAsItWas || isSlack ? written : { ...written, length: undefined };
}

export function withPinAt(link: Link, { anchor, thing }: End, point: Point, cast: Cast): Json {
  if (isHinge(link)) return hingedAt(link, { ...bearerAt(link, point), point });
  return fitted(link, { ...link.written, [anchor]: anchorAt(thing, point) }, cast);
}

/** Where a point on a thing has got to, now that the thing is moved, turned, resized or mirrored. */
function carried(point: Point, before: Thing, after: Thing): Point {
  const sizeOf = ({ low, high }: Outline) => minus(high, low);
  const [was, is] = [sizeOf(before.outline), sizeOf(after.outline)];
  const [x, y] = minus(inOwnAxes(before.outline, point), middleOf(before.outline));
  const side = Boolean(before.whole.mirrored) === Boolean(after.whole.mirrored) ? 1 : -1;
  const offset: Point = [side * x * (is[0] / was[0] || 1), y * (is[1] / was[1] || 1)];
  return onStage(after.outline, plus(middleOf(after.outline), offset));
}

/**
 * The link once its things are as in `cast`. A fixed point stays while one thing moves, so that a
 * pendulum can be pulled aside, and goes along with several.
 */
export function following(link: Link, cast: Cast, isOneOfSeveral: boolean): Json {
  const now = (thing: Thing) => cast.get(thing.id) ?? thing;
  const placeOf = ({ outline, whole }: Thing) => [outline, Boolean(whole.mirrored)];
  const moved = link.ends
    .flatMap(({ thing }) => thing ?? [])
    .find((thing) => !isSame(placeOf(thing), placeOf(now(thing))));
  if (!moved) return link.written;
  const written = { ...link.written };
  for (const { anchor, thing, point } of pinsOf(link)) {
    const bearer = thing ?? (isOneOfSeveral ? moved : undefined);
    if (!bearer) continue;
    const end = { anchor, thing: thing && now(thing), point: carried(point, bearer, now(bearer)) };
    if (isHinge(link)) return hingedAt(link, end);
    if (written[anchor] != null) written[anchor] = anchorAt(end.thing, end.point);
  }
  return fitted(link, written, cast);
}

/** For copies of `things` that stand `by` away. Undefined if it leads to another loose thing. */
export function copiedWith(link: Link, things: Thing[], by: Point): Json | undefined {
  const left = link.ends.filter(({ thing }) => !things.some(({ id }) => id === thing?.id));
  if (left.length === 2 || left.some(({ thing }) => isMover(thing))) return undefined;
  const [pin = link.ends[1]] = pinsOf(link);
  const copy = isHinge(link) ? hingedAt(link, pin) : { ...link.written };
  for (const { anchor, thing, point } of left) {
    if (!isHinge(link) || anchor === pin.anchor) copy[anchor] = anchorAt(thing, plus(point, by));
  }
  return copy;
}
