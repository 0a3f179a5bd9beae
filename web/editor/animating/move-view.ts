// How the stage is framed while a move is made, and where a key's figure lies in that frame.
import type { Point, Viewport } from "stickstage";
import type { Joints } from "../model/posing.js";
import type { Key, Move } from "./move.js";

/** The view's height, in the figure's. */
const HEIGHTS_IN_VIEW = 1.45;
/** How far down the view its feet are. */
const GROUND = 0.9;

/** In metres from the figure's feet, as if it faced right. The whole of its travel is in view. */
export class MoveView {
  readonly port: Viewport;
  readonly center: Point;
  /** Pixels a metre. */
  readonly scale: number;
  /** From a picture of the figure facing right to one of it as it faces. */
  readonly facing: DOMMatrix;
  readonly #toPixels: DOMMatrix;
  readonly #legs: number;

  constructor(
    { clientWidth: width, clientHeight: height }: Element,
    move: Move,
    stature: number,
    side: number,
  ) {
    this.#legs = stature / 1.8;
    const travels = [0, ...move.keys.map((key) => this.#travelOf(key))];
    const [least, most] = [Math.min(...travels), Math.max(...travels)];
    const tall = HEIGHTS_IN_VIEW * stature;
    const scale = (this.scale = Math.min(height / tall, width / (tall + most - least)));
    const center = (this.center = [(least + most) / 2, ((GROUND - 0.5) * height) / scale]);
    this.port = {
      width,
      height,
      pixelRatio: devicePixelRatio,
      framing: { center, pixelsPerMetre: scale },
    };
    this.facing = new DOMMatrix([side, 0, 0, 1, side < 0 ? width : 0, 0]);
    this.#toPixels = new DOMMatrix([scale, 0, 0, -scale, width / 2, height / 2]).translate(
      -center[0],
      -center[1],
    );
  }

  /** From a key's own metres to pixels, with its travel and its spin. */
  placeOf(key: Key, { pelvis: [x, y] }: Joints): DOMMatrix {
    const carried = this.facing.multiply(this.#toPixels).translate(x + this.#travelOf(key), y);
    return carried.rotate(-Number(key.spin_deg ?? 0)).translate(-x, -y);
  }

  /** The same, for a picture of the key that was drawn in `port`. */
  pictureAt(key: Key, joints: Joints): DOMMatrix {
    return this.placeOf(key, joints).multiply(this.#toPixels.inverse());
  }

  #travelOf({ travel = 0 }: Key): number {
    return Number(travel) * this.#legs;
  }
}
