// Opens and saves scenes. Each that is opened is a project of its own, so none replaces another.
import { type SceneSource, type Stage, StageError } from "stickstage";
import { sift, unpack } from "../document/set-aside.js";
import { memo, type Shelved, type Work } from "../document/shelf.js";
import { tidyText } from "../document/tidy.js";
import { Autosave } from "./autosave.js";
import { dropIfEmpty, type Json, listOf, textOf } from "./json.js";
import { isDeed } from "./recorder.js";
import type { Studio } from "./studio.js";

const PAUSE_BETWEEN_WRITES_MS = 250;
const TROUBLES = {
  full: "This browser’s storage is full, so your work is not being autosaved.",
  blocked: "This browser blocks storage, so your work is not being autosaved.",
};

/** What this tab has open, for a reload: "shelf:ID", "example:FILE", "link:" or "new:". */
export const openInTab = memo("sessionStorage", "open");

export interface Opening {
  work: Work;
  shelved?: Shelved;
  /** Where a reload finds it until it is changed, in the form of `openInTab`. */
  place?: string;
}

/** Takes a share link out of the address, so that a reload does not go back to it. */
export function forgetLink(): void {
  if (location.href.includes("#"))
    history.replaceState(null, "", location.pathname + location.search);
}

/** The scene that a stage has just loaded, in the engine's spelling and with its rules' ids. */
export function documentOn(stage: Stage, checker: Stage): Json {
  const file: Json = { ...stage.save(), rules: stage.getRules() };
  const script = textOf(file.script) || listOf(file.script).join("\n");
  file.script = script ? script.split(/\r\n|\r|\n/) : [];
  for (const key of ["script", "rules", "inputs"]) dropIfEmpty(file, key);
  if (!file.inputs) delete file.engine;
  try {
    const scene = unpack(file);
    sift(checker, scene);
    return scene;
  } catch (error) {
    // What was set aside has been damaged, and stays in the file as it is.
    if (error instanceof StageError) return file;
    throw error;
  }
}

/** Throws the engine's refusal. */
export function readScene(checker: Stage, source: SceneSource, fileName: string): Opening {
  checker.load(source);
  return { work: { fileName, scene: documentOn(checker, checker), drafts: [] } };
}

/** Throws the engine's refusal. */
export function readShelf(checker: Stage, shelved: Shelved): Opening {
  sift(checker, shelved.scene);
  return { work: shelved, shelved };
}

export class Project {
  readonly autosave: Autosave;
  readonly #studio: Studio;
  readonly #fileName: string;
  #isResting = false;
  #isWriteDue = false;

  constructor(studio: Studio, { work, shelved, place = "" }: Opening) {
    this.#studio = studio;
    this.#fileName = work.fileName;
    this.autosave = new Autosave(this.#work, shelved);
    openInTab.write(shelved ? `shelf:${shelved.id}` : place);
  }

  /** Without its ending. */
  get name(): string {
    const words = this.#studio.document.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scene"];
    return this.#fileName.replace(/\.json$/i, "") || words.join("-").slice(0, 60);
  }

  /** Whether closing the page now would lose anything. It saves first what it can. */
  get isAtRisk(): boolean {
    this.flush();
    return !this.autosave.isSafe(this.#work);
  }

  /** Writes now, with the very latest of the take. */
  flush(): void {
    this.#studio.recorder.read();
    this.write();
  }

  /** Writes at once, and then no more often than a drag can afford. */
  noteChange(): void {
    this.#isWriteDue = true;
    if (this.#isResting) return;
    this.#isResting = true;
    this.write();
    setTimeout(() => {
      this.#isResting = false;
      if (this.#isWriteDue && this.#studio.project === this) this.noteChange();
    }, PAUSE_BETWEEN_WRITES_MS);
  }

  /** Puts it on the shelf although it has not changed. */
  shelve(): void {
    if (!this.autosave.isShelved) this.write(true);
  }

  write(isWanted = false): void {
    const studio = this.#studio;
    const { autosave } = this;
    const known = autosave.trouble;
    this.#isWriteDue = false;
    const result = autosave.write(this.#work, isWanted);
    if (result === "unchanged") return;
    if (autosave.trouble && autosave.trouble !== known) this.explainTrouble();
    if (result === "copied") {
      studio.notify({ text: "Another tab changed this scene, so yours goes on as a copy." });
    }
    if (result !== "failed") {
      openInTab.write(`shelf:${autosave.id}`);
      forgetLink();
    }
    studio.tell("saving");
  }

  explainTrouble(): void {
    const action = { label: "Save a file", run: () => this.download() };
    const { trouble } = this.autosave;
    if (trouble) this.#studio.notify({ text: TROUBLES[trouble], isError: true, action });
  }

  download(): void {
    const studio = this.#studio;
    const { catalogue, performance } = studio;
    const text = tidyText(catalogue, studio.document.packed);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = `${this.name}.json`;
    link.click();
    // Some browsers read the file a good while after the click.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    const work = this.#work;
    if (work.take) {
      const run = () => {
        performance.keepTake();
        this.download();
      };
      const action = { label: "Keep it and save", run };
      studio.notify({ text: "Saved without the take, which you have not kept.", action });
    } else if (this.autosave.trouble && work.drafts.length === 0) {
      this.autosave.markSafe(work);
    }
  }

  get #work(): Work {
    const { document, performance, rules } = this.#studio;
    return {
      fileName: this.#fileName,
      scene: document.scene,
      take: performance.take?.some(isDeed) ? performance.take : undefined,
      drafts: rules.drafts
        .filter((draft) => draft.isEdited)
        .map(({ rule, replaces }) => ({ rule, replaces })),
    };
  }
}
