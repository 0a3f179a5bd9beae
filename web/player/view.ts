import type { Engine } from "./engine.js";
import { StageError } from "./error.js";
import { Lettering } from "./lettering.js";
import type { Point } from "./types.js";
import type { Address } from "./wasm.js";

export interface Viewport {
  /** CSS pixels. */
  width: number;
  height: number;
  /** Canvas pixels to a CSS pixel. */
  pixelRatio: number;
  /** 0 shows the tick before, 1 the present one. */
  between: number;
}

/** The world point at the middle of a viewport, and the scale in CSS pixels. */
export interface Framing {
  center: Point;
  pixelsPerMetre: number;
}

/** Draws a stage on a canvas. Made by `stage.createView`. */
export class StageView {
  #engine: Engine | undefined;
  readonly #screen: Address;

  /** @internal */
  constructor(engine: Engine, canvas: HTMLCanvasElement) {
    const { wasm } = engine;
    wasm.lettering ??= new Lettering();
    wasm.canvas = wasm.specialHTMLTargets["#canvas"] = canvas;
    this.#screen = wasm._screen_open();
    // SDL has just hung listeners on the page, to take input that is not its business.
    wasm._emscripten_html5_remove_all_event_listeners();
    if (!this.#screen) {
      throw new StageError("no_webgl", `drawing needs WebGL: ${engine.text(wasm._SDL_GetError())}`);
    }
    this.#engine = engine;
  }

  /** Sizes the canvas to the viewport, and draws the stage as it is now. */
  draw({ width, height, pixelRatio, between }: Viewport): void {
    const engine = this.#engine;
    if (!engine) throw new StageError("destroyed", "this view has been destroyed");
    const { wasm, stage } = engine;
    const pixels = (length: number) => Math.max(1, Math.round(length * pixelRatio));
    if (
      !wasm._screen_draw(this.#screen, stage, pixels(width), pixels(height), pixelRatio, between)
    ) {
      throw new StageError("cannot_draw", `cannot draw: ${engine.text(wasm._SDL_GetError())}`);
    }
  }

  destroy(): void {
    this.#engine?.wasm._screen_close(this.#screen);
    this.#engine = undefined;
  }
}
