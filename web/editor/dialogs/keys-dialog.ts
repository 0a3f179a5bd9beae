// The list of keys that `?` opens.
import { html } from "lit";
import { MOD, type Shortcut, SHORTCUTS } from "../stage/shortcuts.js";
import { Dialog } from "./dialog.js";

type Line = Pick<Shortcut, "label" | "does">;

const ON_THE_STAGE: Line[] = [
  { label: "Arrows", does: "Move the cursor, or the selection" },
  { label: "Enter", does: "Click at the cursor" },
  { label: "Alt Arrows", does: "Pan" },
  { label: "Shift", does: "Larger steps; select more; order now" },
  { label: "Alt", does: "Drag without snapping" },
];

const IN_THE_STORY: Line[] = [
  { label: "Shift ↑ ↓", does: "Select more cards" },
  { label: "Alt Arrows", does: "Move a card, or its block" },
  { label: "Shift ← →", does: "Shorten or lengthen a block" },
  { label: `${MOD} C X V`, does: "Copy, cut and paste cards" },
];

const IN_A_MOVE: Line[] = [
  { label: "Space", does: "Play it, or pause" },
  { label: ", .", does: "Take the key before, or after" },
  { label: "K", does: "Add a key" },
  { label: "Esc", does: "Done" },
];

function group([title, lines]: [string, Line[]]) {
  const line = ({ label, does }: Line) =>
    html`<div>
      <dt>${does}</dt>
      <dd>${label.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dd>
    </div>`;
  return html`<section>
    <h3>${title}</h3>
    <dl>${lines.map(line)}</dl>
  </section>`;
}

class KeysDialog extends Dialog {
  protected readonly heading = "Keys";

  protected content() {
    return html`<div class="body scrolls" tabindex="0" role="group" aria-label="List of keys">
      <div class="key-groups">
        ${Object.entries({ ...SHORTCUTS, "On the stage": ON_THE_STAGE, "In the story": IN_THE_STORY, "Making a move": IN_A_MOVE }).map(group)}
      </div>
      <p class="help">While a scene plays, a key that its rules use goes to the scene.</p>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "keys-dialog": KeysDialog;
  }
}

customElements.define("keys-dialog", KeysDialog);
