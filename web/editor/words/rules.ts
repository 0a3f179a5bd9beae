// A rule as a sentence: "When ann picks up sword → bob ragdolls".
import type { Command, Condition, Rule } from "stickstage";
import type { Catalogue } from "../model/catalogue.js";
import { amountInWords, referenceInWords } from "./glossary.js";
import { aside, phrase, plain, value, type Words } from "./phrases.js";

export function stepInWords(catalogue: Catalogue, step: Command): Words[] {
  const takes = catalogue.member("command", step.type)?.actor;
  const actor = step.actor === "stage" ? undefined : step.actor;
  const given = takes === "target" ? { target_id: actor, ...step } : step;
  const subject = actor ? value(referenceInWords(actor)) : plain("the rule");
  return [
    ...(takes === "stickman" || takes === "optional" ? [subject, plain(" ")] : []),
    ...phrase(catalogue, "command", given),
    ...aside(
      [step.mode === "now" && "now", step.parallel === true && "in parallel"].filter(isText),
    ),
  ];
}

function conditionInWords(catalogue: Catalogue, condition: Condition, index: number): Words[] {
  const joint = `${index > 0 ? " and" : ","} ${condition.not ? "unless" : "if"} `;
  return [plain(joint), ...phrase(catalogue, "condition", condition)];
}

function isText(remark: unknown): remark is string {
  return typeof remark === "string";
}

export function ruleInWords(catalogue: Catalogue, rule: Partial<Rule>): Words[] {
  const steps = (rule.then ?? []).flatMap((step, index) => [
    plain(index > 0 ? ", then " : ""),
    ...stepInWords(catalogue, step),
  ]);
  const limits = [
    rule.once === true && "once",
    rule.once === "per_source" && "once for each source",
    rule.cooldown && `at most every ${amountInWords(rule.cooldown, "s")}`,
  ];
  return [
    plain("When "),
    ...phrase(catalogue, "trigger", rule.when ?? {}),
    ...(rule.if ?? []).flatMap((each, index) => conditionInWords(catalogue, each, index)),
    plain(" → "),
    ...(steps.length > 0 ? steps : [plain("nothing happens")]),
    ...aside(limits.filter(isText)),
  ];
}
