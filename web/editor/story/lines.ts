// A command as a line of script, and back.
import type { Command, Stage } from "stickstage";
import { onOneLine } from "../document/tidy.js";
import { type Catalogue, type Field, withAlternatives } from "../model/catalogue.js";
import { copyOf, isSame, type Json, objectsIn, textOf } from "../model/json.js";
import { unlessRefused } from "../model/refusals.js";
import { asWord } from "../script/tokens.js";

const NUMERAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function asMeant(value: unknown, type = ""): unknown {
  if (Array.isArray(value)) return value.map((part) => asMeant(part, type));
  if (typeof value !== "string") return value;
  if (/^(number|integer|point|place)$/.test(type) && NUMERAL.test(value)) return Number(value);
  const isFlag = /^(flag|value)$/.test(type) && /^(true|false)$/i.test(value);
  return isFlag ? value.toLowerCase() === "true" : value;
}

/** What the parser made of a line, as a form shows it: numbers are numbers, and a target is no actor. */
export function orderFrom(catalogue: Catalogue, parsed: Json): Command {
  const order: Json = {};
  const fields = catalogue.fieldsWithin({ family: "command" }, parsed);
  for (const [key, value] of Object.entries(parsed)) {
    const field = fields.find(({ name }) => name === key.toLowerCase());
    const form =
      field?.type === "change" ? catalogue.propertyOfAny(textOf(parsed.property)) : field;
    if (key !== "$doubt") order[field?.name ?? key] = asMeant(value, form?.type);
  }
  order.type = textOf(order.type).trim().toLowerCase();
  if (order.actor === "stage") delete order.actor;
  if (order.actor != null && catalogue.member("command", order.type)?.actor === "target") {
    order.target_id ??= order.actor;
    delete order.actor;
  }
  return order as Command;
}

/**
 * What each of a scene's script lines comes to once it is mended and its names are matched, which the
 * parser alone cannot tell. The engine gives that for a rule's lines, so `stage` is loaded with one.
 */
export function ordersIn(catalogue: Catalogue, stage: Stage, scene: Json): Command[] | undefined {
  const script = [scene.script ?? []].flat().map(textOf).join("\n");
  if (!script) return [];
  return unlessRefused(() => {
    const rules = [...objectsIn(scene.rules), { when: { type: "start" }, then: [script] }];
    stage.load({ ...scene, script: null, rules } as Json);
    return stage
      .getRules()
      .at(-1)
      ?.then.map((order) => orderFrom(catalogue, order));
  });
}

function valueAsText(value: unknown, field?: Field): string {
  if (typeof value === "string" && field?.type !== "text") return asWord(value);
  const isPoint = Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
  return isPoint ? `(${value.join(", ")})` : onOneLine(value);
}

/** As a person would type it, or as JSON where that would read back as something else. */
export function lineOf(catalogue: Catalogue, given: Command): string {
  const order = orderFrom(catalogue, copyOf(given));
  const entry = catalogue.member("command", order.type);
  const subject = entry?.actor === "target" ? "target_id" : "actor";
  const { type, [subject]: actor, ...rest } = order as Json;
  const words = [...(actor == null ? [] : [`${valueAsText(actor)}:`]), textOf(type)];
  const fields = entry?.fields.filter(({ name }) => name !== subject) ?? [];
  for (const [index, group] of withAlternatives(fields).entries()) {
    const field = group.find(({ name }) => rest[name] != null);
    if (!field || (index > 0 && !group[0].required && field.type !== "change")) break;
    words.push(valueAsText(rest[field.name], field));
    delete rest[field.name];
  }
  for (const [key, value] of Object.entries(rest)) {
    const field = fields.find(({ name }) => name === key);
    words.push(`${key}=${valueAsText(value, field)}`);
  }
  const line = words.join(" ");
  const parsed = catalogue.tokenize(line)[0]?.order;
  const read = parsed && orderFrom(catalogue, parsed);
  const isFaithful =
    read && Object.keys({ ...order, ...read }).every((key) => isSame(order[key], read[key]));
  return isFaithful ? line : onOneLine(order);
}
