// The event log.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { TICKS_PER_SECOND } from "stickstage";
import type { LogEntry } from "../model/event-log.js";
import type { Studio } from "../model/studio.js";
import { eventInWords, isTrouble } from "../words/events.js";
import { Panel, sentence } from "./panel.js";

function line({ catalogue }: Studio, { event, firstTick, count }: LogEntry) {
  return html`<li class=${isTrouble(event) ? "trouble" : ""}>
    <span class="clock">${(firstTick / TICKS_PER_SECOND).toFixed(1)} s</span>
    <span class="words">${sentence(eventInWords(catalogue, event))}</span>
    ${count > 1 ? html`<span class="count">×${count.toLocaleString("en")}</span>` : nothing}
  </li>`;
}

class EventPanel extends Panel {
  protected readonly topics = ["time"] as const;

  protected view(studio: Studio) {
    return html`
      <div class="heading">
        <h2>Events</h2>
        <span class="help">Newest first</span>
      </div>
      <ol class="scrolls" tabindex="0" aria-label="Event log">
        ${repeat(
          studio.log.entries,
          (entry) => entry,
          (entry) => guard([entry.count], () => line(studio, entry)),
        )}
      </ol>
    `;
  }
}

customElements.define("event-panel", EventPanel);
