import { type Command, type Point, type Stage, StageError } from "../stickstage.js";
import { VISITOR } from "./rerun.js";

const SCROLLING_KEYS = new Set(["Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);

// In pixels, not metres, so that a camera that moves under a still hand makes no drag.
const CLICK_SLACK = 5;
// Metres; as in src/world/input.c.
const POINTER_RADIUS = 0.12;

interface Host extends HTMLElement {
  readonly stage: Stage | undefined;
  toWorld(point: MouseEvent): Point;
}

function isGrabbable(stage: Stage, point: Point): boolean {
  const picked = stage.pick(point, POINTER_RADIUS);
  if (picked === null || !stage.uses().draggable) return false;
  const { stickmen, props } = stage.state();
  return [...stickmen, ...props].some(({ id }) => id === picked);
}

/** Passes a visitor's pointer and keys to an element's stage, as commands. */
export class Visitor {
  readonly #host: Host;
  readonly #keysDown = new Set<string>();
  #listening: AbortController | undefined;
  /** Where the pointer last was, while it is pressed. */
  #pressedAt: Point | undefined;
  /** The press itself, until the pointer has moved far enough from it to be dragging. */
  #stillPress: PointerEvent | undefined;
  /** Where a touch began that is left to the page. Unless it scrolls, it is a click. */
  #tapAt: Point | undefined;
  #unsentMove: Point | undefined;
  /** The last event that told where a mouse is. */
  #lastHover: PointerEvent | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Holds only the listeners that these need: a touch listener alone would slow scrolling. */
  listen(toElement: boolean, toPage: boolean): void {
    this.#listening?.abort();
    const options = { signal: (this.#listening = new AbortController()).signal };
    if (toPage) {
      const follow = (event: PointerEvent) => this.#move(event);
      for (const type of ["pointermove", "pointerdown"] as const) {
        document.addEventListener(type, follow, { ...options, capture: true });
      }
    }
    if (!toElement) return this.#releaseAll();

    const host = this.#host;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => void,
    ) => {
      // What happens on the controls is theirs.
      const own = (event: HTMLElementEventMap[Type]) =>
        event.composedPath()[0] === host && handle(event);
      host.addEventListener(type, own, { ...options, passive: false });
    };
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#lift(event));
    on("pointerleave", () => (this.#lastHover = undefined));
    on("pointercancel", () => this.#releasePointer());
    // This follows pointerdown, and is the last chance to keep the page from scrolling.
    on("touchstart", (event) => this.#pressedAt && event.cancelable && event.preventDefault());
    on("keydown", (event) => this.#keyDown(event));
    on("keyup", (event) => this.release(event.code));
    host.addEventListener("blur", () => this.#releaseAll(), options);
  }

  /** Moves wait for this, so that a fast mouse or a long pause costs one command a frame. */
  flush(): void {
    const position = this.#unsentMove;
    this.#unsentMove = undefined;
    if (!position) return;
    this.#send({ type: "pointer", position, down: this.#pressedAt !== undefined });
  }

  /** The scene has gone round, and has forgotten where the pointer is and which keys are down. */
  noteRewind(): void {
    this.#pressedAt = this.#tapAt = undefined;
    this.#unsentMove = this.#lastHover && this.#locate(this.#lastHover);
    for (const key of this.#keysDown) this.#send({ type: "key", key, down: true });
  }

  press(key: string): void {
    if (this.#keysDown.has(key)) return;
    if (this.#send({ type: "key", key, down: true })) this.#keysDown.add(key);
  }

  release(key: string): void {
    if (this.#keysDown.delete(key)) this.#send({ type: "key", key, down: false });
  }

  /** Lifts whatever is held, for when the page will not say that it was lifted. */
  #releaseAll(): void {
    this.#releasePointer();
    for (const key of this.#keysDown) this.release(key);
  }

  #locate(event: PointerEvent): Point | undefined {
    return this.#host.stage && event.isPrimary ? this.#host.toWorld(event) : undefined;
  }

  #press(event: PointerEvent): void {
    const position = event.button === 0 && this.#locate(event);
    if (!position) return;
    this.#stillPress = event;
    if (event.pointerType === "touch" && !isGrabbable(this.#host.stage!, position)) {
      this.#tapAt = position;
      return;
    }
    // A made-up event has no real pointer to capture.
    if (event.isTrusted) this.#host.setPointerCapture(event.pointerId);
    this.#pressAt(position);
  }

  #pressAt(position: Point): void {
    this.#pressedAt = this.#unsentMove = position;
    this.flush();
  }

  #move(event: PointerEvent): void {
    const position = this.#locate(event);
    if (!position) return;
    this.#lastHover = event.pointerType === "touch" ? undefined : event;
    const press = (this.#pressedAt ?? this.#tapAt) && this.#stillPress;
    if (press && Math.hypot(event.x - press.x, event.y - press.y) <= CLICK_SLACK) return;
    this.#stillPress = this.#tapAt = undefined;
    this.#unsentMove = position;
    this.#pressedAt &&= position;
  }

  #lift(event: PointerEvent): void {
    if (!event.isPrimary) return;
    this.#move(event);
    if (this.#tapAt) this.#pressAt(this.#tapAt);
    this.#releasePointer();
  }

  #releasePointer(): void {
    this.#tapAt = undefined;
    if (!this.#pressedAt) return;
    this.#unsentMove = this.#pressedAt;
    this.#pressedAt = undefined;
    this.flush();
  }

  #keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.code === "Tab") return;
    if (SCROLLING_KEYS.has(event.code)) event.preventDefault();
    this.press(event.code);
  }

  // A key that the stage has no name for, or a point beyond its edge, is nobody's mistake.
  #send(command: Command): boolean {
    try {
      return this.#host.stage?.command({ ...command, [VISITOR]: true }) !== undefined;
    } catch (error) {
      if (error instanceof StageError) return false;
      throw error;
    }
  }
}
