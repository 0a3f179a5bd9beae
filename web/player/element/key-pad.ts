// A scene's keys, for a visitor: buttons under the picture on a touch screen, and elsewhere a hint to click.
import { type Stage, TICKS_PER_SECOND } from "../stickstage.js";
import { make } from "./markup.js";

const ARROWS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

interface Keyboard {
  press(key: string): void;
  release(key: string): void;
}

function buttonFor(key: string): HTMLElement {
  const name = key.replace(/^(Key|Digit)(?=.$)/, "").replace(/^Arrow(.+)/, "$1 arrow");
  const attributes = { type: "button", tabindex: "-1", value: key, "aria-label": `${name} key` };
  return make("button", attributes, ARROWS[key] ?? name);
}

export class KeyPad {
  readonly #strip = make("div", { part: "keys", role: "group", "aria-label": "Keys" });
  readonly #hint = make("p", { part: "hint" }, "Click to use the keys");
  readonly box = make("div", { class: "pad", hidden: "" }, this.#strip, this.#hint);
  readonly #keyboard: Keyboard;
  /** The button under each finger. */
  readonly #held = new Map<number, HTMLButtonElement | undefined>();
  #keys = "";
  #askedAt = -Infinity;

  constructor(host: HTMLElement, keyboard: Keyboard) {
    this.#keyboard = keyboard;
    const strip = this.#strip;
    this.box.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    // A laptop may have a touch screen too. The layout waits for the finger to lift.
    host.addEventListener("pointerup", ({ pointerType }) => {
      if (pointerType === "touch") this.box.classList.add("touched");
    });
    strip.addEventListener("pointerdown", (event) => {
      if (event.isTrusted) strip.setPointerCapture(event.pointerId);
      this.#hold(event.pointerId, this.#buttonAt(event));
    });
    // A thumb slides from one direction to the other without lifting.
    strip.addEventListener("pointermove", (event) => {
      if (this.#held.has(event.pointerId)) this.#hold(event.pointerId, this.#buttonAt(event));
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      strip.addEventListener(type, ({ pointerId }) => this.#lift(pointerId));
    }
    for (const type of ["contextmenu", "mousedown"]) {
      strip.addEventListener(type, (event) => event.preventDefault());
    }
    // A screen reader clicks with no pointer.
    strip.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 || !(target instanceof HTMLButtonElement)) return;
      keyboard.press(target.value);
      keyboard.release(target.value);
    });
  }

  get hasKeys(): boolean {
    return this.#keys !== "";
  }

  noteLoad(): void {
    this.#askedAt = -Infinity;
  }

  /** Rules come and go, so it asks again each second. `stage` is left out where it takes no keys. */
  update(stage?: Stage): void {
    if (stage && Math.abs(stage.tick - this.#askedAt) < TICKS_PER_SECOND) return;
    this.#askedAt = stage?.tick ?? -Infinity;
    const { buttons = [], any_key: takesAny } = stage?.uses() ?? {};
    const keys = buttons.length === 0 && takesAny ? ["Space"] : buttons;
    if (keys.join() === this.#keys) return;
    this.#keys = keys.join();
    for (const finger of this.#held.keys()) this.#lift(finger);
    const arrows = Object.keys(ARROWS).filter((key) => keys.includes(key));
    this.#strip.replaceChildren(...[...new Set([...arrows, ...keys])].map(buttonFor));
    this.box.hidden = !this.hasKeys;
  }

  // The nearest, since a thumb drifts off its button.
  #buttonAt({ clientX, clientY }: PointerEvent): HTMLButtonElement | undefined {
    const distance = (button: Element) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return (
        Math.max(left - clientX, clientX - right, 0) + Math.max(top - clientY, clientY - bottom, 0)
      );
    };
    return [...this.#strip.querySelectorAll("button")].sort((a, b) => distance(a) - distance(b))[0];
  }

  #hold(finger: number, button: HTMLButtonElement | undefined): void {
    const old = this.#held.get(finger);
    if (old === button) return;
    this.#held.set(finger, button);
    if (old && ![...this.#held.values()].includes(old)) {
      old.classList.remove("held");
      this.#keyboard.release(old.value);
    }
    button?.classList.add("held");
    if (button) this.#keyboard.press(button.value);
  }

  #lift(finger: number): void {
    this.#hold(finger, undefined);
    this.#held.delete(finger);
  }
}
