import type { Engine } from "./engine.js";
import { type ErrorPlace, StageError } from "./error.js";
import {
  finiteNumber,
  isRecord,
  jsonBytes,
  textBytes,
  tickCount,
  toPoint,
  wrongType,
} from "./input.js";
import { Listeners } from "./listeners.js";
import { Sounds } from "./sounds.js";
import type {
  Catalogue,
  Expectation,
  Outcome,
  PointLike,
  ReadRule,
  Rehearsal,
  SceneSource,
  ScriptLine,
  Snapshot,
  StageChange,
  State,
  TextSource,
  ThingSort,
  ThrowPreview,
  Uses,
  Voice,
  WalkPreview,
} from "./types.js";
import {
  type Canvas,
  drawIn2D,
  type Framing,
  sendViewport,
  StageView,
  type Viewport,
} from "./view.js";
import type {
  Action,
  Command,
  EventTypeOrAll,
  Rule,
  Scene,
  StageEvent,
  Throw,
} from "./vocabulary.js";

function actionOf(actor: string, action: unknown): Record<string, unknown> {
  if (!isRecord(action)) throw wrongType("", "an action as an object", action);
  return { ...action, actor };
}

/** A running scene. Time moves only on `step`, and commands take effect in the next one. */
export class Stage {
  /** The address that the next scene's relative `assets` go by; left out, the page's. */
  assetBase: string | URL | undefined;
  #imagesReady = Promise.resolve<StageError[]>([]);
  #soundsReady = this.#imagesReady;
  readonly #sounds = new Sounds();
  #living: Engine | undefined;
  #view: StageView | undefined;
  readonly #listeners = new Listeners<StageEvent>();
  readonly #watchers = new Listeners<StageChange>();
  readonly #pending = new Map<number, (outcome: Outcome) => void>();
  #snapshots = new WeakMap<Snapshot, Uint8Array>();
  #unsent: StageEvent[] = [];
  #sentCount = 0;
  #isSending = false;
  /** Counts the breaks in time, so that a `step` can tell that a listener made one. */
  #breaks = 0;

  /** @internal */
  constructor(engine: Engine) {
    this.#living = engine;
  }

  get #engine(): Engine {
    if (!this.#living) throw new StageError("destroyed", "this stage has been destroyed");
    return this.#living;
  }

  get tick(): number {
    const { wasm, stage } = this.#engine;
    return wasm._stickstage_tick(stage) >>> 0;
  }

  /** Seconds; 0 where the scene gives none. */
  get duration(): number {
    const { wasm, stage } = this.#engine;
    return wasm._stickstage_duration(stage);
  }

  /** The scene's `aspect`, as its width over its height; 0 where it gives none. */
  get aspect(): number {
    const { wasm, stage } = this.#engine;
    return wasm._stickstage_aspect(stage);
  }

  /** Seconds on the screen's clock, which runs longer than the ticks during slow motion. */
  get screenTime(): number {
    const { wasm, stage } = this.#engine;
    return wasm._stickstage_screen_time(stage);
  }

  /** The seconds on that clock that the last tick took. */
  get screenTick(): number {
    const { wasm, stage } = this.#engine;
    return wasm._stickstage_screen_tick(stage);
  }

  /** Resolves, once the scene's images can be drawn, to an error for each that cannot. */
  get imagesReady(): Promise<StageError[]> {
    return this.#imagesReady;
  }

  /** The same for its sounds, and for each `duration` that is missing or wrong. */
  get soundsReady(): Promise<StageError[]> {
    return this.#soundsReady;
  }

  /** What is playing, as in the state. */
  sounds(): Voice[] {
    return this.#engine.read("sounds") as Voice[];
  }

  /** A library sound's samples, or an asset's once it is ready. It needs a browser. */
  soundBuffer(name: string): AudioBuffer | undefined {
    return this.#sounds.buffer(this.#engine, name);
  }

  /**
   * The sound of the last tick, at `SAMPLE_RATE`, with left and right side by side. Call it once
   * after each step, and not before `soundsReady`.
   */
  mix(): Float32Array<ArrayBuffer> {
    return this.#sounds.mix(this.#engine);
  }

  /** Listens for one type of event, or "*" for all. Returns a function that stops listening. */
  on<Type extends EventTypeOrAll>(
    type: Type,
    listener: (event: StageEvent<Type>) => void,
  ): () => void;
  on(type: string, listener: (event: StageEvent) => void): () => void {
    if (typeof type !== "string") throw wrongType("type", 'an event\'s type or "*"', type);
    return this.#listeners.add(listener, (event) => type === "*" || type === event.type);
  }

