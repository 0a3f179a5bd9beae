// Pictures of small scenes, drawn by the engine on the spare stage.
import { type Framing, StageError, type State } from "stickstage";
import type { Json } from "../model/json.js";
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
  try {
    checker.load(scene);
    checker.step(ticks);
    const state = checker.state();
    checker.drawTo(canvas, {
      width,
      height,
      pixelRatio: Math.max(2, devicePixelRatio),
      framing: typeof framing === "function" ? framing(state) : framing,
    });
    return state;
  } catch (error) {
    if (error instanceof StageError) return undefined;
    throw error;
  }
}
