// One line of a form: a label, a control, and the engine's message where it has one.
import { html, nothing } from "lit";
import type { Field } from "../model/catalogue.js";
import { capitalised, fieldInWords } from "../words/glossary.js";
import { asChosenProperty, namesAProperty, propertyDropdown } from "./changes.js";
import { dropdown } from "./controls.js";
import { faultNote, type Slot } from "./form.js";
import { pickButton } from "./picking.js";
import { rangeInWords, valueControl } from "./values.js";

export function labelOf({ name }: Field): string {
  return capitalised(fieldInWords(name));
}

/** The slot with the field that it has for now, or undefined where it has none yet. */
export function resolved(slot: Slot): Slot | undefined {
  const field = slot.field.type === "change" ? asChosenProperty(slot) : slot.field;
  return field && { ...slot, field };
}

export function row(label: string, hint: string, control: unknown, fault?: string) {
  // The controls carry their own names, since a point has two.
  const focusControl = ({ currentTarget }: Event) =>
    (currentTarget as Element).nextElementSibling
      ?.querySelector<HTMLElement>("input, select")
      ?.focus();
  return html`<div class="row">
    <span class="label" title=${hint || nothing} @click=${focusControl}>${label}</span>
    <div class="control">${control}</div>
    ${faultNote(fault)}
  </div>`;
}

export function fieldRow(slot: Slot): unknown {
  const { field, form, path } = slot;
  const fault = form.claimFault(path);
  const naming = {
    label: labelOf(field),
    help: field.help.replaceAll("`", ""),
    isInvalid: !!fault,
  };
  const control = namesAProperty(slot)
    ? propertyDropdown(slot, naming)
    : valueControl(slot, naming);
  const hint = [naming.help, rangeInWords(field)].filter(Boolean).join(" ");
  return row(naming.label, hint, [control, pickButton(slot, naming.label)], fault);
}

/** Chooses which of several fields that stand in for one another is given. */
export function alternativeRow({ field, form, owner, path }: Slot, group: Field[]): unknown {
  const choose = (chosen: string) => {
    for (const { name } of group) delete owner[name];
    owner[chosen] = group.find(({ name }) => name === chosen)?.of ? {} : undefined;
    form.changed(path);
  };
  const options = group.map((each) => ({
    value: each.name,
    label: `a ${fieldInWords(each.name)}`,
  }));
  return row("Using", "", dropdown({ label: "Using" }, options, field.name, choose));
}
