// Pan and zoom. Until a person takes hold of it, the view is the scene's own camera.
import type { Framing, Point } from "stickstage";
import { type Box, boxAround, clamp, minus, plus, times } from "../model/geometry.js";
import type { Studio } from "../model/studio.js";

const PIXELS_PER_METRE = { least: 2, most: 2000 };
const MARGIN = 12;

export class Viewfinder {
  readonly #studio: Studio;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  get isHeld(): boolean {
    return Boolean(this.#studio.player.framing);
  }

  get framing(): Framing {
    const { player } = this.#studio;
    const pixelsPerMetre = player.toScreen([1, 0])[0] - player.toScreen([0, 0])[0];
    return { center: player.toWorld(this.middle), pixelsPerMetre };
  }

  get middle(): Point {
    const { clientWidth, clientHeight } = this.#studio.player;
    return [clientWidth / 2, clientHeight / 2];
  }

  /** Turns stage points into pixels, with no call to the engine for each. */
  projector(): (point: Point) => Point {
    const { center, pixelsPerMetre } = this.framing;
    const [x, y] = this.middle;
    return ([px, py]) => [
      x + (px - center[0]) * pixelsPerMetre,
      y - (py - center[1]) * pixelsPerMetre,
    ];
  }

  /** The scene's camera follows every edit, which would move the stage under the hand. */
  hold(): void {
    if (!this.isHeld) this.#set(this.framing);
  }

  holdEmptyStage(): void {
    const [width, height] = times(this.middle, 2);
    const pixelsPerMetre = Math.max(PIXELS_PER_METRE.least, Math.min(width / 10, height / 5));
    this.#set({ center: [0, (0.28 * height) / pixelsPerMetre], pixelsPerMetre });
  }

  release(): void {
    this.#set(undefined);
  }

  /** Pixels to the right and down. */
  pan([right, down]: Point): void {
    const { center, pixelsPerMetre } = this.framing;
    this.#set({ center: plus(center, times([-right, down], 1 / pixelsPerMetre)), pixelsPerMetre });
  }

  zoom(factor: number, about: Point = this.middle): void {
    const { center, pixelsPerMetre: before } = this.framing;
    const fixed = this.#studio.player.toWorld(about);
    const pixelsPerMetre = clamp(before * factor, PIXELS_PER_METRE.least, PIXELS_PER_METRE.most);
    const offset = times(minus(center, fixed), before / pixelsPerMetre);
    this.#set({ center: plus(fixed, offset), pixelsPerMetre });
  }

  /** Pans no farther than it takes to show the box, or its middle if it is too large. */
  reveal(box: Box): void {
    const project = this.projector();
    const { low, high } = boxAround([project(box.low), project(box.high)]);
    const shift = (axis: 0 | 1) => {
      const [least, most] = [MARGIN - low[axis], 2 * this.middle[axis] - MARGIN - high[axis]];
      return least > most ? (least + most) / 2 : clamp(0, least, most);
    };
    if (shift(0) !== 0 || shift(1) !== 0) this.pan([shift(0), shift(1)]);
  }

  #set(framing: Framing | undefined): void {
    const was = this.isHeld;
    this.#studio.player.framing = framing;
    if (was !== this.isHeld) this.#studio.tell("workspace");
  }
}
