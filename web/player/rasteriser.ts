// Rasterises text and images for the painter, in a 2D canvas.
import { StageError } from "./error.js";

/** See raster_job in src/hosts/sdl/rasteriser.h. */
interface RasterJob {
  image: CanvasImageSource | undefined;
  bold: number;
  line: string;
  size: number;
  color: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const fontAt = (size: number, bold: number) => `${bold ? 700 : 400} ${size}px system-ui, sans-serif`;
export const cssColor = (rgba: number) => `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;

export class Rasteriser {
  readonly #context: OffscreenCanvasRenderingContext2D;

  constructor() {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!context) throw new StageError("no_canvas", "this browser cannot draw text on a canvas");
    this.#context = context;
  }

  measure(line: string, size: number, bold: number): number {
    this.#context.font = fontAt(size, bold);
    return this.#context.measureText(line).width;
  }

  draw({ image, line, size, bold, color, x, y, width, height }: RasterJob): Uint8ClampedArray {
    const context = this.#context;
    context.canvas.width = width;
    context.canvas.height = height;
    context.font = fontAt(size, bold);
    context.fillStyle = cssColor(color);
    context.textAlign = "left";
    context.imageSmoothingQuality = "high";
    if (image) context.drawImage(image, 0, 0, width, height);
    else context.fillText(line, x, y);
    return context.getImageData(0, 0, width, height).data;
  }
}
