// The sandbox's IndexedDB database.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Json } from "../model/json.js";

export interface Work {
  fileName: string;
  scene: Json;
  /** Recorded, and neither kept nor discarded. */
  take?: Json[];
  /** Rules that are open in their forms. */
  drafts: { rule: Json; replaces?: string }[];
}

export interface Autosaved extends Work {
  id: string;
  savedAt: number;
  /** New with each write. */
  stamp: string;
  /** One opening of the scene, in one tab. */
  writer: string;
  /** The stamp of what that opened. */
  base?: string;
  /** It is in the bin, since `savedAt`. */
  isDeleted?: boolean;
}

/** Something of one's own that serves every scene. */
export interface ShelfItem {
  id: string;
  /** The scene's key that it goes under, such as "figures". */
  key: string;
  name: string;
  /** A scene with it, and with what it needs. */
  parts: Json;
}

interface Stores extends DBSchema {
  scenes: { key: string; value: Autosaved };
  /** An asset's data: URL, by its scene's id and its `src` there. */
  assets: { key: [string, string]; value: string };
  shelf: { key: string; value: ShelfItem };
}

const CHANNEL = "stickstage";
const otherTabs = new BroadcastChannel(CHANNEL);
let opening: Promise<IDBPDatabase<Stores>> | undefined;
let hasAskedToPersist = false;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Rejects where storage is blocked. A connection that the browser closes is made again. */
export async function database(): Promise<IDBPDatabase<Stores>> {
  const forget = () => (opening = undefined);
  opening ??= openDB<Stores>("stickstage", 1, {
    upgrade(made) {
      made.createObjectStore("scenes", { keyPath: "id" });
      made.createObjectStore("assets");
      made.createObjectStore("shelf", { keyPath: "id" });
    },
    blocking() {
      void opening?.then((open) => open.close());
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export const isFull = (error: unknown) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

export const tellOtherTabs = () => otherTabs.postMessage("changed");
export const hearOtherTabs = (listener: () => void) =>
  otherTabs.addEventListener("message", listener);

/** Asks the browser not to clear storage when it is short of room. Some ask the person in turn. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Only a secure page has `storage`.
  void navigator.storage?.persist().catch(() => false);
}
