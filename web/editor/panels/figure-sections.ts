// What the story's panel has for the selected figure: its quick orders, its own list and its queue.
import { html, nothing } from "lit";
import { Plus } from "lucide";
import type { Command, StickmanState } from "stickstage";
import { icon, menu, orderIcon } from "../buttons.js";
import { checkbox, slider } from "../forms/controls.js";
import type { LiveDraft } from "../forms/live-draft.js";
import { SLIDERS } from "../forms/values.js";
import type { Order } from "../model/directing.js";
import { textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { amountInWords, capitalised, choiceInWords, spaced } from "../words/glossary.js";
import { phrase } from "../words/phrases.js";
import { figureOrders } from "./new-order.js";
import { clipChooser, orderButtons } from "./orders.js";
import { ownOrderList } from "./own-orders.js";
import { sentence } from "./panel.js";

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

function ownOrders(studio: Studio, draft: LiveDraft, id: string) {
  const { directing } = studio;
  if (directing.cards.length === 0) return nothing;
  const give = (order: Command) => {
    studio.attempt(() => directing.editCards(`Give ${id} an order`, (all) => all.push(order)));
    directing.change({ openCard: directing.cards.length - 1 });
  };
  return html`<section class="own-orders">
    <h3>Own orders of ${id}</h3>
    ${ownOrderList(studio, draft, id)}
    <button class="add-order dashed" popovertarget="own-orders">${icon(Plus)} Add to these</button>
    ${menu("own-orders", "Orders", figureOrders(studio, give))}
  </section>`;
}

export function figureSections(studio: Studio, draft: LiveDraft, man: StickmanState) {
  const { performance, player } = studio;
  return html`${ownOrders(studio, draft, man.id)}
    <section class="figure-section">
      <div class="actions">
        <h3>${man.id}</h3>
        ${status(studio, man)}
      </div>
      ${orderButtons(studio)}${clipChooser(studio)}
    </section>
    ${player.paused && !performance.take ? nothing : queue(studio, man)}
    <details class="fold">
      <summary>Falling</summary>
      ${["rest_timeout", "transition_duration"].map((name) => fallingSlider(studio, man.id, name))}
    </details>`;
}
