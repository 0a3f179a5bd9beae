// The pins of links, while building. A fixed one can always be dragged, and the selection's too.
import { nothing, svg } from "lit";
import { distance, nearestIn } from "../model/geometry.js";
import { type End, isHinge, isMover, type Link, middleOn, pinsOf } from "../model/links.js";
import { type Canvas, pointsOf, shift } from "./marks.js";
import { IS_TOUCH } from "./targets.js";

const REACH = IS_TOUCH ? 16 : 9;
const STEM = IS_TOUCH ? 46 : 36;
const MOST_LINKS = 200;

/** Shows what a pin belongs to, where it lies outside that thing. */
function arm(canvas: Canvas, { thing, point }: End) {
  const foot = thing ? nearestIn(thing.outline, point) : point;
  return distance(foot, point) * canvas.pixelsPerMetre > 3
    ? svg`<polyline class="arm" points=${pointsOf(canvas, [foot, point])} />`
    : nothing;
}

/** In the middle of a thing, a drag means the thing. There the pin has a head that stands clear. */
function pinMark(canvas: Canvas, link: Link, { thing, point }: End, index: number) {
  const things = link.ends.flatMap((end) => end.thing ?? []);
  const isSelected = things.some(({ id }) => canvas.studio.workspace.selection.includes(id));
  const place = shift(canvas.project(point));
  if (!isSelected && thing) return svg`<circle class="link-pin" r="3.5" transform=${place} />`;
  const isInTheWay = things.some(
    (each) => distance(middleOn(each), point) * canvas.pixelsPerMetre < 2 * REACH,
  );
  const head = isInTheWay ? STEM : 0;
  const name = isHinge(link) ? "hinge" : isMover(thing) ? "end" : "fixed point";
  return svg`<g transform=${place}>
    <path class="stem" d="M0 0V${head}" /><circle class="link-pin" r="3.5" />
    <g class="pin" data-handle="link ${link.index} ${index}" transform=${shift([0, head])}>
      <title>Drag the ${name}</title><circle class="reach" r=${REACH} /><circle r="6" />
    </g>
  </g>`;
}

export function linkMarks(canvas: Canvas) {
  const { building, player, stage, workspace } = canvas.studio;
  if (!player.paused) return nothing;
  const isSelected = ({ ends }: Link) =>
    ends.some(({ thing }) => thing && workspace.selection.includes(thing.id));
  const { links } = building;
  // Later on, only the selection has ghosts that show where its things start.
  const shown = stage.tick === 0 && links.length <= MOST_LINKS ? links : links.filter(isSelected);
  return shown
    .slice(0, MOST_LINKS)
    .map((link) => [
      link.ends.map((end) => arm(canvas, end)),
      pinsOf(link).map((pin, index) => pinMark(canvas, link, pin, index)),
    ]);
}
