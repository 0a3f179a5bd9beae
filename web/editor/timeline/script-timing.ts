// When each of the script's commands is issued and ends. Each is given an id to go by.
// The engine hides from rules the events that only a `$line` id brings about.
import { type Command, type Stage, type StageEvent, TICKS_PER_SECOND } from "stickstage";
import { type Json, textOf } from "../model/json.js";
import type { Span } from "./report.js";

/** A script that has stood still for this long is taken to wait for the viewer. */
const PATIENCE_TICKS = 60 * TICKS_PER_SECOND;
const TICKS_AFTER_THE_END = 3 * TICKS_PER_SECOND;

export class ScriptTiming {
  readonly #orders: Command[];
  /** From an id to how many of the commands that have it have yet to end. */
  readonly #unfinished = new Map<string, number>();
  #lastEnd = 0;

  constructor(orders: Command[]) {
    this.#orders = orders.map((order, line) => ({ ...order, id: order.id ?? `$line ${line}` }));
    for (const { id } of this.#orders)
      this.#unfinished.set(textOf(id), (this.#unfinished.get(textOf(id)) ?? 0) + 1);
  }

  get tagged(): string[] {
    return this.#orders.map((order) => JSON.stringify(order));
  }

  /** The tick up to which it is worth playing on for the script's sake. */
  get horizon(): number {
    return this.#lastEnd + (this.#unfinished.size > 0 ? PATIENCE_TICKS : TICKS_AFTER_THE_END);
  }

  hear({ type, id, tick }: StageEvent): void {
    const count = type === "action_finished" && this.#unfinished.get(textOf(id));
    if (!count) return;
    this.#lastEnd = tick;
    if (count > 1) this.#unfinished.set(textOf(id), count - 1);
    else this.#unfinished.delete(textOf(id));
  }

  /** Fills in the spans of its commands, and adds one for what the script is left waiting on. */
  describe(spans: Span[]): void {
    const byId = new Map<string, Span[]>();
    for (const span of spans.filter(({ card }) => card === undefined)) {
      const id = textOf(span.order.id);
      if (id) byId.set(id, [...(byId.get(id) ?? []), span]);
    }
    let issued = 1;
    for (const [line, order] of this.#orders.entries()) {
      const found = byId.get(textOf(order.id))?.shift();
      const span = found ?? { actor: order.actor ?? "stage", order, from: issued, path: [] };
      if (!found) spans.push(span);
      // Only a figure's queue shows what is under way.
      if (span.path.length === 0) span.from = Math.min(issued, span.to ?? issued);
      Object.assign(span, { line, issued, order });
      if (order.parallel) continue;
      if (span.to === undefined) return;
      issued = span.to + Number(span.to > issued);
    }
  }
}

/** The spans of a scene's script, whose commands are `orders`, as far as a tick. It loads `stage`. */
export function timeScript(stage: Stage, scene: Json, orders: Command[], ticks: number): Span[] {
  const [script, spans] = [new ScriptTiming(orders), [] as Span[]];
  stage.load({ ...scene, script: script.tagged });
  const stop = stage.on("action_finished", ({ source, action, id, tick }) => {
    const order = { type: textOf(action), id };
    spans.push({ actor: textOf(source), order, from: tick, to: tick, path: [] });
  });
  try {
    stage.step(ticks);
  } finally {
    stop();
  }
  script.describe(spans);
  return spans;
}
