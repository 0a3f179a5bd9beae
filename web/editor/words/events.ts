// An event as a line of the log.
import type { StageError, StageEvent } from "stickstage";
import type { Catalogue, Field } from "../model/catalogue.js";
import { textOf } from "../model/json.js";
import type { Span } from "../timeline/report.js";
import { capitalised, reasonInWords, spaced } from "./glossary.js";
import { aside, phrase, plain, type Words } from "./phrases.js";

/** What an actor could not do: with a target, and without one. Others read as they are spelled. */
const DEEDS: Record<string, [string, string]> = {
  walk_to: ["walk to", "walk there"],
  face: ["face", "turn round"],
  pick_up_prop: ["pick up", "pick it up"],
  drop_prop: ["drop", "drop anything"],
  throw_prop: ["throw at", "throw"],
  place_prop: ["put it on", "put it down"],
  push_prop: ["push", "push it"],
  pull_prop: ["pull", "pull it"],
  give_prop: ["give it to", "give it away"],
  catch_prop: ["catch", "catch anything"],
  swing_prop: ["swing at", "swing"],
  greet: ["greet", "greet anyone"],
  help_up: ["help up", "help anyone up"],
  lift: ["lift", "lift anyone"],
  put_down: ["put down", "put anyone down"],
  throw_figure: ["throw", "throw anyone"],
  attack: ["hit", "land the blow"],
  block: ["block", "block anything"],
  dodge: ["dodge", "dodge anything"],
  sit_on: ["sit on", "sit down"],
  fire_rope: ["fire a rope at", "fire a rope"],
  reel: ["reel the rope on", "reel the rope"],
  release_rope: ["let go of", "let go"],
  look_at: ["look at", "look"],
  say: ["speak to", "speak"],
  recover: ["get up from", "get up"],
  wait_for: ["wait for", "finish waiting"],
  set: ["change", "make the change"],
  set_variable: ["set", "set the variable"],
  add_variable: ["add to", "add to the variable"],
};

/** Such as "ann could not pick up crate: it is too heavy". */
export function failureInWords(
  actor: unknown,
  action: unknown,
  target: unknown,
  reason: unknown,
): string {
  const [verb, alone] = DEEDS[textOf(action)] ?? [spaced(action), spaced(action)];
  const deed = target ? `${verb} ${textOf(target)}` : alone;
  return `${textOf(actor) || "stage"} could not ${deed}: ${reasonInWords(reason)}`;
}

/** For a failure that is no fault: something else in the story has brought it about. */
export function outcomeInWords({ order, reason }: Span): string | undefined {
  if (reason === "cancelled" || reason === "interrupted") return "It is cut short.";
  if (order.type !== "attack" && order.type !== "swing_prop") return undefined;
  return { blocked: "The blow is blocked.", missed: "The blow misses." }[reason ?? ""];
}

export function spanTrouble(span: Span): string | undefined {
  const { actor, order, reason, isOutOfRange } = span;
  if (outcomeInWords(span)) return undefined;
  if (isOutOfRange) return "The target is out of range at this force.";
  return (
    reason && failureInWords(actor, order.type, order.target_prop_id ?? order.target_id, reason)
  );
}

/** Why something in the document cannot play. */
export function lossInWords({ code, detail, subject }: StageError): string {
  const isGone = code === "unknown_id" && subject && !subject.startsWith("$");
  if (isGone) return `“${subject}” is no longer on the stage.`;
  return capitalised(detail) + (detail.endsWith("?") ? "" : ".");
}

export function isTrouble(event: StageEvent): boolean {
  return event.type === "warning" || (event.status === "failed" && event.reason !== "cancelled");
}

/** The `target` of their event may be the prop in hand, and not what they were aimed at. */
const NAME_WHAT_IS_HELD = new Set(["throw_prop", "place_prop", "give_prop"]);

const isTelling = ({ name }: Field) => name === "cause" || name === "value";

export function eventInWords(catalogue: Catalogue, event: StageEvent): Words[] {
  if (event.status === "failed") {
    const target = NAME_WHAT_IS_HELD.has(textOf(event.action)) ? undefined : event.target;
    return [plain(failureInWords(event.source, event.action, target, event.reason))];
  }
  if (event.type === "warning") {
    const subject = textOf(event.source ?? event.rule_id);
    return [plain(`${subject || "warning"}: ${textOf(event.message)}`)];
  }
  return [
    ...phrase(catalogue, "trigger", event, { leftOut: "a spot", remarksOn: isTelling }),
    ...aside(event.in_range === false ? ["out of range"] : []),
  ];
}
