// The gallery: a person's own autosaved scenes, and the examples.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { FilePlus, FolderOpen, Trash2 } from "lucide";
import { icon, iconButton } from "../buttons.js";
import {
  DAYS_IN_THE_BIN,
  deleteForGood,
  listAutosaved,
  setDeleted,
  STORAGE_CAUTION,
  withAssets,
} from "../document/autosaves.js";
import type { Autosaved } from "../document/database.js";
import { type Example, exampleText, listExamples } from "../model/examples.js";
import { type Json, textOf } from "../model/json.js";
import { chooseFile, openAutosaved, openBlank, openExample } from "../model/openings.js";
import type { Studio } from "../model/studio.js";
import { Dialog } from "./dialog.js";
import { thumbnail } from "./thumbnails.js";

const FIRST_OWN_SCENES = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const titleOf = ({ scene }: Autosaved) => textOf(scene.title) || "Untitled scene";

class GalleryDialog extends Dialog {
  protected readonly heading = "Scenes";
  readonly #pictures = new Map<string, HTMLCanvasElement>();
  #examples: Example[] | "missing" = [];
  #stored: Autosaved[] = [];
  #showsAll = false;
  #showsBin = false;

  override open(): void {
    this.#showsBin = false;
    void this.#refresh().then(() => super.open());
    void listExamples()
      .catch(() => "missing" as const)
      .then((examples) => {
        this.#examples = examples;
        this.requestUpdate();
      });
  }

  protected content(studio: Studio) {
    return html`<div class="body scrolls stack">
      <div class="actions">
        <button class="primary" @click=${this.#leaving(() => openBlank(studio))}>
          ${icon(FilePlus)}New scene
        </button>
        <button @click=${this.#leaving(() => chooseFile(studio))}>
          ${icon(FolderOpen)}Open a file
        </button>
        <span class="help wide-only">or drop one anywhere on the page</span>
      </div>
      ${this.#own(studio)}${this.#bin()}
      <section class="groups" aria-label="Examples">${this.#groups(studio)}</section>
    </div>`;
  }

  #groups(studio: Studio) {
    const examples = this.#examples;
    if (examples === "missing")
      return html`<p class="fault">The examples could not be loaded. Check the connection.</p>`;
    const example = ({ file, title, note }: Example) => {
      const picture = this.#picture(
        studio,
        file,
        async () => JSON.parse(await exampleText(file)) as Json,
      );
      return html`<li>${this.#card(picture, title, note, () => openExample(studio, file))}</li>`;
    };
    return [...new Set(examples.map(({ group }) => group))].map(
      (name) =>
        html`<section>
          <h3>${name}</h3>
          <ol class="gallery" aria-label=${name}>
            ${examples.filter(({ group }) => group === name).map(example)}
          </ol>
        </section>`,
    );
  }

  #own(studio: Studio) {
    const all = this.#stored.filter(({ isDeleted }) => !isDeleted);
    if (all.length === 0) return nothing;
    const item = (stored: Autosaved) => {
      const isOpen = stored.id === studio.project.autosave.id;
      const picture = this.#picture(
        studio,
        stored.id + stored.stamp,
        async () => (await withAssets(stored)).scene,
      );
      const note = isOpen ? "Open now" : WHEN.format(stored.savedAt);
      return html`<li aria-current=${isOpen}>
        ${this.#card(picture, titleOf(stored), note, () => openAutosaved(studio, stored.id))}
        ${isOpen ? nothing : iconButton(Trash2, `Delete ${titleOf(stored)}`, () => void this.#delete(stored))}
      </li>`;
    };
    const showAll = () => {
      this.#showsAll = true;
      this.requestUpdate();
    };
    const shown = this.#showsAll ? all : all.slice(0, FIRST_OWN_SCENES);
    return html`<section>
      <div class="actions">
        <h3 class="spring">Your scenes, in this browser</h3>
        ${shown.length < all.length ? html`<button class="link" @click=${showAll}>Show all ${all.length}</button>` : nothing}
      </div>
      <ol class="gallery" aria-label="Your scenes">
        ${shown.map(item)}
      </ol>
      <p class="help">${STORAGE_CAUTION}</p>
    </section>`;
  }

  #bin() {
    const all = this.#stored.filter(({ isDeleted }) => isDeleted);
    if (all.length === 0) return nothing;
    const item = (binned: Autosaved) => {
      const title = titleOf(binned);
      return html`<li class="actions">
        <span class="spring"
          ><b>${title}</b> <span class="help wide-only">${WHEN.format(binned.savedAt)}</span></span
        >
        <button
          class="restore"
          aria-label="Bring back “${title}”"
          @click=${() => this.#change(() => setDeleted(binned, false))}
        >
          Bring back
        </button>
        <button
          class="quiet danger"
          aria-label="Delete “${title}” for good"
          @click=${() => this.#change(() => deleteForGood(binned.id))}
        >
          Delete for good
        </button>
      </li>`;
    };
    const noteToggle = ({ target }: Event) =>
      (this.#showsBin = (target as HTMLDetailsElement).open);
    return html`<details class="bin" .open=${live(this.#showsBin)} @toggle=${noteToggle}>
      <summary>Recently deleted <span class="count">${all.length}</span></summary>
      <p class="help">Kept for ${DAYS_IN_THE_BIN} days, unless your other scenes need the room.</p>
      <ol aria-label="Deleted scenes">
        ${all.map(item)}
      </ol>
    </details>`;
  }

  #card(picture: HTMLCanvasElement, title: string, note: string | undefined, open: () => unknown) {
    return html`<button
        class="scene"
        aria-description=${note ?? nothing}
        @click=${this.#leaving(open)}
      >
        <span class="picture">${picture}</span><b>${title}</b>
      </button>
      <p class="help">${note}</p>`;
  }

  #leaving(act: () => unknown): () => void {
    return () => {
      this.close();
      // The keys should now go to the scene, and not press the button that opened this.
      this.studio?.surface.focus({ preventScroll: true });
      act();
    };
  }

  #picture(studio: Studio, key: string, source: () => Json | Promise<Json>): HTMLCanvasElement {
    const picture = this.#pictures.get(key) ?? thumbnail(studio, source);
    this.#pictures.set(key, picture);
    return picture;
  }

  async #refresh(): Promise<void> {
    await this.studio?.project.write();
    this.#stored = await listAutosaved();
    this.requestUpdate();
  }

  async #delete(stored: Autosaved): Promise<void> {
    this.#showsBin = true;
    await this.#change(() => setDeleted(stored, true));
    await this.updateComplete;
    this.querySelector<HTMLElement>(".restore")?.focus();
  }

  async #change(move: () => Promise<unknown>): Promise<void> {
    try {
      await move();
      await this.studio?.project.checkStorage();
      await this.#refresh();
    } catch {
      this.close();
      this.studio?.notify({
        text: "This browser’s storage has no room for that scene.",
        isError: true,
      });
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "gallery-dialog": GalleryDialog;
  }
}

customElements.define("gallery-dialog", GalleryDialog);
