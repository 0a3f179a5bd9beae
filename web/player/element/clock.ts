import { TICKS_PER_SECOND } from "../stickstage.js";

// After a stall, time goes on from where it was rather than racing to catch up.
const LONGEST_FRAME_MS = 100;

/** Turns the times of frames, at any rate, into whole ticks and a fraction. */
export class Clock {
  speed = 1;
  /** How far the picture is from the tick before to the present one. */
  between = 1;
  #lastFrame: number | undefined;

  /** Returns how many ticks are due. */
  advance(now: number): number {
    const elapsed = Math.min(Math.max(now - (this.#lastFrame ?? now), 0), LONGEST_FRAME_MS);
    this.#lastFrame = now;
    const ahead = this.between + (elapsed * this.speed * TICKS_PER_SECOND) / 1000;
    const due = Math.max(Math.ceil(ahead) - 1, 0);
    this.between = ahead - due;
    return due;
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
