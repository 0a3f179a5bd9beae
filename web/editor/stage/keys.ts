// The keyboard. A key that the playing scene's rules use goes to the scene, and is no shortcut.
import type { Point } from "stickstage";
import { clamp, plus, times } from "../model/geometry.js";
import { hearsKey } from "../model/listening.js";
import type { Studio } from "../model/studio.js";
import { click } from "./clicks.js";
import type { StagePointer } from "./pointer.js";
import { SHORTCUTS } from "./shortcuts.js";
import { GRID } from "./snapping.js";
import { targetAt } from "./targets.js";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const TYPING =
  "select, textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=color])";
const CONTROLS = "button, [type=checkbox], [role=slider], transport-bar select";
const WORKS_A_BUTTON = /^(Space|Enter)$/;
const WORKS_A_CONTROL = /^(Space|Enter|Arrow.*|Home|End|Page.*)$/;
const MODIFIERS = /^(Tab|Shift.*|Control.*|Alt.*|Meta.*)$/;
const CURSOR_STEP = 12;

export const isTyping = ({ target }: Event) => target instanceof Element && target.closest(TYPING);

function isForThePage(event: KeyboardEvent, surface: HTMLElement): boolean {
  const { target, code } = event;
  if (event.defaultPrevented || MODIFIERS.test(code) || !(target instanceof Element)) return false;
  if (document.querySelector("dialog[open], :popover-open")) return false;
  if (nameOf(event) === "mod+s") return true;
  if (target.closest("rule-form, [role=menu]")) return false;
  // A menu has no text of its own to undo.
  if (target.closest(TYPING)) return (event.ctrlKey || event.metaKey) && target.matches("select");
  if (target instanceof HTMLButtonElement) return !WORKS_A_BUTTON.test(code);
  return target === surface || target === document.body || !WORKS_A_CONTROL.test(code);
}

export function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a keyboard with no Latin letters, a letter's key goes by its place.
  const isForeign = code.startsWith("Key") && !/^[ -~]$/.test(key);
  const name = (isForeign ? code.slice(3) : key).toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? "shift+" : ""}${name}` : name;
}

/** Arrows move the selection while building, and otherwise a cursor that Enter clicks with. */
function steer(event: KeyboardEvent, studio: Studio): boolean {
  const { building, directing, player, surface, viewfinder, workspace } = studio;
  const arrow = ARROWS[event.code];
  if (event.target !== surface || (!arrow && event.code !== "Enter")) return false;
  const pace = event.shiftKey ? 5 : 1;
  const man = directing.selected;
  const at = workspace.cursor?.at ?? (man ? player.toScreen(man.position) : viewfinder.middle);
  if (!arrow) {
    const target = targetAt(studio, at);
    if (!event.repeat) click(studio, { pixel: at, target, isShifted: event.shiftKey });
  } else if (event.altKey) {
    viewfinder.pan(times([-arrow[0], arrow[1]], 4 * CURSOR_STEP * pace));
  } else if (workspace.mode === "build" && building.selected.length > 0 && !workspace.picking) {
    building.nudge(times(arrow, pace * (workspace.snaps ? GRID : GRID / 10)));
  } else {
    const [x, y] = plus(at, times([arrow[0], -arrow[1]], CURSOR_STEP * pace));
    const within: Point = [clamp(x, 0, surface.clientWidth), clamp(y, 0, surface.clientHeight)];
    workspace.cursor = { at: within, by: "keyboard" };
    studio.tell("frame");
  }
  return true;
}

function runShortcut(event: KeyboardEvent, studio: Studio): boolean {
  const name = nameOf(event);
  const shortcut = Object.values(SHORTCUTS)
    .flat()
    .find(({ keys }) => keys.includes(name));
  if (!event.repeat || shortcut?.repeats) shortcut?.run(studio);
  return shortcut !== undefined;
}

/** A slider's drag, a held key, or the typing in a field is one step of undo. */
function endGestures(studio: Studio): void {
  let isPointerDown = false;
  const listen = (type: string, listener: (event: Event) => void) =>
    addEventListener(type, listener, { capture: true });
  const end = () => isPointerDown || studio.document.endGesture();
  listen("pointerdown", () => {
    studio.document.endGesture();
    isPointerDown = true;
  });
  // A menu or a picker that the browser opens may keep the release to itself.
  for (const type of ["pointerup", "pointercancel", "change", "contextmenu"]) {
    listen(type, () => (isPointerDown = false));
  }
  listen("focusout", end);
  listen("change", (event) => isTyping(event) && end());
  listen("keyup", (event) => isTyping(event) || end());
}

/** A control that was clicked keeps the focus, and would take a game's Space or arrows. */
function giveGameItsKeys(studio: Studio): void {
  let clicked: Element | null = null;
  const note = ({ target }: Event) => (clicked = (target as Element).closest(CONTROLS));
  const pass = (event: KeyboardEvent) => {
    const { code: key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (key === "Tab") clicked = null;
    if (target !== clicked || clicked?.closest("dialog, [popover], rule-form, [role=menu]")) return;
    if (ctrlKey || metaKey || altKey || studio.player.paused || !studio.rules.usesKey(key)) return;
    event.preventDefault();
    event.stopPropagation();
    studio.surface.focus({ preventScroll: true });
    if (!repeat) studio.recorder.press({ type: "key", key });
  };
  addEventListener("pointerdown", note, { capture: true });
  addEventListener("keydown", pass, { capture: true });
}

export function listenToKeys(studio: Studio, pointer: StagePointer): void {
  addEventListener("keydown", (event) => {
    if (!isForThePage(event, studio.surface)) return;
    if (studio.animator.actor && !/^(mod\+(shift\+)?[zys]|\?)$/.test(nameOf(event))) return;
    const key = event.code;
    const takesBack = key === "Escape" || nameOf(event) === "mod+z";
    if (takesBack && pointer.isDragging) return void pointer.cancel();
    // What is being dragged cannot also be turned, copied or deleted.
    if (pointer.isDragging && studio.workspace.dragged.length > 0) return event.preventDefault();
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const isHeard = isPlain && !studio.player.paused && hearsKey(studio, key);
    const isTheScenes = isHeard && studio.rules.usesKey(key);
    const isDone = !isTheScenes && (steer(event, studio) || runShortcut(event, studio));
    if (isDone || isTheScenes) event.preventDefault();
    if (isHeard && !isDone && !event.repeat) studio.recorder.press({ type: "key", key });
  });
  addEventListener("keyup", ({ code }) => studio.recorder.release({ type: "key", key: code }));
  addEventListener("blur", () => studio.recorder.letGo());
  endGestures(studio);
  giveGameItsKeys(studio);
}
