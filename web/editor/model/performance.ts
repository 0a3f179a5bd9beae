// Keeps the stage playing the document, and holds the take: what a person did while it played.
import type { Command } from "stickstage";
import { liveChanges } from "../document/live-changes.js";
import { Renaming, renamingBetween } from "../document/rename.js";
import { sift } from "../document/set-aside.js";
import { copyOf, isSame, type Json, objectsIn } from "./json.js";
import { unlessRefused } from "./refusals.js";
import type { Studio } from "./studio.js";

export const WANTS_KEYS = /"key_(pressed|released|down)\\?"/;
export const WANTS_CLICKS = /"clicked\\?"/;
export const WANTS_POINTER = /\bpointer\b/;

/** Marks a command that carries an edit to the playing stage, and is no part of the take. */
const EDIT_MARK = "x-edit";
/** Within a gesture, a simulation that takes longer than this waits for a lull in the edits. */
const QUICK_MS = 30;
const LULL_MS = 120;

export class Performance {
  /** The whole of the inputs, where they are not the document's own. */
  take: Json[] | undefined;
  /** Whether the stage is being loaded or moved from here. */
  isAtWork = false;
  readonly #studio: Studio;
  #loaded: Json = {};
  /** The version that the stage has been brought to, by loading or by commands. */
  #reached: Json = {};
  #knownInputs = "[]";
  #sceneText = "";
  #lastCostMs = 0;
  #deferred: number | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
    studio.stage.on("start", ({ tick }) => tick > 1 && this.#redoEdits());
  }

  /** The scene as it will play from the start, with the take. */
  get scene(): Json {
    this.readTake();
    const { checker, document } = this.#studio;
    if (!this.take) return document.playable;
    const { engine } = this.#studio.catalogue;
    return sift(checker, { ...document.playable, engine, inputs: this.take }).playable;
  }

  /** The same, but with each edit that was made while playing at the moment that it was made. */
  get asPlayed(): Json {
    const hasLiveEdits = this.#reached !== this.#loaded && this.#deferred === undefined;
    return (hasLiveEdits && this.#saved()) || this.scene;
  }

  /** Whether the scene has any use for an input, so that idle ones make no take. */
  mentions(pattern: RegExp): boolean {
    return pattern.test(this.#sceneText) || pattern.test(this.#studio.rules.liveText);
  }

  /** Whether the scene answers to keys, clicks or the pointer. */
  get wantsVisitors(): boolean {
    return [WANTS_KEYS, WANTS_CLICKS, WANTS_POINTER].some((pattern) => this.mentions(pattern));
  }

  begin(take: Json[] | undefined, isLoaded = false): void {
    this.take = take;
    this.#knownInputs = JSON.stringify(this.#stageInputs());
    if (isLoaded) this.#noteLoaded();
    else this.#simulate(0);
  }

  /** Gives a person's input. A key with no name, or a point beyond the edge, is nobody's mistake. */
  send(input: Command): boolean {
    return unlessRefused(() => this.#studio.stage.command(input)) !== undefined;
  }

  /** Notices commands from anywhere, the console included. */
  readTake(): void {
    const inputs = this.#stageInputs();
    const text = JSON.stringify(inputs);
    if (text === this.#knownInputs) return;
    this.#knownInputs = text;
    this.take = isSame(inputs, this.#loaded.inputs ?? []) ? undefined : inputs;
  }

  keepTake(): void {
    this.readTake();
    const { take } = this;
    const { engine } = this.#studio.catalogue;
    this.take = undefined;
    const kept = this.#studio.edit("Keep the take", (scene) => {
      if (take) Object.assign(scene, { engine, inputs: take });
    });
    if (!kept) this.take = take;
    this.#studio.tell("take");
  }

  replaceTake(take: Json[] | undefined): void {
    this.readTake();
    this.take = take;
    this.#simulate(this.#studio.stage.tick);
  }

  /** Hears that the document has changed from `before`. */
  follow(before: Json): void {
    const { catalogue, document, player } = this.#studio;
    this.readTake();
    const renamed = this.take && renamingBetween(catalogue, before, document.scene);
    if (renamed) {
      const renaming = new Renaming(catalogue, before, renamed.from, renamed.to);
      this.take = objectsIn(renaming.within(copyOf(this.take), { family: "command" }));
    }
    const hasSameInputs = isSame(before.inputs, document.scene.inputs);
    const isLive = !player.paused && hasSameInputs && this.#deferred === undefined;
    if (isLive && this.#actAtOnce(this.#reached)) return;
    clearTimeout(this.#deferred);
    const simulate = () => this.#simulate(this.#studio.stage.tick);
    if (this.#lastCostMs < QUICK_MS || !document.isMidGesture) simulate();
    else this.#deferred = setTimeout(simulate, LULL_MS);
  }

  seek(tick: number): void {
    if (this.#isStale) this.#simulate(tick);
    else this.#work(() => this.#studio.stage.seek(tick));
  }

  /** Hears of a jump that was made elsewhere. */
  noteJump(): void {
    if (this.#isStale) this.#simulate(this.#studio.stage.tick);
  }

  get #isStale(): boolean {
    return this.#loaded !== this.#studio.document.playable;
  }

  /** Undefined once the take has outgrown the engine's limit. */
  #saved(): Json | undefined {
    return unlessRefused(() => this.#studio.stage.save());
  }

  #stageInputs(): Json[] {
    const inputs: unknown = this.#saved()?.inputs ?? JSON.parse(this.#knownInputs);
    return objectsIn(inputs).filter((input) => !input[EDIT_MARK]);
  }

  #changesSince(version: Json): Command[] | undefined {
    const { catalogue, document, stage } = this.#studio;
    const ruleIds = stage.getRules().map(({ id }) => id);
    return liveChanges(catalogue, version, document.playable, ruleIds);
  }

  #actAtOnce(version: Json): boolean {
    const { stage, document } = this.#studio;
    const commands = this.#changesSince(version);
    if (!commands) return false;
    const { tick } = stage;
    const inputs = this.take ?? objectsIn(this.#loaded.inputs);
    // After a rewind a command would cut the take short, but not on a stage that is freshly loaded.
    if (commands.length > 0 && Number(inputs.at(-1)?.tick) > tick + 1) {
      this.#work(() => {
        stage.load(stage.save());
        stage.seek(tick);
      });
    }
    this.#reach(document.playable);
    return commands.every((command) => this.send({ ...command, [EDIT_MARK]: true }));
  }

  // The scene's own `restart` goes back to the scene as loaded.
  #redoEdits(): void {
    if (this.#reached !== this.#loaded) this.#actAtOnce(this.#loaded);
  }

  #reach(version: Json): void {
    this.#reached = version;
    this.#sceneText = JSON.stringify({ ...version, inputs: null, expect: null, note: null });
  }

  #noteLoaded(): void {
    this.#reach((this.#loaded = this.#studio.document.playable));
    this.#knownInputs = JSON.stringify(this.#stageInputs());
  }

  #simulate(tick: number): void {
    const { stage } = this.#studio;
    const start = performance.now();
    clearTimeout(this.#deferred);
    this.#deferred = undefined;
    this.#work(() => {
      stage.load(this.scene);
      this.#noteLoaded();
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
