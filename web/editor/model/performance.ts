// Keeps the stage playing the document and its take.
import type { Command } from "stickstage";
import { liveChanges } from "../document/live-changes.js";
import type { Version } from "../document/scene-document.js";
import { sift, type Sifted } from "../document/set-aside.js";
import { isSame, type Json, objectsIn, valueAt } from "./json.js";
import { unlessRefused } from "./refusals.js";
import type { Studio } from "./studio.js";

/** Marks a command that carries an edit to the playing stage, and is no part of the take. */
const EDIT_MARK = "x-edit";
/** Within a gesture, a simulation that takes longer than this waits for a lull in the edits. */
const QUICK_MS = 30;
const LULL_MS = 120;

export class Performance {
  /** Whether the stage is being loaded or moved from here. */
  isAtWork = false;
  readonly #studio: Studio;
  #loaded: Json = {};
  /** The version that the stage has been brought to, by loading or by commands. */
  #reached: Json = {};
  /** The furthest tick since the stage was loaded. */
  #furthest = 0;
  #lastCostMs = 0;
  #deferred: number | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
    studio.stage.on("start", ({ tick }) => tick > 1 && this.#redoEdits());
    studio.stage.watch((change) => {
      if (change === "destroy") return;
      this.#furthest = Math.max(change === "load" ? 0 : this.#furthest, studio.stage.tick);
    });
  }

  get take(): Json[] | undefined {
    return this.#studio.document.take;
  }

