// A prop as it is being drawn. A piece is one shape, or the polygons of one outline.
import type { Point } from "stickstage";
import {
  boxAround,
  middleOf,
  minus,
  plus,
  pointOf,
  rounded,
  roundedPoint,
  shapesBox,
} from "../model/geometry.js";
import { copyOf, isSame, type Json, listOf, objectsIn } from "../model/json.js";
import { soundPolygon } from "./outlines.js";

export const SMALLEST_SIDE = 0.02;

export interface Piece {
  /** About its own middle, and upright. */
  shapes: Json[];
  at: Point;
  degrees: number;
  color: unknown;
}

const cornersOf = ({ polygon }: Json) => listOf(polygon).map(pointOf);

export function sizeOf({ shapes }: Piece): Point {
  const { low, high } = shapesBox(shapes);
  return minus(high, low);
}

export function outlinePiece(polygons: Point[][], color: unknown): Piece {
  const at = middleOf(boxAround(polygons.flat()));
  const shapes = polygons.map((corners) => ({ polygon: corners.map((each) => minus(each, at)) }));
  return { shapes, at, degrees: 0, color };
}

/** A disc stays round, and a bar stays longer than it is thick. */
export function resized(piece: Piece, [width, height]: Point): Piece {
  const old = sizeOf(piece);
  const shapes = piece.shapes.map((shape) => {
    if (shape.circle) return { ...shape, circle: rounded(Math.max(width, height) / 2) };
    if (shape.box) return { ...shape, box: roundedPoint([width, height]) };
    if (shape.capsule)
      return { ...shape, capsule: roundedPoint([Math.max(width, height), height / 2]) };
    return {
      ...shape,
      polygon: cornersOf(shape).map(([x, y]) => [(x * width) / old[0], (y * height) / old[1]]),
    };
  });
  return { ...piece, shapes };
}

/** Placed from `origin`. */
export function shapesOf(pieces: Piece[], origin: Point = [0, 0]): Json[] {
  return pieces.flatMap(({ shapes, at, degrees, color }) =>
    shapes.flatMap((shape) => {
      const polygon = shape.polygon ? soundPolygon(cornersOf(shape)) : undefined;
      const place = { at: roundedPoint(minus(at, origin)), rotation_deg: degrees || undefined };
      return shape.polygon && !polygon ? [] : copyOf({ ...shape, polygon, ...place, color });
    }),
  );
}

/** Polygons in a row that share a place and a colour are taken for one outline. */
export function piecesOf(shapes: unknown, origin: Point, usualColor: unknown): Piece[] {
  const pieces: Piece[] = [];
  for (const { at, rotation_deg = 0, color = usualColor, ...shape } of objectsIn(shapes)) {
    const place = { at: plus(pointOf(at), origin), degrees: Number(rotation_deg), color };
    const last = pieces.at(-1);
    const isOutline = shape.polygon && last?.shapes[0]?.polygon;
    if (last && isOutline && isSame(last, { ...last, ...place })) last.shapes.push(shape);
    else pieces.push({ shapes: [shape], ...place });
  }
  return pieces;
}
