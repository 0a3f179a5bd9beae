// A lane of actions for each figure and one of events, under a playhead that scrubs.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { styleMap } from "lit/directives/style-map.js";
import { TICKS_PER_SECOND } from "stickstage";
import { orderIcon } from "../buttons.js";
import { isNews } from "../model/event-log.js";
import { clamp } from "../model/geometry.js";
import { objectsIn, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { eventInWords, isTrouble } from "../words/events.js";
import { reasonInWords } from "../words/glossary.js";
import { asText, phrase } from "../words/phrases.js";
import type { Fall, Span } from "./report.js";

const MOST_LANES = 24;
const MOST_SPANS_A_LANE = 300;
/** Marks nearer together than this share of the timeline are drawn as one. */
const MARK_SPACING = 1 / 160;
const KEY_TICKS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -TICKS_PER_SECOND,
  PageUp: TICKS_PER_SECOND,
  Home: -Infinity,
  End: Infinity,
};

const share = (tick: number, ticks: number) => `${((100 * tick) / ticks).toFixed(3)}%`;

function ruler(ticks: number) {
  const seconds = ticks / TICKS_PER_SECOND;
  const step =
    [1, 2, 5, 10, 30, 60, 300].find((each) => seconds / each <= 12) ?? Math.ceil(seconds / 10);
  const marks = Array.from({ length: Math.ceil(seconds / step - 0.3) }, (_, i) => i * step);
  return marks.map(
    (at) => html`<span style=${styleMap({ left: share(at, seconds) })}>${at} s</span>`,
  );
}

function spanBar({ catalogue }: Studio, span: Span, ticks: number) {
  const { order, from, to = ticks, reason } = span;
  const words = asText(phrase(catalogue, "command", order, { remarksOn: () => false }));
  const isFailure = reason !== undefined && reason !== "cancelled";
  return html`<span
    class="span ${isFailure ? "trouble" : ""} ${order.type === "wait" ? "idle" : ""}"
    title=${reason ? `${words}: ${reasonInWords(reason)}` : words}
    style=${styleMap({ left: share(from, ticks), width: share(Math.min(to, ticks) - from, ticks) })}
    >${orderIcon(order.type)}<span>${words}</span></span
  >`;
}

function fallBar({ from, to }: Fall, ticks: number) {
  const width = share(Math.min(to ?? ticks, ticks) - from, ticks);
  return html`<span class="span down" style=${styleMap({ left: share(from, ticks), width })}
    >${orderIcon("ragdoll")}<span>is down</span></span
  >`;
}

function eventMarks({ catalogue, chronicle, rules }: Studio, ticks: number) {
  const groups = new Map<number, { tick: number; lines: string[]; isBad: boolean }>();
  for (const event of chronicle.report.events) {
    if (event.tick > ticks || event.type === "start" || !isNews(event, rules)) continue;
    const slot = Math.floor(event.tick / ticks / MARK_SPACING);
    const group = groups.get(slot) ?? { tick: event.tick, lines: [], isBad: false };
    groups.set(slot, group);
    group.isBad ||= isTrouble(event);
    if (group.lines.length < 6) group.lines.push(asText(eventInWords(catalogue, event)));
  }
  return [...groups.values()].map(
    ({ tick, lines, isBad }) =>
      html`<span
        class="mark ${isBad ? "trouble" : ""}"
        title=${lines.join("\n")}
        data-tick=${tick}
        style=${styleMap({ left: share(tick, ticks) })}
      ></span>`,
  );
}

