// A prop's grip, which is written for the prop as it is before any mirroring.
import type { Point } from "stickstage";
import type { Thing } from "./building.js";
import { clamp, roundedPoint, shapesBox } from "./geometry.js";
import { isObject, type Json } from "./json.js";

export const gripOf = ({ whole }: Thing): Json => (isObject(whole.grip) ? whole.grip : {});

/** The selection, if it is one prop that can be picked up. */
export function grippable([thing, another]: Thing[]): Thing | undefined {
  return thing?.sort === "prop" && !another && thing.whole.grabbable !== false ? thing : undefined;
}

/** From the prop's own axes to its grip's, and back. */
export const mirroredAs = ({ whole }: Thing, [x, y]: Point): Point => [whole.mirrored ? -x : x, y];

/** The keys that put the grip at a point, or as near as is within the prop's bounds. */
export function gripAt(thing: Thing, point: Point): Json {
  const { low, high } = shapesBox(thing.whole.shapes);
  const [x, y] = roundedPoint([clamp(point[0], low[0], high[0]), clamp(point[1], low[1], high[1])]);
  return { grip: { ...gripOf(thing), x, y } };
}
