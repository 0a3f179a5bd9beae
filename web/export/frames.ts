// Plays a scene on a stage of its own, and draws it frame by frame.
import { createStage, type Stage, TICKS_PER_SECOND } from "stickstage";
import {
  firstSecond,
  frameCount,
  isSeeThrough,
  type Job,
  MOST_PIXELS,
  pictured,
  TOO_MUCH,
  SHORTEST_SIDE,
} from "./settings.js";

// The page gets a turn this often, to show progress and to hear the cancel button.
const TURN_MILLISECONDS = 30;
// A frame takes about as long as this many ticks, which weighs the two in the progress.
const TICKS_TO_A_FRAME = 60;
// In seconds: more than the rounding of either clock.
const SAME_MOMENT = 1e-6;
// Milder protections only nudge a channel, by less than this of its 255.
const UNSEEN_NOISE = 8;

/** Unlike a timer, a message is not slowed down in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The tick that a time falls in, and how far through it. */
export function momentAt(seconds: number): { tick: number; between: number } {
  const exact = Math.round(seconds * TICKS_PER_SECOND * 1e4) / 1e4;
  const tick = Math.ceil(exact);
  return { tick, between: 1 - (tick - exact) };
}

/** Steps to a tick a little at a time. `report` is called between turns. */
export async function playTo(stage: Stage, tick: number, signal: AbortSignal, report?: () => void) {
  do {
    const until = performance.now() + TURN_MILLISECONDS;
    while (stage.tick < tick && performance.now() < until) stage.step();
    report?.();
    await nextTask();
    signal.throwIfAborted();
  } while (stage.tick < tick);
}

/** Puts white behind a see-through picture. */
export function flatten(context: OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D) {
  context.save();
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

/** Steps until the screen's clock reaches `seconds`, and returns how far through its tick that is. */
function stepOnScreen(stage: Stage, seconds: number): number {
  while (stage.screenTime < seconds - SAME_MOMENT) stage.step();
  return Math.round((1 - (stage.screenTime - seconds) / stage.screenTick) * 1e4) / 1e4;
}

/** When the stage's clock, which is within the last tick, showed that time on the screen's. */
export const screenTimeOf = (stage: Stage, seconds: number) =>
  stage.screenTime - (stage.tick - seconds * TICKS_PER_SECOND) * stage.screenTick;

/** Yields after each tick up to the job's end. `start` is its start on screen, once that has come. */
export async function* playThrough(job: Job) {
  const { from, to, signal } = job;
  const stage = await createStage({ scene: pictured(job.scene, job), record: false });
  try {
    await stage.soundsReady;
    const [first, last] = [momentAt(from).tick, Math.max(momentAt(to).tick, 1)];
    let start = first ? undefined : 0;
    for (let until = 0; stage.tick < last;) {
      stage.step();
      if (stage.tick === first) start = screenTimeOf(stage, from);
      yield { stage, start, isLast: stage.tick === last };
      if (performance.now() < until) continue;
      await playTo(stage, stage.tick, signal);
      until = performance.now() + TURN_MILLISECONDS;
    }
  } finally {
    stage.destroy();
  }
}

/** Draws each frame on `context` in turn, by the screen's clock, and yields its number. */
export async function* drawFrames(job: Job, context: OffscreenCanvasRenderingContext2D) {
  const { width, height, framesPerSecond, signal } = job;
  const [scene, from] = [pictured(job.scene, job), firstSecond(job)];
  const to = from + frameCount(job) / framesPerSecond;
  const ticksOfDrawing = (seconds: number) => (seconds - from) * framesPerSecond * TICKS_TO_A_FRAME;
  const stage = await createStage({ scene, record: false });
  const report = (seconds = from) =>
    job.onProgress(
      (stage.tick + ticksOfDrawing(seconds)) / (to * TICKS_PER_SECOND + ticksOfDrawing(to)),
    );
  try {
    await stage.imagesReady;
    const first = momentAt(from);
    await playTo(stage, first.tick, signal, report);
    const start = stage.screenTime - (1 - first.between) * stage.screenTick;
    for (let frame = 0; frame === 0 || job.format !== "png"; frame++) {
      const between = stepOnScreen(stage, start + frame / framesPerSecond);
      const seconds = (stage.tick - 1 + between) / TICKS_PER_SECOND;
      if (seconds > to - 10 * SAME_MOMENT) break;
      if (frame * width * height > MOST_PIXELS) throw new Error(TOO_MUCH);
      await playTo(stage, stage.tick, signal, () => report(seconds));
      stage.drawTo(context.canvas, { width, height, between });
      if (!isSeeThrough(job)) flatten(context);
      yield frame;
    }
  } finally {
    stage.destroy();
  }
}

/** Against fingerprinting, some browsers give a page noise in place of what it has drawn. */
function readsTrue(context: OffscreenCanvasRenderingContext2D): boolean {
  const color = [40, 130, 220, 255];
  context.fillStyle = `rgb(${color.slice(0, 3).join()})`;
  context.fillRect(0, 0, SHORTEST_SIDE, SHORTEST_SIDE);
  const { data } = context.getImageData(0, 0, SHORTEST_SIDE, SHORTEST_SIDE);
  return data.every((channel, i) => Math.abs(channel - color[i % 4]!) <= UNSEEN_NOISE);
}

export function makeContext({ width, height }: Job): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser gives no canvas of that size");
  if (readsTrue(context)) return context;
  throw new Error(
    "this browser's privacy settings hide the picture from the page. " +
      "Allow canvas data for this site, or export a web page.",
  );
}
