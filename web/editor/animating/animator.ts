// Making a move: whose it is, and which key is in hand. The move is a clip of the scene from its
// first change on, so undo and autosave cover it.
import { StageError } from "stickstage";
import type { Gesture } from "../document/history.js";
import { clamp } from "../model/geometry.js";
import type { Json } from "../model/json.js";
import { rename } from "../model/names.js";
import { unlessRefused } from "../model/refusals.js";
import type { Studio } from "../model/studio.js";
import { addCard } from "../story/new-cards.js";
import { ownIn } from "../workshop/shelf.js";
import { FIRST_MOVE, type Move, spelledOut } from "./move.js";

type Options = Pick<Animator, "isPlaying" | "showsOnionSkins" | "isForShelf">;

export class Animator {
  /** The figure that it is made on. Undefined while no move is being made. */
  actor: string | undefined;
  name = "";
  isPlaying = false;
  showsOnionSkins = true;
  isForShelf = true;
  readonly #studio: Studio;
  #index = 0;
  #was: Json | undefined;
  #known: { clip: Json; move: Move } | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  get move(): Move {
    const clip = this.#written ?? FIRST_MOVE;
    if (this.#known?.clip !== clip)
      this.#known = { clip, move: spelledOut(clip, this.#studio.catalogue.library("poses")) };
    return this.#known.move;
  }

  /** Of the key in hand. */
  get index(): number {
    return clamp(this.#index, 0, this.move.keys.length - 1);
  }

  get isNew(): boolean {
    return this.#was === undefined;
  }

  get #written(): Json | undefined {
    return ownIn(this.#studio.document.scene, "clips")[this.name];
  }

  /** `name` is one of the scene's own clips. */
  begin(name?: string): void {
    const { directing, player, shelf, state, workspace } = this.#studio;
    const actor = (directing.selected ?? state.stickmen[0])?.id;
    if (!actor) return this.#studio.notify({ text: "Add a figure first, to make the move on." });
    player.pause();
    workspace.select([actor]);
    [this.actor, this.name, this.#index] = [actor, name ?? shelf.freeName("clips", "my_move"), 0];
    this.#was = this.#written;
    this.set({ isPlaying: false });
  }

  /** `performs` adds a card for it to the story. */
  finish(performs: boolean): void {
    const { directing, shelf, surface } = this.#studio;
    const { actor, name } = this;
    const gesture = Symbol();
    if (performs && !this.#written) this.change("Make a move", this.move, gesture);
    if (this.#written) directing.change({ clip: name });
    if (this.#written && this.isForShelf) void shelf.keep("clips", name, this.#was);
    this.leave();
    if (performs) addCard(this.#studio, "Add a move", { actor, type: "play", clip: name }, gesture);
    surface.focus({ preventScroll: true });
  }

  leave(): void {
    this.actor = undefined;
    this.set({ isPlaying: false });
  }

  set(options: Partial<Options>): void {
    Object.assign(this, options);
    this.#studio.tell("animating");
  }

  takeKey(index: number): void {
    this.#index = index;
    this.set({ isPlaying: false });
  }

  /** Throws the engine's refusal. */
  write(label: string, move: Move, gesture?: Gesture): void {
    const write = (scene: Json) => (scene.clips = { ...ownIn(scene, "clips"), [this.name]: move });
    this.#studio.document.edit(label, write, { gesture });
  }

  /** A drag past a limit just stops there, and any other refusal is shown. */
  change(label: string, move: Move, gesture?: Gesture): void {
    const write = () => this.write(label, move, gesture);
    if (gesture) unlessRefused(write);
    else this.#studio.attempt(write);
  }

  /** Throws the refusal of the name. */
  rename(to: string): void {
    if (to === this.name) return;
    if (!to) throw new StageError("bad_name", "a name cannot be empty");
    if (this.#studio.shelf.namesInScene("clips").includes(to))
      throw new StageError("duplicate_id", `there is already a pose or clip called “${to}”`);
    if (this.#written) rename(this.#studio, "clip", this.name, to);
    this.name = to;
    this.set({});
  }
}
