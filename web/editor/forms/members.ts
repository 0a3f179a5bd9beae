// Commands, triggers and conditions: the fields that each has, and how one becomes another.
import type { Entry, Family, Field } from "../model/catalogue.js";
import { copyOf, type Json } from "../model/json.js";
import { capitalised, spaced } from "../words/glossary.js";
import type { Option } from "./controls.js";
import type { Form } from "./form.js";

/** What makes a new one of these sound from the start. */
const SEEDS: Record<string, Json> = {
  kind: { shapes: [{ circle: 0.2 }] },
  shape: { circle: 0.1 },
  paint: { circle: 0.3 },
  garment: { type: "cap" },
  cloth: { shapes: [{ circle: 0.1 }] },
  clothing: { pieces: [{ shapes: [{ circle: 0.1 }] }] },
  scenery_kind: { shapes: [{ circle: 0.5 }] },
  piece: { kind: "tree" },
  band: { color: "#94cc76" },
  asset: { src: "picture.png" },
  clip: { keys: [{ at: 0.6, pose: "crouch" }] },
  expectation: { event: { type: "start" } },
};

export function typeOptions({ catalogue }: Form, family: Family): Option[] {
  return catalogue.members(family).map(({ name, actor }) => ({
    value: name,
    label: capitalised(spaced(name)),
    group: actor && (actor === "stickman" ? "A stickman" : "The stage"),
  }));
}

/** Its own fields, with those of its family that have a meaning for it. */
export function fieldsOf({ catalogue }: Form, family: Family, entry: Entry, member: Json): Field[] {
  const common = catalogue.commonFields(family);
  if (family !== "command") return [...entry.fields, ...common];
  const isActed = entry.actor === "stickman" || entry.actor === "optional";
  const others = common.filter(({ name }) => name !== "actor" && (isActed || name !== "mode"));
  const actor = common
    .filter(({ name }) => name === "actor" && (isActed || member.actor != null))
    .map((field) => ({ ...field, accepts: ["stickman"], required: entry.actor === "stickman" }));
  return [...actor, ...entry.fields, ...others];
}

/** An object that is required, or is one of several alternatives, is always there to fill in. */
export function isAlwaysGiven(field: Field, siblings: Field[]): boolean {
  const next = siblings[siblings.findIndex(({ name }) => name === field.name) + 1];
  const hasAlternatives = field.alternative === true || next?.alternative === true;
  return field.required === true || (field.type === "object" && hasAlternatives);
}

export function firstGuess(form: Form, field: Field, member: Json): unknown {
  if (field.type === "object") return field.family ? newMember(form, field.family) : {};
  if (field.type === "clip") return form.catalogue.playable[0]?.value;
  if (field.type === "text") return "Hello!";
  if (field.shelf) return form.catalogue.entries(field.shelf)[0];
  if (field.type === "place" || field.type === "point") return [1, 0];
  if (field.type !== "reference") return field.choices?.[0];
  const things = form.roster.things(field.accepts ?? []);
  return things.find((id) => !Object.values(member).includes(id)) ?? things[0];
}

function stillFits(form: Form, was: Field, now: Field | undefined, value: unknown): boolean {
  if (now?.type !== was.type || now.unit !== was.unit) return false;
  if (now.choices) return now.choices.includes(String(value));
  const sorts = now.accepts && form.roster.sortsOf(value);
  return sorts?.some((sort) => now.accepts?.includes(sort)) ?? true;
}

/** Keeps the values that the new type can use, and keys that neither type knows, such as `note`. */
export function changeType(form: Form, family: Family, member: Json, type: string): void {
  const before = form.catalogue.member(family, member.type);
  const after = form.catalogue.member(family, type);
  if (!after) return;
  const fields = fieldsOf(form, family, after, {});
  for (const was of before ? fieldsOf(form, family, before, member) : []) {
    const now = fields.find(({ name }) => name === was.name);
    if (!stillFits(form, was, now, member[was.name])) delete member[was.name];
  }
  member.type = type;
  for (const field of fields) {
    if (field.alternative || !isAlwaysGiven(field, fields)) continue;
    member[field.name] ??= firstGuess(form, field, member);
  }
}

/** An object with a first guess at each field that it must have. */
export function blankRecord(form: Form, name: string | undefined): Json {
  const record: Json = { ...SEEDS[name ?? ""] };
  for (const field of form.catalogue.object(name)?.fields ?? []) {
    if (!field.required) continue;
    record[field.name] ??= field.type === "number" ? 1 : firstGuess(form, field, record);
  }
  return copyOf(record);
}

/** The family's first type, done by the same actor as the member before it. */
export function newMember(form: Form, family: Family, previous?: Json): Json {
  const member: Json = { type: undefined };
  if (form.roster.sortsOf(previous?.actor)?.includes("stickman")) member.actor = previous?.actor;
  const [first] = form.catalogue.members(family);
  if (first) changeType(form, family, member, first.name);
  return member;
}
