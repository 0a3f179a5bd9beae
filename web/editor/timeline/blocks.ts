// A block of the timeline. One that comes from a card opens it, is dragged, and has an end to drag.
import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { styleMap } from "lit/directives/style-map.js";
import { TICKS_PER_SECOND } from "stickstage";
import { orderIcon } from "../buttons.js";
import { textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { outcomeInWords } from "../words/events.js";
import { reasonInWords } from "../words/glossary.js";
import { asText, phrase } from "../words/phrases.js";
import { DURATION_STEP, durationAfter, placeFor, type Source, sourceOf } from "./block-edits.js";
import { dragAlong, share } from "./dragging.js";
import type { Block } from "./lanes.js";
import { waveform } from "./waveform.js";

const ROW_PIXELS = 23;

export interface Scale {
  ticks: number;
  tickAt: (clientX: number) => number;
  /** Draws a line across the lanes, or none. */
  mark: (tick?: number, label?: string) => void;
}

function carry(block: Block, source: Source, scale: Scale, press: PointerEvent): void {
  const element = press.currentTarget as HTMLElement;
  const from = scale.tickAt(press.clientX);
  let place: ReturnType<typeof placeFor>;
  const putBack = () => {
    element.style.translate = "";
    scale.mark();
  };
  dragAlong(press, {
    move(by, { clientX }) {
      const pointer = scale.tickAt(clientX);
      place = placeFor(block, source, pointer - from, pointer);
      element.style.translate = `${by}px`;
      scale.mark(place?.tick);
    },
    drop() {
      putBack();
      if (place) source.move(place.before);
    },
    cancel: putBack,
    click: source.open,
  });
}

function stretch(block: Block, source: Source, scale: Scale, press: PointerEvent): void {
  const { seconds = 0, end = 0 } = block.duration ?? {};
  const from = scale.tickAt(press.clientX);
  let duration = seconds;
  dragAlong(press, {
    move(_, { clientX }) {
      duration = durationAfter(block, scale.tickAt(clientX) - from);
      scale.mark(end + (duration - seconds) * TICKS_PER_SECOND, `${duration} s`);
    },
    drop() {
      scale.mark();
      source.setDuration(duration);
    },
    cancel: () => scale.mark(),
    click: source.open,
  });
}

/** Alt and an arrow move it, and Shift and an arrow move its end. */
function hearKey(block: Block, source: Source, event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || !(event.altKey || event.shiftKey)) return;
  event.preventDefault();
  if (event.altKey) source.move(source.index + (step < 0 ? -1 : 2));
  else if (block.duration) {
    const duration = durationAfter(block, 2 * step * DURATION_STEP * TICKS_PER_SECOND);
    // The scout has yet to report, and the key may be held.
    block.duration.seconds = duration;
    source.setDuration(duration, "duration");
  }
}

export const rowsHigh = (rows: number) => `${rows * ROW_PIXELS + 3}px`;

export function blockView(studio: Studio, block: Block, scale: Scale) {
  const { span, to, row, duration } = block;
  const { order, from, reason } = span;
  const said = phrase(studio.catalogue, "command", order, { remarksOn: () => false });
  const whole = asText(said);
  const values = said.filter(({ role }) => role === "value").map(({ text }) => text);
  // Its icon or its lane says the rest.
  const brief = /^(shot|sound|play)$/.test(order.type) ? values.join(" · ") : textOf(order.text);
  const words = brief || whole;
  const source = sourceOf(studio, block);
  const length = Math.min(to, scale.ticks) - from;
  const looks = classMap({
    span: true,
    [`is-${order.type}`]: true,
    trouble: reason !== undefined && !outcomeInWords(span),
    chosen: source?.isSelected ?? false,
  });
  const place = styleMap({
    left: share(from, scale.ticks),
    width: share(length, scale.ticks),
    top: `${row * ROW_PIXELS}px`,
  });
  const title = reason ? `${whole}: ${reasonInWords(reason)}` : whole;
  const heard = textOf(order.type === "sound" ? order.name : order.sound);
  const wave = heard && waveform(studio, heard, length / TICKS_PER_SECOND, order.loop === true);
  const content = html`${wave}${orderIcon(order.type)}<span>${words}</span>`;
  if (!source) return html`<span class=${looks} title=${title} style=${place}>${content}</span>`;
  return html`<button
    class=${looks}
    title=${title}
    aria-label=${span.actor === "stage" ? title : `${span.actor} ${title}`}
    style=${place}
    @pointerdown=${(event: PointerEvent) => carry(block, source, scale, event)}
    @click=${({ detail }: MouseEvent) => detail === 0 && source.open()}
    @keydown=${(event: KeyboardEvent) => hearKey(block, source, event)}
  >
    ${content}
    ${
      duration && duration.end <= scale.ticks
        ? html`<i
            class="end"
            style=${styleMap({ left: share(Math.min(duration.end - from, length), length) })}
            @pointerdown=${(event: PointerEvent) => stretch(block, source, scale, event)}
          ></i>`
        : nothing
    }
  </button>`;
}
