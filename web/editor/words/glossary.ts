// Plain words for the engine's names. A name that is not listed reads as it is spelled.
import { textOf } from "../model/json.js";

const REASONS = new Map([
  ["unreachable", "there is no way to reach it"],
  ["not_holding", "its hands are empty"],
  ["hands_full", "its hands are full"],
  ["already_held", "someone is holding it"],
  ["too_heavy", "it is too heavy"],
  ["not_grabbable", "it cannot be moved by hand"],
  ["target_gone", "the target is gone"],
  ["occupied", "someone is sitting there"],
  ["no_seat", "there is no seat on it"],
  ["no_rope", "it has no rope out"],
  ["missed", "it missed"],
  ["blocked", "something is in the way"],
  ["interrupted", "a fall interrupted it"],
  ["cancelled", "the order was cancelled"],
  ["timeout", "it waited too long"],
  ["duplicate_id", "that id is taken"],
  ["bad_value", "a value does not fit"],
  ["over_limit", "the stage is at its limit"],
]);

const CHOICES = new Map([
  ["true", "yes"],
  ["false", "no"],
  ["animated", "on its feet"],
  ["ragdoll", "limp"],
  ["recovering", "getting up"],
  ["==", "is"],
  ["!=", "is not"],
  ["<", "is below"],
  ["<=", "is at most"],
  [">", "is above"],
  [">=", "is at least"],
]);

const FIELDS = new Map([
  ["id", "id"],
  ["actor", "who"],
  ["a", "end A"],
  ["b", "end B"],
  ["anchor_a", "anchor A"],
  ["anchor_b", "anchor B"],
  ["src", "file"],
  ["op", "comparison"],
  ["target_position", "point"],
  ["target_prop_id", "prop"],
  ["not", "the opposite"],
  ["parallel", "in parallel"],
]);

const STAND_INS = new Map([
  ["$source", "the event’s source"],
  ["$target", "the event’s target"],
  ["$spawned", "what was spawned"],
]);

export function spaced(name: unknown): string {
  return textOf(name).replaceAll("_", " ");
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function reasonInWords(reason: unknown): string {
  return REASONS.get(textOf(reason)) ?? spaced(reason);
}

export function choiceInWords(choice: unknown): string {
  return CHOICES.get(textOf(choice)) ?? spaced(choice);
}

export function fieldInWords(name: string): string {
  return FIELDS.get(name) ?? spaced(name.replace(/_(id|deg)$/, ""));
}

export function referenceInWords(reference: string): string {
  if (/^(floor|world|camera|pointer|stage)$/.test(reference)) return `the ${reference}`;
  return (
    STAND_INS.get(reference) ??
    reference.replace(/^kind:/, "any ").replace(/^tag:/, "anything tagged ")
  );
}

export function keyInWords(code: string): string {
  return code.replace(/^(Key|Digit)(?=.$)/, "").replace(/^Arrow(.+)/, "$1 arrow");
}

export function unitInWords(unit = ""): string {
  return unit === "deg" ? "°" : unit;
}

export function amountInWords(amount: unknown, unit?: string): string {
  const number = typeof amount === "number" ? String(Number(amount.toFixed(2))) : textOf(amount);
  return unit ? `${number}${unit === "deg" ? "" : " "}${unitInWords(unit)}` : number;
}
