// Keeps one scene's work in storage, from its first change on.
import { dataAt, sourcesIn, withSources } from "../document/assets.js";
import { findAutosaved, putAutosaved } from "../document/autosaves.js";
import { askToPersist, type Autosaved, isFull, newId, type Work } from "../document/database.js";
import { putWaiting } from "../document/waiting.js";

export type Trouble = "full" | "blocked" | "deleted";
type Result = "unchanged" | "written" | "copied" | "failed";

export class Autosave {
  id: string;
  trouble: Trouble | undefined;
  isStored: boolean;
  /** Whether it has gone from storage, and from the bin too. */
  isLost = false;
  readonly #writer = newId();
  readonly #base: string | undefined;
  /** The work as it was last opened, stored or downloaded. */
  #safeText: string;
  #storedSources: string[] = [];
  #lastTime = 0;
  #turn: Promise<unknown> = Promise.resolve();
  #writesUnderWay = 0;

  constructor(work: Work, stored?: Autosaved) {
    this.id = stored?.id ?? newId();
    this.isStored = stored !== undefined;
    this.#base = stored?.stamp;
    this.#safeText = JSON.stringify(work);
  }

  get isWriting(): boolean {
    return this.#writesUnderWay > 0;
  }

  /** Looks whether another tab has deleted it, or brought it back. */
  check(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.isStored || (this.trouble && this.trouble !== "deleted")) return;
      const found = await findAutosaved(this.id);
      this.isLost = !found;
      this.trouble = !found || found.isDeleted ? "deleted" : undefined;
    }).catch(() => undefined);
  }

  isSafe(work: Work): boolean {
    return JSON.stringify(work) === this.#safeText;
  }

  markSafe(work: Work): void {
    this.#safeText = JSON.stringify(work);
  }

  /** Where another tab has written this scene since, both versions stay: ours becomes a copy. */
  write(work: Work, isWanted: boolean): Promise<Result> {
    const text = JSON.stringify(work);
    if (text === this.#safeText && !isWanted && !this.isWriting)
      return Promise.resolve("unchanged");
    // A copy, since a rule's draft is changed in place.
    const record = this.#record(JSON.parse(text) as Work);
    this.#writesUnderWay++;
    return this.#inTurn(async () => {
      if (text === this.#safeText && !isWanted) return "unchanged";
      const { id } = this;
      askToPersist();
      this.id = (await putAutosaved({ ...record, id })).id;
      [this.isStored, this.isLost, this.trouble] = [true, false, undefined];
      [this.#safeText, this.#storedSources] = [text, sourcesIn(record.scene)];
      return this.id === id ? "written" : "copied";
    })
      .catch((error): Result => {
        this.trouble = isFull(error) ? "full" : "blocked";
        return "failed";
      })
      .finally(() => this.#writesUnderWay--);
  }

  /** A page that is closing cannot wait for the database. Returns whether the work will be there. */
  writeAtOnce(work: Work): boolean {
    if (this.isSafe(work) && !this.isWriting) return true;
    const unstored = (src: string) => (this.#storedSources.includes(src) ? undefined : dataAt(src));
    const scene = withSources(work.scene, unstored);
    return !this.trouble && putWaiting(this.#record({ ...work, scene }));
  }

  #record(work: Work): Autosaved {
    const savedAt = (this.#lastTime = Math.max(Date.now(), this.#lastTime + 1));
    return {
      ...work,
      id: this.id,
      savedAt,
      stamp: newId(),
      writer: this.#writer,
      base: this.#base,
    };
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#turn.then(job);
    this.#turn = result.catch(() => undefined);
    return result;
  }
}
