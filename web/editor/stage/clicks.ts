// What a click on the stage does, by pointer or by keyboard.
import type { Point } from "stickstage";
import { offersFor } from "../model/offers.js";
import type { Studio } from "../model/studio.js";
import type { Target } from "../model/workspace.js";
import { standingAt, thingAt } from "./targets.js";

export interface Click {
  pixel: Point;
  /** As it was at the press, since what was pressed on may move on. */
  target: Target;
  isShifted: boolean;
  /** Asks for the menu, even where a click would give an order at once. */
  wantsMenu?: boolean;
  /** The second of a double-click, which only a game has a use for. */
  isRepeat?: boolean;
}

/** With empty hands, a click on the ground needs no menu. */
export function walksAtOnce({ directing }: Studio, { id, point }: Target): boolean {
  const level = directing.selected?.position[1];
  const isFree = level !== undefined && !directing.hasProp;
  return isFree && id === undefined && point[1] < level + 2.2;
}

function select(studio: Studio, { pixel, isShifted }: Click): void {
  const { workspace } = studio;
  const id = thingAt(studio, pixel)?.id;
  if (id !== undefined && isShifted) workspace.toggle(id);
  else if (!isShifted) workspace.select(id === undefined ? [] : [id]);
  if (id !== undefined) workspace.change({ tab: "properties" });
}

function direct(studio: Studio, { pixel, target, isShifted, wantsMenu, isRepeat }: Click): void {
  const { building, directing, player, recorder, workspace } = studio;
  const isGame = studio.stage.uses().clicks;
  if (!player.paused && isGame && !wantsMenu) {
    recorder.press({ type: "pointer", position: target.point });
    recorder.release({ type: "pointer" });
  }
  if (isRepeat) return;
  const top = standingAt(studio, target);
  if (!directing.selected) {
    const isFigure = target.id !== undefined && building.sortOf(target.id) === "stickman";
    if (target.id && isFigure && (!isGame || player.paused)) workspace.select([target.id]);
  } else if (walksAtOnce(studio, target) && !wantsMenu) {
    directing.order({ type: "walk_to", target_position: top }, isShifted);
  } else if (offersFor(studio, target, top).length > 0) {
    workspace.change({ menu: { ...target, pixel } });
  }
}

export function click(studio: Studio, given: Click): void {
  const { directing, workspace } = studio;
  const isPointing = workspace.picking !== undefined || directing.isAiming;
  if (workspace.mode === "direct" && !isPointing) return direct(studio, given);
  if (given.isRepeat) return;
  if (workspace.picking) workspace.offerPick(given.target);
  else if (directing.isAiming) directing.throwAt(given.target.point, given.isShifted);
  else select(studio, given);
}
