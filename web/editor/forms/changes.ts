// A field of type "change" takes the form of a property of its target, which two siblings name.
import type { Field } from "../model/catalogue.js";
import { capitalised, fieldInWords } from "../words/glossary.js";
import { dropdown, type Naming } from "./controls.js";
import { put, type Slot } from "./form.js";

const BLENDS = /^(number|point|place|color)$/;

const siblingOfType = ({ siblings }: Slot, type: string) =>
  siblings.find((field) => field.type === type);

function changeableProperties(slot: Slot): Field[] {
  const { form, owner } = slot;
  const target = siblingOfType(slot, "reference");
  const sorts = form.roster.sortsOf(owner[target?.name ?? ""] ?? owner.actor) ?? target?.accepts;
  const all = (sorts ?? []).flatMap((sort) => form.catalogue.object(sort)?.fields ?? []);
  return all.filter(
    (field, i) =>
      field.changes &&
      (owner.type !== "animate" || BLENDS.test(field.type)) &&
      all.findIndex(({ name }) => name === field.name) === i,
  );
}

export function namesAProperty(slot: Slot): boolean {
  return slot.field === siblingOfType(slot, "name") && siblingOfType(slot, "change") !== undefined;
}

export function propertyDropdown(slot: Slot, naming: Naming) {
  const options = changeableProperties(slot).map(({ name }) => ({
    value: name,
    label: capitalised(fieldInWords(name)),
  }));
  const chosen = slot.owner[slot.field.name];
  return dropdown(naming, options, typeof chosen === "string" ? chosen : "", (name) => {
    delete slot.owner[siblingOfType(slot, "change")?.name ?? ""];
    put(slot, name);
  });
}

/** The field as its chosen property would have it, or undefined until one is chosen. */
export function asChosenProperty(slot: Slot): Field | undefined {
  const chosen = slot.owner[siblingOfType(slot, "name")?.name ?? ""];
  const property = changeableProperties(slot).find(({ name }) => name === chosen);
  return property && { ...property, name: slot.field.name, required: false, alternative: false };
}
