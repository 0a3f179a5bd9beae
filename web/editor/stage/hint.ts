// One line over the stage that says what to try next.
import { html, nothing } from "lit";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";

const CLICK = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";

function hintFor({ directing, player, state, rules }: Studio): string | undefined {
  const id = directing.selected?.id;
  if (directing.isAiming) {
    return CLICK === "Tap" ? "Drag to aim, and lift to throw" : "Click to throw. Esc cancels.";
  }
  if (player.paused) return "Paused. Orders wait until you play or step.";
  const hasOwnControls = rules.waitsFor("clicked") || rules.waitsFor("key_pressed");
  if (directing.hasGivenOrder || hasOwnControls) return undefined;
  if (id)
    return `${CLICK} the floor to send ${id} there, or a prop to pick it up. Or drag someone.`;
  return state.stickmen.length > 0 ? `${CLICK} a stickman to direct it.` : undefined;
}

class StageHint extends Panel {
  protected readonly topics = ["directing", "playback", "rules"] as const;

  protected view(studio: Studio) {
    const hint = hintFor(studio);
    return hint ? html`<p>${hint}</p>` : nothing;
  }
}

customElements.define("stage-hint", StageHint);
