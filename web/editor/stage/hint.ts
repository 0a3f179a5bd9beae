// One line over the stage that says what to try next.
import { html, nothing } from "lit";
import { Lightbulb } from "lucide";
import { TICKS_PER_SECOND } from "stickstage";
import { icon } from "../buttons.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { IS_TOUCH } from "./targets.js";

const CLICK = IS_TOUCH ? "Tap" : "Click";
/** For longer, a hint would cover a story's pictures. */
const STORY_HINT_TICKS = 4 * TICKS_PER_SECOND;

function buildHint({ building, player, stage, story }: Studio): string | undefined {
  const sorts = building.things.map(({ sort }) => sort);
  if (!player.paused) return undefined;
  if (sorts.length === 0) return `${IS_TOUCH ? "Tap" : "Drag in"} a figure to begin.`;
  if (stage.tick > 0) return "Edits change how things start. The stage shows what then follows.";
  if (!sorts.includes("stickman")) return "Add a figure to direct, or press Play to watch.";
  if (sorts.length === 1) return "Now add a prop.";
  const isDirected =
    story.cards.length > 0 || building.things.some(({ written }) => written.actions);
  return isDirected ? undefined : "When the stage is set, choose Direct to give orders.";
}

function directHint(studio: Studio): string | undefined {
  const { directing, player, stage, state, story, rules, transport } = studio;
  const id = directing.selected?.id;
  if (directing.isAiming) {
    return IS_TOUCH ? "Drag to aim, and lift to throw." : "Click to throw. Esc cancels.";
  }
  if (rules.isGame && !player.paused) return undefined;
  if (!id) return state.stickmen.length > 0 ? `${CLICK} a figure to direct it.` : undefined;
  if (story.cards.length > 2) {
    const isNew = transport.isOnShow && stage.tick < STORY_HINT_TICKS;
    return isNew ? `${CLICK} a card to change the story.` : undefined;
  }
  if (directing.hasGivenOrder) return player.paused ? "Press Play to watch." : undefined;
  if (player.paused) return `${CLICK} the floor or a thing to tell ${id} what to do.`;
  return `Drag someone, or ${CLICK.toLowerCase()} anything to give ${id} an order.`;
}

class StageHint extends Panel {
  protected readonly topics = ["directing", "playback", "rules", "workspace", "time"] as const;

  protected view(studio: Studio) {
    const { workspace } = studio;
    if (workspace.picking) {
      return html`<p class="asks">
        Pick ${workspace.picking.prompt}
        <button @click=${() => workspace.change({ picking: undefined })}>Cancel</button>
      </p>`;
    }
    const hint = workspace.mode === "build" ? buildHint(studio) : directHint(studio);
    return hint ? html`<p>${icon(Lightbulb)}${hint}</p>` : nothing;
  }
}

customElements.define("stage-hint", StageHint);
