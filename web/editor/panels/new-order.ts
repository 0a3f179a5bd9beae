// A new command of any type: its target is picked on the stage, and the rest is a first guess.
import type { Command } from "stickstage";
import { type MenuItem, orderIcon } from "../buttons.js";
import { Form } from "../forms/form.js";
import { firstGuess } from "../forms/members.js";
import { pickPrompt } from "../forms/picking.js";
import { type Entry, withAlternatives } from "../model/catalogue.js";
import { copyOf } from "../model/json.js";
import { orderFor, targetFields, verbOf } from "../model/offers.js";
import type { Studio } from "../model/studio.js";
import type { Target } from "../model/workspace.js";
import { standingAt } from "../stage/targets.js";

/** What a command starts out with, where a guess from its fields would not do. */
const STARTS: Record<string, Partial<Command>> = {
  reel: { direction: "in" },
  wait: { duration: 1 },
  wait_until: { time: 5 },
  spawn: { prop: { kind: "ball", position: [0, 3] } },
  signal: { name: "go" },
  set_variable: { name: "score", value: 0 },
  add_variable: { name: "score" },
};

type Give = (order: Command) => void;

export function beginOrder(studio: Studio, entry: Entry, give: Give): void {
  const { workspace } = studio;
  const { byId, byPoint } = targetFields(entry);
  const finish = (start: Command) => {
    const order: Command = { ...start, ...STARTS[entry.name] };
    const form = new Form(studio, {}, () => undefined);
    for (const group of withAlternatives(entry.fields)) {
      const [field] = group;
      const isMissing = field.required && group.every(({ name }) => order[name] == null);
      if (isMissing) order[field.name] = firstGuess(form, field, order);
    }
    give(copyOf(order));
  };
  if (byId ?? byPoint) {
    const [accepts, takesPoint] = [byId?.accepts ?? [], byPoint !== undefined];
    const prompt = `${pickPrompt(accepts, takesPoint)} to ${verbOf(entry.name).toLowerCase()}`;
    const done = (target: Target) => {
      const order = orderFor(studio, entry, target, standingAt(studio, target));
      if (order) finish(order);
    };
    return workspace.pick({ prompt, accepts, takesPoint, done });
  }
  finish({ type: entry.name });
}

export function figureOrders(studio: Studio, give: Give): MenuItem[] {
  return studio.catalogue
    .members("command")
    .filter(({ actor }) => actor === "stickman" || actor === "optional")
    .map((entry) => ({
      label: verbOf(entry.name),
      picture: orderIcon(entry.name),
      help: entry.help,
      act: () => beginOrder(studio, entry, give),
    }));
}
