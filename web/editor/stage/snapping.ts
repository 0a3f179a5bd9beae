// Snapping: to a grid, to round angles, and down onto whatever a thing could stand on.
import type { Point } from "stickstage";
import type { Thing } from "../model/building.js";
import {
  type Box,
  boxAround,
  distance,
  plus,
  rounded,
  roundedPoint,
  stageCorners,
} from "../model/geometry.js";
import { isObject } from "../model/json.js";
import type { Studio } from "../model/studio.js";

export const GRID = 0.1;
const FINE = 0.01;
const ANGLE_STEP = 15;
const PULL_PIXELS = 14;
const PIN_PULL_PIXELS = 8;
const ROOM_UNDER_A_PIVOT = 0.4;

export function boxOf(things: Pick<Thing, "outline">[]): Box {
  return boxAround(things.flatMap(({ outline }) => stageCorners(outline)));
}

/** The same, but down to where it stands: a seesaw needs room to turn. */
export function standingBoxOf(things: Pick<Thing, "outline" | "whole">[]): Box {
  const { low, high } = boxOf(things);
  const room = things.every(({ whole }) => whole.pivot) ? ROOM_UNDER_A_PIVOT : 0;
  return { low: plus(low, [0, -room]), high };
}

/** Alt turns the setting round for one gesture. */
export function snapsFor({ workspace }: Studio, { altKey }: { altKey: boolean }): boolean {
  return workspace.snaps !== altKey;
}

export const snapLength = (length: number, snaps: boolean) => rounded(length, snaps ? GRID : FINE);
export const snapAngle = (degrees: number, snaps: boolean) =>
  rounded(degrees, snaps ? ANGLE_STEP : 1);

/** Onto a thing's middle, where an axle belongs, or else to half the grid. */
export function snapPin(studio: Studio, point: Point, middles: Point[], snaps: boolean): Point {
  const pull = snaps ? PIN_PULL_PIXELS / studio.viewfinder.framing.pixelsPerMetre : 0;
  const middle = middles.find((each) => distance(each, point) < pull);
  return middle ?? roundedPoint(point, snaps ? GRID / 2 : FINE);
}

export function hasFloor({ document }: Studio): boolean {
  const { world } = document.scene;
  return !isObject(world) || world.floor !== false;
}

/** The heights of the level tops that lie across a box's width. */
function ledgesUnder(studio: Studio, box: Box, moving: string[]): number[] {
  const bears = ({ id, sort, outline }: Thing) =>
    !moving.includes(id) && (sort === "solid" || sort === "prop") && outline.degrees % 90 === 0;
  const tops = studio.building.things
    .filter(bears)
    .map((thing) => boxOf([thing]))
    .filter(({ low, high }) => low[0] < box.high[0] && high[0] > box.low[0])
    .map(({ high }) => high[1]);
  return hasFloor(studio) ? [0, ...tops] : tops;
}

/** How far to move things that the hand has taken `by`. The first of them leads. */
export function snapMove(
  studio: Studio,
  things: Pick<Thing, "id" | "sort" | "outline" | "whole">[],
  by: Point,
  snaps: boolean,
): Point {
  const [x, y] = things[0]?.outline.origin ?? [0, 0];
  const onGrid: Point = [snapLength(x + by[0], snaps) - x, snapLength(y + by[1], snaps) - y];
  const { low, high } = standingBoxOf(things);
  const moved = { low: plus(low, by), high: plus(high, by) };
  const bottom = moved.low[1];
  const isLoose = things.every(({ sort }) => sort === "prop" || sort === "stickman");
  if (isLoose && bottom < 0 && hasFloor(studio)) return [onGrid[0], -low[1]];
  const pull = snaps ? PULL_PIXELS / studio.viewfinder.framing.pixelsPerMetre : 0;
  const ledge = ledgesUnder(
    studio,
    moved,
    things.map(({ id }) => id),
  )
    .filter((height) => Math.abs(height - bottom) < pull)
    .sort((a, b) => Math.abs(a - bottom) - Math.abs(b - bottom))[0];
  return ledge === undefined ? onGrid : [onGrid[0], ledge - low[1]];
}
