// Small marks that the overlay's layers share. All are in CSS pixels.
import { svg } from "lit";
import type { Point } from "stickstage";
import { clamp } from "../model/geometry.js";
import type { Studio } from "../model/studio.js";

// About half the widest caption.
const CAPTION_MARGIN = 70;

export interface Canvas {
  studio: Studio;
  project: (point: Point) => Point;
  pixelsPerMetre: number;
}

export const shift = ([x, y]: Point) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export function pointsOf({ project }: Canvas, points: Point[]): string {
  return points.map((point) => project(point).map((part) => part.toFixed(1))).join(" ");
}

export function caption({ studio }: Canvas, [x, y]: Point, text: string) {
  const inView = clamp(x, CAPTION_MARGIN, studio.surface.clientWidth - CAPTION_MARGIN);
  return svg`<text x=${inView} y=${y < 50 ? y + 34 : y - 24}>${text}</text>`;
}

export function flag(pixel: Point) {
  return svg`<g class="flag" transform=${shift(pixel)}>
    <ellipse rx="9" ry="3" /><path d="M0 0V-22L12 -17.5 0 -13" />
  </g>`;
}
