// Small drawings of things, in metres with y up, for the palette and for ghosts on the stage.
import { html, nothing, svg } from "lit";
import type { Point } from "stickstage";
import {
  type Box,
  boxAround,
  copiesOf,
  cornersOf,
  minus,
  plus,
  pointOf,
  shapesBox,
  turned,
} from "../model/geometry.js";
import { type Json, listOf, objectsIn, textOf } from "../model/json.js";

/** A scene's colours are checked by the engine, so none can be a url(). */
function shapePicture(shape: Json, [x, y]: Point, color: unknown) {
  const transform = `translate(${x} ${y}) rotate(${Number(shape.rotation_deg ?? 0)})`;
  const fill = textOf(shape.color ?? color);
  const edge = 2 * Number(shape.round ?? 0);
  if (shape.polygon) {
    const points = listOf(shape.polygon).map(pointOf).join(" ");
    return svg`<polygon points=${points} fill=${fill} transform=${transform}
      stroke=${fill} stroke-width=${edge} stroke-linejoin="round" />`;
  }
  const radius = Number(shape.circle ?? pointOf(shape.capsule)[1]) + edge / 2;
  const length = pointOf(shape.capsule)[0] || 2 * radius;
  const [width, height] = shape.box ? plus(pointOf(shape.box), [edge, edge]) : [length, 2 * radius];
  return svg`<rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${radius}
    fill=${fill} transform=${transform} />`;
}

export function propShapes({ shapes, color }: Json) {
  return objectsIn(shapes).flatMap((shape) =>
    copiesOf(shape).map((at) => shapePicture(shape, at, color)),
  );
}

export function stickFigure(height: number, color: unknown) {
  return svg`<g transform="scale(${height / 1.8})" stroke=${textOf(color)} fill=${textOf(color)}>
    <circle cy="1.65" r=".15" stroke="none" />
    <path d="M0 1.5V.89L.14 0M0 .89-.14 0M.2.8 0 1.43-.2.8" fill="none" stroke-width=".075"
      stroke-linecap="round" stroke-linejoin="round" />
  </g>`;
}

/** For content that is flipped by `scale(1 -1)`. The margin is a share of the longer side. */
export function viewBoxOf({ low, high }: Box, margin: number): string {
  const [width, height] = minus(high, low);
  const edge = margin * Math.max(width, height);
  return [low[0] - edge, -high[1] - edge, width + 2 * edge, height + 2 * edge].join(" ");
}

/** A long prop is tilted, so that it fills more of a square. */
export function propIcon(prop: Json) {
  const box = shapesBox(prop.shapes);
  const [width, height] = minus(box.high, box.low);
  const degrees = prop.mass && width > 2.7 * height && !prop.surface ? (prop.pivot ? 14 : 40) : 0;
  const foot = width / 7;
  const stand =
    prop.pivot && degrees
      ? svg`<path d="M0 0L${foot} ${-1.6 * foot}H${-foot}Z" fill="#8b93a1" />`
      : nothing;
  const tilted = boxAround(cornersOf(box).map((corner) => turned(corner, degrees)));
  return html`<svg viewBox=${viewBoxOf(tilted, 0.04)} aria-hidden="true">
    <g transform="scale(1 -1)">
      ${stand}
      <g transform="rotate(${degrees})">${propShapes(prop)}</g>
    </g>
  </svg>`;
}
