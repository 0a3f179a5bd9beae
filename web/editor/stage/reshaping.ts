// The keys that change when things are turned or resized.
import type { Point } from "stickstage";
import type { Thing } from "../model/building.js";
import {
  minus,
  type Outline,
  plus,
  pointOf,
  rounded,
  roundedPoint,
  times,
  turned,
} from "../model/geometry.js";
import { isObject, type Json, listOf, objectsIn } from "../model/json.js";
import { boxOf } from "./snapping.js";

/** The box that the handles sit on: one thing's own, or an upright one round several. */
export function selectionOutline(things: Thing[]): Outline {
  const [only, another] = things;
  return only && !another ? only.outline : { ...boxOf(things), origin: [0, 0], degrees: 0 };
}

export const canTurn = ({ sort }: Thing) => sort !== "stickman" && sort !== "zone";
export const canStretch = ({ sort }: Thing) => sort === "solid" || sort === "zone";

export function turnedAbout(thing: Thing, pivot: Point, degrees: number): Json {
  const { origin, degrees: before } = thing.outline;
  const position = roundedPoint(plus(pivot, turned(minus(origin, pivot), degrees)));
  const angle = rounded(((((before + degrees + 180) % 360) + 360) % 360) - 180, 0.1);
  return canTurn(thing) ? { position, rotation_deg: angle || undefined } : { position };
}

function scaledProp(prop: Json, factor: number): Json {
  const { shapes, seat_shapes, grip, use_grip, seat, seats, pivot } = prop;
  const length = (value: unknown) => (value == null ? undefined : rounded(Number(value) * factor));
  const point = (value: unknown) =>
    value == null ? undefined : roundedPoint(times(pointOf(value), factor));
  const hold = (value: unknown) =>
    isObject(value) ? { ...value, x: length(value.x), y: length(value.y) } : undefined;
  const points = (list: unknown) => (list == null ? undefined : listOf(list).map(point));
  const pieces = (list: unknown) =>
    objectsIn(list).map((shape) => ({
      ...shape,
      circle: length(shape.circle),
      box: point(shape.box),
      capsule: point(shape.capsule),
      polygon: points(shape.polygon),
      at: point(shape.at),
    }));
  return {
    shapes: pieces(shapes),
    seat_shapes: seat_shapes == null ? undefined : pieces(seat_shapes),
    seats: points(seats),
    grip: hold(grip),
    use_grip: hold(use_grip),
    seat: point(seat),
    pivot: isObject(pivot) ? { ...pivot, at: point(pivot.at) } : undefined,
  };
}

export function scaledAbout({ sort, whole, outline }: Thing, anchor: Point, factor: number): Json {
  const position = roundedPoint(plus(anchor, times(minus(outline.origin, anchor), factor)));
  if (sort === "prop") return { position, ...scaledProp(whole, factor) };
  if (sort === "stickman")
    return { position, height: rounded(Number(whole.height) * factor, 0.01) };
  if (sort === "label") return { position, size: rounded(Number(whole.size) * factor, 0.01) };
  if (sort === "scenery") {
    const size = roundedPoint(times(minus(outline.high, outline.low), factor), 0.01);
    return { position, size: pointOf(whole.size)[1] ? size : size[0] };
  }
  return { position, size: roundedPoint(times(pointOf(whole.size), factor), 0.01) };
}
