// The palette, and the list of what is on the stage.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import {
  Box,
  type IconNode,
  PersonStanding,
  RectangleHorizontal,
  SquareDashed,
  TreePine,
  Type,
} from "lucide";
import { icon } from "../buttons.js";
import { isOnStage, type Thing } from "../model/building.js";
import type { Studio } from "../model/studio.js";
import { boxOf } from "../stage/snapping.js";
import { ownTiles } from "../workshop/own-tiles.js";
import { IS_NARROW } from "./dock.js";
import { palette } from "./palette.js";
import { Panel } from "./panel.js";

const MOST_LISTED = 300;
const SORT_ICONS: Record<string, IconNode> = {
  stickman: PersonStanding,
  prop: Box,
  solid: RectangleHorizontal,
  zone: SquareDashed,
  label: Type,
  scenery: TreePine,
};

function listItem(studio: Studio, thing: Thing) {
  const { workspace, viewfinder } = studio;
  const { id, sort, outline } = thing;
  const choose = ({ shiftKey, ctrlKey, metaKey }: MouseEvent) => {
    if (workspace.picking) return void workspace.offerPick({ id, point: outline.origin });
    if (shiftKey || ctrlKey || metaKey) return toggle();
    if (sort !== "stickman") workspace.setMode("build");
    workspace.select([id]);
    if (workspace.mode !== "build") return;
    if (isOnStage(thing)) viewfinder.reveal(boxOf([thing]));
    if (!IS_NARROW.matches) workspace.change({ tab: "properties" });
  };
  const toggle = () => {
    workspace.setMode("build");
    workspace.toggle(id);
  };
  const isSelected = workspace.selection.includes(id);
  return html`<li class=${isSelected ? "selected" : ""}>
    <button class="quiet" @click=${choose}>
      ${icon(SORT_ICONS[sort] ?? Box)}<span>${id}</span>
    </button>
    <input
      type="checkbox"
      aria-label="Select ${id}"
      .checked=${live(isSelected)}
      @change=${toggle}
    />
  </li>`;
}

class LibraryPanel extends Panel {
  protected readonly topics = ["document", "workspace", "shelf"] as const;

  protected view(studio: Studio) {
    const rank = ({ sort }: Thing) => Object.keys(SORT_ICONS).indexOf(sort);
    const things = studio.building.things.sort((a, b) => rank(a) - rank(b));
    const unlisted = things.length - MOST_LISTED;
    return html`<div class="palette scrolls">
        <h2 class="unseen">Add</h2>
        ${palette(studio)}${ownTiles(studio)}
      </div>
      <div class="outline scrolls">
        <h3>On stage</h3>
        <ol>
          ${things.slice(0, MOST_LISTED).map((thing) => listItem(studio, thing))}
        </ol>
        ${things.length === 0 ? html`<p class="help">Nothing yet.</p>` : nothing}
        ${unlisted > 0 ? html`<p class="help">And ${unlisted} more.</p>` : nothing}
      </div>`;
  }
}

customElements.define("library-panel", LibraryPanel);
