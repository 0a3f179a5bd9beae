// Opens, restarts and saves the scene.
import type { SceneSource } from "stickstage";
import { SceneDocument } from "./scene-document.js";
import type { Studio } from "./studio.js";

export class Scenes {
  document: SceneDocument;
  /** Whether the cast's scripted actions are left out, for a person to give the orders. */
  isUnscripted = false;
  readonly #studio: Studio;
  /** Undefined while a load is not ours, as one through `window.stage` is not. */
  #loading: { fileName: string } | "again" | undefined;
  #isEditedSinceLoad = false;

  constructor(studio: Studio, fileName: string) {
    this.#studio = studio;
    this.document = new SceneDocument(studio.stage, fileName);
    // The scene's own `restart` command goes back to the scene as loaded, without the edits.
    studio.stage.on("start", ({ tick }) => {
      if (tick > 1 && this.#isEditedSinceLoad) this.restart();
    });
  }

  get hasUnsavedWork(): boolean {
    return this.document.isEdited || this.#studio.rules.drafts.some((draft) => draft.isEdited);
  }

  noteEdit(): void {
    this.#isEditedSinceLoad = true;
    this.#studio.tell("document");
  }

  /** Hears of every load, whoever made it. Returns whether it brought another scene. */
  noteLoad(): boolean {
    this.#isEditedSinceLoad = false;
    if (this.#loading === "again") return false;
    this.document = new SceneDocument(this.#studio.stage, this.#loading?.fileName ?? "scene.json");
    this.isUnscripted = false;
    return true;
  }

  /** A scene that is refused leaves the running one as it was. */
  open(source: SceneSource, fileName: string): void {
    this.#loading = { fileName };
    if (this.#load(source, fileName)) this.#studio.player.play();
  }

  restart(unscripted = this.isUnscripted): boolean {
    const { document } = this;
    this.#loading = "again";
    const loaded = this.#load(
      unscripted ? document.unscripted() : document.scene,
      "Cannot restart",
    );
    if (loaded) this.isUnscripted = unscripted;
    return loaded;
  }

  save(): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.document.text], { type: "application/json" }));
    link.download = this.document.fileName.replace(/(\.json)?$/i, ".json");
    link.click();
    // Some browsers read the file a good while after the click.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    this.document.markSaved();
    this.#studio.tell("document");
  }

  #load(source: SceneSource, blame: string): boolean {
    try {
      return this.#studio.attempt(() => this.#studio.stage.load(source), blame);
    } finally {
      this.#loading = undefined;
    }
  }
}
