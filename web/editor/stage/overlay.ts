// Everything that the page draws over the engine's picture.
import { html, nothing, svg } from "lit";
import type { Point } from "stickstage";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { buildMarks } from "./build-marks.js";
import { type Canvas, caption, shift } from "./marks.js";
import { orderMarks } from "./order-marks.js";
import { IS_TOUCH, targetAt } from "./targets.js";

function pickMark(canvas: Canvas, pixel: Point) {
  const { building, surface, workspace } = canvas.studio;
  const { id, point } = targetAt(canvas.studio, pixel);
  const fits = id !== undefined && workspace.picking?.accepts.includes(building.sortOf(id));
  surface.dataset.intent = "pick";
  if (fits) return caption(canvas, pixel, id);
  return workspace.picking?.takesPoint ? caption(canvas, pixel, point.join(", ")) : nothing;
}

class StageOverlay extends Panel {
  protected readonly topics = ["frame", "directing", "workspace", "chronicle"] as const;

  protected view(studio: Studio) {
    const { surface, viewfinder, workspace } = studio;
    const { cursor, picking, menu, mode } = workspace;
    const { pixelsPerMetre } = viewfinder.framing;
    const canvas = { studio, project: viewfinder.projector(), pixelsPerMetre };
    const isPointing = cursor?.by === "keyboard" || (!IS_TOUCH && surface.matches(":hover"));
    const pointedAt = isPointing && !menu ? cursor?.at : undefined;
    surface.dataset.intent = "";
    const marks = mode === "build" ? buildMarks : orderMarks;
    return html`<svg aria-hidden="true">
      ${marks(canvas, picking ? undefined : pointedAt)}
      ${picking && pointedAt ? pickMark(canvas, pointedAt) : nothing}
      ${menu && svg`<circle class="cursor" r="4" transform=${shift(menu.pixel)} />`}
      ${
        cursor?.by === "keyboard" && !studio.directing.isAiming
          ? svg`<circle class="cursor" r="6" transform=${shift(cursor.at)} />`
          : nothing
      }
    </svg>`;
  }
}

customElements.define("stage-overlay", StageOverlay);
