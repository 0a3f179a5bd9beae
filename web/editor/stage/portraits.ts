// Pictures of small scenes, drawn by the engine on the spare stage.
import type { Framing, State } from "stickstage";
import type { Json } from "../model/json.js";
import { unlessRefused } from "../model/refusals.js";
import type { Studio } from "../model/studio.js";

export interface Sitting {
  scene: Json | string;
  ticks: number;
  width: number;
  height: number;
  /** Left out, the screen's. */
  pixelRatio?: number;
  framing?: Framing | ((state: State) => Framing);
}

/** Returns the state that was drawn, or undefined where the engine refuses the scene. */
export function portray({ checker }: Studio, canvas: HTMLCanvasElement, sitting: Sitting) {
  const { scene, ticks, width, height, pixelRatio = devicePixelRatio, framing } = sitting;
  return unlessRefused(() => {
    checker.load(scene);
    checker.step(ticks);
    const state = checker.state();
    checker.drawTo(canvas, {
      width,
      height,
      pixelRatio,
      framing: typeof framing === "function" ? framing(state) : framing,
    });
    return state;
  });
}

let turn: Promise<unknown> = Promise.resolve();

/** A canvas that is drawn in its turn, once it is in view, so that the page answers meanwhile. */
export function portrayInTurn(studio: Studio, sitting: Sitting): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const draw = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    portray(studio, canvas, sitting);
    if (!(sitting.scene as Json).assets) return;
    await studio.checker.imagesReady;
    portray(studio, canvas, sitting);
  };
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    turn = turn.then(draw).catch(reportError);
  });
  watcher.observe(canvas);
  return canvas;
}
