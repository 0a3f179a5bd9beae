// <stick-stage>: plays a scene in a page. Importing this file defines the element.
/* eslint @typescript-eslint/no-unsafe-declaration-merging: off -- it narrows inherited methods */
import { canPlay } from "./browsers.js";
import { Apology } from "./element/apology.js";
import {
  adoptEarlyProperties,
  ATTRIBUTES,
  setOrRemove,
  StageAttributes,
} from "./element/attributes.js";
import { Controls } from "./element/controls.js";
import { KeyPad } from "./element/key-pad.js";
import { Loader } from "./element/loader.js";
import { Playback } from "./element/playback.js";
import { Presence } from "./element/presence.js";
import { Rerun } from "./element/rerun.js";
import { parseOverlays, parseSpeed, parseStart } from "./element/settings.js";
import { Shadow } from "./element/shadow.js";
import { Speaker } from "./element/speaker.js";
import { Surface } from "./element/surface.js";
import { Visitor } from "./element/visitor.js";
import {
  type Framing,
  type Point,
  type PointLike,
  type SceneSource,
  type Stage,
  type StageChange,
  StageError,
  type StageEvent,
  TICKS_PER_SECOND,
} from "./stickstage.js";

/** `frame` follows each drawn frame, for overlays. Only `stage-event` bubbles. */
export interface StickStageEventMap {
  load: CustomEvent<null>;
  error: CustomEvent<Error>;
  play: CustomEvent<null>;
  pause: CustomEvent<null>;
  ended: CustomEvent<null>;
  frame: CustomEvent<null>;
  "stage-event": CustomEvent<StageEvent>;
}

