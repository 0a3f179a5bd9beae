// The pointer on the stage: tells clicks from drags and pinches, and starts the drag that fits.
import type { Point } from "stickstage";
import { distance, minus, plus, pointOf, roundedPoint, times } from "../model/geometry.js";
import type { Studio } from "../model/studio.js";
import type { Target } from "../model/workspace.js";
import { click } from "./clicks.js";
import * as drags from "./drags.js";
import { pixelOf, targetAt, thingAt } from "./targets.js";

// In pixels, not metres, so that a camera that moves under a still hand makes no drag.
const CLICK_SLACK = { mouse: 4, other: 10 };
const WHEEL_PIXELS_TO_DOUBLE = 400;
const LONG_PRESS_MS = 500;
const MIDDLE_BUTTON = 1;

interface Press {
  event: PointerEvent;
  pixel: Point;
  point: Point;
  target: Target;
  /** Where the target was, since it may have moved by the time that this is a drag. */
  targetWas: Point | undefined;
  handle: string | undefined;
  /** A press that opens or closes the order menu is no click. */
  isForMenu: boolean;
  /** The second of a double-click. */
  isRepeat?: boolean;
  drag?: drags.Drag;
}

export class StagePointer {
  readonly #studio: Studio;
  readonly #touches = new Map<number, Point>();
  #press: Press | undefined;
  #latestMove: PointerEvent | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
    const { surface } = studio;
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    // Only a mouse event counts clicks.
    surface.addEventListener("mousedown", ({ detail }) => {
      if (this.#press) this.#press.isRepeat = detail > 1;
    });
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", ({ pointerId }) => {
      this.#touches.delete(pointerId);
      this.cancel();
    });
    // The mouse events that follow a tap would land on the menu that it has opened.
    surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    surface.addEventListener("pointerleave", () => this.#hideCursor());
    surface.addEventListener("blur", () => this.#hideCursor());
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    surface.addEventListener("contextmenu", (event) => this.#hearContextMenu(event));
  }

  get isDragging(): boolean {
    return this.#press?.drag !== undefined;
  }

  /** Takes back the drag under way. Returns whether there was one. */
  cancel(): boolean {
    const drag = this.#press?.drag;
    this.#press = undefined;
    drag?.end?.();
    if (drag?.gesture) this.#studio.document.cancelGesture(drag.gesture);
    return drag !== undefined;
  }

  get #isPointing(): boolean {
    const { directing, workspace } = this.#studio;
    return directing.isAiming || workspace.picking !== undefined;
  }

  #down(event: PointerEvent): void {
    const studio = this.#studio;
    const pixel = pixelOf(studio, event);
    const isForMenu = studio.workspace.menu !== undefined;
    if (event.button > MIDDLE_BUTTON) return;
    if (event.isTrusted) studio.surface.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") {
      this.#touches.set(event.pointerId, pixel);
      studio.surface.focus({ preventScroll: true });
    }
    if (this.#touches.size > 1) return void this.cancel();
    const target = targetAt(studio, pixel);
    this.#press = {
      event,
      pixel,
      point: studio.player.toWorld(pixel),
      target,
      targetWas: this.#whereIs(target.id),
      handle: (event.target as Element).closest<SVGElement>("[data-handle]")?.dataset.handle,
      isForMenu,
    };
    studio.workspace.cursor = { at: pixel, by: "pointer" };
    studio.workspace.change({ menu: undefined });
    // iOS sends no `contextmenu` for a long press.
    const press = this.#press;
    if (event.pointerType === "mouse" || press.handle) return;
    setTimeout(() => this.#press === press && this.#askForMenu(pixel, target), LONG_PRESS_MS);
  }

  #move(event: PointerEvent): void {
    if (this.#touches.size > 1) return this.#pinch(event);
    if (this.#touches.has(event.pointerId)) {
      this.#touches.set(event.pointerId, pixelOf(this.#studio, event));
    }
    // A fast mouse costs one edit or one command a frame.
    if (!this.#latestMove) requestAnimationFrame(() => this.#catchUp());
    this.#latestMove = event;
  }

  #catchUp(): void {
    const [studio, event, press] = [this.#studio, this.#latestMove, this.#press];
    this.#latestMove = undefined;
    if (!event) return;
    const { performance, player, workspace } = studio;
    const pixel = pixelOf(studio, event);
    const slack = event.pointerType === "mouse" ? CLICK_SLACK.mouse : CLICK_SLACK.other;
    if (press && !press.drag && !this.#isPointing && distance(pixel, press.pixel) > slack) {
      if (workspace.menu) workspace.change({ menu: undefined });
      press.drag = this.#dragFor(press);
    }
    workspace.cursor = press?.drag ? undefined : { at: pixel, by: "pointer" };
    press?.drag?.move(pixel, event);
    if (!press && !player.paused && this.#studio.stage.uses().pointer) {
      performance.send({ type: "pointer", position: roundedPoint(player.toWorld(pixel)) });
    }
    if (player.paused) studio.tell("frame");
  }

  #up(event: PointerEvent): void {
    const studio = this.#studio;
    this.#touches.delete(event.pointerId);
    this.#catchUp();
    const press = this.#press;
    if (press?.event.pointerId !== event.pointerId) return;
    this.#press = undefined;
    press.drag?.end?.();
    const { isForMenu, isRepeat } = press;
    if (press.drag || press.event.button === MIDDLE_BUTTON || (isForMenu && !isRepeat)) return;
    const pixel = pixelOf(studio, event);
    const isPointing = this.#isPointing;
    const hasSlid = isPointing && distance(pixel, press.pixel) > CLICK_SLACK.other;
    const target = hasSlid ? targetAt(studio, pixel) : press.target;
    // A double-click leaves open the menu that its first click opened.
    const given = { pixel, target, isShifted: event.shiftKey, isRepeat: isRepeat && !isForMenu };
    if (isPointing || !press.handle) click(studio, given);
  }

  #dragFor({ event, pixel, point, target, targetWas, handle }: Press): drags.Drag {
    const studio = this.#studio;
    const { building, player, workspace } = studio;
    const [kind, ...numbers] = handle?.split(" ") ?? [];
    if (event.button === MIDDLE_BUTTON) return drags.panning(studio, pixel);
    if (kind === "story" || kind === "own")
      return drags.retargeting(studio, kind, Number(numbers[0]));
    if (kind === "grip") return drags.gripping(studio);
    if (kind === "link") return drags.pinning(studio, pointOf(numbers), point);
    if (kind === "turn") return drags.turning(studio, point);
    if (kind === "size") return drags.resizing(studio, pointOf(numbers), point);

    const targetIs = this.#whereIs(target.id);
    if (!player.paused && targetIs && targetWas) {
      return drags.pulling(studio, roundedPoint(plus(point, minus(targetIs, targetWas))));
    }
    const isBuilding = workspace.mode === "build";
    const thing = isBuilding ? thingAt(studio, pixel) : targetIs && building.thing(target.id);
    if (thing) {
      const isSelected = workspace.selection.includes(thing.id);
      if (isBuilding && !isSelected) workspace.select([thing.id]);
      const others = isSelected ? building.selected.filter(({ id }) => id !== thing.id) : [];
      return drags.moving(studio, [thing, ...others], point);
    }
    if (!isBuilding || event.pointerType === "touch") return drags.panning(studio, pixel);
    return drags.boxing(studio, pixel, event.shiftKey ? workspace.selection : []);
  }

  #whereIs(id: string | undefined): Point | undefined {
    const { stickmen, props } = this.#studio.state;
    const man = stickmen.find((each) => each.id === id);
    return man?.joints.pelvis ?? props.find((each) => each.id === id)?.center;
  }

  #pinch(event: PointerEvent): void {
    const before = this.#touches.get(event.pointerId);
    const other = [...this.#touches].find(([id]) => id !== event.pointerId)?.[1];
    if (!before || !other) return;
    const now = pixelOf(this.#studio, event);
    this.#touches.set(event.pointerId, now);
    const { viewfinder } = this.#studio;
    viewfinder.pan(times(minus(now, before), 0.5));
    viewfinder.zoom(
      distance(now, other) / (distance(before, other) || 1),
      times(plus(now, other), 0.5),
    );
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const { viewfinder } = this.#studio;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    // A trackpad's pinch comes as small steps with Ctrl.
    const boost = event.ctrlKey && Math.abs(event.deltaY) < 40 ? 5 : 1;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) viewfinder.pan([-event.deltaX * unit, 0]);
    else {
      const factor = 2 ** ((-event.deltaY * unit * boost) / WHEEL_PIXELS_TO_DOUBLE);
      viewfinder.zoom(factor, pixelOf(this.#studio, event));
    }
  }

  #hearContextMenu(event: MouseEvent): void {
    const studio = this.#studio;
    const isHeldFinger = this.#press !== undefined && this.#press.event.pointerType !== "mouse";
    if (isHeldFinger || studio.workspace.mode === "direct") event.preventDefault();
    if (isHeldFinger || this.#press?.drag) return;
    this.#press = undefined;
    const pixel = pixelOf(studio, event);
    this.#askForMenu(pixel, targetAt(studio, pixel));
  }

  #askForMenu(pixel: Point, target: Target): void {
    const { directing, workspace } = this.#studio;
    if (workspace.mode !== "direct" || this.#isPointing || this.isDragging) return;
    // With nobody to order about, a long press is a slow tap.
    if (this.#press && !directing.selected) return;
    click(this.#studio, { pixel, target, isShifted: false, wantsMenu: true });
    if (this.#press && workspace.menu) this.#press.isForMenu = true;
  }

  // The reticle stays, so that the arc can be watched while its force is changed.
  #hideCursor(): void {
    const { directing, workspace } = this.#studio;
    if (!this.#press) this.#latestMove = undefined;
    if (!directing.isAiming) workspace.cursor = undefined;
    this.#studio.tell("frame");
  }
}
