// <stick-stage>: plays a scene in a page. Importing this file defines the element.
import { StageAttributes } from "./element/attributes.js";
import { Controls } from "./element/controls.js";
import { Playback } from "./element/playback.js";
import { buildShadow } from "./element/shadow.js";
import { findScene } from "./element/source.js";
import { Surface } from "./element/surface.js";
import {
  createStage,
  type Framing,
  type Overlay,
  type Point,
  type PointLike,
  type SceneSource,
  type Stage,
  type StageChange,
  StageError,
  type StageEvent,
} from "./stickstage.js";

const FASTEST = 16;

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

/** A promise that is settled from outside, and that nobody is obliged to watch. */
class Readiness {
  isSettled = false;
  resolve!: (stage: Stage) => void;
  reject!: (error: unknown) => void;
  readonly promise = new Promise<Stage>((resolve, reject) =>
    Object.assign(this, { resolve, reject }),
  );

  constructor() {
    this.promise.catch(() => undefined);
  }
}

export class StickStageElement extends StageAttributes {
  static readonly observedAttributes = ["src", "alt", "interactive", "speed", "overlays"];

  readonly #surface = new Surface();
  readonly #notice = buildShadow(this, this.#surface.canvas);
  readonly #controls = new Controls(this);
  readonly #playback = new Playback({
    stage: () => (this.isConnected ? this.#stage : undefined),
    atEnd: () => (this.endless ? "go on" : this.loop ? "loop" : "stop"),
    beforeStep: () => this.#controls.flush(),
    draw: (stage, between) => {
      if (this.#surface.draw(stage, between)) this.#announce("frame");
    },
    announce: (type) => this.#announce(type),
    fail: (error) => this.#fail(error),
  });
  #stage: Stage | undefined;
  #scene: SceneSource | undefined;
  #readiness = new Readiness();
  #loading: AbortController | undefined;
  #ownsTabIndex = false;

  /** Undefined until the first scene has loaded; after that, the same stage for every scene. */
  get stage(): Stage | undefined {
    return this.#stage;
  }

  /** Resolves to `stage` when the newest scene has loaded, or rejects with why it did not. */
  get ready(): Promise<Stage> {
    return this.#readiness.promise;
  }

  /** A scene to play in place of `src`, until `src` is set again. */
  get scene(): SceneSource | undefined {
    return this.#scene;
  }
  set scene(scene: SceneSource | undefined) {
    this.#scene = scene;
    this.#reload();
  }

  /** 1 is real time. */
  get speed(): number {
    return this.#playback.clock.speed;
  }
  set speed(speed: number) {
    if (!isSpeed(speed)) throw badSpeed(String(speed));
    this.setAttribute("speed", String(speed));
  }

  /** Replaces the scene's camera, for this element alone; null gives it back. */
  get framing(): Framing | null {
    return this.#surface.framing;
  }
  set framing(framing: Framing | null | undefined) {
    this.#surface.framing = framing ?? null;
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
    // Drawing at once, not in the next frame, keeps a resize from showing a stretched picture.
    this.#surface.watch(() => this.#playback.redraw());
    if (!this.#loading) this.#reload();
    this.#playback.requestFrame();
  }

  disconnectedCallback(): void {
    this.#surface.unwatch();
    this.#controls.release();
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (name === "src") {
      this.scene = undefined;
    } else if (name === "alt") {
      this.#surface.canvas.ariaLabel = value;
    } else if (name === "interactive") {
      this.#offerFocus(value !== null);
    } else if (name === "overlays") {
      this.#surface.overlays = (value?.match(/[^\s,]+/g) ?? []) as Overlay[];
      this.#playback.requestFrame();
    } else if (isSpeed(Number(value ?? 1))) {
      this.#playback.clock.speed = Number(value ?? 1);
    } else {
      this.#fail(badSpeed(JSON.stringify(value)));
    }
  }

  #offerFocus(offered: boolean): void {
    if (offered && !this.hasAttribute("tabindex")) {
      this.#ownsTabIndex = true;
      this.tabIndex = 0;
    } else if (!offered) {
      this.#controls.release();
      if (this.#ownsTabIndex) this.removeAttribute("tabindex");
      this.#ownsTabIndex = false;
    }
  }

  #loadedStage(): Stage {
    if (!this.#stage) throw new StageError("not_ready", "no scene has loaded; await element.ready");
    return this.#stage;
  }

  #reload(): void {
    this.#loading?.abort();
    this.#loading = undefined;
    if (this.#readiness.isSettled) this.#readiness = new Readiness();
    if (this.isConnected) void this.#load((this.#loading = new AbortController()).signal);
  }

  async #load(signal: AbortSignal): Promise<void> {
    // Attributes and properties that are set together make one load.
    await Promise.resolve();
    if (!this.#isNewest(signal)) return;
    const readiness = this.#readiness;
    const file = this.#scene === undefined ? this.src : "";
    try {
      const [stage, scene] = await Promise.all([
        this.#stage ?? createStage(),
        this.#scene ?? findScene(this, signal),
      ]);
      if (!this.#isNewest(signal)) return;
      readiness.isSettled = true;
      stage.load(scene);
      if (stage !== this.#stage) this.#adopt(stage);
      readiness.resolve(stage);
      if (this.autoplay) this.play();
    } catch (error) {
      if (!this.#isNewest(signal)) return;
      readiness.isSettled = true;
      readiness.reject(error);
      this.#fail(error, file);
    }
  }

  #isNewest(signal: AbortSignal): boolean {
    return signal === this.#loading?.signal;
  }

  #adopt(stage: Stage): void {
    this.#stage = stage;
    stage.on("*", (detail) => {
      this.dispatchEvent(new CustomEvent("stage-event", { detail, bubbles: true, composed: true }));
    });
    stage.watch((change) => this.#follow(change));
    this.#follow("load");
  }

  #follow(change: StageChange): void {
    this.#playback.notice(change);
    if (change === "load") {
      this.#notice.textContent = "";
      this.#announce("load");
    } else if (change === "destroy") {
      this.#stage = undefined;
      this.#surface.forget();
      this.pause();
    }
  }

  #fail(error: unknown, file = ""): void {
    const cause = error instanceof Error ? error : new Error(String(error));
    this.#notice.textContent = file ? `${file}: ${cause.message}` : cause.message;
    this.#announce("error", cause);
  }

  #announce(type: keyof StickStageEventMap, detail: Error | null = null): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

function isSpeed(speed: number): boolean {
  return speed > 0 && speed <= FASTEST;
}

function badSpeed(found: string): StageError {
  const detail = `expected a number above 0 and up to ${FASTEST}, found ${found}`;
  return new StageError("out_of_range", detail, { path: "speed" });
}

declare global {
  interface HTMLElementTagNameMap {
    "stick-stage": StickStageElement;
  }
  interface HTMLElementEventMap {
    "stage-event": StickStageEventMap["stage-event"];
  }
}

if (!customElements.get("stick-stage")) customElements.define("stick-stage", StickStageElement);
