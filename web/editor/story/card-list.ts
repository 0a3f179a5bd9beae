// The story's cards, which are selected, dragged, copied and pasted.
import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { live } from "lit/directives/live.js";
import { ClipboardPaste, Copy, Scissors, Trash2, TriangleAlert, X, Zap } from "lucide";
import { type Command, TICKS_PER_SECOND } from "stickstage";
import { actorDot, icon, iconButton, orderIcon } from "../buttons.js";
import { isObject, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { sentence } from "../panels/panel.js";
import { nameOf } from "../stage/keys.js";
import { lossInWords, outcomeInWords, spanTrouble } from "../words/events.js";
import { capitalised } from "../words/glossary.js";
import { phrase, plain, value, type Words } from "../words/phrases.js";
import { cardForm, type Drafts } from "./card-form.js";
import { type Card, startOf } from "./cards.js";

const DRAGGED = "application/x-stickstage-story";
const MOST_LISTED = 500;

/** For the Paste button, since a browser asks before it lets a page read the clipboard. */
let lastCopied = "";

function orderInWords({ catalogue }: Studio, order: Command): Words[] {
  const words = phrase(catalogue, "command", order);
  if (order.actor) return [value(order.actor), plain(" "), ...words];
  if (order.type === "wait") return [plain("The story "), ...words];
  return words.map((each, index) => (index ? each : { ...each, text: capitalised(each.text) }));
}

function troubleWith({ chronicle, story }: Studio, card: Card) {
  const fault = story.faultOf(card);
  const span = story.spanOf(card);
  if (fault) return `${lossInWords(fault)} This card ${span ? "does not wait" : "is skipped"}.`;
  if (span) return spanTrouble(span);
  const isStuck = chronicle.isCurrent && story.isStuckAt(card);
  return isStuck ? "That does not happen by itself, so the story waits here." : undefined;
}

function copy({ story }: Studio, isCut: boolean): string {
  lastCopied = story.textOf(story.selection);
  if (isCut) story.delete(story.selection);
  return lastCopied;
}

function focusCard(list: Element, index: number): void {
  const summary = () => list.querySelectorAll<HTMLElement>(".summary")[index];
  setTimeout(() => (summary() ?? (list as HTMLElement)).focus());
}

function hearKey({ story }: Studio, event: KeyboardEvent): void {
  const [list, target] = [event.currentTarget as Element, event.target as Element];
  if (target.closest(".form")) return;
  const focused = [...list.querySelectorAll(".card")].indexOf(target.closest(".card")!);
  const chosen = focused < 0 || story.selection.includes(focused) ? story.selection : [focused];
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const name = nameOf(event);
  if (step && event.altKey && chosen.length > 0) {
    story.move(chosen, step < 0 ? chosen[0]! - 1 : chosen.at(-1)! + 2);
    focusCard(list, story.selection[0] ?? focused);
  } else if (step) {
    const next = focused + step;
    if (!story.cards[next]) return;
    if (event.shiftKey) story.choose([...new Set([...chosen, next])]);
    focusCard(list, next);
  } else if (name === "delete" || name === "backspace") {
    story.delete(chosen);
    focusCard(list, Math.min(chosen[0] ?? 0, story.cards.length - 1));
  } else if (name === "mod+a") {
    story.choose([...story.cards.keys()]);
  } else if (name === "escape" && story.selection.length > 0) {
    story.choose([]);
  } else {
    if (/^mod\+[cx]$/.test(name) && chosen !== story.selection) story.choose(chosen);
    return;
  }
  event.preventDefault();
}

/** Ctrl C, X and V work on cards wherever no text is being edited. */
export function listenToClipboard(studio: Studio): void {
  const { story, workspace } = studio;
  const hear = (event: ClipboardEvent) => {
    const isTyping = document.activeElement?.closest(
      "textarea, [contenteditable], .text-box, .title",
    );
    if (
      isTyping ||
      studio.animator.actor ||
      workspace.tab !== "story" ||
      document.querySelector("dialog[open], export-dialog")
    )
      return;
    if (event.type === "paste") {
      if (story.paste(event.clipboardData?.getData("text/plain") ?? "")) event.preventDefault();
    } else if (story.selection.length > 0 && getSelection()?.type !== "Range") {
      event.clipboardData?.setData("text/plain", copy(studio, event.type === "cut"));
      event.preventDefault();
      studio.tell("directing");
    }
  };
  for (const type of ["copy", "cut", "paste"] as const) document.addEventListener(type, hear);
}

export function selectionTools(studio: Studio) {
  const { story } = studio;
  const count = story.selection.length;
  const copying = (isCut: boolean) => () => {
    const text = copy(studio, isCut);
    // Only a secure page has `clipboard`.
    void navigator.clipboard?.writeText(text).catch(() => undefined);
    studio.tell("directing");
  };
  return html`<div class="cluster" role="group" aria-label="Selected cards">
    ${
      count > 0
        ? [
            iconButton(Copy, "Copy cards", copying(false)),
            iconButton(Scissors, "Cut cards", copying(true)),
          ]
        : nothing
    }
    ${lastCopied && iconButton(ClipboardPaste, "Paste cards", () => story.paste(lastCopied))}
    ${
      count > 0
        ? [
            iconButton(Trash2, "Delete cards", () => story.delete(story.selection)),
            iconButton(X, "Select no cards", () => story.choose([])),
          ]
        : nothing
    }
  </div>`;
}

function dropping({ story }: Studio, index: number) {
  const isBelow = ({ currentTarget, clientY }: DragEvent) => {
    const { top, height } = (currentTarget as Element).getBoundingClientRect();
    return clientY > top + height / 2;
  };
  return (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes(DRAGGED)) return;
    event.preventDefault();
    const { dataset } = event.currentTarget as HTMLElement;
    dataset.drop = event.type !== "dragover" ? "" : isBelow(event) ? "below" : "above";
    if (event.type !== "drop") return;
    const dragged = Number(event.dataTransfer.getData(DRAGGED));
    const moved = story.selection.includes(dragged) ? story.selection : [dragged];
    story.move(moved, index + Number(isBelow(event)));
  };
}

