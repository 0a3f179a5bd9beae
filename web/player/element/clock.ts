import type { Stage } from "../stickstage.js";

// After a stall, time goes on from where it was rather than racing to catch up.
const LONGEST_FRAME_MS = 100;

/** Turns the times of frames, at any rate, into whole ticks and a fraction, by the screen's clock. */
export class Clock {
  speed = 1;
  /** How far the picture is from the tick before to the present one. */
  between = 1;
  #lastFrame: number | undefined;

  /** Afterwards, `between` is above 1 while a tick is due. */
  advance(now: number, stage: Stage): void {
    const elapsed = Math.min(Math.max(now - (this.#lastFrame ?? now), 0), LONGEST_FRAME_MS);
    this.#lastFrame = now;
    this.between += (elapsed * this.speed) / 1000 / stage.screenTick;
  }

  /** Takes that tick, which may last longer or less long than the one before. */
  step(stage: Stage): void {
    const ahead = (this.between - 1) * stage.screenTick;
    this.between = 0;
    stage.step();
    // A listener that has paused, jumped or destroyed it has reset this.
    this.between ||= ahead / stage.screenTick;
  }

  /** Counts no time until the next frame. */
  skip(): void {
    this.#lastFrame = undefined;
  }

  /** The same, and shows the present tick. */
  reset(): void {
    this.between = 1;
    this.skip();
  }
}