  /** The take, or else the inputs that the scene has kept. */
  get inputs(): Json[] {
    return this.take ?? objectsIn(this.#studio.document.scene.inputs);
  }

  /** Undefined once they have outgrown the engine's limit. */
  get inputsOnStage(): Json[] | undefined {
    const saved = this.#saved();
    return saved && objectsIn(saved.inputs).filter((input) => !input[EDIT_MARK]);
  }

  /** The scene as it will play from the start, with the take. */
  get scene(): Json {
    this.#studio.recorder.read();
    return this.#sifted.playable;
  }

  /** The same, but with each edit that was made while playing at the moment that it was made. */
  get asPlayed(): Json {
    const hasLiveEdits = this.#reached !== this.#loaded && this.#deferred === undefined;
    return (hasLiveEdits && this.#saved()) || this.scene;
  }

  begin(isLoaded: boolean): void {
    if (isLoaded) this.#noteLoaded(this.#sifted);
    else this.#simulate(0);
  }

  /** Returns whether the engine took it. A point beyond the world's edge is nobody's mistake. */
  send(input: Command): boolean {
    return unlessRefused(() => this.#studio.stage.command(input)) !== undefined;
  }

  /** After a rewind a command would cut the inputs short, but not on a stage that is freshly loaded. */
  protectFuture(): void {
    const { tick } = this.#studio.stage;
    const hasFuture = Number(this.inputs.at(-1)?.tick) > tick;
    if (hasFuture && tick < this.#furthest) this.#reload((inputs) => inputs);
  }

  /** Puts these in place of the inputs that come after the next step. */
  replaceFuture(future: Json[]): void {
    const next = this.#studio.stage.tick + 1;
    this.#reload((inputs) => [...inputs.filter(({ tick }) => Number(tick) <= next), ...future]);
  }

  keepTake(): void {
    const { catalogue, recorder } = this.#studio;
    recorder.letGo();
    recorder.read();
    const { take } = this;
    const keep = (scene: Json) => Object.assign(scene, { engine: catalogue.engine, inputs: take });
    if (take) this.#studio.edit("Keep the take", keep, { take: () => undefined });
  }

  /** Hears that the document has changed from `before`. */
  follow(before: Version): void {
    const { document, player, recorder } = this.#studio;
    const hasSameInputs =
      this.take === recorder.takeOnStage && isSame(before.scene.inputs, document.scene.inputs);
    if (hasSameInputs && before.scene === document.scene) return;
    const isLive = !player.paused && hasSameInputs && this.#deferred === undefined;
    if (isLive && this.#actAtOnce(this.#reached)) return;
    clearTimeout(this.#deferred);
    if (this.#lastCostMs < QUICK_MS || !document.isMidGesture) {
      this.#simulate(this.#studio.stage.tick);
    } else {
      this.#deferred = setTimeout(() => this.#refresh(this.#studio.stage.tick), LULL_MS);
    }
  }

  /** At the end of a drag, which need not wait for the lull. */
  settle(): void {
    if (this.#deferred !== undefined) this.#refresh(this.#studio.stage.tick);
  }

  seek(tick: number): void {
    const { recorder, stage, story } = this.#studio;
    story.noteSeek();
    recorder.letGo();
    if (this.#isStale || recorder.hasPending) this.#refresh(tick);
    else this.#work(() => stage.seek(tick));
  }

  /** Hears of a jump that was made elsewhere. */
  noteJump(): void {
    const { recorder, stage } = this.#studio;
    recorder.endRun();
    // The stage has just forgotten what was pending, so its take is not the one to go by.
    if (recorder.hasPending) this.#simulate(stage.tick);
    else if (this.#isStale) this.#refresh(stage.tick);
  }

  get #isStale(): boolean {
    return this.#loaded !== this.#studio.document.playable;
  }

  get #sifted(): Sifted {
    const { catalogue, checker, document } = this.#studio;
    if (!this.take) return document;
    return sift(checker, { ...document.playable, engine: catalogue.engine, inputs: this.take });
  }

  /** Undefined once the take has outgrown the engine's limit. */
  #saved(): Json | undefined {
    return unlessRefused(() => this.#studio.stage.save());
  }

  #changesSince(version: Json): Command[] | undefined {
    const { catalogue, document, stage } = this.#studio;
    const ruleIds = stage.getRules().map(({ id }) => id);
    return liveChanges(catalogue, version, document.playable, ruleIds);
  }

  #actAtOnce(version: Json): boolean {
    const commands = this.#changesSince(version);
    if (!commands) return false;
    if (commands.length > 0) this.protectFuture();
    this.#reached = this.#studio.document.playable;
    return commands.every((command) => this.send({ ...command, [EDIT_MARK]: true }));
  }

  // The scene's own `restart` goes back to the scene as loaded.
  #redoEdits(): void {
    if (this.#reached !== this.#loaded) this.#actAtOnce(this.#loaded);
  }

  #noteLoaded({ setAside }: Sifted): void {
    const { document, recorder } = this.#studio;
    this.#reached = this.#loaded = document.playable;
    const { inputs } = this;
    const skipped = setAside.filter(({ path }) => path.startsWith("inputs"));
    recorder.noteLoaded(objectsIn(skipped.map(({ path }) => valueAt({ inputs }, path))));
  }

  /** Plays to the playhead again as it has been played, edits and all. */
  #reload(change: (inputs: Json[]) => Json[]): void {
    const { stage } = this.#studio;
    const { tick } = stage;
    this.#work(() => {
      const saved: Json = stage.save();
      saved.inputs = change(objectsIn(saved.inputs));
      stage.load(saved);
      stage.seek(tick);
    });
  }

  #refresh(tick: number): void {
    this.#studio.recorder.read();
    this.#simulate(tick);
  }

  #simulate(tick: number): void {
    const { stage } = this.#studio;
    const start = performance.now();
    clearTimeout(this.#deferred);
    this.#deferred = undefined;
    this.#work(() => {
      const sifted = this.#sifted;
      stage.load(sifted.playable);
      this.#noteLoaded(sifted);
      stage.seek(tick);
    });
    this.#lastCostMs = tick > 0 ? performance.now() - start : 0;
    this.#studio.tell("take");
  }

  #work(job: () => void): void {
    this.isAtWork = true;
    try {
      this.#studio.attempt(job);
    } finally {
      this.isAtWork = false;
    }
  }
}
