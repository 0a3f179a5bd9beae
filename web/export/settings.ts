// What an export is asked for, and the limits on that.
import { type Scene, TICKS_PER_SECOND } from "stickstage";

export type VideoFormat = "mp4" | "webm";
export type Format = "gif" | "png" | "html" | "vtt" | VideoFormat;

export interface Settings {
  format: Format;
  /** Pixels. */
  width: number;
  height: number;
  /** Seconds of the stage's clock; slow motion makes the film longer. A PNG is taken at `from`. */
  from: number;
  to: number;
  framesPerSecond: number;
  /** A web page takes the pointer and keys, and plays on past `to`. */
  interactive: boolean;
  /** An interactive page replays the take that has not been kept. */
  replaysTake: boolean;
  /** A PNG has no background. */
  transparent: boolean;
}

/** One export under way. */
export interface Job extends Settings {
  scene: Scene;
  signal: AbortSignal;
  /** Is told the share that is done, from 0 to 1. */
  onProgress: (share: number) => void;
}

export const SHORTEST_SIDE = 16;
export const LONGEST_SIDE = 4096;
export const LATEST_SECOND = 3600;
// The whole file is made in memory. This is ten minutes at 1920 × 1080 and 30 frames a second.
export const MOST_PIXELS = 600 * 30 * 1920 * 1080;
export const TOO_MUCH = "That is too much for one file. Choose a smaller size or a shorter time.";
const MOST_ELONGATED = 10;

export const isVideo = (format: Format): format is VideoFormat =>
  format === "mp4" || format === "webm";

export const isSeeThrough = ({ format, transparent }: Settings) => format === "png" && transparent;

/** A PNG is of a whole tick, as a paused stage is, although its time is shown in hundredths. */
export function firstSecond({ format, from }: Settings): number {
  return format === "png" ? Math.round(from * TICKS_PER_SECOND) / TICKS_PER_SECOND : from;
}

/** The scene as it is drawn. One with no `aspect` of its own is composed for a narrow size. */
export function pictured(scene: Scene, settings: Settings): Scene {
  const { width, height } = settings;
  const isNarrow = width <= height && height <= MOST_ELONGATED * width;
  const framed = isNarrow ? { aspect: `${width}:${height}`, ...scene } : scene;
  if (!isSeeThrough(settings)) return framed;
  const world = { ...(scene.world as object), background: "transparent", backdrop: null };
  return { ...framed, world };
}

/** The scene's `aspect`, as its width over its height, or 0. */
export function aspectOf({ aspect }: Scene): number {
  const [width = 0, height = 1] = String(aspect).split(":").map(Number);
  return width / height || 0;
}

/** Without slow motion. */
export function frameCount({ format, from, to, framesPerSecond }: Settings): number {
  return format === "png" ? 1 : Math.max(1, Math.round((to - from) * framesPerSecond));
}

const isWithin = (value: number, low: number, high: number) => value >= low && value <= high;

/** Why these settings cannot be exported, in words for a person; empty where they can. */
export function faultIn(settings: Settings): string {
  const { format, width, height, from, to } = settings;
  const sides = [width, height];
  if (
    !sides.every((side) => Number.isInteger(side) && isWithin(side, SHORTEST_SIDE, LONGEST_SIDE))
  ) {
    return `The width and the height must be whole numbers from ${SHORTEST_SIDE} to ${LONGEST_SIDE}.`;
  }
  if (isVideo(format) && sides.some((side) => side % 2)) {
    return "A video's width and height must be even numbers.";
  }
  if (!(format === "png" ? [from] : [from, to]).every((time) => isWithin(time, 0, LATEST_SECOND))) {
    return `Times must be from 0 to ${LATEST_SECOND} seconds.`;
  }
  if (format !== "png" && to <= from) return "The end must come after the start.";
  if (
    format !== "html" &&
    format !== "vtt" &&
    frameCount(settings) * width * height > MOST_PIXELS
  ) {
    return TOO_MUCH;
  }
  return "";
}
