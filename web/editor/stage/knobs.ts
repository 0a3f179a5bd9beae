// A point in a small drawing that the pointer drags and the arrow keys move.
import { svg } from "lit";
import type { Point } from "stickstage";
import { plus, times } from "../model/geometry.js";
import { ARROWS } from "./keys.js";

export interface Knob {
  label: string;
  at: Point;
  radius: number;
  /** How far an arrow key moves it. */
  step: number;
  move: (to: Point) => void;
}

/** Its points are in the axes of the group that holds it, which has y up. */
export function knob({ label, at, radius, step, move }: Knob) {
  const grab = (event: PointerEvent) => {
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const drag = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent) => {
    const group = currentTarget as SVGGElement;
    if (!group.hasPointerCapture(pointerId)) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      group.getScreenCTM()?.inverse(),
    );
    move([x, y]);
  };
  const nudge = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.code];
    if (!arrow) return;
    event.preventDefault();
    // The drawing may be mirrored or turned.
    const toOwn = (event.currentTarget as SVGGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(arrow[0], -arrow[1], 0, 0).matrixTransform(toOwn);
    move(plus(at, times([x, y], (step * (event.shiftKey ? 4 : 1)) / Math.hypot(x, y))));
  };
  return svg`<g class="knob" tabindex="0" role="application" aria-label="${label}. Arrow keys move it."
    @pointerdown=${grab} @pointermove=${drag} @keydown=${nudge}>
    <title>${label}</title>
    <circle class="reach" cx=${at[0]} cy=${at[1]} r=${2.2 * radius} />
    <circle cx=${at[0]} cy=${at[1]} r=${radius} />
  </g>`;
}
