import { toPoint } from "../input.js";
import type { Framing, Overlay, Point, PointLike, Stage, Viewport } from "../stickstage.js";
import { Easel } from "./easel.js";

// Every WebGL device in use takes a canvas this large.
const LONGEST_SIDE = 8192;

// `instanceof` would miss one from another window.
const isMouseEvent = (point: unknown): point is MouseEvent => "clientX" in Object(point);

/** The picture: follows its box and the screen's pixel ratio, and maps points to the world. */
export class Surface {
  framing: Framing | null = null;
  overlays: Overlay[] = [];
  uncropped = false;
  readonly #box: HTMLElement;
  readonly #easel: Easel;
  readonly #redraw: () => void;

  /** Calls `redraw` whenever the picture has been lost, or needs another number of pixels. */
  constructor(box: HTMLElement, redraw: () => void) {
    this.#box = box;
    this.#easel = new Easel(box, redraw);
    this.#redraw = redraw;
  }

  watch(signal: AbortSignal): void {
    const observer = new ResizeObserver(this.#redraw);
    observer.observe(this.#box);
    signal.addEventListener("abort", () => observer.disconnect());

    // A move to another screen changes the ratio but not the box.
    const watchRatio = () => {
      const changed = () => {
        watchRatio();
        this.#redraw();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", changed, { once: true, signal });
    };
    watchRatio();
  }

  /** Returns false where the box has no area to draw in. */
  draw(stage: Stage, between: number, wantsWebGL: boolean): boolean {
    const port = this.#viewport(between);
    if (port.width === 0 || port.height === 0) return false;
    const { overlays, uncropped } = this;
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#easel.draw(stage, { ...port, overlays, uncropped, reducedMotion }, wantsWebGL);
    return true;
  }

  /** Blanks the picture, and frees what it took. */
  release(): void {
    this.#easel.release();
  }

  toWorld(stage: Stage, between: number, point: PointLike | MouseEvent): Point {
    const [x, y] = isMouseEvent(point) ? this.#locate(point) : this.#inBox(toPoint(point));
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
      this.#box.offsetLeft + port.width / 2 + (x - center[0]) * pixelsPerMetre,
      port.height / 2 - (y - center[1]) * pixelsPerMetre,
    ];
  }

  #inBox([x, y]: Point): Point {
    return [x - this.#box.offsetLeft, y];
  }

  // By proportion, so that it holds under a CSS scale too.
  #locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.#box.getBoundingClientRect();
    return [
      ((clientX - left) / (width || 1)) * this.#box.clientWidth,
      ((clientY - top) / (height || 1)) * this.#box.clientHeight,
    ];
  }

  #viewport(between: number): Viewport {
    const { clientWidth: width, clientHeight: height } = this.#box;
    const pixelRatio = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(width, height));
    return { width, height, pixelRatio, between, framing: this.framing };
  }
}
