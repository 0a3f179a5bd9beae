// Which of an object's fields show at once, and which wait under "More".
import type { Entry, Field } from "../model/catalogue.js";
import type { Json } from "../model/json.js";

const TUNED_OFTEN = new Set(["force", "arc", "power"]);

// Settled when an object is first shown, so that a field does not jump while it is typed in.
const settled = new WeakMap<Json, { entry: Entry; names: Set<string> }>();

function isProminent(entry: Entry, field: Field, owner: Json): boolean {
  if (field.required || entry.phrase?.includes(`{${field.name}}`)) return true;
  if (field.type === "kind" || field.type === "text" || field.name === "not") return true;
  if (TUNED_OFTEN.has(field.name) || entry.name === "controls") return true;
  if (field.name === "position" || (field.type === "entry" && field.name !== "image")) return true;
  if (entry.name === "rule") return field.family !== undefined;
  return owner[field.name] != null;
}

export function prominentFields(entry: Entry, fields: Field[], owner: Json): Set<string> {
  const known = settled.get(owner);
  if (known?.entry === entry) return known.names;
  const chosen = fields.filter((field) => isProminent(entry, field, owner));
  // Such as a timer, which is nothing without one of its first two.
  const hasNoLead = !fields.some((field) => isProminent(entry, field, {}));
  const leads = hasNoLead ? entry.fields.slice(0, 2) : [];
  const names = new Set([...chosen, ...leads].map(({ name }) => name));
  settled.set(owner, { entry, names });
  return names;
}
