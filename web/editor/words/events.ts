// An event as a line of the log.
import type { StageError, StageEvent } from "stickstage";
import type { Catalogue, Field } from "../model/catalogue.js";
import { textOf } from "../model/json.js";
import { capitalised, reasonInWords, spaced } from "./glossary.js";
import { aside, phrase, plain, type Words } from "./phrases.js";

const VERBS: Record<string, string> = {
  place_prop: "put it on",
  give_prop: "give it to",
  throw_prop: "throw at",
  swing_prop: "swing at",
  fire_rope: "fire a rope at",
  release_rope: "let go of",
};

/** Such as "ann could not pick up crate: it is too heavy". */
export function failureInWords(
  actor: unknown,
  action: unknown,
  target: unknown,
  reason: unknown,
): string {
  const verb = VERBS[textOf(action)] ?? spaced(action).replace(/ prop$/, "");
  const deed = target ? `${verb} ${textOf(target)}` : verb.replace(/ (to|at|on)$/, " there");
  return `${textOf(actor) || "stage"} could not ${deed}: ${reasonInWords(reason)}`;
}

/** Why something in the document cannot play. */
export function lossInWords({ code, detail }: StageError): string {
  const name = code === "unknown_id" && /^no [\w ,]+ "(.*?)"(;|$)/.exec(detail)?.[1];
  return name ? `“${name}” is no longer on the stage.` : `${capitalised(detail)}.`;
}

export function isTrouble(event: StageEvent): boolean {
  return event.type === "warning" || (event.status === "failed" && event.reason !== "cancelled");
}

const isTelling = ({ name }: Field) => name === "cause" || name === "value";

export function eventInWords(catalogue: Catalogue, event: StageEvent): Words[] {
  if (event.status === "failed") {
    return [plain(failureInWords(event.source, event.action, event.target, event.reason))];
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
