// The form for any object that the catalogue describes, with those of the objects inside it.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { ArrowDown, ArrowUp, Plus, X } from "lucide";
import { icon, iconButton, keepFocus } from "../buttons.js";
import { type Entry, type Family, type Field, withAlternatives } from "../model/catalogue.js";
import { isObject, type Json, listOf, moveItem, textOf } from "../model/json.js";
import { capitalised, fieldInWords } from "../words/glossary.js";
import { dropdown } from "./controls.js";
import { faultNote, type Form, put, type Slot, valueIn } from "./form.js";
import { mapField } from "./maps.js";
import {
  blankRecord,
  changeType,
  fieldsOf,
  isAlwaysGiven,
  newMember,
  typeOptions,
} from "./members.js";
import { prominentFields } from "./prominence.js";
import { alternativeRow, fieldRow, labelOf, resolved } from "./rows.js";
import { pointBoxes } from "./values.js";

const NOUNS: Record<Family, string> = { command: "step", trigger: "event", condition: "condition" };

export function inside(path: string, name: string): string {
  return path ? `${path}.${name}` : name;
}

/** `fields` may add to the entry's own. */
export function recordForm(
  form: Form,
  entry: Entry | undefined,
  owner: Json,
  path: string,
  fields = entry?.fields ?? [],
): unknown {
  if (!entry) return nothing;
  const prominent = prominentFields(entry, fields, owner);
  const slotOf = (field: Field): Slot => {
    return { form, field, owner, siblings: fields, path: inside(path, field.name) };
  };
  const rows = withAlternatives(fields).map((group) => {
    // A key that is there with no value yet marks the alternative that has been chosen.
    const field =
      group.find(({ name }) => owner[name] != null) ??
      group.find(({ name }) => name in owner) ??
      group[0];
    const row = keyed(field.name, anyField(slotOf(field)));
    return {
      isProminent: group.some(({ name }) => prominent.has(name)),
      view: group.length > 1 ? [alternativeRow(slotOf(field), group), row] : row,
    };
  });
  const views = (wanted: boolean) =>
    rows.filter(({ isProminent }) => isProminent === wanted).map(({ view }) => view);
  const folded = views(false);
  return html`${views(true)}
  ${
    folded.length > 0
      ? html`<details>
          <summary>${entry.name === "rule" ? "Rule options" : "More"}</summary>
          ${folded}
        </details>`
      : nothing
  }
  ${faultNote(form.claimFault(path))}`;
}

export function anyField(given: Slot): unknown {
  const slot = resolved(given);
  if (!slot) return nothing;
  if (slot.field.type === "object") return objectField(slot);
  if (slot.field.type === "list" || slot.field.type === "points") return listField(slot);
  if (slot.field.type === "map" || slot.field.type === "variables") return mapField(slot);
  return fieldRow(slot);
}

export function memberForm(form: Form, family: Family, member: Json, path: string, tools: unknown) {
  const entry = form.catalogue.member(family, member.type);
  const choose = (type: string) => {
    changeType(form, family, member, type);
    form.changed(path);
  };
  const naming = { label: `${capitalised(NOUNS[family])} type` };
  const fields = entry && fieldsOf(form, family, entry, member);
  return html`<div class="actions">
      ${dropdown(naming, typeOptions(form, family), textOf(member.type), choose)}${tools}
    </div>
    <p class="help">${entry?.help.replaceAll("`", "")}</p>
    ${keyed(entry, recordForm(form, entry, member, path, fields))}`;
}

function objectForm({ form, field }: Slot, object: Json, path: string, tools: unknown) {
  if (field.family) return memberForm(form, field.family, object, path, tools);
  return html`<div class="actions tools">${tools}</div>
    ${recordForm(form, form.catalogue.object(field.of), object, path)}`;
}

function blankObject({ form, field }: Slot, previous?: unknown): Json {
  if (!field.family) return blankRecord(form, field.of);
  return newMember(form, field.family, isObject(previous) ? previous : undefined);
}

export function addButton(noun: string, add: () => void) {
  return html`<button type="button" class="quiet add" @click=${add}>
    ${icon(Plus)} Add ${noun}
  </button>`;
}

export function section(slot: Slot, content: unknown) {
  return html`<fieldset>
    <legend title=${slot.field.help}>${labelOf(slot.field)}</legend>
    ${content}${faultNote(slot.form.claimFault(slot.path))}
  </fieldset>`;
}

function objectField(slot: Slot) {
  const { field, path } = slot;
  const object = valueIn(slot);
  const noun = fieldInWords(field.name);
  if (!isObject(object)) {
    return section(
      slot,
      addButton(noun, () => put(slot, blankObject(slot))),
    );
  }
  const remove = isAlwaysGiven(field, slot.siblings)
    ? nothing
    : iconButton(X, `Remove ${noun}`, () => put(slot, undefined));
  return section(slot, html`<div class="item">${objectForm(slot, object, path, remove)}</div>`);
}

function listTools(slot: Slot, list: unknown[], index: number, noun: string) {
  const moveTo = (place: number) => (event: Event) => {
    moveItem(list, index, place);
    put(slot, list);
    keepFocus(event);
  };
  const remove = ({ currentTarget }: Event) => {
    const holder = (currentTarget as Element).closest("fieldset");
    holder?.querySelector<HTMLElement>(":scope > .add")?.focus({ preventScroll: true });
    put(slot, list.length > 1 ? list.toSpliced(index, 1) : undefined);
  };
  const moves = [
    iconButton(ArrowUp, `Move ${noun} up`, moveTo(index - 1), index > 0),
    iconButton(ArrowDown, `Move ${noun} down`, moveTo(index + 1), index < list.length - 1),
  ];
  return html`${list.length > 1 ? moves : nothing}${iconButton(X, `Remove ${noun}`, remove)}`;
}

function listField(slot: Slot) {
  const { field } = slot;
  const list = listOf(valueIn(slot));
  const holdsPoints = field.type === "points";
  const noun = field.family ? NOUNS[field.family] : (field.of ?? "point");
  const items = list.map((given, index) => {
    // A file may give a behaviour by its type alone.
    const item = typeof given === "string" ? (list[index] = { type: given }) : given;
    const label = `${capitalised(noun)} ${index + 1}`;
    const tools = listTools(slot, list, index, noun);
    const changePoint = (point: unknown) => put(slot, list.with(index, point ?? [0, 0]));
    const content =
      holdsPoints || !isObject(item)
        ? html`<div class="actions">${pointBoxes(slot, { label }, item, changePoint)}${tools}</div>`
        : objectForm(slot, item, `${slot.path}[${index}]`, tools);
    const view = html`<div class="item" role="group" aria-label=${label}>${content}</div>`;
    return { key: holdsPoints ? index : item, view };
  });
  const add = () => put(slot, [...list, holdsPoints ? [0, 0] : blankObject(slot, list.at(-1))]);
  return section(
    slot,
    html`${repeat(
      items,
      ({ key }) => key,
      ({ view }) => view,
    )}${addButton(noun, add)}`,
  );
}
