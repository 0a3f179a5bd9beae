// Marks drawn over the picture: who is selected, where they are sent, and the aim of a throw.
import { html, nothing, svg } from "lit";
import type { Point, StickmanState } from "stickstage";
import type { Order } from "../model/directing.js";
import { partsOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { aimAt, groundAt, type Intent, intentAt, pixelsPerMetre } from "./targets.js";

const HEAD_CLEARANCE = 0.2;
// About half the widest caption.
const CAPTION_MARGIN = 70;

const shift = ([x, y]: Point) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

function caption({ surface }: Studio, [x, y]: Point, text: string) {
  const inView = Math.min(Math.max(x, CAPTION_MARGIN), surface.clientWidth - CAPTION_MARGIN);
  return svg`<text x=${inView} y=${y < 50 ? y + 34 : y - 24}>${text}</text>`;
}

function selectionMark(studio: Studio, man: StickmanState) {
  const top = Math.max(...Object.values(man.joints).map(([, y]) => y)) + HEAD_CLEARANCE;
  const above = studio.player.toScreen([man.joints.head[0], top]);
  return svg`<g class="selection" transform=${shift(above)}>
    <path d="M0 -4 -6 -13H6Z" /><text y="-19">${man.id}</text>
  </g>`;
}

function flag(pixel: Point) {
  return svg`<g class="flag" transform=${shift(pixel)}>
    <ellipse rx="9" ry="3" /><path d="M0 0V-22L12 -17.5 0 -13" />
  </g>`;
}

function propRing(studio: Studio, id: unknown) {
  const prop = studio.state.props.find((each) => each.id === id);
  if (!prop || prop.held_by) return nothing;
  const radius = Math.max(12, 0.22 * pixelsPerMetre(studio));
  return svg`<circle class="ring" r=${radius} transform=${shift(studio.player.toScreen(prop.center))} />`;
}

function orderMark(studio: Studio, order: Order) {
  const [x, y] = partsOf(order.target_position);
  if (typeof x !== "number") return propRing(studio, order.target_prop_id);
  const pixel = studio.player.toScreen(typeof y === "number" ? [x, y] : groundAt(studio, x));
  if (order.type === "walk_to") return flag(pixel);
  return svg`<path class="cross" d="M-5 -5 5 5M5 -5 -5 5" transform=${shift(pixel)} />`;
}

function hoverMark(studio: Studio, pixel: Point, intent: Intent) {
  if (intent.kind === "walk") return flag(studio.player.toScreen(intent.at));
  if (intent.id === studio.directing.selected?.id) return nothing;
  const verb = intent.kind === "select" ? "Select" : "Pick up";
  return [propRing(studio, intent.id), caption(studio, pixel, `${verb} ${intent.id}`)];
}

function aimMark(studio: Studio, pixel: Point) {
  const { player, directing } = studio;
  const target = aimAt(studio, pixel);
  const preview = directing.previewThrow(target);
  const flight = preview?.points.map((point) => player.toScreen(point)) ?? [];
  const landing = flight.at(-1);
  const reticle = player.toScreen(target);
  const isShort = preview?.in_range === false;
  const label = isShort ? "Out of range" : preview ? "In range" : "Once it is in hand";
  return svg`<g class="aim ${isShort ? "out-of-range" : ""}">
    <polyline points=${flight.join(" ")} />
    ${landing && svg`<circle class="landing" r="4" transform=${shift(landing)} />`}
    <g class="reticle" transform=${shift(reticle)}>
      <circle r="11" />
      <path d=${isShort ? "M-5 -5 5 5M5 -5 -5 5" : "M0 -17v10M0 17v-10M-17 0h10M17 0h-10"} />
    </g>
    ${caption(studio, reticle, label)}
  </g>`;
}

class StageOverlay extends Panel {
  protected readonly topics = ["frame", "directing"] as const;

  protected view(studio: Studio) {
    const { selected, queue, cursor, isAiming } = studio.directing;
    const isPointing = cursor?.by === "keyboard" || studio.surface.matches(":hover");
    const intent = cursor && isPointing && !isAiming ? intentAt(studio, cursor.at) : undefined;
    studio.surface.dataset.intent = isAiming ? "aim" : (intent?.kind ?? "");
    return html`<svg aria-hidden="true">
      <g class="orders">${queue.map((order) => orderMark(studio, order))}</g>
      ${selected && selectionMark(studio, selected)}
      <g class="hover">${cursor && intent && hoverMark(studio, cursor.at, intent)}</g>
      ${cursor && isAiming ? aimMark(studio, cursor.at) : nothing}
      ${
        cursor?.by === "keyboard" && !isAiming
          ? svg`<circle class="cursor" r="6" transform=${shift(cursor.at)} />`
          : nothing
      }
    </svg>`;
  }
}

customElements.define("stage-overlay", StageOverlay);
