// Fills in the catalogue's phrases, such as "{source} picks up {target}".
import {
  type Catalogue,
  type Entry,
  type Family,
  type Field,
  withAlternatives,
} from "../model/catalogue.js";
import { isObject, type Json, partsOf, textOf } from "../model/json.js";
import {
  amountInWords,
  choiceInWords,
  fieldInWords,
  keyInWords,
  referenceInWords,
  spaced,
  withArticle,
} from "./glossary.js";

/** A piece of a sentence: its fixed words, a value put into it, or a remark after it. */
export interface Words {
  text: string;
  role: "plain" | "value" | "aside";
}

export const plain = (text: string): Words => ({ text, role: "plain" });
export const value = (text: string): Words => ({ text, role: "value" });

export function asText(words: Words[]): string {
  return words.map(({ text }) => text).join("");
}

export function aside(remarks: string[]): Words[] {
  return remarks.length > 0 ? [{ text: ` (${remarks.join(", ")})`, role: "aside" }] : [];
}

function pointInWords(point: unknown): string {
  const [x, y] = partsOf(point).map((part) => amountInWords(part));
  return y ? `(${x}, ${y})` : `x = ${x}`;
}

function valueInWords(catalogue: Catalogue, field: Field, given: unknown): string {
  if (field.type === "point" || field.type === "place") return pointInWords(given);
  if (field.type === "reference") return referenceInWords(textOf(given));
  if (field.type === "key") return keyInWords(textOf(given));
  if (field.type === "text") return `“${textOf(given)}”`;
  if (field.type === "choice" || field.type === "flag") return choiceInWords(given);
  if (Array.isArray(given)) return given.length === 2 ? pointInWords(given) : "a list";
  if (!isObject(given)) return amountInWords(given, field.unit);
  if (field.family) return asText(phrase(catalogue, field.family, given));
  if (!field.of) return "new settings";
  return `${withArticle(spaced(given.kind) || field.of)}${given.id ? ` called ${textOf(given.id)}` : ""}`;
}

function leftOutInWords(catalogue: Catalogue, field: Field, family: Family): string {
  if (field.default !== undefined) return valueInWords(catalogue, field, field.default);
  if (family === "command") return /left out, ([^.]+)/.exec(field.help)?.[1] ?? "nothing";
  if (field.type === "key") return "any key";
  const isSomeone = field.name !== "target" && /^The (stickman|actor)\./.test(field.help);
  return isSomeone ? "anyone" : "anything";
}

/** The field itself, then those that can stand in for it. */
function candidates(entry: Entry, name: string): Field[] {
  const group = withAlternatives(entry.fields).find(([first]) => first.name === name) ?? [];
  return [...group, ...entry.fields.filter(({ help }) => help.startsWith("In place of"))];
}

export interface PhraseOptions {
  /** Stands for a field that is left out. */
  leftOut?: string;
  /** Which of the fields that the phrase has no place for are worth a remark. */
  remarksOn?: (field: Field) => boolean;
}

/** A command's phrase comes without its actor. */
export function phrase(
  catalogue: Catalogue,
  family: Family,
  given: Json,
  { leftOut, remarksOn = () => true }: PhraseOptions = {},
): Words[] {
  const entry = catalogue.member(family, given.type);
  if (!entry) return [plain(spaced(given.type))];
  const unsaid = new Set(entry.fields.filter(({ name }) => given[name] != null));
  const fill = (name: string): Words => {
    const fields = candidates(entry, name);
    const field = fields.find((each) => given[each.name] != null);
    if (field) {
      unsaid.delete(field);
      return value(valueInWords(catalogue, field, given[field.name]));
    }
    return plain(leftOut ?? (fields[0] ? leftOutInWords(catalogue, fields[0], family) : name));
  };
  // "any signal is sent" reads better than "signal anything is sent".
  const template = (entry.phrase ?? spaced(entry.name)).replace(
    /^(\w+) \{(\w+)\}/,
    (whole, noun: string, name: string) =>
      family === "trigger" && given[name] == null ? `any ${noun}` : whole,
  );
  // "reels in", where a direction stands in for the length.
  const isChosen = (name: string) =>
    candidates(entry, name).some((field) => field.choices && unsaid.has(field));
  const pieces = template
    .replace(/ to( \{(\w+)\})/, (whole, slot: string, name: string) =>
      isChosen(name) ? slot : whole,
    )
    .split(/\{(\w+)\}/);
  const words = pieces.map((piece, i) => (i % 2 ? fill(piece) : plain(piece)));
  const unusual = [...unsaid].filter((field) => given[field.name] !== field.default);
  const remarks = unusual.filter(remarksOn).map((field) => {
    return `${fieldInWords(field.name)}: ${valueInWords(catalogue, field, given[field.name])}`;
  });
  return [...words, ...aside(remarks)];
}
