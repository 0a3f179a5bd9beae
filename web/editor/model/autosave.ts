// Keeps one scene's work on the shelf, from its first change on.
import {
  askToPersist,
  isBinned,
  newId,
  readShelved,
  shelve,
  type Shelved,
  type Work,
} from "../document/shelf.js";

export type Trouble = "full" | "blocked" | "deleted";

export class Autosave {
  id: string;
  trouble: Trouble | undefined;
  #stamp: string | undefined;
  /** The work as it was last opened, shelved or downloaded. */
  #safeText: string;

  constructor(work: Work, shelved?: Shelved) {
    this.id = shelved?.id ?? newId();
    this.#stamp = shelved?.stamp;
    this.#safeText = JSON.stringify(work);
  }

  get isShelved(): boolean {
    return this.#stamp !== undefined;
  }

  /** Whether it has gone from the shelf, and from the bin too. */
  get isLost(): boolean {
    return this.trouble === "deleted" && !isBinned(this.id);
  }

  /** Looks whether another tab has deleted it, or brought it back. */
  check(): void {
    if (!this.isShelved || (this.trouble && this.trouble !== "deleted")) return;
    this.trouble = readShelved(this.id) ? undefined : "deleted";
  }

  isSafe(work: Work): boolean {
    return JSON.stringify(work) === this.#safeText;
  }

  markSafe(work: Work): void {
    this.#safeText = JSON.stringify(work);
  }

  /** Where another tab has written this scene since, both versions stay: ours becomes a copy. */
  write(work: Work, isWanted: boolean): "unchanged" | "written" | "copied" | "failed" {
    if (this.isSafe(work) && !isWanted) return "unchanged";
    const theirs = readShelved(this.id)?.stamp;
    const isCopy = theirs !== undefined && theirs !== this.#stamp;
    const id = isCopy ? newId() : this.id;
    try {
      this.#stamp = shelve(id, work);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = isFull ? "full" : "blocked";
      return "failed";
    }
    askToPersist();
    this.id = id;
    this.trouble = undefined;
    this.markSafe(work);
    return isCopy ? "copied" : "written";
  }
}
