// Changes an id wherever the catalogue says that a value means a thing, and nowhere else.
import type { Catalogue, Field } from "../model/catalogue.js";
import { isObject, isSame, type Json, listOf, objectsIn, textOf } from "../model/json.js";
import { asWord, commandsIn, type Token } from "../script/tokens.js";
import { onOneLine } from "./tidy.js";

const REFERENCE = { type: "reference" };

export class Renaming {
  readonly #catalogue: Catalogue;
  readonly #from: string;
  readonly #to: string;
  /** The other things' ids, which a script's looser spelling must not be taken for. */
  readonly #others: Set<string>;

  constructor(catalogue: Catalogue, scene: Json, from: string, to: string) {
    this.#catalogue = catalogue;
    this.#from = from;
    this.#to = to;
    this.#others = new Set(idsIn(catalogue, scene).filter((id) => id !== from && id !== to));
  }

  /** Returns the value of a field with the name changed. Objects are changed in place. */
  within(value: unknown, field: Partial<Field>): unknown {
    if (field.type === "script") {
      const text = this.#inScript(textOf(value) || listOf(value).join("\n"));
      return Array.isArray(value) ? text.split("\n") : text;
    }
    if (Array.isArray(value)) return value.map((item) => this.within(item, field));
    if (field.type === "id") return value === this.#from ? this.#to : value;
    if (field.type === "reference") return this.#isMeant(value) ? this.#to : value;
    if (!isObject(value)) return value;
    if (field.type === "map") return value;
    for (const member of this.#catalogue.fieldsWithin(field, value)) {
      if (value[member.name] == null) continue;
      const form = member.type === "change" ? this.#property(value.property) : member;
      value[member.name] = this.within(value[member.name], form);
    }
    return value;
  }

  #isMeant(name: unknown): boolean {
    if (typeof name !== "string" || this.#others.has(name)) return false;
    return name.toLowerCase() === this.#from.toLowerCase();
  }

  #property(name: unknown): Partial<Field> {
    return this.#catalogue.propertyOfAny(textOf(name).toLowerCase()) ?? {};
  }

  #inScript(script: string): string {
    const edits = commandsIn(this.#catalogue, script).flatMap((line) =>
      line.map((token) => ({ token, text: this.#inToken(token, line) })),
    );
    return edits.reduceRight(
      (result, { token, text }) =>
        text === undefined ? result : result.slice(0, token.from) + text + result.slice(token.to),
      script,
    );
  }

  /** Undefined where the token stays as it is. */
  #inToken(token: Token, line: Token[]): string | undefined {
    const property = line.find(({ fields }) => fields?.[0]?.name === "property")?.text;
    const fields = (token.role === "actor" ? [REFERENCE] : (token.fields ?? [])).map((field) =>
      field.type === "change" ? this.#property(property) : field,
    );
    if (token.form === "json") return this.#inJson(token.text, fields[0] ?? { family: "command" });
    const isName = token.form === "word" || token.form === "quoted";
    if (isName && fields.some(({ type }) => type === "reference") && this.#isMeant(token.text)) {
      return asWord(this.#to);
    }
    if (fields[0]?.type !== "script") return undefined;
    const inner = this.#inScript(token.text);
    return inner === token.text ? undefined : JSON.stringify(inner);
  }

  #inJson(text: string, field: Partial<Field>): string | undefined {
    try {
      const renamed = this.within(JSON.parse(text), field);
      return isSame(renamed, JSON.parse(text)) ? undefined : onOneLine(renamed);
    } catch {
      return undefined;
    }
  }
}

export function idsIn(catalogue: Catalogue, scene: Json): string[] {
  return [...catalogue.thingLists.map(({ key }) => key), "links"].flatMap((key) =>
    objectsIn(scene[key]).flatMap(({ id }) => textOf(id) || []),
  );
}

/** The old and new id, where one thing's id is all that tells two casts apart. */
export function renamingBetween(catalogue: Catalogue, before: Json, after: Json) {
  const [old, now] = [idsIn(catalogue, before), idsIn(catalogue, after)];
  const changed = [...old.keys()].filter((i) => old[i] !== now[i]);
  const [from, to] = [old[changed[0] ?? -1], now[changed[0] ?? -1]];
  return old.length === now.length && changed.length === 1 && from && to ? { from, to } : undefined;
}
