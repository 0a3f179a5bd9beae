// Who is selected, what they can be told, and what they have been told.
import { html, nothing } from "lit";
import { Eraser } from "lucide";
import type { StickmanState } from "stickstage";
import { icon, orderIcon } from "../buttons.js";
import { checkbox, dropdown, slider } from "../forms/controls.js";
import { LiveDraft } from "../forms/live-draft.js";
import { SLIDERS } from "../forms/values.js";
import type { Order } from "../model/directing.js";
import { listOf, objectsIn, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { asWord } from "../script/tokens.js";
import { amountInWords, capitalised, choiceInWords, spaced } from "../words/glossary.js";
import { phrase } from "../words/phrases.js";
import { cardList } from "./cards.js";
import { newOrderMenu } from "./new-order.js";
import { aimOptions, clipChooser, orderButtons, speechBox } from "./orders.js";
import { Panel, sentence } from "./panel.js";

const MOST_CAST_BUTTONS = 6;

function castList({ state, directing, building, workspace }: Studio) {
  const selectedId = directing.selected?.id;
  const ids = state.stickmen.map(({ id }) => id);
  const choose = (id: string) => {
    workspace.select(id ? [id] : []);
    workspace.setMode("direct");
  };
  if (ids.length > MOST_CAST_BUTTONS) {
    const options = ["", ...ids].map((id) => ({ value: id, label: id || "Nobody" }));
    return dropdown({ label: "Selected figure" }, options, selectedId ?? "", choose);
  }
  return ids.map(
    (id) =>
      html`<button class="chip" aria-pressed=${id === selectedId} @click=${() => choose(id)}>
        <svg viewBox="0 0 2 2" aria-hidden="true">
          <circle cx="1" cy="1" r="1" fill=${textOf(building.thing(id)?.whole.color) || "gray"} />
        </svg>
        <span>${id}</span>
      </button>`,
  );
}

function status({ directing: { held } }: Studio, man: StickmanState) {
  const hands = held.length > 0 ? `holding ${held.join(" and ")}` : "hands empty";
  const posture = man.seat ? `sitting on ${textOf(man.seat)}` : choiceInWords(man.state);
  return html`<p class="status help">${capitalised(posture)}, ${hands}</p>`;
}

function queue({ directing, catalogue }: Studio, man: StickmanState) {
  const item = (order: Order) => {
    const phase = order.type === man.action && man.phase ? spaced(man.phase) : "now";
    return html`<li aria-current=${order.running === true}>
      ${orderIcon(order.type)}
      <span class="words">${sentence(phrase(catalogue, "command", order))}</span>
      ${order.running ? html`<span class="badge">${phase}</span>` : nothing}
    </li>`;
  };
  return html`<section class="queue">
    <div class="actions">
      <h3>Queue now</h3>
      <span class="spring"></span>
      ${checkbox("A new order cancels it", directing.isNow, (isNow) => directing.change({ isNow }))}
    </div>
    <ol aria-label="Queue">
      ${directing.queue.map(item)}
    </ol>
    ${directing.queue.length === 0 ? html`<p class="help">Nothing to do just now.</p>` : nothing}
  </section>`;
}

function scriptNote({ document, workspace }: Studio, id: string) {
  const start = `${asWord(id)}:`;
  if (!listOf(document.scene.script).some((line) => textOf(line).trim().startsWith(start)))
    return nothing;
  const open = () => workspace.change({ tab: "script" });
  return html`<p class="help">
    ${id} also follows <button class="link" @click=${open}>the script</button>.
  </p>`;
}

function fallingSlider(studio: Studio, id: string, property: string) {
  const { building, catalogue } = studio;
  const [thing, range] = [building.thing(id), SLIDERS[property]];
  if (!thing || !range) return nothing;
  const field = catalogue.property("stickman", property);
  const value = Number(thing.whole[property]);
  const label = capitalised(spaced(property));
  const slide = (slid: number) =>
    studio.attempt(() =>
      building.change("Change", [thing], () => ({ [property]: slid }), { gesture: property }),
    );
  return html`<div class="option" title=${field?.help ?? ""}>
    <span class="help long">${label}</span>${slider(label, range, value, slide)}
    <span class="reading">${amountInWords(value, field?.unit)}</span>
  </div>`;
}

class OrdersPanel extends Panel {
  protected readonly topics = [
    "time",
    "directing",
    "document",
    "take",
    "workspace",
    "chronicle",
    "playback",
  ] as const;
  readonly #draft = new LiveDraft(() => this.requestUpdate());

  protected view(studio: Studio) {
    const { directing, document, state } = studio;
    const man = directing.selected;
    const { scene } = document;
    const isScripted =
      scene.script ?? scene.inputs ?? objectsIn(scene.stickmen).find((m) => m.actions);
    const empty =
      state.stickmen.length === 0
        ? "Nobody is on stage. Add a figure."
        : "Select a figure to give it orders.";
    return html`
      <div class="heading">
        <h2 class="unseen">Orders</h2>
        <div class="chips" role="group" aria-label="Figures">${castList(studio)}</div>
      </div>
      <div class="scrolls stack">
        ${man ? this.#figure(studio, man) : html`<p class="empty">${empty}</p>`}
        ${
          isScripted
            ? html`<button
                class="quiet soft"
                title="Removes every order, the script and the take. Undo brings them back."
                @click=${() => directing.clearAllOrders()}
              >
                ${icon(Eraser)} Direct it yourself
              </button>`
            : nothing
        }
      </div>
    `;
  }

  #figure(studio: Studio, man: StickmanState) {
    const { directing, player } = studio;
    const fate = player.paused
      ? "Orders given while paused are added here."
      : "Pause to add to this list. While playing, orders go to the take.";
    return html`<section>
        ${status(studio, man)}${orderButtons(studio)}
        ${directing.isAiming ? aimOptions(studio) : [speechBox(studio), clipChooser(studio)]}
      </section>
      <section>
        <h3>From the start</h3>
        ${cardList(studio, this.#draft, man.id)}
        ${directing.cards.length === 0 ? html`<p class="help">${fate}</p>` : nothing}
        ${newOrderMenu(studio)}${scriptNote(studio, man.id)}
      </section>
      ${queue(studio, man)}
      <section>
        <h3>Falling</h3>
        ${["rest_timeout", "transition_duration"].map((name) => fallingSlider(studio, man.id, name))}
      </section>`;
  }
}

customElements.define("orders-panel", OrdersPanel);
