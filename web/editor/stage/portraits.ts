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
  framing?: Framing | ((state: State) => Framing);
}

/** Returns the state that was drawn, or undefined where the engine refuses the scene. */
export function portray({ checker }: Studio, canvas: HTMLCanvasElement, sitting: Sitting) {
  const { scene, ticks, width, height, framing } = sitting;
  return unlessRefused(() => {
    checker.load(scene);
    checker.step(ticks);
    const state = checker.state();
    checker.drawTo(canvas, {
      width,
      height,
      pixelRatio: devicePixelRatio,
      framing: typeof framing === "function" ? framing(state) : framing,
    });
    return state;
  });
}
