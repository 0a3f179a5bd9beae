// Autosaved scenes, in the browser's local storage. Each has a key of its own, so that opening one
// never touches another. A deleted one waits in the bin for a while.
import { isObject, type Json, listOf, objectsIn, textOf } from "../model/json.js";

const PREFIX = "stickstage:scene:";
/** No longer than the other, so that a scene fits in the bin even when storage is full. */
const BIN = "stickstage:bin:";
const VERSION = 1;
const MS_A_DAY = 86_400_000;

export const DAYS_IN_THE_BIN = 30;
export const STORAGE_CAUTION =
  "Scenes are kept only in this browser, and Safari may clear them after a week away. Save a file of any that matter.";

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
export function readShelved(id: string, place = PREFIX): Shelved | undefined {
  try {
    const found: unknown = JSON.parse(localStorage.getItem(place + id) ?? "null");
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
export function listShelved(place = PREFIX): Shelved[] {
  try {
    return Object.keys(localStorage)
      .flatMap(
        (key) => (key.startsWith(place) && readShelved(key.slice(place.length), place)) || [],
      )
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** The last to be deleted first, with that time as `savedAt`. Those that are too old go for good. */
export function listBinned(): Shelved[] {
  const isFresh = ({ savedAt }: Shelved) => Date.now() - savedAt < DAYS_IN_THE_BIN * MS_A_DAY;
  const all = listShelved(BIN);
  for (const old of all.filter((each) => !isFresh(each))) deleteForGood(old.id);
  return all.filter(isFresh);
}

export const isBinned = (id: string) => readShelved(id, BIN) !== undefined;
export const deleteForGood = (id: string) => localStorage.removeItem(BIN + id);

/** Stores a text, giving up as many of the `spare` keys as that takes, or none if it fails. */
function store(key: string, text: string, spare: () => string[]): void {
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    const [first, ...rest] = spare();
    const given = first === undefined ? null : localStorage.getItem(first);
    if (first === undefined || given === null) throw error;
    localStorage.removeItem(first);
    try {
      store(key, text, () => rest);
    } catch {
      localStorage.setItem(first, given);
      throw error;
    }
  }
}

function put(place: string, id: string, work: Work, stamp: string): void {
  const { fileName, scene, take, drafts } = work;
  const record = { version: VERSION, fileName, scene, take, drafts, stamp, savedAt: Date.now() };
  const twin = (place === BIN ? PREFIX : BIN) + id;
  const spare = () => {
    const oldestFirst = listShelved(BIN).reverse();
    const keys = new Set([twin, ...oldestFirst.map((binned) => BIN + binned.id)]);
    return [...keys].filter((key) => key in localStorage);
  };
  store(place + id, JSON.stringify(record), spare);
  localStorage.removeItem(twin);
}

/** Returns the new stamp. Throws where storage is blocked, or full even with the bin emptied. */
export function shelve(id: string, work: Work): string {
  const stamp = newId();
  put(PREFIX, id, work, stamp);
  return stamp;
}

export const moveToBin = (shelved: Shelved) => put(BIN, shelved.id, shelved, shelved.stamp);
export const bringBack = (binned: Shelved) => put(PREFIX, binned.id, binned, binned.stamp);

let hasAskedToPersist = false;

/** Asks the browser not to clear storage when it is short of room. Some ask the person in turn. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Only a secure page has `storage`.
  void navigator.storage?.persist().catch(() => false);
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
