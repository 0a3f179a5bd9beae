// What things inherit in the open scene. The engine works it out, and the answers are kept here.
import type { Stage, ThingSort } from "stickstage";
import { rounded } from "./geometry.js";
import { type Json, valueAt } from "./json.js";
import { unlessRefused } from "./refusals.js";

const SOURCES = ["kinds", "figures", "scenery_kinds", "world.stickman_defaults"];

export class Heritage {
  readonly #stage: Stage;
  readonly #scene: () => Json;
  readonly #answers = new Map<string, Json>();
  #checked: Json | undefined;
  #sources = "";

  constructor(stage: Stage, scene: () => Json) {
    this.#stage = stage;
    this.#scene = scene;
  }

  of(sort: ThingSort, { kind = null, figure = null }: Json): Json {
    this.#follow();
    const key = JSON.stringify([sort, kind, figure]);
    const answer = this.#answers.get(key) ?? this.#ask(sort, kind, figure);
    this.#answers.set(key, answer);
    return answer;
  }

  /** Asks about the barest thing that the engine takes, and keeps what that was not given. */
  #ask(sort: ThingSort, kind: unknown, figure: unknown): Json {
    const given: Json = { position: [0, 0] };
    if (sort === "prop" || sort === "scenery")
      Object.assign(given, kind ? { kind } : { shapes: [{ circle: 1 }] });
    if (sort === "stickman" && figure) given.figure = figure;
    const whole = unlessRefused(() => this.#stage.resolve(sort, given)) ?? {};
    // A figure's height is measured from its rest pose, and forms show it.
    if (typeof whole.height === "number") whole.height = rounded(whole.height, 0.01);
    return Object.fromEntries(Object.entries(whole).filter(([name]) => !(name in given)));
  }

  #follow(): void {
    const scene = this.#scene();
    if (scene === this.#checked) return;
    this.#checked = scene;
    const sources = JSON.stringify(SOURCES.map((path) => valueAt(scene, path)));
    if (sources === this.#sources) return;
    this.#sources = sources;
    this.#answers.clear();
    // The whole scene, since a kind's behaviours may name what is on stage.
    this.#stage.load(scene);
  }
}
