// types/vocabulary.d.ts: the exact form of each type that web/player/vocabulary.ts leaves open.
import {
  choicesOf,
  familyOf,
  helpOf,
  isLinkEnd,
  isNeeded,
  libraryNames,
  objectNamed,
  shorthandOf,
  slotsOf,
  staysLive,
} from "./rows.mjs";
/** @import { Catalogue, CatalogueEntry, CatalogueField } from "../../../web/player/types.js" */
/**
 * As given in a scene, as given in a command, or as a stage reports it.
 * @typedef {"given" | "live" | "reported"} Form
 */

/** @type {Record<string, string>} */
const FAMILIES = {
  action: "Action | string",
  command: "Command | string",
  input: "Input",
  trigger: "EventMatch",
  condition: "Condition",
};

const COMMON = `// Generated from the engine's catalogue.
import type { Point } from "./types.js";

/** A number, or "$(…)" for arithmetic that is worked out as it is read. */
type Sum = number | \`$(\${string})\`;
/** A number, "$name" for a variable's value, or "$(…)" for arithmetic. */
type Live = number | \`$\${string}\`;
/** [x, y]. It is no tuple, since TypeScript infers none for a variable or a JSON file. */
type Pair<Part> = readonly Part[] | { readonly x: Part; readonly y: Part };
type Value = number | string | boolean;
/** Keys that the engine keeps, and does not read. */
interface Notes {
  note?: unknown;
  [key: \`$\${string}\` | \`x-\${string}\`]: unknown;
}
interface Reported {
  tick: number;
  source?: string;
  target?: string;
}

export type CommandType = keyof Actions;
export type EventType = keyof Events;
export type EventTypeOrAll = EventType | "*";
export type Action = Actions[CommandType];
export type Command =
  | (Actions[ActedType] & { actor: string })
  | Actions[Exclude<CommandType, ActedType>];
export type Input = Command & { tick: number };
export type Throw = Partial<Actions["throw_prop"]>;
export type EventMatch = Matches[EventType];
export type Condition = Conditions[keyof Conditions];
export type StageEvent<Type extends EventTypeOrAll = "*"> =
  Events[Type extends EventType ? Type : EventType];
export type Reason = NonNullable<Events["action_finished"]["reason"]>;
`;

/** @param {string} name */
const titled = (name) => name.replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase());

/** @param {unknown[]} values */
const unionOf = (values) => values.map((value) => JSON.stringify(value)).join(" | ");

/** @param {string} text */
const comment = (text) => `/** ${text.replaceAll("*/", "* /")} */`;

/** @param {string} head @param {string[]} lines */
const block = (head, lines) => [`${head} {`, ...lines.map((line) => `  ${line}`), "}"].join("\n");

class DeclarationWriter {
  /** By name. @type {Map<string, string>} */
  declarations = new Map();

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  /** @param {string | undefined} of @param {Form} form */
  object(of, form) {
    const entry = objectNamed(this.catalogue, of);
    const suffix = ["scene", "rule"].includes(entry.name) ? "" : "Definition";
    const name = (form === "live" ? "Live" : "") + titled(entry.name) + suffix;
    if (!this.declarations.has(name)) this.#declare(name, "Notes", entry, form);
    const word = shorthandOf(entry);
    return word ? `${name} | ${this.#type(entry, word, form)}` : name;
  }

  /** @param {CatalogueEntry} entry @param {CatalogueField} field @param {Form} form */
  #item(entry, field, form) {
    const inner = staysLive(field, form === "live") ? "live" : "given";
    return FAMILIES[familyOf(entry, field) ?? ""] ?? this.object(field.of, inner);
  }

  /**
   * @param {CatalogueEntry} entry @param {CatalogueField} field @param {Form} form
   * @returns {string}
   */
  #type(entry, field, form) {
    const choices = choicesOf(this.catalogue, entry, field);
    if (choices) return unionOf(choices);
    const number = { live: "Live", given: "Sum", reported: "number" }[form];
    const point = form === "reported" ? "Point" : `Pair<${number}>`;
    if (isLinkEnd(entry, field)) return `string | ${point}`;
    if (field.several) return "string | readonly string[]";
    switch (field.type) {
      case "number":
        return number;
      case "integer":
        return "number";
      case "flag":
        return "boolean";
      case "point":
        return point;
      case "place":
        return `${point} | ${number}`;
      case "points":
        return "readonly Pair<number>[]";
      case "names":
        return "readonly string[]";
      case "value":
        return "Value";
      case "variables":
        return "Record<string, Value>";
      case "script":
        return "string | readonly string[]";
      case "change":
        return "unknown";
      case "object":
        return this.#item(entry, field, form);
      case "list":
        return `readonly (${this.#item(entry, field, form)})[]`;
      case "map":
        return `Record<string, ${this.#item(entry, field, form)}>`;
      default: {
        // A bare `string` would swallow the names that an editor should offer.
        const names = libraryNames(this.catalogue, field);
        return names.length > 0 ? `${unionOf(names)} | (string & {})` : "string";
      }
    }
  }

  /**
   * @param {string} name @param {string} base @param {CatalogueEntry} entry @param {Form} form
   * @param {string[]} firstLines
   */
  #declare(name, base, entry, form, firstLines = []) {
    // Claimed first, as an object may hold its own kind.
    this.declarations.set(name, "");
    const members = slotsOf(entry.fields).flatMap((slot) =>
      slot.flatMap((field) => {
        const mark = slot.length === 1 && isNeeded(entry, field, form === "live") ? "" : "?";
        return [comment(helpOf(field)), `${field.name}${mark}: ${this.#type(entry, field, form)};`];
      }),
    );
    const head = `${comment(entry.help)}\nexport interface ${name} extends ${base}`;
    this.declarations.set(name, block(head, [...firstLines, ...members]));
  }

  /**
   * Declares an interface for each member, such as WalkToCommand, and a `table` of them by type.
   * @param {string} table @param {string} suffix @param {CatalogueEntry[]} members
   * @param {CatalogueField[]} common @param {Form} form
   */
  family(table, suffix, members, common, form) {
    let base = form === "reported" ? "Reported" : "Notes";
    if (common.length > 0) {
      const help = `What every ${suffix.toLowerCase()} takes.`;
      this.#declare(`${suffix}Fields`, base, { name: "", help, fields: common }, form);
      base = `${suffix}Fields`;
    }
    const rows = members.map((entry) => {
      const name = titled(entry.name) + suffix;
      this.#declare(name, base, entry, form, [comment(entry.help), `type: "${entry.name}";`]);
      return `${entry.name}: ${name};`;
    });
    this.declarations.set(table, block(`interface ${table}`, rows));
  }
}

/** @param {Catalogue} catalogue */
export function vocabulary(catalogue) {
  const writer = new DeclarationWriter(catalogue);
  const { commands, command_fields, triggers, conditions, condition_fields } = catalogue;
  writer.object("scene", "given");
  writer.family("Actions", "Command", commands, command_fields, "live");
  writer.family("Conditions", "Condition", conditions, condition_fields, "live");
  writer.family("Matches", "Match", triggers, [], "given");
  writer.family("Events", "Event", triggers, [], "reported");
  const acted = commands.filter(({ actor }) => actor === "stickman").map(({ name }) => name);
  const parts = [COMMON, `type ActedType = ${unionOf(acted)};`, ...writer.declarations.values()];
  // Without the last line, a declaration file exports everything in it.
  return [...parts, "export {};\n"].join("\n\n");
}
