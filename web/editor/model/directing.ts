// The selected stickman, and the orders that a person gives it: to the take while the stage plays,
// and to the story while it is paused.
import {
  type Command,
  type Point,
  type StageChange,
  type StickmanState,
  type ThrowPreview,
  type WalkPreview,
} from "stickstage";
import type { Gesture } from "../document/history.js";
import { failureInWords } from "../words/events.js";
import { dropIfEmpty, type Json, listAt, objectsIn, textOf, valueAt } from "./json.js";
import { unlessRefused } from "./refusals.js";
import type { Studio } from "./studio.js";

export type Order = Command & { running?: boolean };
/** `stand` is where the thrower will be, if it has other orders first. */
type Aim = ThrowPreview & { stand?: Point };
type Options = Pick<
  Directing,
  "isNow" | "isAiming" | "force" | "arc" | "clip" | "speech" | "openCard"
>;

const TAKES = new Set(["pick_up_prop", "catch_prop"]);
const CHANGES_LOAD = new Set(["lift", "put_down", "throw_figure"]);
const PARTS_WITH = new Set(["throw_prop", "drop_prop", "place_prop", "give_prop"]);

export class Directing {
  /** Whether an order cancels those before it. */
  isNow = false;
  clip = "wave";
  /** Typed, and not yet said. */
  speech = "";
  isAiming = false;
  /** In m/s; undefined is a natural throw. */
  force: number | undefined;
  arc = "low";
  /** The index of its own order whose form is open. */
  openCard: number | undefined;
  hasGivenOrder = false;
  readonly #studio: Studio;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  get selected(): StickmanState | undefined {
    const [id, another] = this.#studio.workspace.selection;
    if (id === undefined || another !== undefined) return undefined;
    return this.#studio.state.stickmen.find((man) => man.id === id);
  }

  get held(): string[] {
    return [...new Set(Object.values(this.selected?.holding ?? {}))].filter((id) => id !== null);
  }

  /** Its own `actions`. */
  get cards(): Command[] {
    return objectsIn(this.#studio.building.thing(this.selected?.id)?.written.actions) as Command[];
  }

  /** What it is doing now, and what waits. */
  get queue(): Order[] {
    const { performance, stage } = this.#studio;
    const [id, next] = [this.selected?.id, stage.tick + 1];
    // Given, but not in the stage's state until its next step.
    const unsent = performance.inputs.filter(
      ({ actor, tick }) => tick === next && actor !== undefined && actor === id,
    ) as Command[];
    const queue = [...(objectsIn(this.selected?.queue) as Order[]), ...unsent];
    const cut = unsent.findLast(({ mode, type }) => mode === "now" || type === "stop");
    return cut ? queue.slice(queue.indexOf(cut)) : queue;
  }

  /** What a new order would come after. */
  get ahead(): Order[] {
    const { player, story } = this.#studio;
    if (!player.paused) return this.isNow ? [] : this.queue;
    return [...this.queue, ...story.ordersToCome(this.selected?.id ?? "")];
  }

  /** What it will have in hand once its queue is done. A catch of anything is "". */
  get carried(): string[] {
    const hands = this.held;
    for (const { type, target_prop_id: prop } of this.ahead) {
      if (TAKES.has(type) && !hands.includes(textOf(prop))) hands.push(textOf(prop));
      if (PARTS_WITH.has(type)) hands.pop();
    }
    return hands;
  }

  /** The figure that it will be carrying once its queue is done. */
  get load(): string | undefined {
    const last = this.ahead.findLast(({ type }) => CHANGES_LOAD.has(type));
    if (last) return last.type === "lift" ? textOf(last.target_id) : undefined;
    return this.selected?.carrying ?? undefined;
  }

  get hasProp(): boolean {
    return this.carried.length > 0;
  }

  get isDown(): boolean {
    const orders = [...this.queue, ...this.ahead];
    const last = orders.findLast(({ type }) => type === "ragdoll" || type === "recover");
    return last ? last.type === "ragdoll" : this.selected?.state === "ragdoll";
  }

  noteTime(change: StageChange): void {
    if (this.isAiming && (change !== "step" || !this.hasProp)) this.change({ isAiming: false });
  }

  change(options: Partial<Options>): void {
    Object.assign(this, options);
    this.#studio.tell("directing");
  }

  /** Returns whether the engine took it. */
  order(action: Command, isNow = false): boolean {
    this.hasGivenOrder = true;
    return this.#give(action, "add", isNow);
  }

  /** An order that does not wait for those under way. */
  interrupt(type: "stop" | "ragdoll" | "recover"): void {
    this.#give({ type }, "cutIn");
  }

  #give(action: Command, write: "add" | "cutIn", isNow = false): boolean {
    const studio = this.#studio;
    const actor = studio.building.thing(this.selected?.id)?.id;
    if (!studio.player.paused || actor === undefined) return this.#orderLive(action, isNow);
    return studio.attempt(() =>
      studio.story[write](`Give ${actor} an order`, { ...action, actor }),
    );
  }

  /** Gives the order in the stage's next step, and says why if it fails. */
  #orderLive(action: Command, isNow = false): boolean {
    const studio = this.#studio;
    const actor = this.selected?.id;
    if (actor === undefined) return false;
    const order = { ...action, actor, ...(isNow || this.isNow ? { mode: "now" } : {}) };
    return studio.attempt(() => {
      void studio.recorder.order(`Give ${actor} an order`, order).then(({ status, reason }) => {
        if (status === "succeeded" || reason === "cancelled" || reason === "interrupted") return;
        const target = action.target_prop_id ?? action.target_id;
        studio.notify({ text: failureInWords(actor, action.type, target, reason) });
      });
    });
  }

  /** Throws the engine's refusal. */
  editCards(label: string, change: (cards: Json[]) => void, gesture?: Gesture): void {
    const { building, document } = this.#studio;
    const path = building.thing(this.selected?.id)?.path;
    if (!path) return;
    const edit = (scene: Json) => {
      const man = valueAt(scene, path) as Json;
      change(listAt(man, "actions"));
      dropIfEmpty(man, "actions");
    };
    document.edit(label, edit, { gesture });
  }

  /** Leaves the same stage and rules, with nobody told what to do. */
  clearAllOrders(): void {
    const clear = (scene: Json) => {
      for (const man of objectsIn(scene.stickmen)) delete man.actions;
      for (const key of ["script", "inputs", "engine", "expect"]) delete scene[key];
    };
    this.#studio.transport.restart();
    this.#studio.edit("Clear all orders", clear, { take: () => undefined });
  }

  toggleRagdoll(): void {
    this.interrupt(this.isDown ? "recover" : "ragdoll");
  }

  toggleAim(): void {
    const man = this.selected;
    if (!man) return;
    if (this.hasProp) {
      this.#studio.workspace.cursor ??= { at: this.#firstAim(man), by: "pointer" };
      this.change({ isAiming: !this.isAiming });
    } else {
      this.#studio.notify({ text: `${man.id} has nothing to throw` });
    }
  }

  throwAt(target: Point, isNow: boolean): void {
    this.change({ isAiming: false });
    this.order(this.#throwAction(target), isNow);
  }

  /** The flight from where its orders leave it, or else why there is none to show. */
  previewThrow(target: Point): Aim | "pending" | "refused" {
    const { foresight, stage } = this.#studio;
    const id = this.selected?.id ?? "";
    const waits = this.ahead.length > 0;
    const then = waits ? foresight.whenFree(id) : stage;
    if (!then) return "pending";
    const flight = unlessRefused(() => then.previewThrow(id, this.#throwAction(target)));
    const stand = waits ? foresight.standing : undefined;
    return flight ? { ...flight, stand } : "refused";
  }

  /** Undefined while other orders come first, since they decide where the walk begins. */
  previewWalk(x: number): WalkPreview | undefined {
    const { stage } = this.#studio;
    if (this.ahead.length > 0) return undefined;
    return unlessRefused(() => stage.previewWalk(this.selected?.id ?? "", { target_position: x }));
  }

  /** A pixel on the roomier side, so that there is an arc to see before the pointer arrives. */
  #firstAim({ position }: StickmanState): Point {
    const { player } = this.#studio;
    const [x, y] = player.toScreen(position);
    return [player.clientWidth * (x < player.clientWidth / 2 ? 0.75 : 0.25), y];
  }

  #throwAction(target: Point): Command {
    return {
      type: "throw_prop",
      target_position: target,
      ...(this.force === undefined ? {} : { force: this.force }),
      ...(this.arc === "low" ? {} : { arc: this.arc }),
    };
  }
}