  /** Is told after each step, jump and load, and on destroy. Returns a function that stops it. */
  watch(listener: (change: StageChange) => void): () => void {
    return this.#watchers.add(listener);
  }

  command(command: Command | string): Promise<Outcome> {
    return this.#outcomeOf(this.#engine.send("command", jsonBytes(command, "a command")));
  }

  enqueue(actor: string, action: Action): Promise<Outcome> {
    return this.command(actionOf(actor, action) as Command);
  }

  runScript(script: TextSource): Promise<Outcome> {
    return this.#outcomeOf(this.#engine.send("run_script", textBytes(script, "a script as text")));
  }

  getRules(): ReadRule[] {
    return this.#engine.read("rules") as ReadRule[];
  }

  /** By its id, the tick on which each rule last fired, if it ever has. */
  firings(): Record<string, number> {
    return this.#engine.read("firings") as Record<string, number>;
  }

  /** Returns the rule's id, which is made up where it has none. */
  addRule(rule: Rule): string {
    return this.#engine.text(this.#engine.send("add_rule", jsonBytes(rule, "a rule")));
  }

  /** Replaces the rule that has the same id. */
  updateRule(rule: Rule): void {
    void this.command({ type: "update_rule", rule });
  }

  removeRule(id: string): void {
    void this.command({ type: "remove_rule", rule_id: id });
  }

