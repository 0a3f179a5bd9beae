// A scene as a file: keys in the catalogue's order, and one short thing to a line, so that it diffs.
import type { Catalogue, Field } from "../model/catalogue.js";
import { isObject, type Json } from "../model/json.js";

const LINE_WIDTH = 100;
const FIRST_KEYS = ["tick", "actor", "type"];

function ordered(catalogue: Catalogue, value: unknown, field: Partial<Field> = {}): unknown {
  if (Array.isArray(value)) return value.map((item) => ordered(catalogue, item, field));
  if (!isObject(value)) return value;
  const entries = Object.entries(value);
  if (field.type === "map") {
    const each = { of: field.of };
    return Object.fromEntries(entries.map(([key, item]) => [key, ordered(catalogue, item, each)]));
  }
  const fields = catalogue.fieldsWithin(field, value);
  if (fields.length === 0) return value;
  const names = [...FIRST_KEYS, ...fields.map(({ name }) => name)];
  const rank = (key: string) => (names.includes(key) ? names.indexOf(key) : names.length);
  const fieldOf = (key: string) => fields.find(({ name }) => name === key);
  return Object.fromEntries(
    entries
      .sort(([a], [b]) => rank(a) - rank(b))
      .map(([key, item]) => [key, ordered(catalogue, item, fieldOf(key))]),
  );
}

function members(value: object): [label: string, item: unknown][] {
  const label = (key: string) => (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `);
  return Object.entries(value).map(([key, item]) => [label(key), item]);
}

export function onOneLine(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inside = members(value).map(([label, item]) => label + onOneLine(item));
  if (Array.isArray(value)) return `[${inside.join(", ")}]`;
  return inside.length > 0 ? `{ ${inside.join(", ")} }` : "{}";
}

/** The scene and its lists always open out, so that adding a thing adds a line. */
function laidOut(value: unknown, depth: number, label: string): string {
  const indent = "  ".repeat(depth);
  const line = indent + label + onOneLine(value);
  if (typeof value !== "object" || value === null || members(value).length === 0) return line;
  const opensOut = depth === 0 || (depth === 1 && Array.isArray(value));
  if (!opensOut && line.length < LINE_WIDTH) return line;
  const inside = members(value).map(([name, item]) => laidOut(item, depth + 1, name));
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return `${indent}${label}${open}\n${inside.join(",\n")}\n${indent}${close}`;
}

export function tidyText(catalogue: Catalogue, scene: Json): string {
  return laidOut(ordered(catalogue, scene, { of: "scene" }), 0, "") + "\n";
}
