import { toPoint } from "../input.js";
import type {
  Framing,
  Overlay,
  Point,
  PointLike,
  Stage,
  StageView,
  Viewport,
} from "../stickstage.js";

// Every WebGL device in use takes a canvas this large.
const LONGEST_SIDE = 8192;

/** A canvas that follows its box and the screen's pixel ratio. */
export class Surface {
  readonly canvas = document.createElement("canvas");
  framing: Framing | null = null;
  overlays: Overlay[] = [];
  #view: StageView | undefined;
  #watching: AbortController | undefined;

  /** Calls `onResize` whenever the canvas needs another number of pixels. */
  watch(onResize: () => void): void {
    const { signal } = (this.#watching = new AbortController());
    const observer = new ResizeObserver(onResize);
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());

    // A move to another screen changes the ratio but not the box.
    const watchRatio = () => {
      const changed = () => {
        watchRatio();
        onResize();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", changed, { once: true, signal });
    };
    watchRatio();
  }

  unwatch(): void {
    this.#watching?.abort();
  }

  /** Returns false where the canvas has no area to draw in. */
  draw(stage: Stage, between: number): boolean {
    const viewport = this.#viewport(between);
    if (viewport.width === 0 || viewport.height === 0) return false;
    this.#view ??= stage.createView(this.canvas);
    this.#view.draw(viewport);
    return true;
  }

  /** Lets go of a stage that has been destroyed. */
  forget(): void {
    this.#view = undefined;
  }

  toWorld(stage: Stage, between: number, point: PointLike | MouseEvent): Point {
    const [x, y] = point instanceof MouseEvent ? this.#locate(point) : toPoint(point);
    const port = this.#viewport(between);
    const { center, pixelsPerMetre } = stage.framing(port);
    return [
      center[0] + (x - port.width / 2) / pixelsPerMetre,
      center[1] - (y - port.height / 2) / pixelsPerMetre,
    ];
  }

  toScreen(stage: Stage, between: number, point: PointLike): Point {
    const [x, y] = toPoint(point);
    const port = this.#viewport(between);
    const { center, pixelsPerMetre } = stage.framing(port);
    return [
      port.width / 2 + (x - center[0]) * pixelsPerMetre,
      port.height / 2 - (y - center[1]) * pixelsPerMetre,
    ];
  }

  // By proportion, so that it holds under a CSS scale too.
  #locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [
      ((clientX - left) / (width || 1)) * this.canvas.clientWidth,
      ((clientY - top) / (height || 1)) * this.canvas.clientHeight,
    ];
  }

  #viewport(between: number): Viewport {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const pixelRatio = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(width, height));
    return { width, height, pixelRatio, between, framing: this.framing, overlays: this.overlays };
  }
}
