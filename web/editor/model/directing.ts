// The selected stickman, and the orders that a person gives it.
import {
  type Command,
  type Point,
  type StageChange,
  StageError,
  type StickmanState,
  type ThrowPreview,
} from "stickstage";
import { failureInWords } from "../words/events.js";
import { objectsIn } from "./json.js";
import type { Studio } from "./studio.js";

export type Order = Command & { running?: boolean };

export class Directing {
  /** Whether an order cancels those before it. */
  isNow = false;
  clip = "wave";
  isAiming = false;
  /** In m/s; undefined is a natural throw. */
  force: number | undefined;
  arc = "low";
  /** Where the pointer or the keyboard's cursor is, in CSS pixels on the stage. */
  cursor: { at: Point; by: "pointer" | "keyboard" } | undefined;
  hasGivenOrder = false;
  readonly #studio: Studio;
  #selectedId: string | undefined;
  /** Given, but not in the stage's state until its next step. */
  #unsent: Command[] = [];
  /** For stickmen that were spawned, and so are not in the document. */
  readonly #passingSettings = new Map<string, Record<string, number>>();

  constructor(studio: Studio) {
    this.#studio = studio;
    // Where clicks are the scene's own game, they should not also send someone walking.
    if (!studio.rules.waitsFor("clicked")) this.#selectedId = studio.state.stickmen[0]?.id;
  }

  get selected(): StickmanState | undefined {
    if (this.#selectedId === undefined) return undefined;
    return this.#studio.state.stickmen.find(({ id }) => id === this.#selectedId);
  }

  get held(): string[] {
    return Object.values(this.selected?.holding ?? {}).filter((id) => id !== null);
  }

  get queue(): Order[] {
    const unsent = this.#unsent.filter(({ actor }) => actor === this.#selectedId);
    const queue = [...(objectsIn(this.selected?.queue) as Order[]), ...unsent];
    const cut = unsent.findLast(({ mode, type }) => mode === "now" || type === "stop");
    return cut ? queue.slice(queue.indexOf(cut)) : queue;
  }

  /** Whether it holds a prop, or is going to. */
  get hasProp(): boolean {
    return this.held.length > 0 || this.queue.some(({ type }) => type === "pick_up_prop");
  }

  get isDown(): boolean {
    const last = this.queue.findLast(({ type }) => type === "ragdoll" || type === "recover");
    return last ? last.type === "ragdoll" : this.selected?.state === "ragdoll";
  }

  noteTime(change: StageChange): void {
    this.#unsent = [];
    if (change === "load") this.#passingSettings.clear();
    if (this.isAiming && (change !== "step" || !this.hasProp)) this.change({ isAiming: false });
  }

  change(options: Partial<Pick<Directing, "isNow" | "isAiming" | "force" | "arc" | "clip">>): void {
    Object.assign(this, options);
    this.#studio.tell("directing");
  }

  select(id: string | undefined): void {
    this.#selectedId = id;
    this.change({ isAiming: false });
  }

  /** Gives the selected stickman an order, and says why if it fails. */
  order(action: Command, isNow = false): void {
    const studio = this.#studio;
    const actor = this.selected?.id;
    if (actor === undefined) return;
    const order = { ...action, actor, ...(isNow || this.isNow ? { mode: "now" } : {}) };
    studio.attempt(() => {
      void studio.stage.command(order).then(({ status, reason }) => {
        if (status === "succeeded" || reason === "cancelled" || reason === "interrupted") return;
        const text = failureInWords(actor, action.type, action.target_prop_id, reason);
        studio.notify({ text, isError: false });
      });
      this.#unsent.push(order);
    });
    this.hasGivenOrder = true;
    studio.tell("directing");
  }

  toggleRagdoll(): void {
    this.order({ type: this.isDown ? "recover" : "ragdoll" });
  }

  toggleAim(): void {
    const man = this.selected;
    if (!man) return;
    if (this.hasProp) {
      this.cursor ??= { at: this.#firstAim(man), by: "pointer" };
      this.change({ isAiming: !this.isAiming });
    } else {
      this.#studio.notify({ text: `${man.id} has nothing to throw`, isError: false });
    }
  }

  throwAt(target: Point, isNow: boolean): void {
    this.isAiming = false;
    this.order(this.#throwAction(target), isNow);
  }

  /** Undefined until the prop is in hand, and for a target beyond the world's edge. */
  previewThrow(target: Point): ThrowPreview | undefined {
    try {
      return this.#studio.stage.previewThrow(this.#selectedId ?? "", this.#throwAction(target));
    } catch (error) {
      if (error instanceof StageError) return undefined;
      throw error;
    }
  }

  setting(id: string, property: string): unknown {
    const { scenes, catalogue } = this.#studio;
    return (
      this.#passingSettings.get(id)?.[property] ??
      scenes.document.stickmanSetting(id, property) ??
      catalogue.property("stickman", property)?.default
    );
  }

  changeSetting(id: string, property: string, value: number): void {
    const studio = this.#studio;
    const command = { type: "set", target_id: id, property, value };
    if (!studio.attempt(() => void studio.stage.command(command))) return;
    const written = studio.scenes.document.stickman(id);
    if (written) written[property] = value;
    else this.#passingSettings.set(id, { ...this.#passingSettings.get(id), [property]: value });
    studio.scenes.noteEdit();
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
