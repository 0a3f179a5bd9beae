// Arithmetic in a field that the engine works out once, as it reads the scene.
import type { Json } from "../model/json.js";
import { unlessRefused } from "../model/refusals.js";
import type { Studio } from "../model/studio.js";

const RESULT = "the formula's result";

/** The number that it comes to, since the stage's handles need one. A mistake stays, for the engine to name. */
export function workedOut({ checker, document }: Studio, typed: string): unknown {
  const scene = document.playable;
  const result = unlessRefused(() => {
    checker.load({ ...scene, variables: { ...(scene.variables as Json), [RESULT]: typed } });
    return checker.state().variables[RESULT];
  });
  return result ?? typed;
}
