// What is under a pixel of the stage.
import type { Point } from "stickstage";
import { isOnStage, type Thing } from "../model/building.js";
import { areaOf, inOwnAxes, isInside, roundedPoint } from "../model/geometry.js";
import type { Studio } from "../model/studio.js";
import type { Target } from "../model/workspace.js";

export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
const REACH_PIXELS = IS_TOUCH ? 20 : 10;
const CLIMB_STEP = 0.04;
const MOST_CLIMB_STEPS = 250;

export function pixelOf({ player }: Studio, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = player.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** The world point under a pixel, to the centimetre, so that orders read well. */
export function pointAt({ player }: Studio, pixel: Point): Point {
  return roundedPoint(player.toWorld(pixel), 0.01);
}

/** Aiming into the floor means its surface. */
export function aimAt(studio: Studio, pixel: Point): Point {
  const [x, y] = pointAt(studio, pixel);
  return [x, y < 0 && studio.stage.pick([x, -0.01], 0) === "floor" ? 0 : y];
}

/** The smallest of the things whose outline, where they start, holds the point. */
function smallestAt(things: Thing[], point: Point): string | undefined {
  const hits = things
    .filter(isOnStage)
    .filter(({ outline }) => isInside(outline, inOwnAxes(outline, point)));
  return hits.sort((a, b) => areaOf(a.outline) - areaOf(b.outline))[0]?.id;
}

function bodyAt(studio: Studio, point: Point): string | undefined {
  const id = studio.stage.pick(point, REACH_PIXELS / studio.viewfinder.framing.pixelsPerMetre);
  return id === null || id === "floor" ? undefined : id;
}

/** What an order would be about. Zones, labels and scenery count only while a target is being picked. */
export function targetAt(studio: Studio, pixel: Point): Target {
  const { building, workspace } = studio;
  const point = aimAt(studio, pixel);
  const id = bodyAt(studio, point);
  const accepts = workspace.picking?.accepts;
  if (!accepts) {
    return { id: id === undefined || building.sortOf(id) === "zone" ? undefined : id, point };
  }
  if (id !== undefined && accepts.includes(building.sortOf(id))) return { id, point };
  const flat = building.things.filter(
    ({ sort }) => /zone|label|scenery/.test(sort) && accepts.includes(sort),
  );
  const isFloor = point[1] <= 0 && accepts.includes("floor");
  return { id: smallestAt(flat, point) ?? (isFloor ? "floor" : id), point };
}

/** The thing of the document that a click would select. */
export function thingAt(studio: Studio, pixel: Point): Thing | undefined {
  const { building, stage } = studio;
  const point = studio.player.toWorld(pixel);
  const body = building.thing(bodyAt(studio, point));
  if (body?.sort === "prop" || body?.sort === "stickman") return body;
  // A thing that has moved on is found where it started only while its ghost shows there.
  const stays = ({ sort }: Thing) => stage.tick === 0 || (sort !== "prop" && sort !== "stickman");
  const candidates = [...building.things.filter(stays), ...building.selected];
  return building.thing(smallestAt(candidates, point)) ?? body;
}

/** Where one would stand to be at a target: on top of its solid, or else just its x. */
export function standingAt({ stage, building }: Studio, { id, point }: Target): Point | number {
  const [x, y] = point;
  if (id === undefined || building.sortOf(id) !== "solid") return x;
  let steps = 0;
  const isWithin = () => stage.pick([x, y + steps * CLIMB_STEP], 0) === id;
  while (steps < MOST_CLIMB_STEPS && isWithin()) steps++;
  return roundedPoint([x, y + steps * CLIMB_STEP], 0.01);
}

/** Where to mark a bare x: level with the walker, unless there is only the floor to stand on there. */
export function groundAt({ stage, directing }: Studio, x: number): Point {
  const level = directing.selected?.position[1] ?? 0;
  const isBorne = level > 0 && stage.pick([x, level - CLIMB_STEP], 0) !== null;
  return [x, !isBorne && stage.pick([x, -0.3], 0) === "floor" ? 0 : level];
}
