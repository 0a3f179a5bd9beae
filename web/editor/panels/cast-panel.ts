// Who is selected, what they can be told, and what they are doing.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { StickmanState } from "stickstage";
import { checkbox, dropdown } from "../forms/controls.js";
import type { Order } from "../model/directing.js";
import { textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { amountInWords, capitalised, choiceInWords, spaced } from "../words/glossary.js";
import { phrase } from "../words/phrases.js";
import { aimOptions, clipChooser, orderButtons, pickUpList } from "./orders.js";
import { Panel, sentence } from "./panel.js";

const MOST_CAST_BUTTONS = 6;
// The engine allows far more, but a slider that long could not be set finely.
const SLIDERS = [
  { property: "rest_timeout", end: 10, step: 0.1 },
  { property: "transition_duration", end: 3, step: 0.05 },
];

function castList({ state, directing }: Studio) {
  const selectedId = directing.selected?.id;
  const ids = state.stickmen.map(({ id }) => id);
  if (ids.length > MOST_CAST_BUTTONS) {
    const options = ["", ...ids].map((id) => ({ value: id, label: id || "Nobody" }));
    const choose = (id: string) => directing.select(id || undefined);
    return dropdown({ label: "Selected stickman" }, options, selectedId ?? "", choose);
  }
  return ids.map(
    (id) =>
      html`<button
        class="chip"
        aria-pressed=${id === selectedId}
        @click=${() => directing.select(id)}
      >
        <svg viewBox="0 0 2 2" aria-hidden="true">
          <circle cx="1" cy="1" r="1" fill=${textOf(directing.setting(id, "color"))} />
        </svg>
        <span>${id}</span>
      </button>`,
  );
}

function status({ directing: { held } }: Studio, man: StickmanState) {
  const hands = held.length > 0 ? `holding ${held.join(" and ")}` : "hands empty";
  return html`<p class="status">${capitalised(choiceInWords(man.state))}, ${hands}</p>`;
}

function queue({ directing, catalogue }: Studio, man: StickmanState) {
  const orders = directing.queue;
  const item = (order: Order) => {
    const phase = order.type === man.action && man.phase ? spaced(man.phase) : "now";
    return html`<li aria-current=${order.running === true}>
      <span class="words">${sentence(phrase(catalogue, "command", order))}</span>
      ${order.running ? html`<span class="badge">${phase}</span>` : nothing}
    </li>`;
  };
  return html`<section class="queue">
    <div class="queue-heading">
      <h3>Queue</h3>
      ${checkbox("Now: an order cancels it", directing.isNow, (isNow) => directing.change({ isNow }))}
    </div>
    ${
      orders.length > 0
        ? html`<ol class="scrolls" tabindex="0" aria-label="Queue">
            ${orders.map(item)}
          </ol>`
        : html`<p class="help">Nothing to do. Orders line up here.</p>`
    }
  </section>`;
}

function slider({ directing, catalogue }: Studio, id: string, range: (typeof SLIDERS)[number]) {
  const { property, end, step } = range;
  const field = catalogue.property("stickman", property);
  const value = Number(directing.setting(id, property));
  const slide = ({ target }: Event) =>
    directing.changeSetting(id, property, (target as HTMLInputElement).valueAsNumber);
  return html`<div class="slider" title=${field?.help ?? ""}>
    <label for=${property}>${capitalised(spaced(property))}</label>
    <span>${amountInWords(value, field?.unit)}</span>
    <input
      id=${property}
      type="range"
      max=${end}
      step=${step}
      .valueAsNumber=${live(Math.min(value, end))}
      @input=${slide}
    />
  </div>`;
}

class CastPanel extends Panel {
  protected readonly topics = ["time", "directing", "document", "rules"] as const;

  protected view(studio: Studio) {
    const man = studio.directing.selected;
    const isEmpty = studio.state.stickmen.length === 0;
    return html`
      <div class="heading">
        <h2>Cast</h2>
        <div class="chips" role="group" aria-label="Stickmen">${castList(studio)}</div>
        ${man && status(studio, man)}
      </div>
      ${
        man
          ? html`<div class="columns">
              <section class="orders">
                ${orderButtons(studio)}
                ${studio.directing.isAiming ? aimOptions(studio) : [clipChooser(studio), pickUpList(studio)]}
              </section>
              ${queue(studio, man)}
              <section>
                <h3>Falling</h3>
                ${SLIDERS.map((range) => slider(studio, man.id, range))}
              </section>
            </div>`
          : html`<p class="empty">
              ${isEmpty ? "Nobody is on stage." : "Select a stickman to give it orders."}
            </p>`
      }
    `;
  }
}

customElements.define("cast-panel", CastPanel);
