// The keyboard. The scene hears every key, and one that its rules use is not a shortcut as well.
import type { Point } from "stickstage";
import type { Studio } from "../model/studio.js";
import type { StagePointer } from "./pointer.js";
import { sendInput } from "./send.js";
import { SHORTCUTS } from "./shortcuts.js";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TYPING =
  "form, dialog, select, textarea, input:not([type=range], [type=checkbox], [type=radio])";
const WORKS_A_BUTTON = /^(Space|Enter)$/;
const WORKS_A_CONTROL = /^(Space|Enter|Arrow.*|Home|End|Page.*)$/;
const MODIFIERS = /^(Tab|Shift.*|Control.*|Alt.*|Meta.*)$/;

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest(TYPING) !== null;
}

function isForTheStage(event: KeyboardEvent, surface: HTMLElement): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || MODIFIERS.test(event.code)) return false;
  if (isTyping(event) || document.querySelector(":popover-open")) return false;
  if (event.target instanceof HTMLButtonElement) return !WORKS_A_BUTTON.test(event.code);
  const isOnAControl = event.target !== surface && event.target !== document.body;
  return !(isOnAControl && WORKS_A_CONTROL.test(event.code));
}

/** Returns whether the key meant anything to the page. */
function runShortcut(event: KeyboardEvent, studio: Studio, pointer: StagePointer): boolean {
  const arrow = ARROWS[event.code];
  if (event.target === studio.surface && (arrow || event.code === "Enter")) {
    if (arrow) pointer.nudge(arrow);
    else if (!event.repeat) pointer.clickAtCursor(event.shiftKey);
    return true;
  }
  const shortcut = SHORTCUTS.find(({ code }) => code === event.code);
  if (!event.repeat || event.code === "Period") shortcut?.run(studio);
  return shortcut !== undefined;
}

export function listenToKeys(studio: Studio, pointer: StagePointer): void {
  const held = new Set<string>();
  const release = (key: string) => {
    if (held.delete(key)) sendInput(studio, { type: "key", key, down: false });
  };

  addEventListener("keydown", (event) => {
    if (!isForTheStage(event, studio.surface)) return;
    const key = event.code;
    if (!held.has(key) && sendInput(studio, { type: "key", key, down: true })) held.add(key);
    if (studio.rules.usesKey(key) || runShortcut(event, studio, pointer)) event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => release(code));
  addEventListener("blur", () => held.forEach(release));
}
