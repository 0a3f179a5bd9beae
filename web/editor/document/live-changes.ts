// The commands that bring a playing stage from one version of a scene to the next.
import type { Command } from "stickstage";
import type { Catalogue } from "../model/catalogue.js";
import { isObject, isSame, type Json, moveItem, objectsIn } from "../model/json.js";

const NO_EFFECT_ON_PLAY = new Set(["title", "duration", "expect", "note", "engine", "inputs"]);

type Changes = Command[] | undefined;

function changedKeys(before: Json, after: Json): string[] {
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].filter((key) => !isSame(before[key], after[key]));
}

function together(parts: Changes[]): Changes {
  return parts.includes(undefined) ? undefined : (parts.flat() as Command[]);
}

function settings(catalogue: Catalogue, sort: string, id: unknown, old: unknown, now: unknown) {
  const after = isObject(now) ? now : {};
  return together(
    changedKeys(isObject(old) ? old : {}, after).map((property) =>
      catalogue.property(sort, property)?.changes
        ? [{ type: "set", target_id: id, property, value: after[property] ?? null }]
        : undefined,
    ),
  );
}

/** A command starts a rule afresh, so one that is meant to fire once would fire again, or late. */
function dependsOnThePast({ enabled, once, when }: Json): boolean {
  return enabled !== false && Boolean(once || (isObject(when) && when.after !== undefined));
}

function ruleChanges(before: Json[], after: Json[], onStage: unknown[]): Changes {
  const commands: Command[] = [];
  const gone = before.filter(({ id }) => !after.some((rule) => rule.id === id)).map(({ id }) => id);
  const order = onStage.filter((id) => !gone.includes(id));
  for (const id of gone) {
    if (onStage.includes(id)) commands.push({ type: "remove_rule", rule_id: id });
  }
  for (const rule of after) {
    if (before.some((old) => isSame(old, rule))) continue;
    if (dependsOnThePast(rule)) return undefined;
    commands.push({ type: order.includes(rule.id) ? "update_rule" : "add_rule", rule });
    if (!order.includes(rule.id)) order.push(rule.id);
  }
  after
    .filter(({ id }) => order.includes(id))
    .forEach(({ id }, index) => {
      if (order[index] === id) return;
      moveItem(order, order.indexOf(id), index);
      commands.push({ type: "move_rule", rule_id: id, index });
    });
  return commands;
}

/** Undefined where no command can do it, and the scene must be simulated afresh. */
export function liveChanges(
  catalogue: Catalogue,
  before: Json,
  after: Json,
  ruleIdsOnStage: string[],
): Changes {
  const changesUnder = (key: string): Changes => {
    if (NO_EFFECT_ON_PLAY.has(key) || key.startsWith("x-")) return [];
    if (key === "world" || key === "camera") {
      return settings(catalogue, key, key, before[key], after[key]);
    }
    const [old, now] = [objectsIn(before[key]), objectsIn(after[key])];
    if (key === "rules") return ruleChanges(old, now, ruleIdsOnStage);
    const sort = catalogue.thingLists.find((list) => list.key === key)?.sort;
    if (!sort || old.length !== now.length) return undefined;
    return together(now.map((thing, i) => settings(catalogue, sort, thing.id, old[i], thing)));
  };
  return together(changedKeys(before, after).map(changesUnder));
}