  /** Sends each tick's events after that tick. Ends early if a listener jumps or loads. */
  step(ticks = 1): void {
    const engine = this.#engine;
    const breaks = this.#breaks;
    for (let left = tickCount(ticks, "ticks"); left > 0 && breaks === this.#breaks; left--) {
      this.#stepOnce(engine);
      this.#sendEvents();
    }
    if (ticks > 0 && breaks === this.#breaks) this.#watchers.tell("step");
  }

  state(): State {
    return this.#engine.read("state") as State;
  }

  describe(): Catalogue {
    return this.#engine.read("describe") as Catalogue;
  }

  /** A thing as it would come on stage: with its defaults, and all that it inherits. */
  resolve(sort: ThingSort, thing: Record<string, unknown>): Record<string, unknown> {
    const address = this.#engine.send("resolve", jsonBytes({ [sort]: thing }, "a thing"));
    return this.#engine.json(address) as Record<string, unknown>;
  }

  /** A script as its parser takes it apart. A line with a fault goes as far as that token. */
  tokenize(script: string): ScriptLine[] {
    if (typeof script !== "string") throw wrongType("", "a script as text", script);
    // The engine would drop or refuse these, and the offsets must hold.
    const bytes = textBytes(script.replace(/^\uFEFF/, " ").replaceAll("\0", " "), "a script");
    return this.#engine.jsonLines(this.#engine.send("tokenize", bytes)) as ScriptLine[];
  }

  /** What the scene answers to, with its rules as they now stand. */
  uses(): Uses {
    return this.#engine.read("uses") as Uses;
  }

  /** The flight that a `throw_prop` action would give now. Its `type` may be left out. */
  previewThrow(actor: string, action: Throw): ThrowPreview {
    const bytes = jsonBytes({ type: "throw_prop", ...actionOf(actor, action) }, "a throw");
    return this.#engine.json(this.#engine.send("preview_throw", bytes)) as ThrowPreview;
  }

  /** The line that the actor's feet would follow on a `walk_to`, as far as there is a way. */
  previewWalk(actor: string, action: Throw): WalkPreview {
    const bytes = jsonBytes({ type: "walk_to", ...actionOf(actor, action) }, "a walk");
    return this.#engine.json(this.#engine.send("preview_walk", bytes)) as WalkPreview;
  }

  /** The id of the stickman, prop or solid (or "floor") within `radius` metres of a point. */
  pick(point: PointLike, radius = 0.1): string | null {
    const { wasm, stage } = this.#engine;
    const id = wasm._stickstage_pick(stage, ...toPoint(point), finiteNumber(radius, "radius"));
    return id ? this.#engine.text(id) : null;
  }

  load(scene: SceneSource): void {
    this.#engine.send("load", jsonBytes(scene, "a scene"));
    const assets = this.#engine.assets();
    this.#imagesReady = this.#engine.wasm.images.load(assets, this.assetBase);
    this.#soundsReady = this.#sounds.load(this.#engine, assets, this.assetBase);
    this.#snapshots = new WeakMap();
    this.#breakTime("load");
  }

  /** The scene as loaded, with the take so far as its `inputs`. */
  save(): Scene {
    return this.#engine.read("save") as Scene;
  }

  seek(tick: number): void {
    const { wasm, stage } = this.#engine;
    this.#engine.check(wasm._stickstage_seek(stage, tickCount(tick, "tick")));
    this.#breakTime("jump");
  }

  snapshot(): Snapshot {
    const snapshot = Object.freeze({ tick: this.tick });
    this.#snapshots.set(snapshot, this.#engine.snapshot());
    return snapshot;
  }

  restore(snapshot: Snapshot): void {
    const engine = this.#engine;
    const bytes = this.#snapshots.get(snapshot);
    if (!bytes) {
      throw new StageError("bad_snapshot", "this is no snapshot of this stage since its last load");
    }
    engine.send("restore", bytes);
    this.#breakTime("jump");
  }

  /** Plays the scene from tick 0, with no events, for as long as its `expect` needs. */
  checkExpectations(): Expectation[] {
    const results = this.#engine.readLines("check_expectations") as Expectation[];
    this.#breakTime("jump");
    return results;
  }

  /** Plays the scene and its take apart from this stage, which stays as it is. */
  rehearse(): Rehearsal {
    return this.#engine.read("rehearse") as Rehearsal;
  }

  /** Every independent error in a scene, which is not loaded. */
  check(scene: SceneSource): StageError[] {
    const faults = this.#engine.jsonLines(this.#engine.send("check", jsonBytes(scene, "a scene")));
    return (faults as (ErrorPlace & { code: string; message: string })[]).map(
      (fault) => new StageError(fault.code, fault.message, fault),
    );
  }

  /** What the scene's camera shows in a viewport. */
  framing(port: Viewport): Framing {
    const engine = this.#engine;
    const text = engine.wasm._bridge_framing(engine.stage, sendViewport(engine, port));
    return engine.json(text) as Framing;
  }

  /** Sizes a 2D canvas to the viewport, and draws the stage on it. It leaves the view alone. */
  drawTo(canvas: Canvas, port: Viewport): void {
    drawIn2D(this.#engine, canvas, port);
  }

  /** A stage has one view at a time, so this destroys the one before. */
  createView(canvas: Canvas): StageView {
    this.#view?.destroy();
    return (this.#view = new StageView(this.#engine, canvas));
  }

  destroy(): void {
    const engine = this.#living;
    if (!engine) return;
    this.#view?.destroy();
    engine.wasm._stickstage_destroy(engine.stage);
    this.#living = undefined;
    this.#snapshots = new WeakMap();
    this.#listeners.clear();
    this.#breakTime("destroy");
    this.#watchers.clear();
  }

  #outcomeOf(ticket: number): Promise<Outcome> {
    return new Promise((resolve) => this.#pending.set(ticket >>> 0, resolve));
  }

  #stepOnce(engine: Engine): void {
    try {
      engine.step();
    } catch (error) {
      // Out of memory, the engine has gone back to a checkpoint.
      this.#breakTime("jump");
      throw error;
    }
    const outcomes = this.#pending.size > 0 ? engine.readLines("outcomes") : [];
    for (const { ticket, ...outcome } of outcomes as (Outcome & { ticket: number })[]) {
      this.#pending.get(ticket)?.(outcome);
      this.#pending.delete(ticket);
    }
    if (this.#listeners.isEmpty) return;
    for (const event of engine.readLines("events")) this.#unsent.push(event as StageEvent);
  }

  // A listener that steps only adds to the queue, so every listener hears events in order.
  #sendEvents(): void {
    if (this.#isSending) return;
    this.#isSending = true;
    // Not by shift(), which moves the whole of a long array each time.
    while (this.#sentCount < this.#unsent.length)
      this.#listeners.tell(this.#unsent[this.#sentCount++]!);
    this.#dropEvents();
    this.#isSending = false;
  }

  #dropEvents(): void {
    this.#unsent = [];
    this.#sentCount = 0;
  }

  #breakTime(change: StageChange): void {
    this.#breaks++;
    this.#dropEvents();
    for (const resolve of this.#pending.values())
      resolve({ status: "failed", reason: "cancelled" });
    this.#pending.clear();
    this.#watchers.tell(change);
  }
}
