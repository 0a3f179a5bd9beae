// What a drag on the stage can be. Each starts from the document as it was when the drag began.
import type { Point } from "stickstage";
import type { Thing } from "../model/building.js";
import {
  boxAround,
  clamp,
  degreesOf,
  distance,
  inOwnAxes,
  isInside,
  middleOf,
  minus,
  onStage,
  type Outline,
  plus,
  roundedPoint,
  stageCorners,
  times,
} from "../model/geometry.js";
import { gripAt, mirroredAs } from "../model/grips.js";
import { type Json, listAt } from "../model/json.js";
import { middleOn, pinsOf, withPinAt } from "../model/links.js";
import { unlessRefused } from "../model/refusals.js";
import type { Studio } from "../model/studio.js";
import { canStretch, scaledAbout, selectionOutline, turnedAbout } from "./reshaping.js";
import { snapAngle, snapLength, snapMove, snapPin, snapsFor } from "./snapping.js";
import { aimAt, standingAt, targetAt } from "./targets.js";

const SMALLEST_SIDE = 0.05;

export interface Drag {
  /** Its step in the history, where it makes one. */
  gesture?: symbol;
  move(pixel: Point, keys: { altKey: boolean }): void;
  end?(): void;
}

function editing(
  studio: Studio,
  verb: string,
  things: Thing[],
  changeAt: (point: Point, snaps: boolean) => (thing: Thing) => Json,
  gesture = Symbol(),
): Drag {
  studio.viewfinder.hold();
  studio.workspace.dragged = things.map(({ id }) => id);
  return {
    gesture,
    end() {
      studio.workspace.dragged = [];
      studio.tell("workspace");
    },
    move(pixel, keys) {
      const change = changeAt(studio.player.toWorld(pixel), snapsFor(studio, keys));
      unlessRefused(() => studio.building.change(verb, things, change, { gesture }));
    },
  };
}

/** `gesture` is that of the edit which it goes on from, as for a thing from the palette. */
export function moving(studio: Studio, things: Thing[], from: Point, gesture?: symbol): Drag {
  const changeAt = (point: Point, snaps: boolean) => {
    const by = snapMove(studio, things, minus(point, from), snaps);
    return ({ outline }: Thing) => ({ position: roundedPoint(plus(outline.origin, by)) });
  };
  return editing(studio, "Move", things, changeAt, gesture);
}

export function turning(studio: Studio, from: Point): Drag {
  const things = studio.building.selected;
  const outline = selectionOutline(things);
  const pivot = onStage(outline, middleOf(outline));
  return editing(studio, "Turn", things, (point, snaps) => {
    const swept = degreesOf(minus(point, pivot)) - degreesOf(minus(from, pivot));
    const degrees = snapAngle(outline.degrees + swept, snaps) - outline.degrees;
    return (thing) => turnedAbout(thing, pivot, degrees);
  });
}

export function gripping(studio: Studio): Drag {
  return editing(
    studio,
    "Grip",
    studio.building.selected,
    (point) => (thing) => gripAt(thing, mirroredAs(thing, inOwnAxes(thing.outline, point))),
  );
}

/** Moves where a link is fastened. `from` may be a little way off, on the pin's head. */
export function pinning(studio: Studio, [index, end]: Point, from: Point): Drag {
  const { building, document, player, viewfinder } = studio;
  const link = building.links.find((each) => each.index === index);
  const pin = link && pinsOf(link)[end];
  const gesture = Symbol();
  viewfinder.hold();
  return {
    gesture,
    move(pixel, keys) {
      if (!link || !pin) return;
      const middles = link.ends.flatMap(({ thing }) => (thing ? [middleOn(thing)] : []));
      const pulled = plus(pin.point, minus(player.toWorld(pixel), from));
      const point = snapPin(studio, pulled, middles, snapsFor(studio, keys));
      const move = (scene: Json) =>
        (listAt(scene, "links")[index] = withPinAt(link, pin, point, building.cast));
      unlessRefused(() => document.edit("Move a pin", move, { gesture }));
    },
  };
}

