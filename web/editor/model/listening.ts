// Whether the scene has a use for an input, so that idle ones neither make a take nor replace one.
import type { Uses } from "stickstage";
import type { Studio } from "./studio.js";

export function hearsKey({ stage }: Studio, code: string): boolean {
  const { keys, any_key: takesAny } = stage.uses();
  return takesAny || keys.includes(code);
}

const answers = ({ keys, any_key, clicks, pointer }: Uses) =>
  keys.length > 0 || any_key || clicks || pointer;

/** How the scene is to be shown to others: by what it uses from its start, or has come to since. */
export function showingOf({ checker, document, stage }: Studio) {
  checker.load(document.playable);
  const uses = [checker.uses(), stage.uses()];
  const isInteractive = uses.some(answers);
  return { isInteractive, isEndless: isInteractive || uses.some(({ behaviors }) => behaviors) };
}
