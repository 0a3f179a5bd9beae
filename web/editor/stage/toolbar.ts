// The controls along the top of the stage: the mode, the selection's tools and the view.
import { html, nothing } from "lit";
import {
  Clapperboard,
  Copy,
  Hammer,
  HandGrab,
  type IconNode,
  Layers,
  Magnet,
  Trash2,
  Video,
  ZoomIn,
  ZoomOut,
} from "lucide";
import { OVERLAYS } from "stickstage";
import { icon, iconButton, iconToggle } from "../buttons.js";
import { repeatable } from "../double-clicks.js";
import { checkbox } from "../forms/controls.js";
import { grippable } from "../model/grips.js";
import type { Studio } from "../model/studio.js";
import type { Mode } from "../model/workspace.js";
import { Panel } from "../panels/panel.js";
import { ZOOM_STEP } from "./shortcuts.js";

const OVERLAY_LABELS: Record<string, string> = {
  keys: "The scene’s keys",
  bodies: "Bodies and joints",
  ik: "IK targets",
  attention: "Attention",
  bids: "Behaviour bids",
  timing: "Tick time",
};

class StageToolbar extends Panel {
  protected readonly topics = ["workspace", "document"] as const;
  readonly #overlays = new Set<string>();

  protected view(studio: Studio) {
    const { building, viewfinder, workspace } = studio;
    const modeButton = (mode: Mode, shape: IconNode, label: string) =>
      html`<button aria-pressed=${workspace.mode === mode} @click=${() => workspace.setMode(mode)}>
        ${icon(shape)}${label}
      </button>`;
    const hasSelection = building.selected.length > 0;
    const { snaps, showsGrip } = workspace;
    const toggleGrip = () => workspace.change({ showsGrip: !showsGrip, tab: "properties" });
    return html`
      <div class="segments" role="group" aria-label="Mode">
        ${modeButton("build", Hammer, "Build")}${modeButton("direct", Clapperboard, "Direct")}
      </div>
      ${
        workspace.mode === "build"
          ? html`<div class="cluster" role="group" aria-label="Selection">
              ${iconToggle(Magnet, "Snap", snaps, () => workspace.change({ snaps: !snaps }))}
              ${grippable(building.selected) && iconToggle(HandGrab, "Move the grip", showsGrip, toggleGrip)}
              ${iconButton(Copy, "Duplicate", () => building.duplicate(), hasSelection)}
              ${iconButton(Trash2, "Delete selection", () => building.delete(), hasSelection)}
            </div>`
          : nothing
      }
      <span class="spring"></span>
      <div class="cluster" role="group" aria-label="View">
        <span class="wide-only">
          ${repeatable(
            iconButton(ZoomOut, "Zoom out", () => viewfinder.zoom(1 / ZOOM_STEP)),
            iconButton(ZoomIn, "Zoom in", () => viewfinder.zoom(ZOOM_STEP)),
          )}
        </span>
        ${iconButton(Video, "Back to the scene’s camera", () => viewfinder.release(), viewfinder.isHeld)}
        <button
          class="quiet square"
          popovertarget="overlays"
          aria-label="Overlays"
          title="Overlays"
        >
          ${icon(Layers)}
        </button>
      </div>
      <div id="overlays" class="menu" popover role="group" aria-label="Overlays">
        <p>Draw over the stage</p>
        ${OVERLAYS.map((name) =>
          checkbox(OVERLAY_LABELS[name] ?? name, this.#overlays.has(name), (isOn) => {
            this.#overlays[isOn ? "add" : "delete"](name);
            studio.player.overlays = [...this.#overlays].join(" ");
          }),
        )}
      </div>
    `;
  }
}

customElements.define("stage-toolbar", StageToolbar);