/** A point of an outline, from (−1, −1) at its lower left to (1, 1). */
export function handlePoint(outline: Outline, [across, up]: Point): Point {
  const [width, height] = minus(outline.high, outline.low);
  return plus(middleOf(outline), [(across * width) / 2, (up * height) / 2]);
}

/** The side or corner opposite the handle stays where it is. */
export function resizing(studio: Studio, handle: Point, from: Point): Drag {
  const things = studio.building.selected;
  const outline = selectionOutline(things);
  const [only, another] = things;
  const anchor = handlePoint(outline, times(handle, -1));
  const size = minus(outline.high, outline.low);
  return editing(studio, "Resize", things, (point, snaps) => {
    if (only && !another && canStretch(only)) {
      const pulled = minus(inOwnAxes(outline, point), inOwnAxes(outline, from));
      const side = (axis: 0 | 1) =>
        handle[axis] === 0
          ? size[axis]
          : Math.max(SMALLEST_SIDE, snapLength(size[axis] + handle[axis] * pulled[axis], snaps));
      const middle = plus(anchor, [(handle[0] * side(0)) / 2, (handle[1] * side(1)) / 2]);
      const position = roundedPoint(onStage(outline, middle));
      return () => ({ position, size: roundedPoint([side(0), side(1)]) });
    }
    const fixed = onStage(outline, handle[1] > 0 ? handlePoint(outline, [0, -1]) : anchor);
    const factor = clamp(distance(point, fixed) / distance(from, fixed), 0.05, 50);
    return (thing) => scaledAbout(thing, fixed, factor);
  });
}

export function boxing(studio: Studio, start: Point, kept: string[]): Drag {
  const { workspace, building, viewfinder } = studio;
  return {
    move(pixel) {
      const box = boxAround([start, pixel]);
      const project = viewfinder.projector();
      const isCaught = ({ outline }: Thing) =>
        isInside(box, project(onStage(outline, middleOf(outline)))) ||
        stageCorners(outline).every((corner) => isInside(box, project(corner)));
      workspace.marquee = [start, pixel];
      workspace.select([
        ...new Set([...kept, ...building.things.filter(isCaught).map((t) => t.id)]),
      ]);
    },
    end() {
      workspace.marquee = undefined;
      workspace.change(workspace.selection.length > 0 ? { tab: "properties" } : {});
    },
  };
}

export function panning({ viewfinder }: Studio, start: Point): Drag {
  let last = start;
  return {
    move(pixel) {
      viewfinder.pan(minus(pixel, last));
      last = pixel;
    },
  };
}

/** Moves the spot that a card of the story, or one of the selected figure's own orders, is aimed at. */
export function retargeting(studio: Studio, list: "story" | "own", index: number): Drag {
  const { directing, story } = studio;
  const gesture = Symbol();
  const order = list === "story" ? story.cards[index]?.main.order : directing.cards[index];
  const retarget = (pixel: Point) => {
    const stands = order?.type === "walk_to";
    const target_position = stands
      ? standingAt(studio, targetAt(studio, pixel))
      : aimAt(studio, pixel);
    if (list === "story") return story.change(index, "main", { target_position }, { gesture });
    const change = (all: Json[]) => Object.assign(all[index] ?? {}, { target_position });
    directing.editCards("Move a target", change, gesture);
  };
  studio.viewfinder.hold();
  return { gesture, move: (pixel) => unlessRefused(() => retarget(pixel)) };
}

/** While the scene plays, the engine's own pointer pulls things about, and the take records it. */
export function pulling({ player, recorder }: Studio, from: Point): Drag {
  const gesture = Symbol();
  recorder.press({ type: "pointer", position: from }, gesture);
  return {
    gesture,
    move: (pixel) => recorder.dragTo(roundedPoint(player.toWorld(pixel))),
    end: () => recorder.release({ type: "pointer" }),
  };
}