function lanes(studio: Studio, ticks: number) {
  const { chronicle, document, performance, workspace } = studio;
  const spans = chronicle.report.spans.filter(({ from }) => from < ticks);
  const cast = objectsIn(document.scene.stickmen).map(({ id }) => textOf(id));
  const actors = [...new Set([...cast, ...spans.map(({ actor }) => actor)])].filter(
    (id) => id !== "stage",
  );
  const { inputs } = performance;
  const slots = new Set(inputs.map(({ tick }) => Math.floor(Number(tick) / ticks / MARK_SPACING)));
  const lane = (name: string, content: unknown, looks = "") =>
    html`<div class="lane ${looks}">
      <span class="name">${name}</span>
      <div class="track">${content}</div>
    </div>`;
  const beat = (slot: number) =>
    html`<span class="beat" style=${styleMap({ left: share(slot * MARK_SPACING, 1) })}></span>`;
  return [
    lane("Events", eventMarks(studio, ticks), "events"),
    actors.slice(0, MOST_LANES).map((id) => {
      const own = spans.filter(({ actor }) => actor === id).slice(0, MOST_SPANS_A_LANE);
      const falls = chronicle.report.falls.filter(
        ({ actor, from }) => actor === id && from < ticks,
      );
      const looks = workspace.selection.includes(id) ? "selected" : "";
      return lane(
        id,
        [
          own.map((span) => spanBar(studio, span, ticks)),
          falls.map((fall) => fallBar(fall, ticks)),
        ],
        looks,
      );
    }),
    slots.size > 0 ? lane("Take", [...slots].map(beat), "events") : nothing,
  ];
}

class TimelinePanel extends Panel {
  protected readonly topics = ["time", "chronicle", "document", "workspace"] as const;
  #wantedTick: number | undefined;
  #shownSelection: string[] = [];

  override attach(studio: Studio): void {
    super.attach(studio);
    studio.listen("frame", () => this.#placePlayhead(studio));
  }

  protected view(studio: Studio) {
    const { chronicle, stage, transport, workspace } = studio;
    const { ticks } = transport;
    const seconds = (stage.tick / TICKS_PER_SECOND).toFixed(2);
    const press = (event: PointerEvent) => {
      if (event.button !== 0) return;
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      // A finger on the lanes may only mean to scroll them.
      const isSure = event.pointerType !== "touch" || (event.target as Element).closest(".ruler");
      if (isSure) this.#scrub(studio, event);
    };
    const drag = (event: PointerEvent) => {
      if ((event.currentTarget as Element).hasPointerCapture(event.pointerId))
        this.#scrub(studio, event);
    };
    const nudge = (event: KeyboardEvent) => {
      if (event.code === "Space") transport.togglePlay();
      const by = KEY_TICKS[event.key];
      if (by ?? event.code === "Space") event.preventDefault();
      if (by) transport.scrubTo(clamp(stage.tick + by * (event.shiftKey ? 10 : 1), 0, ticks));
    };
    return html`<div
      class="timeline"
      role="slider"
      tabindex="0"
      aria-label="Timeline"
      aria-valuemin="0"
      aria-valuemax=${ticks}
      aria-valuenow=${stage.tick}
      aria-valuetext="${seconds} seconds"
      @pointerdown=${press}
      @pointermove=${drag}
      @keydown=${nudge}
    >
      <div class="lanes">
        <div class="lane ruler">
          <span class="name"></span>
          <div class="track">${ruler(ticks)}</div>
        </div>
        ${guard([chronicle.report, ticks, workspace.selection], () => lanes(studio, ticks))}
        <div class="playhead-track"><div class="playhead"></div></div>
      </div>
    </div>`;
  }

  protected override updated(): void {
    if (!this.studio) return;
    this.#placePlayhead(this.studio);
    const { selection } = this.studio.workspace;
    if (selection !== this.#shownSelection)
      this.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
    this.#shownSelection = selection;
  }

  #placePlayhead({ stage, transport }: Studio): void {
    const playhead = this.querySelector<HTMLElement>(".playhead");
    playhead?.style.setProperty("translate", share(stage.tick, transport.ticks));
  }

  /** One seek a frame, however fast the pointer. A press on an event goes to its very tick. */
  #scrub({ player, transport }: Studio, { clientX, target, type }: PointerEvent): void {
    const { left = 0, width = 1 } = this.querySelector(".track")?.getBoundingClientRect() ?? {};
    const exact = type === "pointerdown" ? (target as HTMLElement).dataset.tick : undefined;
    const isDue = this.#wantedTick !== undefined;
    player.pause();
    this.#wantedTick = exact
      ? Number(exact)
      : clamp((clientX - left) / width, 0, 1) * transport.ticks;
    if (isDue) return;
    requestAnimationFrame(() => {
      transport.scrubTo(this.#wantedTick ?? 0);
      this.#wantedTick = undefined;
    });
  }
}

customElements.define("timeline-panel", TimelinePanel);
