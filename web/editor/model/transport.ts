// Playing, pausing and looping, and how long the timeline is.
import { TICKS_PER_SECOND } from "stickstage";
import type { Studio } from "./studio.js";

const SHORTEST_SECONDS = 10;
/** How far ahead a scene with no duration is looked into. */
export const LOOK_AHEAD_SECONDS = 30;

export class Transport {
  isLooping = false;
  readonly #studio: Studio;
  #furthestTick = 0;
  #loopsUnasked = false;

  constructor(studio: Studio) {
    this.#studio = studio;
    studio.listen("frame", () => this.#noteFrame());
  }

  /** The scene's duration, or else long enough for its actions. A take can make it longer. */
  get sceneSeconds(): number {
    const { chronicle, document, performance } = this.#studio;
    const lastInput = performance.inputs.at(-1);
    const afterTake = Number(lastInput?.tick ?? -Infinity) / TICKS_PER_SECOND + 2;
    const afterActions = Math.min(
      chronicle.lastBusyTick / TICKS_PER_SECOND + 2,
      LOOK_AHEAD_SECONDS,
    );
    const natural = Math.ceil(Math.max(SHORTEST_SECONDS, afterActions));
    const duration = Number(document.scene.duration ?? 0);
    const isTakeKept = duration > 0 && !performance.take;
    return isTakeKept ? duration : Math.max(duration || natural, Math.ceil(afterTake));
  }

  /** The timeline's length. It grows in strides, so that its scale seldom changes. */
  get ticks(): number {
    const own = Math.max(1, Math.round(this.sceneSeconds * TICKS_PER_SECOND));
    const furthest = Math.max(this.#furthestTick, this.#studio.stage.tick);
    if (furthest <= own) return own;
    const stride = (furthest < 60 * TICKS_PER_SECOND ? 10 : 30) * TICKS_PER_SECOND;
    return Math.ceil(furthest / stride) * stride;
  }

  /** An example or a link that has an end goes round until a person joins in. */
  begin(isOnShow: boolean): void {
    this.#furthestTick = 0;
    this.isLooping = this.#loopsUnasked = isOnShow && this.#studio.stage.duration > 0;
  }

  /** Hears that a person has changed the scene, or joined in. */
  noteWork(): void {
    if (this.#loopsUnasked) this.toggleLoop();
  }

  togglePlay(): void {
    const { player } = this.#studio;
    if (player.paused) player.play();
    else player.pause();
  }

  toggleLoop(): void {
    this.isLooping = !this.isLooping;
    this.#loopsUnasked = false;
    this.#studio.tell("playback");
  }

  setSpeed(speed: number): void {
    this.#studio.player.speed = speed;
    this.#studio.tell("playback");
  }

  step(ticks: 1 | -1): void {
    const { player, stage } = this.#studio;
    player.pause();
    if (ticks > 0) this.#studio.attempt(() => stage.step());
    else this.scrubTo(stage.tick - 1);
  }

  scrubTo(tick: number): void {
    this.#studio.player.pause();
    this.#studio.performance.seek(Math.max(0, Math.round(tick)));
  }

  restart(): void {
    this.#studio.performance.seek(0);
    this.#furthestTick = 0;
  }

  #noteFrame(): void {
    const { player, stage } = this.#studio;
    this.#furthestTick = Math.max(this.#furthestTick, stage.tick);
    if (this.#studio.performance.take) this.noteWork();
    if (!this.isLooping || player.paused) return;
    if (stage.tick >= this.sceneSeconds * TICKS_PER_SECOND) this.restart();
  }
}
