// schema.json: the JSON Schema of a scene, in draft 7, which editors support best.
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
/** @typedef {Record<string, unknown>} Schema */

const KEPT_KEYS = { "^(\\$|x-|note$)": true };
const TEXT = { type: "string" };
const VALUE = { anyOf: [{ type: "number" }, TEXT, { type: "boolean" }] };
const VARIABLE = { type: "string", pattern: "^\\$." };
const FORMULA = { type: "string", pattern: "^\\$\\(" };

/** @param {string} name */
const refer = (name) => ({ $ref: `#/definitions/${name}` });

/** @param {string[]} types @param {Schema} then */
const forTypes = (types, then) => ({
  if: { properties: { type: { enum: types } }, required: ["type"] },
  then,
});

/** @param {Schema} part */
const pointOf = (part) => [
  { type: "array", items: part, minItems: 2, maxItems: 2 },
  {
    type: "object",
    properties: { x: part, y: part },
    required: ["x", "y"],
    patternProperties: KEPT_KEYS,
    additionalProperties: false,
  },
];

class SchemaWriter {
  /** @type {Record<string, Schema>} */
  definitions = {};

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  /** @param {CatalogueEntry} entry @param {CatalogueField} field @param {boolean} live */
  #item(entry, field, live) {
    const family = familyOf(entry, field);
    // Unlike `anyOf`, this has a validator complain about the command alone.
    if (family === "command" || family === "action") return { if: TEXT, else: refer(family) };
    if (family) return refer(family);
    const object = objectNamed(this.catalogue, field.of);
    const isLive = staysLive(field, live);
    const name = isLive ? `live_${object.name}` : object.name;
    if (!this.definitions[name]) {
      // Claimed first, as an object may hold its own kind.
      this.definitions[name] = {};
      const [whole, word] = [this.record(object, isLive), shorthandOf(object)];
      this.definitions[name] = word ? { anyOf: [this.#value(object, word, false), whole] } : whole;
    }
    return refer(name);
  }

  /**
   * @param {CatalogueEntry} entry @param {CatalogueField} field @param {boolean} live
   * @returns {Schema}
   */
  #value(entry, field, live) {
    const choices = choicesOf(this.catalogue, entry, field);
    if (choices) return { enum: choices };
    const { min: minimum, max: maximum } = field;
    const number = { type: "number", minimum, maximum };
    const bindable = { anyOf: [number, live ? VARIABLE : FORMULA] };
    if (isLinkEnd(entry, field)) return { anyOf: [TEXT, ...pointOf(bindable)] };
    if (field.several) return { anyOf: [TEXT, { type: "array", items: TEXT, maxItems: maximum }] };
    switch (field.type) {
      case "number":
        return bindable;
      case "integer":
        return { anyOf: [{ ...number, type: "integer" }, FORMULA] };
      case "flag":
        return { type: "boolean" };
      case "text":
        return { ...TEXT, maxLength: maximum };
      case "point":
        return { anyOf: pointOf(bindable) };
      case "place":
        return { anyOf: [...pointOf(bindable), bindable] };
      case "points":
        return { type: "array", items: { anyOf: pointOf({ anyOf: [number, FORMULA] }) } };
      case "names":
        return { type: "array", items: TEXT };
      case "value":
        return VALUE;
      case "variables":
        return { type: "object", patternProperties: KEPT_KEYS, additionalProperties: VALUE };
      case "script":
        return { anyOf: [TEXT, { type: "array", items: TEXT }] };
      case "change":
        return {};
      case "object":
        // Draft 7 ignores whatever stands beside a $ref.
        return { allOf: [this.#item(entry, field, live)] };
      case "list":
        return { type: "array", items: this.#item(entry, field, live), maxItems: maximum };
      case "map": {
        const additionalProperties = this.#item(entry, field, live);
        return { type: "object", patternProperties: KEPT_KEYS, additionalProperties };
      }
      default: {
        const examples = libraryNames(this.catalogue, field);
        return examples.length > 0 ? { ...TEXT, examples } : TEXT;
      }
    }
  }

  /**
   * @param {CatalogueEntry} entry @param {boolean} live
   * @param {Schema} shared The properties that it has as a member of a family.
   */
  record(entry, live, shared = {}) {
    const demands = slotsOf(entry.fields).flatMap((slot) => {
      const options = slot.map(({ name }) => ({ required: [name] }));
      /** @type {Schema | undefined} */
      const one = options.length > 1 ? { oneOf: options } : options[0];
      if (isNeeded(entry, slot[0], live)) return [one];
      return options.length > 1 ? [{ if: { anyOf: options }, then: one }] : [];
    });
    return {
      description: entry.help,
      type: "object",
      properties: { ...shared, ...this.#properties(entry, live) },
      patternProperties: KEPT_KEYS,
      additionalProperties: false,
      ...(demands.length > 0 && { allOf: demands }),
    };
  }

  /** @param {CatalogueEntry} entry @param {boolean} live */
  #properties(entry, live) {
    return Object.fromEntries(
      entry.fields.map((field) => [
        field.name,
        { description: helpOf(field), ...this.#value(entry, field, live), default: field.default },
      ]),
    );
  }

  /**
   * Choosing by `if`, unlike `oneOf`, has a validator complain about the chosen member alone.
   * @param {CatalogueEntry[]} members @param {CatalogueField[]} common @param {boolean} live
   * @param {string[]} otherKeys Allowed in every member, and checked by the caller.
   */
  family(members, common, live, otherKeys = []) {
    const keys = ["type", ...otherKeys, ...common.map(({ name }) => name)];
    const shared = Object.fromEntries(keys.map((key) => [key, true]));
    const type = { enum: members.map(({ name }) => name) };
    return {
      type: "object",
      properties: { type, ...this.#properties({ name: "", help: "", fields: common }, live) },
      required: ["type"],
      allOf: members.map((entry) => forTypes([entry.name], this.record(entry, live, shared))),
    };
  }
}

/** @param {Catalogue} catalogue */
export function sceneSchema(catalogue) {
  const writer = new SchemaWriter(catalogue);
  const { commands, command_fields, triggers, conditions, condition_fields } = catalogue;
  const acted = commands.filter(({ actor }) => actor === "stickman").map(({ name }) => name);
  const withActor = forTypes(acted, { required: ["actor"] });
  const tick = { description: "The tick that applies it.", type: "integer", minimum: 0 };
  Object.assign(writer.definitions, {
    any_command: writer.family(commands, command_fields, true, ["tick"]),
    action: { allOf: [refer("any_command"), { properties: { tick: false } }] },
    command: { allOf: [refer("action"), withActor] },
    input: {
      allOf: [refer("any_command"), withActor, { properties: { tick }, required: ["tick"] }],
    },
    trigger: writer.family(triggers, [], false),
    condition: writer.family(conditions, condition_fields, true),
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Stickstage scene",
    ...writer.record(objectNamed(catalogue, "scene"), false),
    definitions: writer.definitions,
  };
}
