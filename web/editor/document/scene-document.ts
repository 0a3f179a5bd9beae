// The scene being made, and its history. Every edit goes through `edit`, and is checked there.
import type { Stage } from "stickstage";
import { copyOf, isSame, type Json, textOf } from "../model/json.js";
import { pack, type SetAside, sift, type Sifted } from "./set-aside.js";

const MOST_UNDO_STEPS = 500;

interface Step {
  label: string;
  /** The scene on the other side of the step. */
  scene: Json;
}

export interface EditOptions {
  /** Edits in a row with the same gesture make one step, until `endGesture`. */
  gesture?: string;
  /** The path of an item that is refused, not set aside, if it cannot play. */
  mustPlay?: string;
}

export class SceneDocument {
  readonly #checker: Stage;
  readonly #changed: (before: Json) => void;
  readonly #done: Step[] = [];
  #undone: Step[] = [];
  #gesture: string | undefined;
  #isMidGesture = false;
  #scene: Json;
  #sifted: Sifted;

  /** `changed` is given the scene as it was. */
  constructor(checker: Stage, scene: Json, changed: (before: Json) => void) {
    this.#checker = checker;
    this.#changed = changed;
    this.#sifted = sift(checker, scene);
    this.#scene = scene;
  }

  /** Never changed in place, so that its identity tells one version from another. */
  get scene(): Json {
    return this.#scene;
  }

  get playable(): Json {
    return this.#sifted.playable;
  }

  get setAside(): SetAside[] {
    return this.#sifted.setAside;
  }

  /** As it goes into a file. */
  get packed(): Json {
    return pack(this.#scene, this.#sifted);
  }

  get title(): string {
    return textOf(this.#scene.title) || "Untitled scene";
  }

  get undoLabel(): string | undefined {
    return this.#done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#undone.at(-1)?.label;
  }

  /** Whether the last edit went on from the one before, as in a drag. */
  get isMidGesture(): boolean {
    return this.#isMidGesture;
  }

  faultAt(path: string): SetAside["fault"] | undefined {
    return this.setAside.find((item) => item.path === path)?.fault;
  }

  /** `change` works on a copy. If the engine refuses the result, this throws and changes nothing. */
  edit(label: string, change: (scene: Json) => void, options: EditOptions = {}): void {
    const draft = copyOf(this.#scene);
    change(draft);
    const scene = copyOf(draft);
    const sifted = sift(this.#checker, scene);
    const refused = sifted.setAside.find(({ path }) => path === options.mustPlay);
    if (refused) throw refused.fault;
    if (isSame(scene, this.#scene)) return;

    this.#isMidGesture = options.gesture !== undefined && options.gesture === this.#gesture;
    if (!this.#isMidGesture) {
      if (this.#done.push({ label, scene: this.#scene }) > MOST_UNDO_STEPS) this.#done.shift();
    }
    this.#gesture = options.gesture;
    this.#undone = [];
    this.#become(scene, sifted);
  }

  endGesture(): void {
    this.#isMidGesture = false;
    this.#gesture = undefined;
  }

  /** Takes back the gesture under way, if it is this one, and leaves nothing to redo. */
  cancelGesture(gesture: string): void {
    if (this.#gesture === gesture) this.#travel(this.#done, []);
  }

  undo(): void {
    this.#travel(this.#done, this.#undone);
  }

  redo(): void {
    this.#travel(this.#undone, this.#done);
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ label: step.label, scene: this.#scene });
    this.endGesture();
    this.#become(step.scene, sift(this.#checker, step.scene));
  }

  #become(scene: Json, sifted: Sifted): void {
    const before = this.#scene;
    this.#scene = scene;
    this.#sifted = sifted;
    this.#changed(before);
  }
}
