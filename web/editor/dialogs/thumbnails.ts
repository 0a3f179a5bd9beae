// The gallery's pictures. The engine draws each scene at a lively moment, so none can go stale.
import { type Stage, StageError, TICKS_PER_SECOND } from "stickstage";
import { sift } from "../document/set-aside.js";
import type { Json } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { portray } from "../stage/portraits.js";

/** Larger than it is shown: letters have a least size, which would break the words of a tall film. */
const SIZE = { width: 480, height: 270, pixelRatio: 1 };
const TITLE_CHECK_TICKS = 30;
const SEARCHED_TICKS = 9 * TICKS_PER_SECOND;
/** A heavy scene is shown as far as it got in this time. */
const MOST_MS = 150;
/** Events that make a good picture, the best first, with the ticks after which they do. */
const MOMENTS: [type: string, delay: number][] = [
  ["rope_attached", 70],
  ["prop_thrown", 16],
  ["ragdolled", 14],
  ["said", 30],
  ["hit", 10],
];

function livelyTick(checker: Stage): number {
  const ticks = new Map<string, number>();
  const stop = checker.on("*", ({ type, tick }) => ticks.has(type) || ticks.set(type, tick));
  let afterTitle = 0;
  try {
    for (const end = performance.now() + MOST_MS; performance.now() < end;) {
      if (checker.tick >= SEARCHED_TICKS) break;
      checker.step();
      if (checker.tick % TITLE_CHECK_TICKS === 0 && checker.state().captions.title)
        afterTitle = checker.tick + 2 * TITLE_CHECK_TICKS;
    }
  } finally {
    stop();
  }
  const [type = "", delay = 0] = MOMENTS.find(([each]) => ticks.has(each)) ?? [];
  const moment = (ticks.get(type) ?? 2 * TICKS_PER_SECOND) + delay;
  return Math.min(Math.max(moment, afterTitle), checker.tick);
}

let turn: Promise<unknown> = Promise.resolve();

/** A canvas that is drawn in its turn, so that the page answers meanwhile. A bad scene leaves it blank. */
export function thumbnail(studio: Studio, source: () => Json | Promise<Json>): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const draw = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    const { playable } = sift(studio.checker, await source());
    const ticks = livelyTick(studio.checker);
    await studio.checker.imagesReady;
    portray(studio, canvas, { ...SIZE, scene: playable, ticks });
    canvas.className = "drawn";
  };
  turn = turn.then(draw).catch((error) => error instanceof StageError || reportError(error));
  return canvas;
}
