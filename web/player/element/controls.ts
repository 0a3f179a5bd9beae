import { type Command, type Point, type Stage, StageError } from "../stickstage.js";

const SCROLLING_KEYS = new Set(["Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);

// In pixels, not metres, so that a camera that moves under a still hand makes no drag.
const CLICK_SLACK = 5;

interface Host extends HTMLElement {
  readonly stage: Stage | undefined;
  readonly interactive: boolean;
  toWorld(point: MouseEvent): Point;
}

/** Passes an interactive element's pointer and keys to its stage, as commands. */
export class Controls {
  readonly #host: Host;
  readonly #keysDown = new Set<string>();
  /** Where the pointer last was, while it is pressed. */
  #pressedAt: Point | undefined;
  /** The press itself, until the pointer has moved far enough from it to be dragging. */
  #stillPress: PointerEvent | undefined;
  #unsentMove: Point | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addEventListener("pointerdown", (event) => this.#press(event));
    host.addEventListener("pointermove", (event) => this.#move(event));
    host.addEventListener("pointerup", (event) => this.#lift(event));
    host.addEventListener("pointercancel", () => this.#releasePointer());
    host.addEventListener("keydown", (event) => this.#keyDown(event));
    host.addEventListener("keyup", (event) => this.#keyUp(event.code));
    host.addEventListener("blur", () => this.release());
  }

  /** Moves wait for this, so that a fast mouse or a long pause costs one command a frame. */
  flush(): void {
    const position = this.#unsentMove;
    this.#unsentMove = undefined;
    if (position) this.#send({ type: "pointer", position, down: this.#pressedAt !== undefined });
  }

  /** Lifts whatever is held, for when the page will not say that it was lifted. */
  release(): void {
    this.#releasePointer();
    for (const key of this.#keysDown) this.#keyUp(key);
  }

  #locate(event: PointerEvent): Point | undefined {
    const host = this.#host;
    return host.interactive && host.stage && event.isPrimary ? host.toWorld(event) : undefined;
  }

  #press(event: PointerEvent): void {
    const position = event.button === 0 && this.#locate(event);
    if (!position) return;
    // A made-up event has no real pointer to capture.
    if (event.isTrusted) this.#host.setPointerCapture(event.pointerId);
    this.#stillPress = event;
    this.#pressedAt = this.#unsentMove = position;
    this.flush();
  }

  #move(event: PointerEvent): void {
    const position = this.#locate(event);
    if (!position) return;
    const press = this.#pressedAt && this.#stillPress;
    if (press && Math.hypot(event.x - press.x, event.y - press.y) <= CLICK_SLACK) return;
    this.#stillPress = undefined;
    this.#unsentMove = position;
    this.#pressedAt &&= position;
  }

  #lift(event: PointerEvent): void {
    if (!event.isPrimary) return;
    this.#move(event);
    this.#releasePointer();
  }

  #releasePointer(): void {
    if (!this.#pressedAt) return;
    this.#unsentMove = this.#pressedAt;
    this.#pressedAt = undefined;
    this.flush();
  }

  #keyDown(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.code === "Tab";
    if (!this.#host.interactive || isShortcut) return;
    if (SCROLLING_KEYS.has(event.code)) event.preventDefault();
    if (this.#keysDown.has(event.code)) return;
    if (this.#send({ type: "key", key: event.code, down: true })) this.#keysDown.add(event.code);
  }

  #keyUp(key: string): void {
    if (this.#keysDown.delete(key)) this.#send({ type: "key", key, down: false });
  }

  // A key that the stage has no name for, or a point beyond its edge, is nobody's mistake.
  #send(command: Command): boolean {
    try {
      return this.#host.stage?.command(command) !== undefined;
    } catch (error) {
      if (error instanceof StageError) return false;
      throw error;
    }
  }
}