export class StickStageElement extends StageAttributes {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #controls = new Controls(
    this,
    () => this.#playback.resume(),
    () => this.#keyPad.hasKeys && this.focus({ preventScroll: true }),
  );
  readonly #keyPad = new KeyPad(this, {
    press: (key) => {
      this.play();
      this.#visitor.press(key);
    },
    release: (key) => this.#visitor.release(key),
  });
  readonly #shadow = new Shadow(this, this.#keyPad.box, this.#controls.bar);
  // Drawing at once, not in the next frame, keeps a resize from showing a stretched picture.
  readonly #surface = new Surface(this.#shadow.picture, () => this.#playback.redraw());
  readonly #presence = new Presence();
  readonly #visitor = new Visitor(this);
  readonly #speaker = new Speaker();
  readonly #rerun = new Rerun();
  readonly #loader = new Loader(this, {
    loaded: (stage) => this.#begin(stage),
    failed: (error, file) => this.#fail(error, file),
  });
  readonly #playback = new Playback({
    stage: () => (this.#presence.isNear ? this.#stage : undefined),
    mayRun: () => this.#mayRun(),
    atEnd: () => (this.endless ? "go on" : this.loop ? "loop" : "stop"),
    rewind: (stage) => this.#rewind(stage),
    beforeStep: () => this.#visitor.flush(),
    draw: (stage, between) => this.#draw(stage, between),
    announce: (type) => {
      this.#followSound();
      this.#announce(type);
    },
    fail: (error) => this.#fail(error),
  });
  #stage: Stage | undefined;
  #scene: SceneSource | undefined;
  #connection: AbortController | undefined;
  #wasNear = false;
  #ownsTabIndex = false;
  #start = 0;
  /** Reduced motion has held `autoplay` back, so the visitor needs a way to start it. */
  #offersPlay = false;

  /** Undefined until the first scene has loaded; after that, the same stage for every scene. */
  get stage(): Stage | undefined {
    return this.#stage;
  }

  /**
   * Resolves to `stage` when the newest scene has loaded, or rejects with why it did not.
   * Asking for it loads the scene, however far the element is from the viewport.
   */
  get ready(): Promise<Stage> {
    this.#loader.want();
    return this.#loader.ready;
  }

  /** A scene to play in place of `src`, until `src` is set again. */
  get scene(): SceneSource | undefined {
    return this.#scene;
  }
  set scene(scene: SceneSource | null | undefined) {
    this.#useScene(scene ?? undefined);
  }

  /** 1 is real time. */
  get speed(): number {
    return this.#playback.clock.speed;
  }
  set speed(speed: number | null | undefined) {
    setOrRemove(this, "speed", speed == null ? null : String(parseSpeed(speed)));
  }

  /** The second from which it plays, loops and scrubs. */
  get start(): number {
    return this.#start;
  }
  set start(start: number | null | undefined) {
    setOrRemove(this, "start", start == null ? null : String(parseStart(start)));
  }

  /** Replaces the scene's camera, for this element alone; null gives it back. */
  get framing(): Framing | null {
    return this.#surface.framing;
  }
  set framing(framing: Framing | null | undefined) {
    this.#surface.framing = framing ?? null;
    this.#playback.requestFrame();
  }

  /** Shades what lies outside the scene's `aspect`, in place of leaving it blank. */
  get uncropped(): boolean {
    return this.#surface.uncropped;
  }
  set uncropped(uncropped: boolean) {
    this.#surface.uncropped = uncropped;
    this.#playback.requestFrame();
  }

  get paused(): boolean {
    return this.#playback.paused;
  }

  /** After the end, starts again from the beginning. */
  play(): void {
    this.#playback.play();
  }

  pause(): void {
    this.#shadow.forgetLoop();
    this.#playback.pause();
  }

  /** Takes a mouse event, or CSS pixels from the element's top left corner. */
  toWorld(point: PointLike | MouseEvent): Point {
    return this.#surface.toWorld(this.#loadedStage(), this.#playback.clock.between, point);
  }

  /** Returns CSS pixels from the element's top left corner. */
  toScreen(point: PointLike): Point {
    return this.#surface.toScreen(this.#loadedStage(), this.#playback.clock.between, point);
  }

  connectedCallback(): void {
    // An element that was moved twice at once hears of both moves only afterwards.
    if (this.#connection || !this.isConnected) return;
    const { signal } = (this.#connection = new AbortController());
    this.#shadow.adoptStyle();
    adoptEarlyProperties(this, (error) => this.#fail(error));
    this.#surface.watch(signal);
    this.#speaker.watch(signal, () => !this.muted && !!this.#stage?.uses().sounds);
    this.#presence.watch(this, signal, () => this.#followPresence());
    this.#listen();
    this.#loader.resume();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#controls.isScrubbing = false;
    this.#listen();
    // One that is only being moved keeps its picture.
    queueMicrotask(() => this.isConnected || this.#followPresence());
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#shadow.noteMended(name);
    try {
      if (name === "src") this.#useScene(undefined);
      if (name === "wasm-url" && !this.#stage) this.#loader.restart();
      if (name === "poster") this.#shadow.showPoster(value ?? "");
      if (name === "speed") this.#playback.clock.speed = parseSpeed(value ?? 1);
      if (name === "start") this.#start = parseStart(value ?? 0);
      if (name === "start" && this.#stage) this.#skipToStart(this.#stage);
      if (name === "overlays") this.#surface.overlays = parseOverlays(value ?? "");
      if (name === "interactive") this.#offerFocus(value !== null);
      if (name === "interactive" || name === "pointer") this.#listen();
      this.#shadow.name(this.getAttribute("alt"), this.hasAttribute("interactive"));
      this.#playback.requestFrame();
    } catch (error) {
      this.#fail(error);
    }
  }

  #mayRun(): boolean {
    return this.#presence.isSeen && !this.#controls.isScrubbing;
  }

  #followSound(): void {
    const { between, speed } = this.#playback.clock;
    if (!this.#stage || this.muted || this.paused || !this.#mayRun()) this.#speaker.hush();
    else this.#speaker.follow(this.#stage, between, speed);
  }

  #useScene(scene: SceneSource | undefined): void {
    this.#scene = scene;
    this.#loader.restart();
  }

  #listen(): void {
    const followsPage = this.pointer === "page" && this.#presence.isSeen;
    this.#visitor.listen(this.interactive && !!this.#connection, followsPage);
  }

  #followPresence(): void {
    const { isNear } = this.#presence;
    if (isNear) this.#loader.want();
    if (isNear !== this.#wasNear) {
      this.#wasNear = isNear;
      this.#surface.release();
      // Far away it keeps a still, for printing and for a jump down the page.
      this.#playback.redraw(this.#stage);
    }
    this.#listen();
    this.#playback.resume();
    this.#followSound();
  }

  #offerFocus(offered: boolean): void {
    if (offered && !this.hasAttribute("tabindex")) {
      this.#ownsTabIndex = true;
      this.tabIndex = 0;
    } else if (!offered) {
      if (this.#ownsTabIndex) this.removeAttribute("tabindex");
      this.#ownsTabIndex = false;
    }
  }

  #loadedStage(): Stage {
    if (!this.#stage) throw new StageError("not_ready", "no scene has loaded; await element.ready");
    return this.#stage;
  }

  #begin(stage: Stage): void {
    if (stage !== this.#stage) this.#adopt(stage);
    this.#skipToStart(stage);
    this.#offersPlay = this.autoplay && matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.autoplay && !this.#offersPlay) this.play();
  }

  #adopt(stage: Stage): void {
    this.#stage = stage;
    stage.on("*", (detail) => {
      this.#shadow.hear(detail, this.loop && !this.endless && stage.duration > 0);
      this.dispatchEvent(new CustomEvent("stage-event", { detail, bubbles: true, composed: true }));
    });
    stage.watch((change) => this.#follow(change));
    this.#follow("load");
  }

  #follow(change: StageChange): void {
    this.#playback.notice(change);
    if (change !== "step") this.#speaker.noteJump();
    if (change === "load") {
      if (this.#rerun.isAtWork) return;
      this.#rerun.noteLoad(this.endless ? undefined : this.#stage);
      this.#keyPad.noteLoad();
      this.#controls.noteLoad();
      this.#shadow.clear();
      this.#shadow.keepShape(this.#stage?.aspect ?? 0);
      if (this.#stage) void this.#awaitAssets(this.#stage);
      this.#announce("load");
    } else if (change === "destroy") {
      this.#stage = undefined;
      this.#surface.release();
      this.#controls.update("none");
      this.#keyPad.update();
      this.pause();
    }
  }

  // A bad image or sound is named, and the rest plays on.
  async #awaitAssets({ imagesReady, soundsReady }: Stage): Promise<void> {
    const badImages = await imagesReady;
    this.#playback.requestFrame();
    const faults = [...badImages, ...(await soundsReady)];
    if (imagesReady !== this.#stage?.imagesReady) return;
    for (const fault of faults) this.#announce("error", fault);
    if (faults[0]) this.#shadow.showError(faults.map(({ message }) => message).join("; "), "");
  }

  #firstTick({ duration }: Stage): number {
    const tick = Math.round(this.#start * TICKS_PER_SECOND);
    return duration > 0
      ? Math.min(tick, Math.max(Math.round(duration * TICKS_PER_SECOND) - 1, 0))
      : tick;
  }

  #skipToStart(stage: Stage): void {
    if (stage.tick < this.#firstTick(stage)) stage.seek(this.#firstTick(stage));
  }

  #rewind(stage: Stage): void {
    this.#rerun.rewind(stage, this.#firstTick(stage), this.interactive || this.pointer === "page");
    this.#visitor.noteRewind();
  }

  #draw(stage: Stage, between: number): void {
    this.#followSound();
    this.#keyPad.update(this.interactive ? stage : undefined);
    if (!this.#surface.draw(stage, between, this.#presence.isNear)) return;
    this.#shadow.noteFrame();
    this.#controls.update(this.controls ? "bar" : this.#offersPlay ? "button" : "none");
    this.#announce("frame");
  }

  #fail(error: unknown, file = ""): void {
    const cause = error instanceof Error ? error : new Error(String(error));
    const path = cause instanceof StageError ? cause.path : "";
    this.#shadow.showError(file ? `${file}: ${cause.message}` : cause.message, path);
    this.#announce("error", cause);
  }

  #announce(type: keyof StickStageEventMap, detail: Error | null = null): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

type Listener<Event> = (this: StickStageElement, event: Event) => unknown;
type Events = Omit<HTMLElementEventMap, keyof StickStageEventMap> & StickStageEventMap;

export interface StickStageElement {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: Listener<Events[Type]>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...usual: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: Listener<Events[Type]>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...usual: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "stick-stage": StickStageElement;
  }
  interface HTMLElementEventMap {
    "stage-event": StickStageEventMap["stage-event"];
  }
}

if (globalThis.customElements && !customElements.get("stick-stage")) {
  customElements.define("stick-stage", canPlay() ? StickStageElement : Apology);
}
