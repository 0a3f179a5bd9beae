// Whether the scene has a use for an input, so that idle ones neither make a take nor replace one.
import { everyObject, textOf } from "./json.js";
import { WANTS_KEYS } from "./performance.js";
import type { Studio } from "./studio.js";

export function hearsKey({ document, rules }: Studio, code: string): boolean {
  const { script, stickmen } = document.playable;
  const waiting = [...everyObject([rules.live.filter((rule) => rule.enabled !== false), stickmen])];
  const fits = ({ type, key }: Record<string, unknown>) =>
    WANTS_KEYS.test(`"${textOf(type)}"`) && (key ?? code) === code;
  const scripts = [script, ...waiting.map((step) => step.script)];
  return waiting.some(fits) || WANTS_KEYS.test(JSON.stringify(scripts));
}
