// What a rehearsal makes of the scene. A note leads to its moment and its place.
import { html } from "lit";
import { type Note, TICKS_PER_SECOND } from "stickstage";
import { textOf, valueAt } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import type { Tab } from "../model/workspace.js";
import { Panel } from "../panels/panel.js";

interface Place {
  words: string;
  tab?: Tab;
  thing?: string;
}

function placeOf({ document }: Studio, path: string): Place {
  const [item = "", list, index] = /^(\w+)\[(\d+)\]/.exec(path) ?? [];
  const number = Number(index) + 1;
  if (list === "script") return { words: `Script, line ${number}`, tab: "script" };
  if (list === "rules") return { words: `Rule ${number}`, tab: "rules" };
  if (path === "duration") return { words: "Length" };
  const thing = list && textOf(valueAt(document.scene, `${item}.id`));
  return thing ? { words: thing, tab: "properties", thing } : { words: "Scene" };
}

function card(studio: Studio, { time, path, message }: Note) {
  const { words, tab = "notes", thing } = placeOf(studio, path);
  const visit = () => {
    studio.transport.scrubTo(time * TICKS_PER_SECOND);
    studio.workspace.change({ tab, ...(thing && { mode: "build", selection: [thing] }) });
  };
  return html`<li>
    <button @click=${visit}>
      <span class="place">${words}${time > 0 ? ` · ${time.toFixed(1)} s` : ""}</span>
      <span>${message}</span>
    </button>
  </li>`;
}

class NotesPanel extends Panel {
  protected readonly topics = ["notes"] as const;

  protected view(studio: Studio) {
    const { all, isCurrent } = studio.notes;
    return html`
      <div class="heading">
        <h2>Notes</h2>
        <span class="help">${isCurrent ? "From a rehearsal" : "Rehearsing…"}</span>
      </div>
      <ol class="scrolls" aria-label="Notes from the rehearsal" aria-busy=${!isCurrent}>
        ${all.map((note) => card(studio, note))}
        ${
          isCurrent && all.length === 0
            ? html`<li class="help">No notes: the scene plays as it is written.</li>`
            : ""
        }
      </ol>
    `;
  }
}

customElements.define("notes-panel", NotesPanel);
