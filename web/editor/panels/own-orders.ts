// A figure's own `actions`, as cards that open into forms and can be put in another order.
import { html, nothing } from "lit";
import { ArrowDown, ArrowUp, Trash2, TriangleAlert } from "lucide";
import { type Command, TICKS_PER_SECOND } from "stickstage";
import { icon, iconButton, orderIcon } from "../buttons.js";
import type { LiveDraft } from "../forms/live-draft.js";
import { fieldsOf } from "../forms/members.js";
import { recordForm } from "../forms/record.js";
import { moveItem } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { lossInWords, outcomeInWords, spanTrouble } from "../words/events.js";
import { phrase } from "../words/phrases.js";
import { sentence } from "./panel.js";

const DRAGGED = "application/x-stickstage-card";

function markTarget({ currentTarget }: Event, isTarget: boolean): void {
  (currentTarget as Element).classList.toggle("drop-target", isTarget);
}

function move(studio: Studio, from: number, to: number): void {
  const { directing } = studio;
  studio.attempt(() => directing.editCards("Move an order", (cards) => moveItem(cards, from, to)));
  directing.change({ openCard: directing.openCard === from ? to : undefined });
}

function cardForm(studio: Studio, draft: LiveDraft, actor: string, index: number) {
  const { catalogue, directing } = studio;
  const form = draft.form(studio, {
    key: `${actor} ${index}`,
    read: () => directing.cards[index] ?? {},
    write: (changes, gesture) =>
      directing.editCards(
        "Change an order",
        (cards) => Object.assign(cards[index] ?? {}, changes),
        gesture,
      ),
    isCommand: true,
    prefix: /^stickmen\[\d+\]\.actions\[\d+\]\.?/,
  });
  const card = draft.value;
  const entry = catalogue.member("command", card.type);
  const isShown = ({ name }: { name: string }) => name !== "actor" || card.actor != null;
  const fields = entry && fieldsOf(form, "command", entry, card).filter(isShown);
  const moveTo = (place: number) => (event: Event) => {
    const { ariaLabel } = event.currentTarget as Element;
    const list = (event.currentTarget as Element).closest("ol");
    move(studio, index, place);
    setTimeout(() => list?.querySelector<HTMLElement>(`[aria-label="${ariaLabel}"]`)?.focus());
  };
  const remove = ({ currentTarget }: Event) => {
    (currentTarget as Element)
      .closest("story-panel")
      ?.querySelector<HTMLElement>(".add-order")
      ?.focus();
    directing.change({ openCard: undefined });
    studio.attempt(() => directing.editCards("Delete an order", (cards) => cards.splice(index, 1)));
  };
  return html`<div class="form">
    ${recordForm(form, entry, card, "", fields)}
    <div class="actions tools">
      ${iconButton(ArrowUp, "Move order up", moveTo(index - 1), index > 0)}
      ${iconButton(ArrowDown, "Move order down", moveTo(index + 1), index < directing.cards.length - 1)}
      ${iconButton(Trash2, "Delete order", remove)}
    </div>
  </div>`;
}

function troubleWith(studio: Studio, actor: string, index: number) {
  const { building, chronicle, document } = studio;
  const fault = document.faultAt(`${building.thing(actor)?.path}.actions[${index}]`);
  if (fault) return `${lossInWords(fault)} This order is skipped.`;
  const span = chronicle.spanOfCard(actor, index);
  return span && spanTrouble(span);
}

export function ownOrderList(studio: Studio, draft: LiveDraft, actor: string) {
  const { catalogue, chronicle, directing, stage } = studio;
  const view = (card: Command, index: number) => {
    const span = chronicle.spanOfCard(actor, index);
    const isOpen = directing.openCard === index;
    const trouble = troubleWith(studio, actor, index);
    const outcome = span && outcomeInWords(span);
    const toggle = () => {
      studio.story.choose([]);
      directing.change({ openCard: isOpen ? undefined : index });
    };
    const allowDrop = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes(DRAGGED)) return;
      event.preventDefault();
      markTarget(event, true);
    };
    const drop = (event: DragEvent) => {
      markTarget(event, false);
      const from = event.dataTransfer?.getData(DRAGGED);
      if (from) move(studio, Number(from), index);
    };
    return html`<li
      class="card ${isOpen ? "open" : ""}"
      aria-current=${span !== undefined && span.from <= stage.tick && stage.tick < (span.to ?? Infinity)}
      @dragover=${allowDrop}
      @dragleave=${(event: Event) => markTarget(event, false)}
      @drop=${drop}
    >
      <div
        draggable="true"
        @dragstart=${({ dataTransfer }: DragEvent) => dataTransfer?.setData(DRAGGED, String(index))}
      >
        <button class="quiet summary" aria-expanded=${isOpen} @click=${toggle}>
          <span class="number">${index + 1}</span>${orderIcon(card.type)}
          <span class="words">${sentence(phrase(catalogue, "command", card))}</span>
          ${span ? html`<span class="clock">${(span.from / TICKS_PER_SECOND).toFixed(1)} s</span>` : nothing}
        </button>
      </div>
      ${outcome ? html`<p class="outcome">${outcome}</p>` : nothing}
      ${trouble ? html`<p class="warning">${icon(TriangleAlert)}<span>${trouble}</span></p>` : nothing}
      ${isOpen ? cardForm(studio, draft, actor, index) : nothing}
    </li>`;
  };
  return html`<ol class="cards" aria-label="Own orders">
    ${directing.cards.map(view)}
  </ol>`;
}
