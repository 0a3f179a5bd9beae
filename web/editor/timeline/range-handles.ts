// The two ends of the range that loops and exports.
import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { TICKS_PER_SECOND } from "stickstage";
import type { Gesture } from "../document/history.js";
import { clamp, rounded } from "../model/geometry.js";
import type { Studio } from "../model/studio.js";
import type { Scale } from "./blocks.js";
import { dragAlong, share } from "./dragging.js";

const STEP = 0.1;
const KEY_SECONDS: Record<string, number> = {
  ArrowLeft: -STEP,
  ArrowRight: STEP,
  PageDown: -1,
  PageUp: 1,
  Home: -Infinity,
  End: Infinity,
};

export function rangeHandles({ document, transport }: Studio, scale: Scale) {
  const { range } = transport;
  const whole = scale.ticks / TICKS_PER_SECOND;
  const handle = (end: 0 | 1, label: string) => {
    const set = (seconds: number, gesture: Gesture) => {
      const [least, most] = end ? [range[0] + STEP, whole] : [0, range[1] - STEP];
      const at = rounded(clamp(seconds, least, most), STEP);
      transport.setRange(end ? [range[0], at] : [at, range[1]], gesture);
    };
    const press = (event: PointerEvent) => {
      const gesture = Symbol();
      const offset = range[end] - scale.tickAt(event.clientX) / TICKS_PER_SECOND;
      dragAlong(event, {
        move: (_, { clientX }) => set(scale.tickAt(clientX) / TICKS_PER_SECOND + offset, gesture),
        cancel: () => document.cancelGesture(gesture),
      });
    };
    const nudge = (event: KeyboardEvent) => {
      const by = KEY_SECONDS[event.key];
      if (!by) return;
      event.preventDefault();
      set(range[end] + by, "range");
    };
    return html`<span
      class="range-end ${end ? "to" : "from"}"
      role="slider"
      tabindex="0"
      aria-label=${label}
      title="${label}, for the loop and for exports: ${range[end]} s"
      aria-valuemin="0"
      aria-valuemax=${whole}
      aria-valuenow=${range[end]}
      style=${styleMap({ left: share(range[end], whole) })}
      @pointerdown=${press}
      @keydown=${nudge}
    ></span>`;
  };
  return html`<span
      class="outside"
      style=${styleMap({ left: 0, width: share(range[0], whole) })}
    ></span>
    <span class="outside" style=${styleMap({ left: share(range[1], whole), right: 0 })}></span>
    ${handle(0, "Start of the range")}${handle(1, "End of the range")}`;
}
