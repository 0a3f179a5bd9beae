// A prop's grip, dragged on a drawing of the prop, beside the engine's picture of it in a hand.
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Point, State } from "stickstage";
import { slider } from "../forms/controls.js";
import type { Thing } from "../model/building.js";
import { type Box, boxAround, middleOf, minus, pointOf, shapesBox } from "../model/geometry.js";
import { gripAt, gripOf } from "../model/grips.js";
import { copyOf, type Json } from "../model/json.js";
import { unlessRefused } from "../model/refusals.js";
import type { Studio } from "../model/studio.js";
import { knob } from "../stage/knobs.js";
import { propShapes, viewBoxOf } from "../stage/pictures.js";
import { portray } from "../stage/portraits.js";

const SIDE = 140;
const TICKS_TO_PICK_UP = 240;
const HEAVIEST_SHOWN = 20;

function inHand(studio: Studio, prop: Json, { low, high }: Box): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const position = [0.3 - low[0], -low[1]];
  const scene = {
    world: { background: "transparent" },
    stickmen: [
      {
        id: "holder",
        position: [0, 0],
        color: "#7d8594",
        actions: [{ type: "pick_up_prop", target_prop_id: "it" }],
      },
    ],
    props: [{ ...prop, id: "it", position }],
  };
  const reach = Math.max(...minus(high, low));
  const framing = ({ stickmen: [man], props: [it] }: State) => ({
    center: middleOf(
      boxAround([man?.joints.neck ?? [0, 1], man?.joints.pelvis ?? [0, 1], it?.center ?? [0, 1]]),
    ),
    pixelsPerMetre: SIDE / Math.max(1.45, reach * 1.35),
  });
  portray(studio, canvas, { scene, ticks: TICKS_TO_PICK_UP, width: SIDE, height: SIDE, framing });
  return Object.assign(canvas, { role: "img", ariaLabel: "The prop in a hand" });
}

export function gripEditor(studio: Studio, thing: Thing) {
  const { whole } = thing;
  const outline = shapesBox(whole.shapes);
  const grip = gripOf(thing);
  const change = (changes: Json) =>
    unlessRefused(() =>
      studio.building.change("Grip", [thing], () => changes, { gesture: "grip" }),
    );
  const move = (to: Point) => change(gripAt(thing, to));
  const size = Math.max(...minus(outline.high, outline.low));
  const { shapes, color, hand } = whole;
  const prop = copyOf({
    shapes,
    color,
    hand,
    grip,
    mass: Math.min(Number(whole.mass), HEAVIEST_SHOWN),
  });
  const turn = (rotation_deg: number) => change({ grip: { ...grip, rotation_deg } });
  return html`<div class="grip-editor" role="group" aria-label="Grip">
    <figure>
      <svg viewBox=${viewBoxOf(outline, 0.14)}>
        <g transform="scale(1 -1)">
          ${propShapes(whole)}
          ${knob({ label: "Grip", at: pointOf(grip), radius: size / 19, step: size / 40, move })}
        </g>
      </svg>
      <figcaption>Drag the grip</figcaption>
    </figure>
    <figure>
      ${guard([JSON.stringify(prop)], () => inHand(studio, prop, outline))}
      <figcaption>
        ${slider("Angle in the hand", { min: -180, max: 180, step: 5 }, Number(grip.rotation_deg ?? 0), turn)}
      </figcaption>
    </figure>
  </div>`;
}
