// The engine holding a figure in a key's pose, on a stage of its own, so that a move plays as it looks.
import type { Stage, Viewport } from "stickstage";
import { copyOf, type Json } from "../model/json.js";
import type { Joints } from "../model/posing.js";
import { unlessRefused } from "../model/refusals.js";
import type { Studio } from "../model/studio.js";
import type { Move } from "./move.js";

/** Long enough to get down to the floor. */
const TICKS_TO_SETTLE = 130;
const MOST_REMEMBERED = 200;

/** How the figure that the move is made on looks. Its colour may be replaced, for an onion skin. */
export function looksOf({ animator, building }: Studio): Json {
  const { figure, height, color, wear } = building.thing(animator.actor)?.whole ?? {};
  return copyOf({ figure, height, color, wear });
}

/** A scene of one figure at the origin, which plays the clip "it". */
export function soloScene({ document }: Studio, looks: Json, clip: Json, duration?: number): Json {
  const { figures, garments, assets } = document.playable;
  const stickmen = [
    { id: "it", position: [0, 0], ...looks, actions: [{ type: "play", clip: "it", duration }] },
  ];
  // The floor would be drawn, and would turn with a key that spins.
  const world = { background: "transparent", floor: false };
  const solids = [{ id: "ground", position: [0, -0.5], size: [100, 1], color: "transparent" }];
  return copyOf({ world, solids, figures, garments, assets, clips: { it: clip }, stickmen });
}

const remembered = new Map<string, Joints | undefined>();

/** Leaves `stage` in that pose. Where the key has the whole body go is left to the caller. */
function hold(studio: Studio, stage: Stage, looks: Json, pose: Json): Joints | undefined {
  const clip = { repeat: [0, 0.1], keys: [0, 0.1].map((at) => ({ ...pose, at })) };
  return unlessRefused(() => {
    stage.load(soloScene(studio, looks, clip, 10));
    stage.step(TICKS_TO_SETTLE);
    return stage.state().stickmen[0]?.joints;
  });
}

function heldPose({ keys }: Move, index: number): Json {
  const frontal = keys.some((key) => key.frontal) || undefined;
  return {
    ...keys[index],
    frontal,
    at: undefined,
    strike: undefined,
    travel: undefined,
    spin_deg: undefined,
  };
}

/** For the plain figure, in whose measures a key is written. */
export function plainJoints(studio: Studio, move: Move, index: number): Joints | undefined {
  const pose = heldPose(move, index);
  const name = JSON.stringify(pose);
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(name)) remembered.set(name, hold(studio, studio.checker, {}, pose));
  return remembered.get(name);
}

/** A canvas that shows one key, and is drawn again only when that has changed. */
export class Mannequin {
  readonly canvas = document.createElement("canvas");
  joints: Joints | undefined;
  #shown = "";

  show(studio: Studio, looks: Json, move: Move, index: number, port: Viewport): void {
    const pose = heldPose(move, index);
    const wanted = JSON.stringify([looks, pose, port]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.joints = hold(studio, studio.checker, looks, pose);
    studio.checker.drawTo(this.canvas, port);
  }
}
