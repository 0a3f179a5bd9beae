// Rasterises text for the painter, in a 2D canvas.
import { StageError } from "./error.js";

/** See lettering_job in src/hosts/sdl/lettering.h. */
interface LetteringJob {
  line: string;
  size: number;
  color: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const fontAt = (size: number) => `${size}px system-ui, sans-serif`;
export const cssColor = (rgba: number) => `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;

export class Lettering {
  readonly #context: OffscreenCanvasRenderingContext2D;

  constructor() {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!context) throw new StageError("no_canvas", "this browser cannot draw text on a canvas");
    this.#context = context;
  }

  measure(line: string, size: number): number {
    this.#context.font = fontAt(size);
    return this.#context.measureText(line).width;
  }

  draw({ line, size, color, x, y, width, height }: LetteringJob): Uint8ClampedArray {
    const context = this.#context;
    context.canvas.width = width;
    context.canvas.height = height;
    context.font = fontAt(size);
    context.fillStyle = cssColor(color);
    context.textAlign = "left";
    context.fillText(line, x, y);
    return context.getImageData(0, 0, width, height).data;
  }
}
