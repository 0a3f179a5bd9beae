// The pointer on the stage. The scene gets every press and drag; a click is an order as well.
import type { Point } from "stickstage";
import type { Studio } from "../model/studio.js";
import { sendInput } from "./send.js";
import { aimAt, type Intent, intentAt } from "./targets.js";

// In pixels, not metres, so that a camera that moves under a still hand makes no drag.
const CLICK_SLACK = { mouse: 5, other: 10 };
const CURSOR_STEP = 12;

interface Press {
  pixel: Point;
  point: Point;
  /** As it was at the press, since what was pressed on may move on. */
  intent: Intent | undefined;
  isDrag: boolean;
}

export class StagePointer {
  readonly #studio: Studio;
  #press: Press | undefined;
  #isPressedToAim = false;
  #unsentMove: Point | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
    const { surface } = studio;
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", () => this.#release());
    surface.addEventListener("pointerleave", () => this.#hideCursor());
    surface.addEventListener("blur", () => this.#hideCursor());
    studio.listen("frame", () => this.#flush());
  }

  /** Moves the keyboard's cursor, which starts ahead of the selected figure. */
  nudge([right, down]: Point): void {
    const { directing, player, surface } = this.#studio;
    const [x, y] = directing.cursor?.at ?? player.toScreen(directing.selected?.position ?? [0, 0]);
    const within = (pixel: number, size: number) => Math.min(Math.max(pixel, 0), size);
    const at: Point = [
      within(x + right * CURSOR_STEP, surface.clientWidth),
      within(y + down * CURSOR_STEP, surface.clientHeight),
    ];
    directing.cursor = { at, by: "keyboard" };
    this.#studio.tell("frame");
  }

  clickAtCursor(isNow: boolean): void {
    const { directing } = this.#studio;
    const pixel = directing.cursor?.at;
    if (!pixel) return;
    if (directing.isAiming) return directing.throwAt(aimAt(this.#studio, pixel), isNow);
    this.#begin(pixel);
    this.#act(this.#release()?.intent, isNow);
  }

  #track(event: PointerEvent): Point {
    const { left, top } = this.#studio.player.getBoundingClientRect();
    const at: Point = [event.clientX - left, event.clientY - top];
    this.#studio.directing.cursor = { at, by: "pointer" };
    return at;
  }

  #down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const pixel = this.#track(event);
    if (event.isTrusted) this.#studio.surface.setPointerCapture(event.pointerId);
    this.#isPressedToAim = this.#studio.directing.isAiming;
    if (!this.#isPressedToAim) this.#begin(pixel);
    this.#studio.tell("frame");
  }

  #begin(pixel: Point): void {
    const point = this.#studio.player.toWorld(pixel);
    this.#press = { pixel, point, intent: intentAt(this.#studio, pixel), isDrag: false };
    this.#unsentMove = point;
    this.#flush();
  }

  #move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const [x, y] = this.#track(event);
    const press = this.#press;
    if (press) {
      const slack = event.pointerType === "mouse" ? CLICK_SLACK.mouse : CLICK_SLACK.other;
      press.isDrag ||= Math.hypot(x - press.pixel[0], y - press.pixel[1]) > slack;
      if (!press.isDrag) return;
      press.point = this.#studio.player.toWorld([x, y]);
      this.#studio.directing.cursor = undefined;
    }
    this.#unsentMove = this.#studio.player.toWorld([x, y]);
    if (this.#studio.player.paused) this.#studio.tell("frame");
  }

  #up(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const { directing } = this.#studio;
    if (this.#isPressedToAim && directing.isAiming) {
      directing.throwAt(aimAt(this.#studio, this.#track(event)), event.shiftKey);
    }
    const press = this.#release();
    if (press && !press.isDrag) this.#act(press.intent, event.shiftKey);
  }

  #release(): Press | undefined {
    const press = this.#press;
    this.#press = undefined;
    this.#isPressedToAim = false;
    this.#unsentMove = press?.point;
    this.#flush();
    return press;
  }

  #act(intent: Intent | undefined, isNow: boolean): void {
    if (intent?.kind === "select") this.#studio.directing.select(intent.id);
    else if (intent) this.#studio.directing.order(intent.order, isNow);
  }

  // The reticle stays, so that the arc can be watched while its force is changed.
  #hideCursor(): void {
    const { directing } = this.#studio;
    if (!directing.isAiming) directing.cursor = undefined;
    this.#studio.tell("frame");
  }

  /** Moves wait for a frame, so that a fast mouse costs one command in each. */
  #flush(): void {
    const position = this.#unsentMove;
    this.#unsentMove = undefined;
    if (position) sendInput(this.#studio, { type: "pointer", position, down: !!this.#press });
  }
}
