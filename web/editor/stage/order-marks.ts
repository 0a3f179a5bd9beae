// The overlay while directing: who is selected, where it will go and throw, and the aim of a throw.
import { nothing, svg } from "lit";
import { type Command, type Point, type StickmanState } from "stickstage";
import { partsOf } from "../model/json.js";
import type { Span } from "../timeline/report.js";
import { spanTrouble } from "../words/events.js";
import { ghost, silhouette } from "./build-marks.js";
import { walksAtOnce } from "./clicks.js";
import { type Canvas, caption, flag, pointsOf, shift } from "./marks.js";
import { aimAt, groundAt, IS_TOUCH, targetAt } from "./targets.js";

const HEAD_CLEARANCE = 0.22;
const MOST_ROUTES = 12;
const NO_ARC = { pending: "", refused: "Nothing to throw by then" };

function selectionMark({ project }: Canvas, man: StickmanState) {
  const top = Math.max(...Object.values(man.joints).map(([, y]) => y)) + HEAD_CLEARANCE;
  // The name would cover a balloon's tail.
  return svg`<g class="selection" transform=${shift(project([man.joints.head[0], top]))}
    opacity=${man.speech ? 0 : 1}>
    <path d="M0 -2 -5 -10H5Z" /><text y="-16">${man.id}</text>
  </g>`;
}

function ring({ studio, project, pixelsPerMetre }: Canvas, id: unknown) {
  const prop = studio.state.props.find((each) => each.id === id);
  if (!prop || prop.held_by) return nothing;
  const radius = Math.max(12, 0.22 * pixelsPerMetre);
  return svg`<circle class="ring" r=${radius} transform=${shift(project(prop.center))} />`;
}

function spotOf({ studio, project }: Canvas, { target_position }: Command): Point | undefined {
  const [x, y] = partsOf(target_position);
  if (typeof x !== "number") return undefined;
  return project(typeof y === "number" ? [x, y] : groundAt(studio, x));
}

function orderMark(canvas: Canvas, order: Command) {
  const pixel = spotOf(canvas, order);
  if (!pixel) return ring(canvas, order.target_prop_id);
  if (order.type === "walk_to") return flag(pixel);
  return svg`<path class="cross" d="M-5 -5 5 5M5 -5 -5 5" transform=${shift(pixel)} />`;
}

/** At the spot that a card names, where it can be dragged. */
function cardMark(canvas: Canvas, card: Command, handle: string, number: number) {
  const pixel = spotOf(canvas, card);
  if (!pixel) return nothing;
  return svg`<g class="pin" data-handle=${handle} transform=${shift(pixel)}>
    <circle class="reach" r=${IS_TOUCH ? 20 : 12} /><circle r="9" /><text y="4">${number}</text>
  </g>`;
}

/** Numbered in the order that the figure is given them. */
function cardMarks(canvas: Canvas) {
  const { directing, story } = canvas.studio;
  const own = directing.cards.map((card, index) =>
    cardMark(canvas, card, `own ${index}`, index + 1),
  );
  const its = story.cards.flatMap(({ main: { order } }, index) =>
    order?.actor && order.actor === directing.selected?.id && spotOf(canvas, order)
      ? { order, index }
      : [],
  );
  return [
    own,
    its.map(({ order, index }, i) => cardMark(canvas, order, `story ${index}`, own.length + i + 1)),
  ];
}

function route(canvas: Canvas, span: Span) {
  const { path, flight } = span;
  const line = (kind: string, points: Point[] = []) =>
    points.length > 1
      ? svg`<polyline class="${kind} ${spanTrouble(span) ? "fails" : ""}"
          points=${pointsOf(canvas, points)} />`
      : nothing;
  return [line("path", path), line("flight", flight)];
}

function routes(canvas: Canvas, man: StickmanState) {
  const { chronicle, player, stage } = canvas.studio;
  const { tick } = stage;
  const isShown = ({ actor, to = Infinity, card, line }: Span) =>
    actor === man.id && (to >= tick || (player.paused && (card ?? line) !== undefined));
  const spans = chronicle.report.spans.filter(isShown);
  return spans.slice(0, player.paused ? MOST_ROUTES : 2).map((span) => route(canvas, span));
}

function walkMark(canvas: Canvas, x: number, pixel: Point) {
  const { points = [], reachable = true } = canvas.studio.directing.previewWalk(x) ?? {};
  const end = (reachable && points.at(-1)) || groundAt(canvas.studio, x);
  return svg`<polyline class="path ${reachable ? "" : "fails"}" points=${pointsOf(canvas, points)} />
    ${reachable ? flag(canvas.project(end)) : caption(canvas, pixel, "No way there")}`;
}

function hoverMark(canvas: Canvas, pixel: Point) {
  const { studio } = canvas;
  const target = targetAt(studio, pixel);
  const man = studio.directing.selected;
  studio.surface.dataset.intent = target.id ? "click" : "";
  if (walksAtOnce(studio, target)) return walkMark(canvas, target.point[0], pixel);
  if (target.id === undefined || target.id === man?.id) return nothing;
  return [ring(canvas, target.id), caption(canvas, pixel, target.id)];
}

function aimMark(canvas: Canvas, pixel: Point) {
  const target = aimAt(canvas.studio, pixel);
  const answer = canvas.studio.directing.previewThrow(target);
  const preview = typeof answer === "string" ? undefined : answer;
  const landing = preview?.points.at(-1);
  const reticle = canvas.project(target);
  const isShort = preview?.in_range === false || answer === "refused";
  const label = typeof answer === "string" ? NO_ARC[answer] : isShort ? "Out of range" : "In range";
  canvas.studio.surface.dataset.intent = "aim";
  const thrower = canvas.studio.building.thing(canvas.studio.directing.selected?.id);
  const origin = preview?.stand;
  return svg`${thrower && origin && silhouette(canvas, { ...thrower, outline: { ...thrower.outline, origin } })}
  <g class="aim ${isShort ? "out-of-range" : ""}">
    <polyline points=${pointsOf(canvas, preview?.points ?? [])} />
    ${landing && svg`<circle class="landing" r="4" transform=${shift(canvas.project(landing))} />`}
    <g class="reticle" transform=${shift(reticle)}>
      <circle r="11" />
      <path d=${isShort ? "M-5 -5 5 5M5 -5 -5 5" : "M0 -17v10M0 17v-10M-17 0h10M17 0h-10"} />
    </g>
    ${caption(canvas, reticle, label)}
  </g>`;
}

export function orderMarks(canvas: Canvas, pointedAt: Point | undefined) {
  const { building, directing, player, workspace } = canvas.studio;
  const { selected: man, isAiming } = directing;
  const dragged = building.thing(workspace.dragged[0]);
  const queued = directing.queue.map((order) => orderMark(canvas, order));
  const pins = player.paused ? cardMarks(canvas) : [];
  return svg`${dragged && ghost(canvas, dragged)}
    <g class="routes">${man && routes(canvas, man)}</g>
    <g class="orders">${queued}${pins}</g>
    ${man && selectionMark(canvas, man)}
    <g class="hover">${pointedAt && !isAiming ? hoverMark(canvas, pointedAt) : nothing}</g>
    ${workspace.cursor && isAiming ? aimMark(canvas, workspace.cursor.at) : nothing}`;
}
