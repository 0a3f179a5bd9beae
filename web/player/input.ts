// Checks JavaScript values on their way into the engine.
import { StageError } from "./error.js";
import type { Point } from "./types.js";

const DEEPEST_NESTING = 32;
const LAST_TICK = 2 ** 31 - 1;
const encoder = new TextEncoder();

// By tag rather than instanceof, which fails for a value from another frame.
function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  const isPlain = value == null || typeof value === "number" || typeof value === "boolean";
  return isPlain ? String(value) : `a value of type ${tagOf(value)}`;
}

export function wrongType(path: string, wanted: string, found: unknown): StageError {
  return new StageError("wrong_type", `expected ${wanted}, found ${describe(found)}`, { path });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return tagOf(value) === "Object";
}

// JSON.stringify would quietly turn NaN into null and drop undefined, and null means "left out".
function stringify(value: unknown, path: string, parents: unknown[]): string {
  if (typeof value === "number") return String(finiteNumber(value, path));
  if (value === null || typeof value === "string" || typeof value === "boolean") {
    return JSON.stringify(value);
  }
  if (!Array.isArray(value) && !isRecord(value)) {
    throw wrongType(path, "a number, text, true, false, null, a list or a plain object", value);
  }
  if (parents.includes(value)) throw new StageError("cyclic", "this contains itself", { path });
  if (parents.length >= DEEPEST_NESTING) {
    throw new StageError("too_deep", `nesting is limited to ${DEEPEST_NESTING} levels`, { path });
  }

  const within = [...parents, value];
  if (Array.isArray(value)) {
    const items = Array.from(value, (item, i) => stringify(item, `${path}[${i}]`, within));
    return `[${items.join()}]`;
  }
  const members = Object.entries(value).map(
    ([key, item]) =>
      `${JSON.stringify(key)}:${stringify(item, path ? `${path}.${key}` : key, within)}`,
  );
  return `{${members.join()}}`;
}

export function textBytes(source: unknown, wanted: string): Uint8Array {
  if (typeof source === "string") return encoder.encode(source);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  if (tagOf(source) === "ArrayBuffer") return new Uint8Array(source as ArrayBuffer);
  throw wrongType("", wanted, source);
}

/** Takes an object, JSON text, or a file's bytes. */
export function jsonBytes(source: unknown, what: string): Uint8Array {
  const text = isRecord(source) ? stringify(source, "", []) : source;
  return textBytes(text, `${what} as an object or JSON text`);
}

export function finiteNumber(value: unknown, path: string): number {
  if (typeof value !== "number") throw wrongType(path, "a number", value);
  if (Number.isFinite(value)) return value;
  throw new StageError("not_finite", `${value} is not a finite number`, { path });
}

export function tickCount(value: unknown, path: string): number {
  const ticks = finiteNumber(value, path);
  if (Number.isInteger(ticks) && ticks >= 0 && ticks <= LAST_TICK) return ticks;
  const detail = `expected a whole number from 0 to ${LAST_TICK}, found ${ticks}`;
  throw new StageError("out_of_range", detail, { path });
}

export function toPoint(value: unknown): Point {
  if (Array.isArray(value) && value.length === 2) {
    return [finiteNumber(value[0], "point[0]"), finiteNumber(value[1], "point[1]")];
  }
  if (typeof value === "object" && value && "x" in value && "y" in value) {
    return [finiteNumber(value.x, "point.x"), finiteNumber(value.y, "point.y")];
  }
  throw wrongType("point", "[x, y]", value);
}
