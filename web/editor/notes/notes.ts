// The notes of the scene's rehearsal, kept up to date by a worker.
import type { Note } from "stickstage";
import type { Studio } from "../model/studio.js";

const QUIET_MS = 400;

export class Notes {
  all: Note[] = [];
  /** False from an edit until its rehearsal has ended. */
  isCurrent = false;
  readonly #studio: Studio;
  #worker: Worker | undefined;
  #isBusy = false;
  #timer: number | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
    studio.listen("document", () => this.#outdate());
  }

  #outdate(): void {
    // A rehearsal cannot be interrupted, and a long one would hold up the next.
    if (this.#isBusy) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.#isBusy = this.isCurrent = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), QUIET_MS);
    this.#studio.tell("notes");
  }

  #send(): void {
    this.#worker ??= new Worker(new URL("editor-understudy.js", import.meta.url), {
      type: "module",
    });
    this.#worker.onmessage = ({ data }: MessageEvent<Note[]>) => {
      this.all = data.map((note) => ({ ...note, path: this.#inDocument(note.path) }));
      this.#isBusy = false;
      this.isCurrent = true;
      this.#studio.tell("notes");
    };
    this.#isBusy = true;
    this.#worker.postMessage(this.#studio.performance.scene);
  }

  /** The worker sees only what can play, so its indices skip whatever is set aside. */
  #inDocument(path: string): string {
    const aside = new Set(this.#studio.document.setAside.map((item) => item.path));
    return path.replace(/\[(\d+)\]/g, (_, played: string, at: number) => {
      let index = Number(played);
      for (let i = 0; i <= index; i++) if (aside.has(`${path.slice(0, at)}[${i}]`)) index++;
      return `[${index}]`;
    });
  }
}
