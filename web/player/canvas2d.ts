// Plays a draw list on a 2D canvas, to match what src/hosts/sdl/painter.c draws.
import { cssColor, fontAt } from "./lettering.js";

type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

// As in src/hosts/sdl/outline.c: anything thinner is drawn this thick but paler.
const HAIRLINE_RADIUS = 0.5;
const FAINTEST_HAIRLINE = 0.35;

/** See src/hosts/wasm/canvas2d.c. `scale` is canvas pixels to one of the list's. */
export class Canvas2d {
  readonly #context: Context2D;
  readonly #scale: number;

  constructor(context: Context2D, scale: number) {
    this.#context = context;
    this.#scale = scale;
  }

  clear(color: number): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    context.clearRect(0, 0, width, height);
    context.fillStyle = cssColor(color);
    context.fillRect(0, 0, width, height);
    context.scale(this.#scale, this.#scale);
    context.lineCap = "round";
    context.textAlign = "center";
  }

  capsule(color: number, fromX: number, fromY: number, toX: number, toY: number, radius: number) {
    const context = this.#context;
    const thinnest = HAIRLINE_RADIUS / this.#scale;
    const drawn = Math.max(radius, thinnest);
    context.globalAlpha = Math.min(Math.max(radius / thinnest, FAINTEST_HAIRLINE), 1);
    context.beginPath();
    // Browsers differ on whether a line of no length has caps.
    if (Math.hypot(toX - fromX, toY - fromY) < thinnest / 8) {
      context.arc(fromX, fromY, drawn, 0, 2 * Math.PI);
      context.fillStyle = cssColor(color);
      context.fill();
    } else {
      context.moveTo(fromX, fromY);
      context.lineTo(toX, toY);
      context.lineWidth = 2 * drawn;
      context.strokeStyle = cssColor(color);
      context.stroke();
    }
    context.globalAlpha = 1;
  }

  polygon(color: number, coordinates: Float32Array): void {
    const context = this.#context;
    context.beginPath();
    for (let i = 0; i < coordinates.length; i += 2) {
      context.lineTo(coordinates[i]!, coordinates[i + 1]!);
    }
    context.fillStyle = cssColor(color);
    context.fill();
  }

  text(color: number, line: string, size: number, x: number, y: number): void {
    const context = this.#context;
    if (size * this.#scale < 1) return;
    context.font = fontAt(size);
    context.fillStyle = cssColor(color);
    context.fillText(line, x, y);
  }
}
