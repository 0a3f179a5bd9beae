// The open card of the story: its command's form, and when it starts.
import { html, nothing } from "lit";
import { ArrowDown, ArrowUp, Trash2 } from "lucide";
import { iconButton } from "../buttons.js";
import { checkbox, dropdown } from "../forms/controls.js";
import type { LiveDraft } from "../forms/live-draft.js";
import { fieldsOf } from "../forms/members.js";
import { memberForm, recordForm } from "../forms/record.js";
import { row } from "../forms/rows.js";
import { isNews } from "../model/event-log.js";
import { isObject, type Json, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { listenTo } from "../workshop/sounds.js";
import { type Card, type Start, startOf } from "./cards.js";

export interface Drafts {
  main: LiveDraft;
  cue: LiveDraft;
}

const STARTS: Record<Start, string> = {
  after: "After the one before",
  with: "Together with it",
  when: "When something happens",
};

/** The last thing that happens during the card before, which is most often what is meant. */
function likelyCue(studio: Studio, before: Card | undefined): Json {
  const { building, chronicle, rules, story } = studio;
  const { from = Infinity, to = Infinity } = (before && story.spanOf(before)) ?? {};
  const event = chronicle.report.events.findLast(
    (each) =>
      each.tick >= from &&
      each.tick <= to &&
      !each.status &&
      each.type !== "warning" &&
      isNews(each, rules),
  );
  const source = building.thing(textOf(event?.source))?.id;
  return event ? { type: event.type, source } : { type: "hit" };
}

function partForm(studio: Studio, drafts: Drafts, index: number, part: "main" | "cue") {
  const { story } = studio;
  return drafts[part].form(studio, {
    key: `card ${index} ${part}`,
    read: () => story.cards[index]?.[part]?.order ?? {},
    write: (changes, gesture) => story.change(index, part, changes, { gesture }),
    isCommand: true,
    prefix: /^.*/,
  });
}

function startRows(studio: Studio, drafts: Drafts, card: Card, index: number) {
  const { story } = studio;
  const start = startOf(card);
  const before = story.cards[index - 1];
  const options = Object.entries(before ? STARTS : { after: "At once", when: STARTS.when }).map(
    ([value, label]) => ({ value, label }),
  );
  const choose = (chosen: string) =>
    story.setStart(
      index,
      chosen as Start,
      chosen === "when" ? likelyCue(studio, before) : undefined,
    );
  const form = card.cue && partForm(studio, drafts, index, "cue");
  const { event } = drafts.cue.value;
  const mayOvertake = start === "after" && !card.overlaps && (!card.joins || card.join);
  const joining = checkbox("And all the rest", card.joins, (isOn) => story.setJoins(index, isOn));
  return html`${row("Starts", "", dropdown({ label: "Starts" }, options, start, choose))}
  ${mayOvertake ? row("", "", joining) : nothing}
  ${
    form && isObject(event)
      ? html`<div class="item cue">${memberForm(form, "trigger", event, "event", nothing)}</div>`
      : nothing
  }`;
}

function extraButtons(studio: Studio, { type, clip, name, sound }: Json, index: number) {
  const heard = textOf(type === "sound" ? name : sound);
  const button = (label: string, fits: unknown, act: () => void) =>
    fits ? [html`<button @click=${act}>${label}</button>`] : [];
  const isOwnMove = Object.hasOwn(studio.document.scene.clips ?? {}, textOf(clip));
  const buttons = [
    ...button("Change the move…", isOwnMove, () => studio.animator.begin(textOf(clip))),
    ...button("Listen", heard, () => listenTo(studio, heard)),
    ...button("Record it…", type === "say", () =>
      document.querySelector("record-dialog")?.open(index),
    ),
  ];
  return buttons.length > 0 ? row("", "", buttons) : nothing;
}

export function cardForm(studio: Studio, drafts: Drafts, card: Card, index: number) {
  const { catalogue, story, workspace } = studio;
  const form = partForm(studio, drafts, index, "main");
  const order = drafts.main.value;
  const entry = catalogue.member("command", order.type);
  const fields =
    entry && fieldsOf(form, "command", entry, order).filter(({ name }) => name !== "parallel");
  const toScript = () => workspace.change({ tab: "script" });
  const moveBefore = (place: number) => (event: Event) => {
    const button = event.currentTarget as Element;
    const [list, name] = [button.closest("ol"), button.ariaLabel];
    story.move([index], place);
    setTimeout(() => list?.querySelector<HTMLElement>(`[aria-label="${name}"]`)?.focus());
  };
  const remove = ({ currentTarget }: Event) => {
    (currentTarget as Element).closest("ol")?.focus();
    story.delete([index]);
  };
  return html`<div class="form">
    ${
      entry
        ? recordForm(form, entry, order, "", fields)
        : html`<button class="link" @click=${toScript}>Mend it in the script</button>`
    }
    ${extraButtons(studio, order, index)} ${startRows(studio, drafts, card, index)}
    <div class="actions tools">
      ${iconButton(ArrowUp, "Move card up", moveBefore(index - 1), index > 0)}
      ${iconButton(ArrowDown, "Move card down", moveBefore(index + 2), index < story.cards.length - 1)}
      ${iconButton(Trash2, "Delete card", remove)}
    </div>
  </div>`;
}
