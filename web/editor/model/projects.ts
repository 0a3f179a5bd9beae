// Opens and saves scenes. Each that is opened is a project of its own, so none replaces another.
import { type SceneSource, type Stage, StageError } from "stickstage";
import { withAddresses, withData } from "../document/assets.js";
import { withAssets } from "../document/autosaves.js";
import type { Autosaved, Work } from "../document/database.js";
import { memo } from "../document/memo.js";
import { sift, unpack } from "../document/set-aside.js";
import { tidyText } from "../document/tidy.js";
import { finishTyping } from "../forms/controls.js";
import { Autosave, type Trouble } from "./autosave.js";
import { dropIfEmpty, type Json, listOf, textOf } from "./json.js";
import { isDeed } from "./recorder.js";
import type { Studio } from "./studio.js";

const PAUSE_BETWEEN_WRITES_MS = 250;
const TROUBLES = {
  full: "This browser’s storage is full, so your work is not being autosaved.",
  blocked: "This browser blocks storage, so your work is not being autosaved.",
  deleted: "This scene was deleted in another tab. It is autosaved again if you change it.",
};

/** What this tab has open, for a reload: "shelf:ID", "example:FILE", "link:" or "new:". */
export const openInTab = memo("sessionStorage", "open");

export interface Opening {
  work: Work;
  stored?: Autosaved;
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
export async function readScene(
  checker: Stage,
  source: SceneSource,
  fileName: string,
): Promise<Opening> {
  checker.load(source);
  const scene = await withAddresses(documentOn(checker, checker));
  return { work: { fileName, scene, drafts: [] } };
}

/** Throws the engine's refusal. */
export async function readAutosaved(checker: Stage, record: Autosaved): Promise<Opening> {
  const stored = await withAssets(record);
  sift(checker, stored.scene);
  return { work: stored, stored };
}

export class Project {
  readonly autosave: Autosave;
  readonly #studio: Studio;
  readonly #opened: { fileName: string; title: unknown };
  #shownTrouble: Trouble | undefined;
  #isResting = false;
  #isWriteDue = false;

  constructor(studio: Studio, { work, stored, place = "" }: Opening) {
    this.#studio = studio;
    this.#opened = { fileName: work.fileName, title: work.scene.title };
    this.autosave = new Autosave(this.#work, stored);
    openInTab.write(stored ? `shelf:${stored.id}` : place);
  }

  /** Without its ending. */
  get name(): string {
    const words = this.#studio.document.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scene"];
    return this.#fileName.replace(/\.json$/i, "") || words.join("-").slice(0, 60);
  }

  /** Whether leaving the scene would lose anything. It saves first what it can. */
  async isAtRisk(): Promise<boolean> {
    this.#catchUp();
    await this.write();
    return !this.autosave.isSafe(this.#work) || this.autosave.isLost;
  }

  /** For a page that may be about to close. Returns whether nothing would be lost. */
  flush(): boolean {
    const { autosave } = this;
    this.#catchUp();
    const isKept = autosave.writeAtOnce(this.#work);
    if (isKept && !autosave.isSafe(this.#work)) this.#notePlace();
    void this.write();
    return isKept && !autosave.isLost;
  }

  /** Writes at once, and then no more often than a drag can afford. */
  noteChange(): void {
    this.#isWriteDue = true;
    if (this.#isResting) return;
    this.#isResting = true;
    void this.write();
    setTimeout(() => {
      this.#isResting = false;
      if (this.#isWriteDue && this.#studio.project === this) this.noteChange();
    }, PAUSE_BETWEEN_WRITES_MS);
  }

  /** `isWanted` stores it although it has not changed. */
  async write(isWanted = false): Promise<void> {
    const studio = this.#studio;
    const { autosave } = this;
    this.#isWriteDue = false;
    const result = await autosave.write(this.#work, isWanted);
    if (result === "unchanged" || studio.project !== this) return;
    this.#showTrouble();
    if (result === "copied") {
      studio.notify({ text: "Another tab changed this scene, so yours goes on as a copy." });
    }
    if (result !== "failed") this.#notePlace();
  }

  /** Hears that another tab has changed the storage. */
  async checkStorage(): Promise<void> {
    await this.autosave.check();
    if (this.#studio.project === this) this.#showTrouble();
  }

  explainTrouble(): void {
    const { trouble } = this.autosave;
    const action =
      trouble === "deleted"
        ? { label: "Bring it back", run: () => void this.write(true) }
        : { label: "Save a file", run: () => this.download() };
    if (trouble) this.#studio.notify({ text: TROUBLES[trouble], isError: true, action });
  }

  download(): void {
    const studio = this.#studio;
    const { catalogue, performance } = studio;
    this.#catchUp();
    const text = tidyText(catalogue, withData(studio.document.packed));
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
    } else if (work.drafts.length > 0) {
      studio.notify({ text: "Saved without the rule that is still open in its form." });
    } else if (this.autosave.trouble) {
      this.autosave.markSafe(work);
    }
  }

  /** With the very latest of the take and of the typing. */
  #catchUp(): void {
    finishTyping();
    this.#studio.recorder.read();
  }

  #notePlace(): void {
    openInTab.write(`shelf:${this.autosave.id}`);
    forgetLink();
  }

  #showTrouble(): void {
    const [studio, known] = [this.#studio, this.#shownTrouble];
    this.#shownTrouble = this.autosave.trouble;
    studio.tell("saving");
    if (known === this.#shownTrouble) return;
    if (known && studio.notice?.text === TROUBLES[known]) studio.notify(undefined);
    this.explainTrouble();
  }

  /** That of the file it came from, until the scene is given another title. */
  get #fileName(): string {
    const { fileName, title } = this.#opened;
    return title === this.#studio.document.scene.title ? fileName : "";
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
