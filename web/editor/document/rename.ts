// Changes a name wherever the catalogue says that a value means what has it, and nowhere else.
import type { Catalogue, Field } from "../model/catalogue.js";
import { isObject, isSame, type Json, listOf, objectsIn, textOf } from "../model/json.js";
import { asWord, commandsIn, type Token } from "../script/tokens.js";
import { onOneLine } from "./tidy.js";

const REFERENCE = { type: "reference" };
const TAKES_A_VARIABLE = /^(number|integer|point|place|value)$/;
/** In a formula: a number, or a name with what follows it, which tells a thing and a function from a variable. */
const IN_FORMULA = /[\d.]+(?:e[-+]?\d+)?|(\$?)('[^']*'|[\p{L}\p{M}\d_]+)(\s*\(|\s*\.\s*\w+)?/giu;

/**
 * Links share their names with things. What a scene keeps by name, such as its kinds, goes by the
 * type of the fields that refer to it: "kind".
 */
export type Sort = "thing" | "rule" | "variable" | (string & {});

/** The scene's key under which this sort is kept by name. */
function shelfOf(catalogue: Catalogue, sort: Sort): string | undefined {
  const holds = ({ type, of }: Field) => (type === "map" ? of === sort : type === `${sort}s`);
  return catalogue.object("scene")?.fields.find(holds)?.name;
}

/** The scene's own names of one sort. */
export function namesIn(catalogue: Catalogue, scene: Json, sort: Sort): string[] {
  const shelf = shelfOf(catalogue, sort);
  if (shelf) return Object.keys(scene[shelf] ?? {});
  const lists = sort === "rule" ? ["rules"] : [...catalogue.thingLists.map((l) => l.key), "links"];
  return lists.flatMap((key) => objectsIn(scene[key]).flatMap(({ id }) => textOf(id) || []));
}

export class Renaming {
  readonly #catalogue: Catalogue;
  readonly #sort: Sort;
  readonly #from: string;
  readonly #to: string;
  /** The other names of its sort, which a script's looser spelling must not be taken for. */
  readonly #others: Set<string>;
  /** Whether `play` means it. A clip hides a pose of the same name. */
  readonly #isPlayed: boolean;

  constructor(catalogue: Catalogue, scene: Json, sort: Sort, from: string, to: string) {
    this.#catalogue = catalogue;
    this.#sort = sort;
    this.#from = from;
    this.#to = to;
    this.#others = new Set(namesIn(catalogue, scene, sort).filter((name) => name !== from));
    this.#isPlayed = sort === "pose" && !namesIn(catalogue, scene, "clip").includes(from);
  }

