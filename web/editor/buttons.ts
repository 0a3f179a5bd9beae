import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  Anchor,
  Armchair,
  ArrowDownToLine,
  ArrowLeftRight,
  ArrowLeftToLine,
  ArrowRightFromLine,
  Captions,
  ChevronsUp,
  createElement,
  Contrast,
  Crosshair,
  Drama,
  Eye,
  Footprints,
  Gift,
  Hand,
  HandFist,
  HandGrab,
  HandHelping,
  Handshake,
  Hourglass,
  type IconNode,
  MessageCircle,
  PersonStanding,
  Pointer,
  Shield,
  Snail,
  Sparkles,
  Square,
  Swords,
  Vibrate,
  Video,
  Volume2,
  VolumeX,
  Weight,
  Wind,
  Zap,
} from "lucide";
import type { Json } from "./model/json.js";

const ORDER_ICONS: Record<string, IconNode> = {
  walk_to: Footprints,
  walk: Footprints,
  jump: ChevronsUp,
  face: ArrowLeftRight,
  wait: Hourglass,
  pick_up_prop: HandGrab,
  catch_prop: Hand,
  drop_prop: ArrowDownToLine,
  place_prop: ArrowDownToLine,
  push_prop: ArrowRightFromLine,
  pull_prop: ArrowLeftToLine,
  throw_prop: Crosshair,
  give_prop: Gift,
  greet: Handshake,
  help_up: HandHelping,
  lift: Weight,
  put_down: ArrowDownToLine,
  throw_figure: Crosshair,
  swing_prop: Swords,
  ragdoll: Zap,
  recover: PersonStanding,
  stand_up: PersonStanding,
  stop: Square,
  sit_on: Armchair,
  say: MessageCircle,
  look_at: Eye,
  track: Pointer,
  play: Drama,
  fire_rope: Anchor,
  reel: Anchor,
  release_rope: Anchor,
  attack: HandFist,
  block: Shield,
  dodge: Wind,
  wait_for: Hourglass,
  wait_until: Hourglass,
  shot: Video,
  caption: Captions,
  fade: Contrast,
  shake: Vibrate,
  slow_motion: Snail,
  sound: Volume2,
  stop_sound: VolumeX,
};
const MOST_IN_ONE_COLUMN = 9;
const FOCUS_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { class: "icon", "aria-hidden": "true" }));
}

export function orderIcon(type: string): unknown {
  return icon(ORDER_ICONS[type] ?? Sparkles);
}

/** An unavailable one keeps the focus, which `disabled` would throw back to the page's start. */
export function iconButton(
  shape: IconNode,
  label: string,
  act: (event: Event) => void,
  isAvailable = true,
  tip = label,
): TemplateResult {
  return html`<button
    type="button"
    class="quiet square"
    aria-label=${label}
    title=${tip}
    aria-disabled=${!isAvailable}
    @click=${(event: Event) => isAvailable && act(event)}
  >
    ${icon(shape)}
  </button>`;
}

export function iconToggle(shape: IconNode, label: string, isOn: boolean, toggle: () => void) {
  return html`<button
    class="quiet square"
    aria-label=${label}
    title=${label}
    aria-pressed=${isOn}
    @click=${toggle}
  >
    ${icon(shape)}
  </button>`;
}

/** Moving a list's item in the DOM drops the focus, so this gives it back to the button pressed. */
export function keepFocus({ currentTarget }: Event): void {
  setTimeout(() => {
    if (document.activeElement !== document.body) return;
    if (currentTarget instanceof HTMLElement) currentTarget.focus();
  });
}

/** Arrow keys among the buttons of a menu or a row of tabs. Returns the one that now has the focus. */
export function moveFocus(event: KeyboardEvent): HTMLElement | undefined {
  const step = FOCUS_STEPS[event.key];
  if (!step) return undefined;
  event.preventDefault();
  const all = [...(event.currentTarget as Element).querySelectorAll("button")];
  const shown = all.filter((button) => button.offsetWidth > 0);
  const next = shown.at((shown.findIndex((each) => each === event.target) + step) % shown.length);
  next?.focus();
  return next;
}

export function actorDot(thing: { whole: Json } | undefined) {
  const color = thing?.whole.color;
  return html`<svg class="actor-dot" viewBox="0 0 2 2" aria-hidden="true">
    <circle cx="1" cy="1" r="1" fill=${typeof color === "string" ? color : "gray"} />
  </svg>`;
}

export interface MenuItem {
  label: string;
  picture: unknown;
  help?: string;
  act: () => unknown;
}

/** For a button whose `popovertarget` is `id`. */
export function menu(id: string, name: string, items: MenuItem[]) {
  const item = ({ label, picture, help, act }: MenuItem, index: number) => {
    const choose = ({ currentTarget }: Event) => {
      (currentTarget as Element).parentElement?.hidePopover();
      act();
    };
    return html`<button
      role="menuitem"
      title=${help?.replaceAll("`", "") ?? nothing}
      ?autofocus=${index === 0}
      @click=${choose}
    >
      ${picture}<span>${label}</span>
    </button>`;
  };
  return html`<div
    id=${id}
    class="menu ${items.length > MOST_IN_ONE_COLUMN ? "columns" : ""}"
    popover
    role="menu"
    aria-label=${name}
    @keydown=${moveFocus}
  >
    ${items.map(item)}
  </div>`;
}
