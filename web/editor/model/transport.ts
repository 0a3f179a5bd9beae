// Playing, pausing and looping, and how long the timeline is.
import { TICKS_PER_SECOND } from "stickstage";
import type { Gesture } from "../document/history.js";
import { pointOf } from "./geometry.js";
import type { Json } from "./json.js";
import type { Studio } from "./studio.js";

/** The key under which a scene keeps the range that loops and exports. */
export const RANGE_KEY = "x-range";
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
    const natural = Math.ceil(Math.max(SHORTEST_SECONDS, afterActions, this.#storySeconds + 1));
    const duration = Number(document.scene.duration ?? 0);
    const isTakeKept = duration > 0 && !performance.take;
    return isTakeKept ? duration : Math.max(duration || natural, Math.ceil(afterTake));
  }

  /** The seconds, from and to, that loop and export. */
  get range(): [number, number] {
    const [from, to] = pointOf(this.#studio.document.scene[RANGE_KEY]);
    const end = to > 0 ? to : this.sceneSeconds;
    return [from > 0 && from < end ? from : 0, end];
  }

  get #storySeconds(): number {
    return this.#studio.chronicle.lastStoryTick / TICKS_PER_SECOND;
  }

  /** An end that is left at the scene's own goes on following that. */
  setRange([from, to]: [number, number], gesture: Gesture): void {
    const end = Math.abs(to - this.sceneSeconds) < 0.05 ? 0 : to;
    const set = (scene: Json) => (scene[RANGE_KEY] = from || end ? [from, end] : undefined);
    this.#studio.edit("Change the range", set, { gesture });
  }

  /** The timeline's length. It grows in strides, so that its scale seldom changes. */
  get ticks(): number {
    const seconds = Math.max(this.sceneSeconds, this.range[1], Math.ceil(this.#storySeconds - 0.1));
    const own = Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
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

  /** Whether it is still going round for someone who has only watched. */
  get isOnShow(): boolean {
    return this.#loopsUnasked;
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

  toggleMute(): void {
    const { player } = this.#studio;
    player.muted = !player.muted;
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
    const [from, to] = this.range.map((seconds) => Math.round(seconds * TICKS_PER_SECOND));
    if (stage.tick < to!) return;
    this.#studio.performance.seek(from!);
    this.#furthestTick = 0;
  }
}
