import { wrongType } from "./input.js";

function report(error: unknown): void {
  // Node has no reportError, and throwing later would end its process.
  if (typeof reportError === "function") reportError(error);
  else console.error(error);
}

/** Callbacks that may throw, or add and remove one another, without upsetting the rest. */
export class Listeners<T> {
  readonly #entries = new Set<{ listener: (value: T) => void; wants: (value: T) => boolean }>();

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  /** Returns a function that removes the listener. */
  add(listener: (value: T) => void, wants: (value: T) => boolean = () => true): () => void {
    if (typeof listener !== "function") throw wrongType("listener", "a function", listener);
    const entry = { listener, wants };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  tell(value: T): void {
    for (const entry of [...this.#entries]) {
      const { listener, wants } = entry;
      try {
        if (this.#entries.has(entry) && wants(value)) listener(value);
      } catch (error) {
        report(error);
      }
    }
  }

  clear(): void {
    this.#entries.clear();
  }
}