  /** Changes the scene in place. */
  inScene(scene: Json): void {
    this.within(scene, { of: "scene" });
    const shelf = shelfOf(this.#catalogue, this.#sort);
    if (!shelf || !isObject(scene[shelf])) return;
    const entries = Object.entries(scene[shelf]);
    scene[shelf] = Object.fromEntries(
      entries.map(([name, value]) => [name === this.#from ? this.#to : name, value]),
    );
  }

  /** Returns the value of a field of `entry` with the name changed. Objects are changed in place. */
  within(value: unknown, field: Partial<Field>, entry = ""): unknown {
    if (field.type === "script") {
      const text = this.#inScript(textOf(value) || listOf(value).join("\n"));
      return Array.isArray(value) ? text.split("\n") : text;
    }
    if (Array.isArray(value)) return value.map((item) => this.within(item, field, entry));
    if (typeof value === "string") return this.#inText(value, field, entry);
    if (!isObject(value) || field.type === "variables") return value;
    if (!field.family && (!field.of || field.type === "map")) {
      const form = field.of ? { of: field.of } : field;
      for (const key of Object.keys(value)) value[key] = this.within(value[key], form, entry);
      return value;
    }
    for (const member of this.#catalogue.fieldsWithin(field, value)) {
      if (value[member.name] == null) continue;
      const form = member.type === "change" ? this.#property(value.property) : member;
      value[member.name] = this.within(value[member.name], form, field.of ?? textOf(value.type));
    }
    return value;
  }

  #inText(text: string, { type = "", name, shelf, of }: Partial<Field>, entry: string): string {
    const sort = this.#sort;
    const after = (prefix: string) =>
      text.toLowerCase().startsWith(prefix) && this.#isMeant(text.slice(prefix.length))
        ? prefix + this.#to
        : text;
    if (TAKES_A_VARIABLE.test(type) && text.startsWith("$(")) return this.#inFormulas(text);
    if (sort === "thing") return type === "id" || type === "reference" ? after("") : text;
    if (sort === "rule") {
      return name === "rule_id" || (entry === "rule" && name === "id") ? after("") : text;
    }
    if (sort === "variable") {
      if (name === "name" && entry.includes("variable")) return after("");
      if (type !== "text") return TAKES_A_VARIABLE.test(type) ? after("$") : text;
      return entry === "scene" ? text : this.#inMatches(text, /(?<=\{)[^{}]+(?=\})/g);
    }
    // A garment may be given as just its name, and an asset will do for a backdrop or a sound.
    if (of === "garment") return sort === "clothing" ? after("") : text;
    if (shelf) {
      const isIts =
        shelf === shelfOf(this.#catalogue, sort) ||
        (sort === "asset" && /^(backdrops|sounds)$/.test(shelf));
      return isIts ? after("") : text;
    }
    if (type === "reference") return sort === "kind" ? after("kind:") : text;
    // A kind's own `kind` is the library's, and so is a figure's `figure`.
    if (entry === sort) return text;
    return type === sort || (type === "clip" && this.#isPlayed) ? after("") : text;
  }

  #inFormulas(text: string): string {
    const to = /^[\p{L}_][\p{L}\p{M}\d_]*$/u.test(this.#to) ? this.#to : `'${this.#to}'`;
    return text.replace(IN_FORMULA, (whole, dollar: string, name?: string, rest: string = "") => {
      const sort = rest ? !dollar && rest.includes(".") && "thing" : "variable";
      const isMeant = name && sort === this.#sort && this.#isMeant(name.replaceAll("'", ""));
      return isMeant ? (to === this.#to ? dollar : "") + to + rest : whole;
    });
  }

  #inMatches(text: string, names: RegExp): string {
    return text.replace(names, (name) => (this.#isMeant(name) ? this.#to : name));
  }

  #isMeant(name: string): boolean {
    return !this.#others.has(name) && name.trim().toLowerCase() === this.#from.toLowerCase();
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
    const { form, role, text, command } = token;
    const property = line.find(({ fields }) => fields?.[0]?.name === "property")?.text;
    const fields = (role === "actor" ? [REFERENCE] : (token.fields ?? [])).map((field) =>
      field.type === "change" ? this.#property(property) : field,
    );
    if (form === "json") return this.#inJson(text, fields[0] ?? { family: "command" });
    if (
      text.includes("$(") &&
      (form === "point" || (form === "word" && !fields.some(({ type }) => type === "text")))
    ) {
      return this.#inFormulas(text);
    }
    if (form === "point" && this.#sort === "variable") {
      return this.#inMatches(text, /(?<=\$)[^\s,()]+/g);
    }
    if (role === "key" || (form !== "word" && form !== "quoted")) return undefined;
    const renamed = fields
      .map((field) => textOf(this.within(text, field, command?.name)))
      .find((each) => each !== text);
    if (renamed === undefined) return undefined;
    const staysBare = form === "word" && asWord(this.#to) === this.#to;
    return staysBare ? renamed : asWord(renamed);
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

/** The old and new name, where one name is all that tells two scenes' names of a sort apart. */
export function renamingBetween(catalogue: Catalogue, before: Json, after: Json, sort: Sort) {
  const [old, now] = [namesIn(catalogue, before, sort), namesIn(catalogue, after, sort)];
  const changed = [...old.keys()].filter((i) => old[i] !== now[i]);
  const [from, to] = [old[changed[0] ?? -1], now[changed[0] ?? -1]];
  return old.length === now.length && changed.length === 1 && from && to ? { from, to } : undefined;
}
