// Lanes of blocks and of events, under a playhead that scrubs. It zooms and scrolls.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { styleMap } from "lit/directives/style-map.js";
import { Minus, Plus } from "lucide";
import { TICKS_PER_SECOND } from "stickstage";
import { iconButton, orderIcon } from "../buttons.js";
import { repeatable } from "../double-clicks.js";
import { isNews } from "../model/event-log.js";
import { clamp } from "../model/geometry.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { eventInWords, isTrouble } from "../words/events.js";
import { asText } from "../words/phrases.js";
import { blockView, rowsHigh, type Scale } from "./blocks.js";
import { share } from "./dragging.js";
import { lanesOf } from "./lanes.js";
import { rangeHandles } from "./range-handles.js";
import type { Fall } from "./report.js";

const ZOOM_STEP = 1.5;
const FEWEST_SECONDS_IN_VIEW = 1.5;
const WHEEL_PIXELS_TO_DOUBLE = 200;
const PIXELS_A_LABEL = 52;
/** Marks nearer together than this share of what is in view are drawn as one. */
const MARK_SPACING = 1 / 160;
const KEY_TICKS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -TICKS_PER_SECOND,
  PageUp: TICKS_PER_SECOND,
  Home: -Infinity,
  End: Infinity,
};

function ruler(ticks: number, pixels: number) {
  const seconds = ticks / TICKS_PER_SECOND;
  const fits = (step: number) => (step * pixels) / seconds >= PIXELS_A_LABEL;
  const step = [0.25, 0.5, 1, 2, 5, 10, 30, 60, 300].find(fits) ?? Math.ceil(seconds / 10);
  const marks = Array.from({ length: Math.ceil(seconds / step - 0.6) }, (_, i) => i * step);
  return marks.map(
    (at) => html`<span style=${styleMap({ left: share(at, seconds) })}>${at} s</span>`,
  );
}

function fallBar({ from, to }: Fall, ticks: number) {
  const width = share(Math.min(to ?? ticks, ticks) - from, ticks);
  return html`<span class="span down" style=${styleMap({ left: share(from, ticks), width })}
    >${orderIcon("ragdoll")}<span>is down</span></span
  >`;
}

