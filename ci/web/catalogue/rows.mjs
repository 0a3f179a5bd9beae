// What the engine's reader does with the catalogue's rows, beyond what the rows themselves say.
/** @import { Catalogue, CatalogueEntry, CatalogueField } from "../../../web/player/types.js" */

/** @type {Record<string, "kinds" | "poses" | "clips" | "figures">} */
const LIBRARIES = { kind: "kinds", pose: "poses", clip: "clips", figure: "figures" };

/**
 * The library's names for a field that also takes the scene's own.
 * @param {Catalogue} catalogue @param {CatalogueField} field
 */
export function libraryNames(catalogue, { type, shelf }) {
  const library = shelf ?? LIBRARIES[type];
  const entries = [
    ...(library ? catalogue[library] : []),
    ...(type === "clip" ? catalogue.poses : []),
  ];
  return [...new Set(entries.map(({ name }) => name))];
}

/**
 * All that a field can be, where that is a fixed list.
 * @param {Catalogue} catalogue @param {CatalogueEntry} entry @param {CatalogueField} field
 * @returns {(string | boolean)[] | undefined}
 */
export function choicesOf(catalogue, entry, field) {
  const place = `${entry.name}.${field.name}`;
  if (place === "action_finished.action") return catalogue.commands.map(({ name }) => name);
  if (place === "set.property" || place === "animate.property") {
    const fields = catalogue.objects.flatMap(({ fields }) => fields);
    return [...new Set(fields.filter(({ changes }) => changes).map(({ name }) => name))];
  }
  // An attack's moves are the usual ones, and a scene can add to them.
  if (field.type === "clip") return undefined;
  return field.choices?.map((word) => (/^(true|false)$/.test(word) ? word === "true" : word));
}

/**
 * An entry's fields, each with those that may stand in for it.
 * @param {CatalogueField[]} fields
 */
export function slotsOf(fields) {
  /** @type {[CatalogueField, ...CatalogueField[]][]} */
  const slots = [];
  for (const field of fields) {
    if (field.alternative) slots.at(-1)?.push(field);
    else slots.push([field]);
  }
  return slots;
}

/**
 * A `live` object is part of a command: its numbers may be "$name", and it needs no id.
 * @param {CatalogueEntry} entry @param {CatalogueField} field @param {boolean} live
 */
export function isNeeded(entry, field, live) {
  const actorMayStandIn = entry.actor === "target" && field.name === "target_id";
  return field.required && !actorMayStandIn && !(live && field.type === "id");
}

/**
 * Whether the object in a field of a live one is live too. A rule is read on its own.
 * @param {CatalogueField} field @param {boolean} live
 */
export const staysLive = (field, live) => live && field.type === "object" && field.of !== "rule";

/**
 * An object that starts with its "type" may be given as just that word.
 * @param {CatalogueEntry} entry
 */
export const shorthandOf = ({ fields: [first] }) =>
  /^(type|enabled)$/.test(first?.name ?? "") ? first : undefined;

/**
 * A link's end is a thing's id, or a fixed point.
 * @param {CatalogueEntry} entry @param {CatalogueField} field
 */
export const isLinkEnd = (entry, field) => entry.name === "link" && field.type === "reference";

/**
 * Which form the members of a family take in a field.
 * @param {CatalogueEntry} entry @param {CatalogueField} field
 */
export function familyOf(entry, field) {
  if (field.family !== "command") return field.family;
  if (entry.name === "stickman") return "action";
  return field.name === "inputs" ? "input" : "command";
}

/** @param {Catalogue} catalogue @param {string | undefined} name */
export function objectNamed(catalogue, name) {
  const found = catalogue.objects.find((entry) => entry.name === name);
  if (!found) throw new Error(`the catalogue does not describe the object "${name}"`);
  return found;
}

/**
 * A field's help, with its range, unit and default.
 * @param {CatalogueField} field
 */
export function helpOf({ help, min, max, unit, default: usual }) {
  const range = min !== undefined && max !== undefined && min < max ? `${min} to ${max}` : "";
  const facts = [[range, unit].filter(Boolean).join(" ")];
  if (usual !== undefined) facts.push(`default ${JSON.stringify(usual)}`);
  const details = facts.filter(Boolean).join("; ");
  return details ? `${help} (${details})` : help;
}