function remarksOf({ join, cue, main }: Card): string {
  const comments = [join, cue, main].flatMap((each) => (each ? each.lead + each.comment : []));
  const lines = comments.flatMap((text) => text.split("\n"));
  return lines
    .map((line) => line.replace(/^[\s#]+/, ""))
    .filter(Boolean)
    .join(" · ");
}

function cardView(studio: Studio, drafts: Drafts, card: Card, index: number, isBeforeNew: boolean) {
  const { building, catalogue, stage, story } = studio;
  const { order, text } = card.main;
  const { selection } = story;
  const [span, isOpen] = [story.spanOf(card), story.openCard === index];
  const [trouble, remarks] = [troubleWith(studio, card), remarksOf(card)];
  const outcome = span && outcomeInWords(span);
  const isSelected = selection.includes(index);
  const toggle = () =>
    story.choose(isSelected ? selection.filter((i) => i !== index) : [...selection, index]);
  const click = ({ shiftKey, ctrlKey, metaKey }: MouseEvent) => {
    const ends = [index, ...selection];
    const isBetween = (i: number) => i >= Math.min(...ends) && i <= Math.max(...ends);
    if (shiftKey) story.choose([...story.cards.keys()].filter(isBetween));
    else if (ctrlKey || metaKey) toggle();
    else if (isOpen) story.choose([]);
    else story.open(index);
  };
  const drop = dropping(studio, index);
  const event = card.cue?.order?.event;
  const looks = {
    card: true,
    open: isOpen,
    selected: isSelected,
    [startOf(card)]: true,
    "before-new": isBeforeNew,
  };
  return html`<li
    class=${classMap(looks)}
    aria-current=${span !== undefined && span.from <= stage.tick && stage.tick < (span.to ?? Infinity)}
    @dragover=${drop}
    @dragleave=${drop}
    @drop=${drop}
  >
    ${remarks ? html`<p class="remark">${remarks}</p>` : nothing}
    ${isObject(event) ? html`<p class="cue-words">${icon(Zap)}<span>When ${sentence(phrase(catalogue, "trigger", event))}</span></p>` : nothing}
    <div
      class="face"
      draggable="true"
      @dragstart=${({ dataTransfer }: DragEvent) => dataTransfer?.setData(DRAGGED, String(index))}
    >
      <button class="quiet summary" aria-expanded=${isOpen} @click=${click}>
        ${order?.actor ? actorDot(building.thing(order.actor)) : nothing}
        ${orderIcon(textOf(order?.type))}
        <span class="words"
          >${order ? sentence(orderInWords(studio, order)) : html`<code>${text}</code>`}</span
        >
        <span class="clock"
          >${startOf(card) === "with" ? "with" : span ? `${(span.from / TICKS_PER_SECOND).toFixed(1)} s` : ""}</span
        >
      </button>
      <input
        type="checkbox"
        aria-label="Select card ${index + 1}"
        .checked=${live(isSelected)}
        @change=${toggle}
      />
    </div>
    ${outcome ? html`<p class="outcome">${outcome}</p>` : nothing}
    ${trouble ? html`<p class="warning">${icon(TriangleAlert)}<span>${trouble}</span></p>` : nothing}
    ${isOpen ? cardForm(studio, drafts, card, index) : nothing}
  </li>`;
}

export function cardList(studio: Studio, drafts: Drafts) {
  const { player, story } = studio;
  const { cards } = story;
  const place = player.paused && cards.length > 0 ? story.insertionPoint : -1;
  return html`<ol
      class="cards story ${place === 0 ? "new-first" : ""}"
      aria-label="Story"
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => hearKey(studio, event)}
    >
      ${cards.slice(0, MOST_LISTED).map((card, index) => cardView(studio, drafts, card, index, index === place - 1))}
    </ol>
    ${cards.length > MOST_LISTED ? html`<p class="help">And ${cards.length - MOST_LISTED} more, under Script.</p>` : nothing}`;
}
