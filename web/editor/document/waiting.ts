// Autosaves that wait in local storage to be carried over to the database: those of Stickstage 0.1,
// and the last changes of a page that closed before the database could take them.
import { isObject, listOf, objectsIn, textOf } from "../model/json.js";
import type { Autosaved, Work } from "./database.js";

const PREFIX = "stickstage:scene:";
const VERSION = 1;

/** Undefined where it is missing, damaged or from a newer Stickstage, or storage is blocked. */
export function readWaiting(id: string): Autosaved | undefined {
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
      writer: textOf(found.writer ?? found.stamp),
      base: textOf(found.base) || undefined,
    };
  } catch {
    return undefined;
  }
}

export function listWaiting(): Autosaved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => readWaiting(key.slice(PREFIX.length)) ?? []);
  } catch {
    return [];
  }
}

/** Whether `ours` goes on from `theirs`, so that nothing is lost if it takes that place. */
export function follows(ours: Autosaved, theirs: Autosaved): boolean {
  const isLater = theirs.writer === ours.writer && theirs.savedAt <= ours.savedAt;
  return isLater || theirs.stamp === ours.base;
}

/** Returns whether there was room, and no other tab's work was in the way. */
export function putWaiting(record: Autosaved): boolean {
  const theirs = readWaiting(record.id);
  if (theirs && !follows(record, theirs)) return false;
  try {
    localStorage.setItem(PREFIX + record.id, JSON.stringify({ version: VERSION, ...record }));
    return true;
  } catch {
    return false;
  }
}

/** Once the database has `stored`, which began under the id `id`. */
export function dropWaiting(id: string, stored: Autosaved): void {
  const waiting = readWaiting(id);
  if (waiting && follows(stored, waiting)) localStorage.removeItem(PREFIX + id);
}
