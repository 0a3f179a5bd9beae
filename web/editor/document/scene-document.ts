// The scene being made and its take, with one history. Every edit goes through here, and is checked.
import type { Stage } from "stickstage";
import { copyOf, isSame, type Json, textOf } from "../model/json.js";
import { refuseHeavyAssets } from "./assets.js";
import { type Gesture, History } from "./history.js";
import { pack, type SetAside, sift, type Sifted } from "./set-aside.js";

/** All that undo covers. No member is changed in place, so identity tells versions apart. */
export interface Version {
  scene: Json;
  /** The whole of the inputs, where they are not the scene's own. */
  take: Json[] | undefined;
  /** Forms that were closed with something typed in them. */
  cancelled: object[];
}

export interface EditOptions {
  gesture?: Gesture;
  /** The path of an item that is refused, not set aside, if it cannot play. */
  mustPlay?: string;
  /** It is undone with the step before, and needs no label. */
  joinsLastStep?: boolean;
  /** What the take becomes in the same step. */
  take?: (take: Version["take"]) => Version["take"];
}

export interface Watcher {
  /** Lets what has been recorded take its place in the history first. */
  willChange(): void;
  changed(before: Version): void;
}

export class SceneDocument {
  readonly #checker: Stage;
  readonly #watcher: Watcher;
  readonly #history: History<Version>;
  #sifted: Sifted;

  constructor(checker: Stage, scene: Json, take: Version["take"], watcher: Watcher) {
    this.#checker = checker;
    this.#watcher = watcher;
    this.#sifted = sift(checker, scene);
    this.#history = new History<Version>({ scene, take, cancelled: [] });
  }

  get scene(): Json {
    return this.#history.now.scene;
  }

  get take(): Version["take"] {
    return this.#history.now.take;
  }

  get cancelled(): object[] {
    return this.#history.now.cancelled;
  }

  get playable(): Json {
    return this.#sifted.playable;
  }

  get setAside(): SetAside[] {
    return this.#sifted.setAside;
  }

  /** As it goes into a file. */
  get packed(): Json {
    return pack(this.scene, this.#sifted);
  }

  get title(): string {
    return textOf(this.scene.title) || "Untitled scene";
  }

  get undoLabel(): string | undefined {
    return this.#history.undoLabel;
  }

  get redoLabel(): string | undefined {
    return this.#history.redoLabel;
  }

  get isMidGesture(): boolean {
    return this.#history.isMidGesture;
  }

  isUnderWay(gesture: Gesture): boolean {
    return this.#history.isUnderWay(gesture);
  }

  sceneBefore(gesture: Gesture | undefined): Json {
    return this.#history.before(gesture).scene;
  }

  faultAt(path: string): SetAside["fault"] | undefined {
    return this.setAside.find((item) => item.path === path)?.fault;
  }

  /** `change` works on a copy. If the engine refuses the result, this throws and changes nothing. */
  edit(label: string, change: (scene: Json) => void, options: EditOptions = {}): void {
    const draft = copyOf(this.scene);
    change(draft);
    const scene = copyOf(draft);
    refuseHeavyAssets(scene, this.scene);
    const sifted = sift(this.#checker, scene);
    const refused = sifted.setAside.find(({ path }) => path === options.mustPlay);
    if (refused) throw refused.fault;

    this.#watcher.willChange();
    const changes: Partial<Version> = isSame(scene, this.scene) ? {} : { scene };
    if (options.take) changes.take = options.take(this.take);
    if (!changes.scene && (!options.take || isSame(changes.take, this.take))) return;
    if (options.joinsLastStep) this.#change(() => this.#history.amend(changes), sifted);
    else this.#change(() => this.#history.record(label, changes, options.gesture), sifted);
  }

  /** A step that leaves the scene as it is. */
  record(label: string, changes: Partial<Omit<Version, "scene">>, gesture?: Gesture): void {
    this.#watcher.willChange();
    this.#change(() => this.#history.record(label, changes, gesture));
  }

  /** A change to the take that is too slight to be a step. */
  amend(changes: Pick<Version, "take">): void {
    this.#change(() => this.#history.amend(changes));
  }

  endGesture(): void {
    this.#history.endGesture();
  }

  cancelGesture(gesture: Gesture): void {
    this.#watcher.willChange();
    this.#change(() => this.#history.cancelGesture(gesture));
  }

  undo(): void {
    this.#watcher.willChange();
    this.#change(() => this.#history.undo());
  }

  redo(): void {
    this.#watcher.willChange();
    this.#change(() => this.#history.redo());
  }

  #change(move: () => void, sifted?: Sifted): void {
    const before = this.#history.now;
    move();
    if (this.#history.now === before) return;
    if (this.scene !== before.scene) this.#sifted = sifted ?? sift(this.#checker, this.scene);
    this.#watcher.changed(before);
  }
}
