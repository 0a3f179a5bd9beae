// What happens in the scene from start to end, kept up to date by the scout.
import { TICKS_PER_SECOND } from "stickstage";
import type { Studio } from "../model/studio.js";
import { LOOK_AHEAD_SECONDS } from "../model/transport.js";
import { ordersIn } from "../story/lines.js";
import { emptyReport, type Errand, type Report, type Span } from "./report.js";
import { timeScript } from "./script-timing.js";

export class Chronicle {
  report = emptyReport();
  lastBusyTick = 0;
  /** When the last of the script's commands to end does so. */
  lastStoryTick = 0;
  #lines = new Map<number | undefined, Span>();
  readonly #studio: Studio;
  readonly #scout = new Worker(new URL("editor-scout.js", import.meta.url), { type: "module" });
  #askedTicks = 0;
  #isOutdated = false;
  /** "astray" is out on a scene that has since been closed. */
  #errand: "none" | "out" | "astray" = "none";

  constructor(studio: Studio) {
    this.#studio = studio;
    this.#scout.addEventListener("message", ({ data }: MessageEvent<Report>) => this.#hear(data));
    studio.listen("document", () => this.#outdate());
    studio.listen("take", () => this.#outdate());
    studio.listen("time", () => studio.transport.ticks > this.#askedTicks && this.#outdate());
  }

  get isCurrent(): boolean {
    return !this.#isOutdated && this.#errand === "none";
  }

  /** `index` counts the document's cards, but the scout sees only those that can play. */
  spanOfCard(actor: string, index: number): Span | undefined {
    const { building, document } = this.#studio;
    const list = `${building.thing(actor)?.path}.actions[`;
    const skipped = document.setAside
      .filter(({ path }) => path.startsWith(list))
      .map(({ path }) => parseInt(path.slice(list.length)));
    if (skipped.includes(index)) return undefined;
    const card = index - skipped.filter((each) => each < index).length;
    return this.report.spans.find((span) => span.actor === actor && span.card === card);
  }

  spanOfLine(line: number | undefined): Span | undefined {
    return this.#lines.get(line);
  }

  /** Times the script up to the playhead on the spot, for an edit that cannot wait for the scout. */
  catchUp(): void {
    const { catalogue, checker, performance, stage } = this.#studio;
    if (this.isCurrent && this.report.ticks > stage.tick) return;
    const scene = performance.asPlayed;
    const orders = ordersIn(catalogue, checker, scene) ?? [];
    this.#noteLines(orders.length > 0 ? timeScript(checker, scene, orders, stage.tick + 1) : []);
  }

  clear(): void {
    if (this.#errand === "out") this.#errand = "astray";
    this.#adopt(emptyReport());
  }

  #outdate(): void {
    this.#isOutdated = true;
    queueMicrotask(() => this.#send());
  }

  #send(): void {
    if (!this.#isOutdated || this.#errand !== "none") return;
    const { document, performance, transport } = this.#studio;
    const least = document.scene.duration ? 0 : LOOK_AHEAD_SECONDS * TICKS_PER_SECOND;
    this.#askedTicks = Math.max(transport.ticks, least);
    this.#isOutdated = false;
    const errand: Errand = { scene: performance.asPlayed, ticks: this.#askedTicks };
    this.#errand = "out";
    this.#scout.postMessage(errand);
  }

  #hear(report: Report): void {
    const isWanted = this.#errand === "out";
    this.#errand = "none";
    if (isWanted) this.#adopt(report);
    this.#askedTicks = Math.max(this.#askedTicks, this.report.ticks);
    this.#send();
    this.#studio.tell("chronicle");
  }

  #noteLines(spans: Span[]): void {
    const lines = spans.filter(({ line }) => line !== undefined);
    this.#lines = new Map(lines.map((span) => [span.line, span]));
  }

  #adopt(report: Report): void {
    this.report = report;
    this.#noteLines(report.spans);
    this.lastStoryTick = [...this.#lines.values()].reduce(
      (last, { to = 0 }) => Math.max(last, to),
      0,
    );
    const deeds = report.spans.filter(({ actor, to }) => actor !== "stage" || to !== undefined);
    this.lastBusyTick = [...deeds, ...report.falls.filter(({ to }) => to)].reduce(
      (last, { to }) => Math.max(last, to ?? report.ticks),
      0,
    );
  }
}
