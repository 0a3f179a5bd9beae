// A freehand outline as the convex polygons, of up to eight corners, that the engine takes.
import { makeCCW, quickDecomp } from "poly-decomp-es";
import simplify from "simplify-js";
import type { Point } from "stickstage";
import { distance, minus, plus, roundedPoint, times } from "../model/geometry.js";

const MOST_CORNERS = 8;
/** The engine wants 2 mm between corners, and across. */
const SMALLEST = 0.003;

const cross = (a: Point, b: Point) => a[0] * b[1] - a[1] * b[0];

/** An outline that crosses itself, as one does where the hand comes round past its start, is several. */
function loopsOf(points: Point[]): Point[][] {
  const { length } = points;
  for (let i = 0; i < length; i++) {
    for (let k = i + 2; k < length - Number(i === 0); k++) {
      const [a, b] = [points[i]!, points[k]!];
      const [along, across] = [minus(points[i + 1]!, a), minus(points[(k + 1) % length]!, b)];
      const [t, u] = [across, along].map((way) => cross(minus(b, a), way) / cross(along, across));
      if (!(t! > 0 && t! < 1 && u! > 0 && u! < 1)) continue;
      const meeting = plus(a, times(along, t!));
      const inner = [meeting, ...points.slice(i + 1, k + 1)];
      return [inner, points.toSpliced(i + 1, k - i, meeting)].flatMap(loopsOf);
    }
  }
  return length >= 3 ? [points] : [];
}

/** Neighbours overlap by a triangle, so that no seam shows between them. */
function fanOf(corners: Point[]): Point[][] {
  if (corners.length <= MOST_CORNERS) return [corners];
  return [corners.slice(0, MOST_CORNERS), ...fanOf(corners.toSpliced(1, MOST_CORNERS - 3))];
}

/** To the millimetre, without the corners that this flattens. Undefined for a sliver. */
export function soundPolygon(given: Point[]): Point[] | undefined {
  const corners = given.map((corner) => roundedPoint(corner));
  if (corners.length < 3) return undefined;
  makeCCW(corners);
  const edgeAt = (i: number) => minus(corners[(i + 1) % corners.length]!, corners.at(i)!);
  const flat = corners.findIndex(
    (_, i) => Math.hypot(...edgeAt(i)) < SMALLEST || cross(edgeAt(i - 1), edgeAt(i)) <= 1e-9,
  );
  if (flat >= 0) return soundPolygon(corners.toSpliced(flat, 1));
  const isThick = (from: Point, i: number) =>
    corners.some(
      (to) => cross(edgeAt(i), minus(to, from)) > SMALLEST * distance(edgeAt(i), [0, 0]),
    );
  return corners.every(isThick) ? corners : undefined;
}

/** Where two pieces only met, the background would show between them as a hair. */
function grown(corners: Point[], by: number): Point[] {
  const outward = (i: number): Point => {
    const [x, y] = minus(corners[(i + 1) % corners.length]!, corners.at(i)!);
    return times([y, -x], 1 / Math.hypot(x, y));
  };
  return corners.map((corner, i) => {
    const [a, b] = [outward(i - 1), outward(i)];
    return plus(corner, times(plus(a, b), by / Math.max(1 + a[0] * b[0] + a[1] * b[1], 0.5)));
  });
}

function sound(polygons: Point[][]): Point[][] {
  return polygons.map(soundPolygon).filter((corners) => corners !== undefined);
}

/** Detail finer than `tolerance` is left out, and more of it until `most` polygons will do. */
export function convexPieces(outline: Point[], tolerance: number, most: number): Point[][] {
  const points = outline.map(([x, y]) => ({ x, y }));
  for (let detail = tolerance; ; detail *= 1.5) {
    const loops = loopsOf(simplify(points, detail, true).map(({ x, y }) => [x, y]));
    const pieces = sound(
      loops.flatMap((loop) => (makeCCW(loop), quickDecomp(loop))).flatMap(fanOf),
    );
    if (pieces.length <= most)
      return sound(pieces.map((corners) => grown(corners, 0.6 * tolerance)));
  }
}
