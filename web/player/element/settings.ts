// Reads the attributes that can be wrong.
import { type Overlay, OVERLAYS, StageError } from "../stickstage.js";

const FASTEST = 16;
const LATEST_START = 3600;

export function parseSpeed(given: number | string): number {
  const speed = Number(given);
  if (speed > 0 && speed <= FASTEST) return speed;
  const found = typeof given === "string" ? JSON.stringify(given) : String(given);
  const detail = `expected a number above 0 and up to ${FASTEST}, found ${found}`;
  throw new StageError("out_of_range", detail, { path: "speed" });
}

export function parseStart(given: number | string): number {
  const seconds = Number(given);
  if (seconds >= 0 && seconds <= LATEST_START) return seconds;
  const detail = `expected seconds from 0 to ${LATEST_START}, found ${JSON.stringify(given)}`;
  throw new StageError("out_of_range", detail, { path: "start" });
}

export function parseOverlays(text: string): Overlay[] {
  const names = (text.toLowerCase().match(/[^\s,]+/g) ?? []) as Overlay[];
  const stray = names.find((name) => !OVERLAYS.includes(name));
  if (stray === undefined) return names;
  const detail = `no overlay ${JSON.stringify(stray)}; there are ${OVERLAYS.join(", ")}`;
  throw new StageError("unknown_choice", detail, { path: "overlays" });
}
