// The overlay while building: the grid, outlines, ghosts of where things start, and handles.
import { nothing, svg } from "lit";
import type { Point } from "stickstage";
import { isOnStage, type Thing } from "../model/building.js";
import {
  boxAround,
  distance,
  minus,
  onStage,
  plus,
  pointOf,
  stageCorners,
  times,
  turned,
} from "../model/geometry.js";
import { gripOf, grippable, mirroredAs } from "../model/grips.js";
import { handlePoint } from "./drags.js";
import { linkMarks } from "./link-marks.js";
import { type Canvas, caption, pointsOf, shift } from "./marks.js";
import { propShapes, stickFigure } from "./pictures.js";
import { canStretch, canTurn, selectionOutline } from "./reshaping.js";
import { IS_TOUCH, thingAt } from "./targets.js";

const CORNERS: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const SIDES: Point[] = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];
const GRAB_RADIUS = IS_TOUCH ? 16 : 8;
const TURN_HANDLE_GAP = IS_TOUCH ? 40 : 28;
const MOST_GHOSTS = 50;

function grid({ studio, project, pixelsPerMetre }: Canvas) {
  const step =
    pixelsPerMetre * ([0.1, 0.5, 1, 5, 10, 50].find((m) => m * pixelsPerMetre > 36) ?? 100);
  const [x, y] = project([0, 0]);
  return svg`<pattern id="grid" x=${x - step / 2} y=${y - step / 2} width=${step} height=${step}
      patternUnits="userSpaceOnUse"><circle cx=${step / 2} cy=${step / 2} r="1" /></pattern>
    <rect width="100%" height="100%" fill=${studio.workspace.snaps ? "url(#grid)" : "none"} />`;
}

/** Shows where a thing starts, once it has left that place. */
export function ghost(canvas: Canvas, thing: Thing) {
  const { id, sort, outline } = thing;
  const { state } = canvas.studio;
  if ((sort !== "prop" && sort !== "stickman") || state.tick === 0) return nothing;
  const now = [...state.stickmen, ...state.props].find((each) => each.id === id);
  return now && distance(now.position, outline.origin) < 0.15 ? nothing : silhouette(canvas, thing);
}

export function silhouette(canvas: Canvas, { sort, whole, outline }: Thing) {
  const scale = canvas.pixelsPerMetre;
  const transform = `${shift(canvas.project(outline.origin))} scale(${scale} ${-scale}) rotate(${outline.degrees}) scale(${whole.mirrored ? -1 : 1} 1)`;
  return svg`<g class="ghost" transform=${transform}>
    ${sort === "prop" ? propShapes(whole) : stickFigure(Number(whole.height), whole.color)}
  </g>`;
}

function handles(canvas: Canvas, things: Thing[]) {
  const outline = selectionOutline(things);
  const [only, another] = things;
  const [width, height] = times(minus(outline.high, outline.low), canvas.pixelsPerMetre);
  const outward = ([across, up]: Point, gap: number): Point => {
    const [x, y] = turned([across * gap, up * gap], outline.degrees);
    return plus(canvas.project(onStage(outline, handlePoint(outline, [across, up]))), [x, -y]);
  };
  // On a small thing the handles stand clear, so that its middle can still be taken hold of.
  const gap = Math.max(0, GRAB_RADIUS + 8 - Math.min(width, height) / 2);
  const places = only && !another && canStretch(only) ? [...CORNERS, ...SIDES] : CORNERS;
  const [stem, knob] = [outward([0, 1], gap), outward([0, 1], gap + TURN_HANDLE_GAP)];
  return svg`<polygon class="frame" points=${CORNERS.map((corner) => outward(corner, gap)).join(" ")} />
    ${places.map(
      (place) => svg`<g class="handle" data-handle="size ${place.join(" ")}"
        transform="${shift(outward(place, gap))} rotate(${-outline.degrees})">
        <circle r=${GRAB_RADIUS} /><rect x="-4" y="-4" width="8" height="8" rx="2" />
      </g>`,
    )}
    ${
      things.some(canTurn)
        ? svg`<polyline class="frame" points=${[stem, knob].join(" ")} />
          <g class="handle" data-handle="turn" transform=${shift(knob)}>
            <circle r=${GRAB_RADIUS + 2} /><rect x="-5" y="-5" width="10" height="10" rx="5" />
          </g>`
        : nothing
    }`;
}

function gripHandle(canvas: Canvas, thing: Thing) {
  const pixel = canvas.project(onStage(thing.outline, mirroredAs(thing, pointOf(gripOf(thing)))));
  return svg`<g class="pin" data-handle="grip" transform=${shift(pixel)}>
    <circle class="reach" r=${GRAB_RADIUS + 6} /><circle r="7" />
  </g>${caption(canvas, pixel, "Grip")}`;
}

export function buildMarks(canvas: Canvas, pointedAt: Point | undefined) {
  const { studio } = canvas;
  const { building, player, workspace } = studio;
  const selected = player.paused ? building.selected.filter(isOnStage) : [];
  const gripped = workspace.showsGrip ? grippable(selected) : undefined;
  const hovered = pointedAt && thingAt(studio, pointedAt);
  const isNews = hovered && !workspace.selection.includes(hovered.id);
  const outlined = [...(selected.length > 1 ? selected : []), ...(isNews ? [hovered] : [])];
  const marquee = workspace.marquee && boxAround(workspace.marquee);
  const [width, height] = marquee ? minus(marquee.high, marquee.low) : [];
  studio.surface.dataset.intent = hovered ? "move" : "";
  return svg`${grid(canvas)}
    ${selected.slice(0, MOST_GHOSTS).map((thing) => ghost(canvas, thing))}
    ${outlined.map(
      ({ outline }) =>
        svg`<polygon class="outline" points=${pointsOf(canvas, stageCorners(outline))} />`,
    )}
    ${gripped && gripHandle(canvas, gripped)}
    ${selected.length > 0 && !marquee && !gripped ? handles(canvas, selected) : nothing}
    ${marquee || gripped ? nothing : linkMarks(canvas)}
    ${isNews ? caption(canvas, pointedAt, hovered.id) : nothing}
    ${marquee && svg`<rect class="marquee" transform=${shift(marquee.low)} width=${width} height=${height} />`}`;
}
