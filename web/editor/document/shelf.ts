// Autosaved scenes, in the browser's local storage. Each has a key of its own, so that opening one
// never touches another.
import { isObject, type Json, listOf, objectsIn, textOf } from "../model/json.js";

const PREFIX = "stickstage:scene:";
const VERSION = 1;

export interface Work {
  fileName: string;
  scene: Json;
  /** Recorded, and neither kept nor discarded. */
  take?: Json[];
  /** Rules that are open in their forms. */
  drafts: { rule: Json; replaces?: string }[];
}

export interface Shelved extends Work {
  id: string;
  savedAt: number;
  /** New with each write, so that a tab can tell that another has written since it did. */
  stamp: string;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Undefined where it is missing, damaged or from a newer Stickstage, or storage is blocked. */
export function readShelved(id: string): Shelved | undefined {
  try {
    const found: unknown = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    if (!isObject(found) || found.version !== VERSION || !isObject(found.scene)) return undefined;
    return {
      id,
      scene: found.scene,
      fileName: textOf(found.fileName),
      take: found.take === undefined ? undefined : objectsIn(found.take),
      drafts: listOf(found.drafts).filter((d) => isObject(d) && isObject(d.rule)) as Work["drafts"],
      savedAt: Number(found.savedAt) || 0,
      stamp: textOf(found.stamp),
    };
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function listShelved(): Shelved[] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) && readShelved(key.slice(PREFIX.length))) || [])
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** Returns the new stamp. Throws where storage is full or blocked. */
export function shelve(id: string, work: Work): string {
  const stamp = newId();
  localStorage.setItem(
    PREFIX + id,
    JSON.stringify({ version: VERSION, ...work, stamp, savedAt: Date.now() }),
  );
  return stamp;
}

export function unshelve(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

/** A small setting, which is simply forgotten where storage is blocked. */
export function memo(area: "localStorage" | "sessionStorage", name: string) {
  const key = `stickstage:${name}`;
  return {
    read(): string | undefined {
      try {
        return window[area].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value: string): void {
      try {
        window[area].setItem(key, value);
      } catch {
        // Autosave reports the same trouble where it matters.
      }
    },
  };
}
