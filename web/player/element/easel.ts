import type { Stage, StageView, Viewport } from "../stickstage.js";

// A browser keeps 8 or 16 WebGL contexts and evicts the oldest, which may be the page's own.
const MOST_CONTEXTS = 4;
let contextsHeld = 0;

/** A canvas: SDL's, with WebGL, while a context can be spared, and otherwise a 2D one. */
export class Easel {
  readonly #onLost: () => void;
  #canvas = document.createElement("canvas");
  #view: StageView | undefined;
  /** Once the canvas has a 2D context, it stays until the next `release`. */
  #isFlat = false;

  constructor(box: HTMLElement, onLost: () => void) {
    box.append(this.#canvas);
    this.#onLost = onLost;
  }

  /** The first draw after a `release` decides on WebGL. */
  draw(stage: Stage, port: Viewport, wantsWebGL: boolean): void {
    try {
      if (!this.#view && !this.#isFlat && wantsWebGL && contextsHeld < MOST_CONTEXTS) {
        this.#open(stage);
      }
      if (this.#view) return this.#view.draw(port);
    } catch {
      // A fault that is not WebGL's comes up again below.
      this.release();
    }
    this.#isFlat = true;
    stage.drawTo(this.#canvas, port);
  }

  /** Gives the context back, and leaves a blank canvas: one cannot change its kind of context. */
  release(): void {
    const old = this.#canvas;
    old.replaceWith((this.#canvas = document.createElement("canvas")));
    if (this.#view) {
      contextsHeld--;
      this.#view.destroy();
      // Otherwise it would count against the page until it was collected.
      old.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
    }
    old.width = old.height = 0;
    this.#view = undefined;
    this.#isFlat = false;
  }

  #open(stage: Stage): void {
    const canvas = this.#canvas;
    this.#view = stage.createView(canvas);
    contextsHeld++;
    canvas.addEventListener("webglcontextlost", () => {
      if (canvas !== this.#canvas) return;
      this.release();
      // Asking again at once could start a fight with the page over the last context.
      this.#isFlat = true;
      this.#onLost();
    });
  }
}