function eventMarks({ catalogue, chronicle, rules }: Studio, ticks: number, zoom: number) {
  const groups = new Map<number, { tick: number; lines: string[]; isBad: boolean }>();
  for (const event of chronicle.report.events) {
    // A quick timer would fill the lane, and what its rule does has marks of its own.
    if (event.tick > ticks || /^(start|timer)$/.test(event.type) || !isNews(event, rules)) continue;
    const slot = Math.floor((zoom * event.tick) / ticks / MARK_SPACING);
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

function lanes(studio: Studio, scale: Scale, zoom: number) {
  const { performance, workspace } = studio;
  const { ticks } = scale;
  const { inputs } = performance;
  const slots = new Set(inputs.map(({ tick }) => Math.floor(Number(tick) / ticks / MARK_SPACING)));
  const lane = (name: string, content: unknown, looks: string, height?: string) =>
    html`<div class="lane ${looks}" style=${styleMap({ height })}>
      <span class="name">${name}</span>
      <div class="track">${content}</div>
    </div>`;
  const beat = (slot: number) =>
    html`<span class="beat" style=${styleMap({ left: share(slot * MARK_SPACING, 1) })}></span>`;
  return [
    lanesOf(studio, ticks).map(({ name, isFigure, rows, blocks, falls }) =>
      lane(
        name,
        [
          falls.map((fall) => fallBar(fall, ticks)),
          blocks.map((block) => blockView(studio, block, scale)),
        ],
        isFigure && workspace.selection.includes(name) ? "selected" : "",
        rowsHigh(rows),
      ),
    ),
    lane("Events", eventMarks(studio, ticks, zoom), "events"),
    slots.size > 0 ? lane("Take", [...slots].map(beat), "events") : nothing,
  ];
}

/** The playhead must not show over the names, which stay put. */
function keepOffNames({ currentTarget }: Event): void {
  const box = currentTarget as HTMLElement;
  box.style.setProperty("--scrolled", `${box.scrollLeft}px`);
}

class TimelinePanel extends Panel {
  protected readonly topics = ["time", "chronicle", "document", "workspace", "directing"] as const;
  #zoom = 1;
  /** The assets whose waveforms can be drawn. */
  #decoded: string | undefined;
  #isScrubbing = false;
  #wantedTick: number | undefined;
  #shownTick = 0;
  #shownSelection: string[] = [];
  #shownDocument: unknown;
  /** Pixels between two fingers. */
  #spread = 0;

  override attach(studio: Studio): void {
    super.attach(studio);
    studio.listen("frame", () => this.#placePlayhead(studio));
    studio.listen("document", () => {
      void studio.stage.soundsReady.then(() => {
        this.#decoded = JSON.stringify(studio.document.scene.assets);
        this.requestUpdate();
      });
    });
    new ResizeObserver(() => this.requestUpdate()).observe(this);
    this.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    for (const type of ["touchstart", "touchmove"] as const)
      this.addEventListener(type, (event) => this.#pinch(event), { passive: false });
  }

  get #track(): DOMRect {
    return this.querySelector(".track")?.getBoundingClientRect() ?? new DOMRect(0, 0, 1);
  }

  protected view(studio: Studio) {
    const { chronicle, directing, document, stage, story, transport, workspace } = studio;
    const { ticks } = transport;
    if (document !== this.#shownDocument) [this.#shownDocument, this.#zoom] = [document, 1];
    const zoom = this.#zoom;
    const scale: Scale = {
      ticks,
      tickAt: (clientX) => ((clientX - this.#track.left) / this.#track.width) * ticks,
      mark: (tick, label = "") => {
        const line = this.querySelector<HTMLElement>(".drop-line")!;
        line.hidden = tick === undefined;
        line.style.left = share(tick ?? 0, ticks);
        line.dataset.label = label;
      },
    };
    const seconds = (stage.tick / TICKS_PER_SECOND).toFixed(2);
    const press = (event: PointerEvent) => {
      if (event.button !== 0 || (event.target as Element).closest("button")) return;
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      // A finger on the lanes may only mean to scroll them.
      const isSure = event.pointerType !== "touch" || (event.target as Element).closest(".ruler");
      this.#isScrubbing = Boolean(isSure);
      if (isSure) this.#scrub(studio, event);
      // The arrows then go on from there.
      setTimeout(() =>
        this.querySelector<HTMLElement>(".ruler .track")?.focus({ preventScroll: true }),
      );
    };
    const drag = (event: PointerEvent) => {
      const isScrolling = event.pointerType === "touch" && !this.#isScrubbing;
      if (!isScrolling && (event.currentTarget as Element).hasPointerCapture(event.pointerId))
        this.#scrub(studio, event);
    };
    const nudge = (event: KeyboardEvent) => {
      if (event.code === "Space") transport.togglePlay();
      const by = KEY_TICKS[event.key];
      if (by ?? event.code === "Space") event.preventDefault();
      if (by) transport.scrubTo(clamp(stage.tick + by * (event.shiftKey ? 10 : 1), 0, ticks));
    };
    const zoomKey = (event: KeyboardEvent) => {
      const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
      if (!factor || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#zoomBy(factor);
    };
    const shown = [
      chronicle.report,
      this.#decoded,
      ticks,
      zoom,
      document.scene,
      workspace.selection,
      story.selection,
      directing.openCard,
    ];
    return html`<div
      class="timeline"
      @pointerdown=${press}
      @pointermove=${drag}
      @keydown=${zoomKey}
      @scroll=${keepOffNames}
    >
      <div class="lanes" style=${styleMap({ "--zoom": zoom })}>
        <div class="lane ruler">
          <span class="name"
            >${repeatable(
              iconButton(
                Minus,
                "Zoom the timeline out",
                () => this.#zoomBy(1 / ZOOM_STEP),
                zoom > 1,
              ),
              iconButton(Plus, "Zoom the timeline in", () => this.#zoomBy(ZOOM_STEP)),
            )}</span
          >
          <div
            class="track"
            role="slider"
            tabindex="0"
            aria-label="Timeline"
            aria-valuemin="0"
            aria-valuemax=${ticks}
            aria-valuenow=${stage.tick}
            aria-valuetext="${seconds} seconds"
            @keydown=${nudge}
          >
            ${ruler(ticks, zoom * (this.clientWidth - 80))}
          </div>
        </div>
        ${guard(shown, () => lanes(studio, scale, zoom))}
        <div class="playhead-track">
          ${rangeHandles(studio, scale)}
          <div class="drop-line" hidden></div>
          <div class="playhead"></div>
        </div>
      </div>
    </div>`;
  }

  protected override updated(): void {
    if (!this.studio) return;
    this.#placePlayhead(this.studio);
    const { selection } = this.studio.workspace;
    if (selection !== this.#shownSelection)
      this.querySelector(".selected .name")?.scrollIntoView({ block: "nearest" });
    this.#shownSelection = selection;
  }

  #placePlayhead({ stage, transport }: Studio): void {
    const playhead = this.querySelector<HTMLElement>(".playhead");
    playhead?.style.setProperty("left", share(stage.tick, transport.ticks));
    const hasMoved = stage.tick !== this.#shownTick;
    this.#shownTick = stage.tick;
    const box = this.querySelector(".timeline");
    if (!box || this.#zoom === 1 || !hasMoved) return;
    const { width } = this.#track;
    const [inView, x] = [width / this.#zoom, (width * stage.tick) / transport.ticks];
    if (x < box.scrollLeft || x > box.scrollLeft + inView) box.scrollLeft = x - inView / 10;
  }

  /** What is at `clientX`, or else under the playhead, stays where it is. */
  #zoomBy(factor: number, clientX?: number): void {
    const { stage, transport } = this.studio!;
    const { left, width } = this.#track;
    const x = clientX === undefined ? (width * stage.tick) / transport.ticks : clientX - left;
    const most = Math.max(1, transport.ticks / TICKS_PER_SECOND / FEWEST_SECONDS_IN_VIEW);
    const [box, before] = [this.querySelector(".timeline")!, this.#zoom];
    this.#zoom = clamp(before * factor, 1, most);
    const scrolled = box.scrollLeft + x * (this.#zoom / before - 1);
    this.requestUpdate();
    this.performUpdate();
    box.scrollLeft = scrolled;
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#zoomBy(2 ** clamp(-event.deltaY / WHEEL_PIXELS_TO_DOUBLE, -1, 1), event.clientX);
  }

  #pinch(event: TouchEvent): void {
    const [one, other] = [event.touches[0], event.touches[1]];
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    const spread = Math.max(20, Math.abs(one.clientX - other.clientX));
    if (event.type === "touchmove")
      this.#zoomBy(spread / this.#spread, (one.clientX + other.clientX) / 2);
    this.#spread = spread;
  }

  /** One seek a frame, however fast the pointer. A press on an event goes to its very tick. */
  #scrub({ player, transport }: Studio, { clientX, target, type }: PointerEvent): void {
    const { left, width } = this.#track;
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
