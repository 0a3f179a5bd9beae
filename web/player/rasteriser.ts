// Rasterises text and images for the painter, in a 2D canvas.
import { StageError } from "./error.js";

/** See raster_job in src/hosts/sdl/rasteriser.h. */
interface RasterJob {
  image: CanvasImageSource | undefined;
  round: number;
  bold: number;
  line: string;
  size: number;
  color: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const fontAt = (size: number, bold: number) =>
  `${bold ? 700 : 400} ${size}px system-ui, sans-serif`;
export const cssColor = (rgba: number) => `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Over the square from (-1, -1) to (1, 1). It may leave a clip behind. */
export function paintImage(context: Context2D, image: CanvasImageSource, round: number): void {
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  if (round) context.clip();
  context.imageSmoothingQuality = "high";
  context.drawImage(image, -1, -1, 2, 2);
}

export class Rasteriser {
  readonly #context: OffscreenCanvasRenderingContext2D;

  constructor() {
    // That hint keeps it off the graphics card, where resizing for each line is slow.
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!context) throw new StageError("no_canvas", "this browser cannot draw text on a canvas");
    this.#context = context;
  }

  measure(line: string, size: number, bold: number): number {
    this.#context.font = fontAt(size, bold);
    return this.#context.measureText(line).width;
  }

  /** Straight into the bound texture: a browser may falsify what a page reads back. */
  upload(gl: WebGLRenderingContext, job: RasterJob): void {
    const { image, round, line, size, bold, color, x, y, width, height } = job;
    const context = this.#context;
    context.canvas.width = width;
    context.canvas.height = height;
    context.font = fontAt(size, bold);
    context.fillStyle = cssColor(color);
    context.textAlign = "left";
    if (image) {
      context.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
      paintImage(context, image, round);
    } else {
      context.fillText(line, x, y);
    }
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }
}
