import { type Stage, type StageChange, TICKS_PER_SECOND } from "../stickstage.js";
import { Clock } from "./clock.js";

// A scene too heavy for real time runs slowly, and leaves the page time to answer.
const MOST_STEPPING_MS = 30;

export interface PlaybackHost {
  /** Undefined while there is nothing to play, or nowhere to show it. */
  stage(): Stage | undefined;
  /** False holds time still, as while nobody can see the stage. */
  mayRun(): boolean;
  /** What to do when the scene's duration is up. */
  atEnd(): "stop" | "loop" | "go on";
  rewind(stage: Stage): void;
  beforeStep(): void;
  draw(stage: Stage, between: number): void;
  announce(type: "play" | "pause" | "ended"): void;
  fail(error: unknown): void;
}

/** The frame loop: runs ticks at a fixed rate while playing, and draws once after any change. */
export class Playback {
  readonly clock = new Clock();
  readonly #host: PlaybackHost;
  #paused = true;
  #isFrameDue = false;
  #isStepping = false;

  constructor(host: PlaybackHost) {
    this.#host = host;
  }

  get paused(): boolean {
    return this.#paused;
  }

  play(): void {
    if (!this.#paused) return;
    const stage = this.#host.stage();
    if (stage && this.#isOver(stage)) this.#host.rewind(stage);
    this.#setPaused(false);
  }

  pause(): void {
    if (!this.#paused) this.#setPaused(true);
  }

  /** Hears what has changed the stage, whoever did it. */
  notice(change: StageChange): void {
    if (change === "step" && this.#isStepping) return;
    if (change !== "step") this.clock.reset();
    this.requestFrame();
  }

  requestFrame(): void {
    if (this.#isFrameDue || !this.#host.stage()) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** Goes on after `mayRun` has changed, counting none of the time between. */
  resume(): void {
    this.clock.skip();
    if (!this.#paused && this.#host.mayRun()) this.requestFrame();
  }

  redraw(stage = this.#host.stage()): void {
    try {
      if (stage) this.#host.draw(stage, this.clock.between);
    } catch (error) {
      this.#stopFor(error);
    }
  }

  #setPaused(paused: boolean): void {
    this.#paused = paused;
    this.clock.reset();
    this.requestFrame();
    this.#host.announce(paused ? "pause" : "play");
  }

  #stopFor(error: unknown): void {
    this.pause();
    this.#host.fail(error);
  }

  #isOver(stage: Stage): boolean {
    const lastTick = Math.max(1, Math.round(stage.duration * TICKS_PER_SECOND));
    return this.#host.atEnd() !== "go on" && stage.duration > 0 && stage.tick >= lastTick;
  }

  #frame(now: number): void {
    this.#isFrameDue = false;
    const isRunning = () => !this.#paused && this.#host.mayRun();
    this.#isStepping = true;
    try {
      if (isRunning()) this.#run(now);
    } catch (error) {
      this.#stopFor(error);
    }
    // The ticks that there was no time for are dropped.
    this.clock.between = Math.min(this.clock.between, 1);
    this.#isStepping = false;
    this.redraw();
    if (isRunning()) this.requestFrame();
  }

  // A listener may pause or destroy the stage during any step, so each turn asks again.
  #run(now: number): void {
    const first = this.#host.stage();
    if (first) this.clock.advance(now, first);
    const deadline = performance.now() + MOST_STEPPING_MS;
    while (this.clock.between > 1 && !this.#paused && performance.now() < deadline) {
      const stage = this.#host.stage();
      if (!stage) return;
      if (!this.#isOver(stage)) {
        this.#host.beforeStep();
        this.clock.step(stage);
      } else if (this.#host.atEnd() === "loop") {
        this.#host.rewind(stage);
      } else {
        this.pause();
        this.#host.announce("ended");
      }
    }
  }
}
