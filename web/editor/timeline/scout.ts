// A worker that plays a scene from the start, and reports who did what, when and where.
import { type Command, createStage, type Point, type Stage, type StageEvent } from "stickstage";
import { distance } from "../model/geometry.js";
import { objectsIn, textOf } from "../model/json.js";
import { Catalogue } from "../model/catalogue.js";
import { ordersIn } from "../story/lines.js";
import { ScriptTiming } from "./script-timing.js";
import { emptyReport, type Errand, type Report, type Span } from "./report.js";

const MOST_MS = 4000;
const MOST_RECORDS = 4000;
const PATH_SPACING = 0.08;
const MOST_PATH_POINTS = 600;
/** Reading the state of more things than this on every tick would cost more than playing them. */
const SMALL_CAST = 40;

function extend(path: Point[], point: Point): void {
  const last = path.at(-1);
  if (last && distance(last, point) < PATH_SPACING) return;
  if (path.length < MOST_PATH_POINTS) path.push(point);
}

class Survey {
  readonly report = emptyReport();
  /** From an actor and a command's id to its place in that actor's `actions`. */
  readonly #cards = new Map<string, number>();
  readonly #flights = new Map<string, Point[]>();
  #running: Span[] = [];

  /** Gives each of the figures' actions an id, by which it is known when it runs. */
  constructor({ scene }: Errand, isActed: (type: unknown) => boolean) {
    for (const man of objectsIn(scene.stickmen)) {
      objectsIn(man.actions).forEach((action, index) => {
        if (isActed(action.type) && action.actor !== "stage") action.id ??= `$card ${index}`;
        this.#cards.set(JSON.stringify([man.id, action.id]), index);
      });
    }
  }

  hear(event: StageEvent): void {
    const { type, source, target } = event;
    if (type === "action_finished") this.#finish(event);
    // A restart stands everyone up.
    if (type === "start") for (const fall of this.report.falls) fall.to ??= event.tick;
    if (type === "ragdolled" || type === "recovered") this.#noteFall(event);
    if (type === "prop_thrown") {
      const span = this.#running.find((s) => s.actor === source && s.order.type === "throw_prop");
      const flight = [event.position as Point];
      this.#flights.set(textOf(target), flight);
      if (span) Object.assign(span, { flight, isOutOfRange: event.in_range === false });
    }
    if (type === "prop_landed") this.#flights.get(textOf(source))?.push(event.position as Point);
    if (type === "prop_landed") this.#flights.delete(textOf(source));
    if (type === "prop_picked_up") this.#flights.delete(textOf(target));
    if (/^\$(card|line) /.test(textOf(event.id))) delete event.id;
    if (this.report.events.length < MOST_RECORDS) this.report.events.push(event);
  }

  look(stage: Stage): void {
    const { stickmen, props, tick } = stage.state();
    const seen = new Set<Span>();
    for (const man of stickmen) {
      for (const order of objectsIn(man.queue) as Command[]) {
        if (!order.running) continue;
        const span = this.#find(man.id, order.type, order.id) ?? this.#begin(man.id, order, tick);
        extend(span.path, man.position);
        seen.add(span);
      }
    }
    // What a behaviour does ends with no event.
    for (const span of this.#running) if (!seen.has(span)) span.to = tick;
    this.#running = [...seen];
    for (const { id, center } of props) extend(this.#flights.get(id) ?? [], center);
  }

  #noteFall({ type, source, tick }: StageEvent): void {
    const { falls } = this.report;
    const open = falls.findLast(({ actor, to }) => actor === source && to === undefined);
    if (open && type === "recovered") open.to = tick;
    else if (!open && type === "ragdolled" && falls.length < MOST_RECORDS)
      falls.push({ actor: textOf(source), from: tick });
  }

  #find(actor: string, type: unknown, id: unknown): Span | undefined {
    return this.#running.find(
      (span) =>
        span.actor === actor && span.order.type === type && textOf(span.order.id) === textOf(id),
    );
  }

  #begin(actor: string, order: Command, from: number): Span {
    const card = order.id == null ? undefined : this.#cards.get(JSON.stringify([actor, order.id]));
    const span: Span = { actor, order, from, card, path: [] };
    this.#running.push(span);
    if (this.report.spans.length < MOST_RECORDS) this.report.spans.push(span);
    return span;
  }

  #finish({ source, action, id, tick, status, reason }: StageEvent): void {
    const actor = textOf(source);
    const span =
      this.#find(actor, action, id) ?? this.#begin(actor, { type: textOf(action), id }, tick);
    span.to = tick;
    if (status === "failed") span.reason = textOf(reason);
    this.#running = this.#running.filter((other) => other !== span);
  }
}

const ready = createStage({ record: false }).then((stage) => ({
  stage,
  catalogue: new Catalogue(stage, () => ({})),
}));

async function survey(errand: Errand): Promise<Report> {
  const { stage, catalogue } = await ready;
  const isActed = (type: unknown) =>
    /stickman|optional/.test(catalogue.member("command", type)?.actor ?? "");
  const found = new Survey(errand, isActed);
  const orders = ordersIn(catalogue, stage, errand.scene);
  const script = new ScriptTiming(orders ?? []);
  if (orders) errand.scene.script = script.tagged;
  stage.load(errand.scene);
  const { stickmen, props } = stage.state();
  const stride = stickmen.length * 4 + props.length > SMALL_CAST ? 4 : 1;
  const stop = stage.on("*", (event) => {
    script.hear(event);
    found.hear(event);
  });
  const last = () => Math.max(errand.ticks, script.horizon);
  try {
    for (const end = Date.now() + MOST_MS; stage.tick < last() && Date.now() < end;) {
      stage.step(Math.min(stride, last() - stage.tick));
      found.look(stage);
    }
  } finally {
    stop();
  }
  script.describe(found.report.spans);
  return { ...found.report, ticks: stage.tick, isWhole: stage.tick >= last() };
}

addEventListener("message", ({ data }: MessageEvent<Errand>) => {
  // The page's own stage meets the same trouble, and shows it.
  void survey(data)
    .catch(emptyReport)
    .then((report) => postMessage(report));
});
