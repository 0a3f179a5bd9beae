// Where things are and how large, from their descriptions alone.
import type { Point } from "stickstage";
import { type Json, listOf, objectsIn, partsOf, textOf } from "./json.js";

export interface Box {
  low: Point;
  high: Point;
}

/** A box in a thing's own axes, and where those axes are on the stage. */
export interface Outline extends Box {
  origin: Point;
  degrees: number;
}

const FIGURE_HALF_WIDTH = 0.16;
const LETTER_WIDTH = 0.54;
const LINE_SPACING = 1.25;

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = ([x, y]: Point, factor: number): Point => [x * factor, y * factor];
export const distance = (a: Point, b: Point) => Math.hypot(...minus(a, b));
export const degreesOf = ([x, y]: Point) => (Math.atan2(y, x) * 180) / Math.PI;
export const middleOf = ({ low, high }: Box) => times(plus(low, high), 0.5);
export const clamp = (n: number, low: number, high: number) => Math.min(Math.max(n, low), high);

/** To a multiple of `step`, with no binary dust. */
export function rounded(number: number, step = 0.001): number {
  return Number((Math.round(number / step) * step).toFixed(4)) + 0;
}

export function roundedPoint([x, y]: Point, step?: number): Point {
  return [rounded(x, step), rounded(y, step)];
}

export function pointOf(value: unknown): Point {
  const [x, y] = partsOf(value);
  return [Number(x) || 0, Number(y) || 0];
}

export function turned([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function boxAround(points: Point[]): Box {
  const extreme = (pick: (a: number, b: number) => number) =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])], points[0] ?? [0, 0]);
  return { low: extreme(Math.min), high: extreme(Math.max) };
}

export function cornersOf({ low, high }: Box): Point[] {
  return [low, [high[0], low[1]], high, [low[0], high[1]]];
}

export function isInside({ low, high }: Box, [x, y]: Point, slack = 0): boolean {
  return x >= low[0] - slack && x <= high[0] + slack && y >= low[1] - slack && y <= high[1] + slack;
}

export const onStage = ({ origin, degrees }: Outline, local: Point) =>
  plus(origin, turned(local, degrees));
export const inOwnAxes = ({ origin, degrees }: Outline, point: Point) =>
  turned(minus(point, origin), -degrees);
export const stageCorners = (outline: Outline) =>
  cornersOf(outline).map((corner) => onStage(outline, corner));

export function areaOf({ low, high }: Box): number {
  const [width, height] = minus(high, low);
  return width * height;
}

/** The point within an outline that is nearest to a point of the stage. */
export function nearestIn(outline: Outline, point: Point): Point {
  const { low, high } = outline;
  const [x, y] = inOwnAxes(outline, point);
  return onStage(outline, [clamp(x, low[0], high[0]), clamp(y, low[1], high[1])]);
}

function centred(size: Point): Box {
  return { low: times(size, -0.5), high: times(size, 0.5) };
}

function shapeCorners(shape: Json): Point[] {
  const radius = Number(shape.circle ?? 0);
  const [length, thickness] = pointOf(shape.capsule);
  const size: Point = shape.box
    ? pointOf(shape.box)
    : [length || 2 * radius, 2 * (thickness || radius)];
  const own = shape.polygon ? listOf(shape.polygon).map(pointOf) : cornersOf(centred(size));
  const degrees = radius ? 0 : Number(shape.rotation_deg ?? 0);
  const round = Number(shape.round ?? 0);
  const { low, high } = boxAround(own.map((corner) => turned(corner, degrees)));
  const box = [minus(low, [round, round]), plus(high, [round, round])];
  const copies = copiesOf(shape);
  return [copies[0]!, copies.at(-1)!].flatMap((at) => box.map((corner) => plus(at, corner)));
}

/** Where a shape is, and each of its copies. */
export function copiesOf(shape: Json): Point[] {
  const [across, up] = pointOf(shape.copies).map((count) => Math.floor(count) || 1) as Point;
  const [x, y] = pointOf(shape.step);
  return Array.from({ length: across * up }, (_, i) =>
    plus(pointOf(shape.at), [x * (i % across), y * Math.floor(i / across)]),
  );
}

export function shapesBox(shapes: unknown): Box {
  return boxAround(objectsIn(shapes).flatMap(shapeCorners));
}

/** An image whose height is left out counts as square. */
function sceneryBox({ image, shapes, size, mirrored }: Json): Box {
  const box = image ? centred([1, 1]) : shapesBox(shapes);
  const [ownWidth, ownHeight] = minus(box.high, box.low);
  const [width, height] = pointOf(size);
  const across = width ? width / ownWidth : 1;
  const up = height ? height / ownHeight : across;
  return boxAround(cornersOf(box).map(([x, y]) => [x * across * (mirrored ? -1 : 1), y * up]));
}

function ownBox(sort: string, thing: Json): Box {
  if (sort === "scenery") return sceneryBox(thing);
  if (sort === "prop") {
    const box = shapesBox(thing.shapes);
    return thing.mirrored ? boxAround(cornersOf(box).map(([x, y]) => [-x, y])) : box;
  }
  if (sort === "stickman") {
    const height = Number(thing.height);
    return { low: [-FIGURE_HALF_WIDTH * height, 0], high: [FIGURE_HALF_WIDTH * height, height] };
  }
  if (sort !== "label") return centred(pointOf(thing.size));
  const lines = textOf(thing.text).split("\n");
  const letters = Math.max(2, ...lines.map((line) => line.length));
  return centred(times([letters * LETTER_WIDTH, lines.length * LINE_SPACING], Number(thing.size)));
}

/** `thing` has what it inherits filled in. */
export function outlineOf(sort: string, thing: Json): Outline {
  const degrees = Number(thing.rotation_deg ?? 0);
  return { ...ownBox(sort, thing), origin: pointOf(thing.position), degrees };
}
