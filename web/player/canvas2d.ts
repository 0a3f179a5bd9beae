// Plays a draw list on a 2D canvas, to match what src/hosts/sdl/painter.c draws.
import { type Context2D, cssColor, fontAt, paintImage } from "./rasteriser.js";

// As in src/view/draw/outline.c: anything thinner is drawn this thick but paler.
const HAIRLINE_RADIUS = 0.5;
const FAINTEST_HAIRLINE = 0.35;
// As in src/view/draw/draw_list.h.
const TEXT_BASELINE = 0.35;
const GLOW_FALLOFF = [1, 0.84, 0.5, 0.16, 0];

/** See src/hosts/wasm/canvas2d.c. `scale` is canvas pixels to one of the list's. */
export class Canvas2d {
  readonly #context: Context2D;
  readonly #scale: number;

  constructor(context: Context2D, scale: number) {
    this.#context = context;
    this.#scale = scale;
  }

  clear(color: number, crop: Float32Array | 0): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    context.clearRect(0, 0, width, height);
    context.fillStyle = cssColor(color);
    context.fillRect(0, 0, width, height);
    if (crop) {
      const [left = 0, top = 0, right = 0, bottom = 0] = crop.map((at) =>
        Math.round(at * this.#scale),
      );
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
    }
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
      context.lineTo(coordinates[i]! / this.#scale, coordinates[i + 1]! / this.#scale);
    }
    context.fillStyle = cssColor(color);
    context.fill();
  }

  text(
    color: number,
    line: string,
    size: number,
    bold: number,
    x: number,
    y: number,
    angle: number,
  ) {
    const context = this.#context;
    if (size * this.#scale < 1) return;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.font = fontAt(size, bold);
    context.fillStyle = cssColor(color);
    context.fillText(line, 0, TEXT_BASELINE * size);
    context.restore();
  }

  gradient(above: number, below: number, [left = 0, top = 0, right = 0, bottom = 0]: Float32Array) {
    const context = this.#context;
    const gradient = context.createLinearGradient(0, top, 0, bottom);
    gradient.addColorStop(0, cssColor(above));
    gradient.addColorStop(1, cssColor(below));
    context.fillStyle = gradient;
    context.fillRect(left, top, right - left, bottom - top);
  }

  patch(
    color: number,
    image: CanvasImageSource | undefined,
    round: number,
    points: Float32Array,
  ): void {
    const context = this.#context;
    const [x = 0, y = 0, rightX = 0, rightY = 0, topX = 0, topY = 0] = points;
    context.save();
    context.transform(rightX - x, rightY - y, x - topX, y - topY, x, y);
    context.globalAlpha = (color & 0xff) / 0xff;
    if (image) {
      paintImage(context, image, round);
    } else {
      const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
      GLOW_FALLOFF.forEach((share, step) =>
        gradient.addColorStop(step / 4, cssColor((color & ~0xff) | (share * 0xff))),
      );
      context.fillStyle = gradient;
      context.fillRect(-1, -1, 2, 2);
    }
    context.restore();
  }
}
