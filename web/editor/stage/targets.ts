// What a click on the stage would do. The overlay shows it beforehand.
import type { Command, Point } from "stickstage";
import type { Studio } from "../model/studio.js";

const REACH_PIXELS = matchMedia("(pointer: coarse)").matches ? 22 : 12;
const CLIMB_STEP = 0.04;
const MOST_CLIMB_STEPS = 250;

export type Intent =
  | { kind: "select"; id: string }
  | { kind: "pick up"; id: string; order: Command }
  | { kind: "walk"; at: Point; order: Command };

export function pixelsPerMetre({ player }: Studio): number {
  return player.toScreen([1, 0])[0] - player.toScreen([0, 0])[0];
}

/** The world point under a pixel, to the centimetre, so that orders read well. */
export function pointAt({ player }: Studio, pixel: Point): Point {
  const [x, y] = player.toWorld(pixel);
  return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
}

/** Aiming into the floor means its surface. */
export function aimAt(studio: Studio, pixel: Point): Point {
  const [x, y] = pointAt(studio, pixel);
  return [x, y < 0 && studio.stage.pick([x, -0.01], 0) !== null ? 0 : y];
}

/** The top of the solid that is at a point, or undefined where none is. */
function topOfSolid({ stage }: Studio, [x, y]: Point, id: string): Point | undefined {
  let steps = 0;
  while (steps < MOST_CLIMB_STEPS && stage.pick([x, y + steps * CLIMB_STEP], 0) === id) steps++;
  return steps > 0 ? [x, Math.round((y + steps * CLIMB_STEP) * 100) / 100] : undefined;
}

export function intentAt(studio: Studio, pixel: Point): Intent | undefined {
  const { stage, state, directing, scenes } = studio;
  const point = pointAt(studio, pixel);
  const id = stage.pick(point, REACH_PIXELS / pixelsPerMetre(studio));
  const prop = state.props.find((each) => each.id === id);
  const man = state.stickmen.find((each) => each.id === (prop?.held_by ?? id));
  if (man) return { kind: "select", id: man.id };
  if (!directing.selected) return undefined;
  if (prop) {
    const order = { type: "pick_up_prop", target_prop_id: prop.id };
    return { kind: "pick up", id: prop.id, order };
  }
  const isSolid = id !== null && id !== "floor" && !scenes.document.isZone(id);
  const top = isSolid ? topOfSolid(studio, point, id) : undefined;
  const order = { type: "walk_to", target_position: top ?? point[0] };
  return { kind: "walk", at: top ?? groundAt(studio, point[0]), order };
}

/** Where to mark a bare x: on the floor, or failing that level with the walker. */
export function groundAt({ stage, directing }: Studio, x: number): Point {
  return [x, stage.pick([x, -0.3], 0) === "floor" ? 0 : (directing.selected?.position[1] ?? 0)];
}
