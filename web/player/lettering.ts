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
    // That hint keeps it off the graphics card, where resizing for each line is slow.
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!context) throw new StageError("no_canvas", "this browser cannot draw text on a canvas");
    this.#context = context;
  }

  measure(line: string, size: number): number {
    this.#context.font = fontAt(size);
    return this.#context.measureText(line).width;
  }

  /** Straight into the bound texture: a browser may falsify what a page reads back. */
  upload(gl: WebGLRenderingContext, job: LetteringJob): void {
    const { line, size, color, x, y, width, height } = job;
    const context = this.#context;
    context.canvas.width = width;
    context.canvas.height = height;
    context.font = fontAt(size);
    context.fillStyle = cssColor(color);
    context.textAlign = "left";
    context.fillText(line, x, y);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }
}
