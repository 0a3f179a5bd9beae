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
  if (field.type === "reference")
    return [given].flat().map(textOf).map(referenceInWords).join(" and ");
  if (field.type === "key") return keyInWords(textOf(given));
  if (field.type === "text") return `“${textOf(given)}”`;
  if (field.type === "choice" || field.type === "flag") return choiceInWords(given);
  if (Array.isArray(given)) return given.length === 2 ? pointInWords(given) : "a list";
  if (!isObject(given)) return amountInWords(given, field.unit);
  if (field.family) return asText(phrase(catalogue, field.family, given));
  if (!field.of) return "new settings";
  return `${withArticle(spaced(given.kind) || field.of)}${given.id ? ` called ${textOf(given.id)}` : ""}`;
}

/** An ellipsis marks what a draft has yet to be given. */
function leftOutInWords(catalogue: Catalogue, field: Field): string {
  if (field.default !== undefined) return valueInWords(catalogue, field, field.default);
  return field.left_out ?? "…";
}

/** The field itself, then those that can stand in for it. */
function candidates(entry: Entry, name: string): Field[] {
  const fields = entry.fields.filter((field) => field.name === name);
  return withAlternatives(entry.fields).find(([first]) => first.name === name) ?? fields;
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
    return plain(leftOut ?? (fields[0] ? leftOutInWords(catalogue, fields[0]) : name));
  };
  const template = [...unsaid].find((field) => field.phrase)?.phrase ?? entry.phrase;
  const pieces = (template ?? spaced(entry.name)).split(/\{(\w+)\}/);
  const words = pieces.map((piece, i) => (i % 2 ? fill(piece) : plain(piece)));
  const unusual = [...unsaid].filter((field) => given[field.name] !== field.default);
  const remarks = unusual.filter(remarksOn).map((field) => {
    return `${fieldInWords(field.name)}: ${valueInWords(catalogue, field, given[field.name])}`;
  });
  return [...words, ...aside(remarks)];
}
