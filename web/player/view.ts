import type { Engine } from "./engine.js";
import { StageError } from "./error.js";
import { finiteNumber, toPoint, wrongType } from "./input.js";
import { Rasteriser } from "./rasteriser.js";
import { Canvas2d } from "./canvas2d.js";
import type { Point } from "./types.js";
import type { Address } from "./wasm.js";

/** The world point at the middle of a viewport, and the scale in CSS pixels. */
export interface Framing {
  center: Point;
  pixelsPerMetre: number;
}

/** In the order of their bits in src/view/draw/draw_list.h. */
export const OVERLAYS = ["keys", "bodies", "ik", "attention", "bids", "timing"] as const;
export type Overlay = (typeof OVERLAYS)[number];

const UNCROPPED = 1 << OVERLAYS.length;

export interface Viewport {
  /** CSS pixels. */
  width: number;
  height: number;
  /** Canvas pixels to a CSS pixel; 1 if left out. */
  pixelRatio?: number;
  /** 0 shows the tick before; 1, or none, the present one. */
  between?: number;
  /** Replaces the scene's camera. */
  framing?: Framing | null;
  /** Key bindings and debug views, drawn over the scene. */
  overlays?: readonly Overlay[];
  /** Shades what lies outside the scene's `aspect`, in place of leaving it blank. */
  uncropped?: boolean;
  /** Leaves out shakes, flashes, trails and drifting. */
  reducedMotion?: boolean;
}

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

// The painter smooths its own edges.
const GL_SETTINGS = { antialias: false, depth: false };

function positive(value: unknown, path: string): number {
  if (finiteNumber(value, path) > 0) return value as number;
  throw new StageError("out_of_range", `expected a number above 0, found ${value as number}`, {
    path,
  });
}

function overlayBit(name: Overlay): number {
  if (OVERLAYS.includes(name)) return 1 << OVERLAYS.indexOf(name);
  const detail = `no overlay ${JSON.stringify(name)}; there are ${OVERLAYS.join(", ")}`;
  throw new StageError("unknown_choice", detail, { path: "overlays" });
}

/** Hands a viewport to the engine. Returns its address, which serves until the next call. */
export function sendViewport({ wasm, tickMs }: Engine, port: Viewport): Address {
  if (!port) throw wrongType("", "a viewport, such as { width, height }", port);
  const { width, height, between = 1, framing, overlays = [] } = port;
  if (!Array.isArray(overlays)) throw wrongType("overlays", "a list of names", overlays);
  return wasm._bridge_viewport(
    Math.max(1, finiteNumber(width, "width")),
    Math.max(1, finiteNumber(height, "height")),
    finiteNumber(between, "between"),
    ...toPoint(framing?.center ?? [0, 0]),
    framing ? positive(framing.pixelsPerMetre, "framing.pixelsPerMetre") : 0,
    overlays.map(overlayBit).reduce((bits, bit) => bits | bit, port.uncropped ? UNCROPPED : 0),
    tickMs,
    Number(!!port.reducedMotion),
  );
}

/** Makes the draw list. `scale` is the canvas pixels that are asked for, to one of the list's. */
function sketch(engine: Engine, port: Viewport) {
  const { wasm, stage } = engine;
  wasm.rasteriser ??= new Rasteriser();
  const list = wasm._stickstage_draw(stage, sendViewport(engine, port));
  return { list, scale: positive(port.pixelRatio ?? 1, "pixelRatio") };
}

function resize(canvas: Canvas, port: Viewport, scale: number): void {
  for (const side of ["width", "height"] as const) {
    const pixels = Math.max(1, Math.round(port[side] * scale));
    if (canvas[side] !== pixels) canvas[side] = pixels;
  }
}

export function drawIn2D(engine: Engine, canvas: Canvas, port: Viewport): void {
  if (!canvas?.getContext) throw wrongType("canvas", "a canvas", canvas);
  const context = (canvas as OffscreenCanvas).getContext("2d");
  if (!context) throw new StageError("no_canvas", "this canvas gives no 2D context");
  const { list, scale } = sketch(engine, port);
  resize(canvas, port, scale);
  context.save();
  context.resetTransform();
  engine.wasm.canvas2d = new Canvas2d(context, scale);
  engine.wasm._canvas2d_play(list, scale);
  engine.wasm.canvas2d = undefined;
  context.restore();
}

/** Draws a stage on a canvas, through SDL and WebGL. Made by `stage.createView`. */
export class StageView {
  #engine: Engine | undefined;
  readonly #canvas: Canvas;
  readonly #gl: WebGLRenderingContext;
  readonly #screen: Address;
  /** The last size asked for, and the scale at which the browser gave it. */
  #fitted = { asked: "", scale: 1 };

  /** @internal */
  constructor(engine: Engine, canvas: Canvas) {
    const { wasm } = engine;
    const gl = canvas.getContext("webgl", GL_SETTINGS) as WebGLRenderingContext | null;
    if (!gl) throw new StageError("no_webgl", "a view needs WebGL; `drawTo` does not");
    wasm.gl = gl;
    this.#screen = wasm._screen_open();
    wasm.gl = undefined;
    if (!this.#screen) {
      throw new StageError("no_webgl", `WebGL failed: ${engine.text(wasm._SDL_GetError())}`);
    }
    this.#canvas = canvas;
    this.#gl = gl;
    this.#engine = engine;
  }

  /** Sizes the canvas to the viewport, and draws the stage as it is now. */
  draw(port: Viewport): void {
    const engine = this.#engine;
    if (!engine) throw new StageError("destroyed", "this view has been destroyed");
    const { list, scale: wanted } = sketch(engine, port);
    const scale = this.#fit(port, wanted);
    const { width, height } = this.#canvas;
    if (!engine.wasm._screen_draw(this.#screen, list, width, height, scale)) {
      const cause = engine.text(engine.wasm._SDL_GetError());
      throw new StageError("cannot_draw", `cannot draw: ${cause}`);
    }
  }

  destroy(): void {
    this.#engine?.wasm._screen_close(this.#screen);
    this.#engine = undefined;
  }

  /** A browser may give a smaller drawing buffer than the canvas, which then shrinks to match. */
  #fit(port: Viewport, wanted: number): number {
    const [canvas, gl] = [this.#canvas, this.#gl];
    const asked = [port.width, port.height, wanted].join();
    let scale = asked === this.#fitted.asked ? this.#fitted.scale : wanted;
    resize(canvas, port, scale);
    const share = Math.min(
      gl.drawingBufferWidth / canvas.width,
      gl.drawingBufferHeight / canvas.height,
    );
    // A lost context has no buffer at all.
    if (share > 0 && share < 1) {
      scale = share * Math.min(canvas.width / port.width, canvas.height / port.height);
      resize(canvas, port, scale);
    }
    this.#fitted = { asked, scale };
    return scale;
  }
}
