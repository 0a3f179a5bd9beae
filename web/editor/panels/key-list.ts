// The list of keys and gestures.
import { html } from "lit";
import { Keyboard } from "lucide";
import { icon } from "../buttons.js";
import type { Studio } from "../model/studio.js";
import { isTyping } from "../stage/keys.js";
import { SHORTCUTS } from "../stage/shortcuts.js";
import { Panel } from "./panel.js";

const OTHERS = [
  { label: "Shift + click", does: "Give the order now, cancelling the queue" },
  { label: "← ↑ → ↓", does: "On the stage, move a cursor" },
  { label: "Enter", does: "On the stage, click at the cursor" },
  { label: "?", does: "Show this list" },
];

class KeyList extends Panel {
  protected readonly topics = [];

  override attach(studio: Studio): void {
    super.attach(studio);
    addEventListener("keydown", (event) => {
      if (event.key !== "?" || isTyping(event)) return;
      this.querySelector<HTMLElement>("[popover]")?.togglePopover();
    });
  }

  protected view() {
    return html`
      <button class="quiet" popovertarget="keys">
        ${icon(Keyboard)}<span class="wide-only">Keys</span>
      </button>
      <section id="keys" popover aria-label="Keys">
        <h2>Keys</h2>
        <dl>
          ${[...SHORTCUTS, ...OTHERS].map(
            ({ label, does }) =>
              html`<dt><kbd>${label}</kbd></dt>
                <dd>${does}</dd>`,
          )}
        </dl>
        <p class="help">A key that the scene’s rules use goes to the scene instead.</p>
      </section>
    `;
  }
}

customElements.define("key-list", KeyList);
