// The gallery: a person's own autosaved scenes, and the examples.
import { html, nothing } from "lit";
import { FilePlus, FolderOpen, Trash2 } from "lucide";
import { icon, iconButton } from "../buttons.js";
import { listShelved, shelve, type Shelved, unshelve } from "../document/shelf.js";
import { type Example, exampleText, listExamples } from "../model/examples.js";
import { type Json, textOf } from "../model/json.js";
import { chooseFile, openBlank, openExample, openShelved } from "../model/openings.js";
import type { Studio } from "../model/studio.js";
import { Dialog } from "./dialog.js";
import { thumbnail } from "./thumbnails.js";

const FIRST_OWN_SCENES = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const titleOf = ({ scene }: Shelved) => textOf(scene.title) || "Untitled scene";

class GalleryDialog extends Dialog {
  protected readonly heading = "Scenes";
  readonly #pictures = new Map<string, HTMLCanvasElement>();
  #examples: Example[] | "missing" = [];
  #showsAll = false;
  #deleted: Shelved | undefined;

  override open(): void {
    this.studio?.project.write();
    this.#deleted = undefined;
    super.open();
    void listExamples()
      .catch(() => "missing" as const)
      .then((examples) => {
        this.#examples = examples;
        this.requestUpdate();
      });
  }

  protected content(studio: Studio) {
    const examples = this.#examples;
    const example = ({ file, title, note }: Example) => {
      const picture = this.#picture(
        studio,
        file,
        async () => JSON.parse(await exampleText(file)) as Json,
      );
      return html`<li>${this.#card(picture, title, note, () => openExample(studio, file))}</li>`;
    };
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
      ${this.#own(studio)}
      <section>
        <h3>Examples</h3>
        ${
          examples === "missing"
            ? html`<p class="fault">The examples could not be loaded. Check the connection.</p>`
            : html`<ol class="gallery" aria-label="Examples">
                ${examples.map(example)}
              </ol>`
        }
      </section>
    </div>`;
  }

  #own(studio: Studio) {
    const all = listShelved();
    const deleted = this.#deleted;
    if (all.length === 0 && !deleted) return nothing;
    const item = (shelved: Shelved) => {
      const isOpen = shelved.id === studio.project.autosave.id;
      const picture = this.#picture(studio, shelved.id + shelved.stamp, () => shelved.scene);
      const note = isOpen ? "Open now" : WHEN.format(shelved.savedAt);
      return html`<li aria-current=${isOpen}>
        ${this.#card(picture, titleOf(shelved), note, () => openShelved(studio, shelved.id))}
        ${isOpen ? nothing : iconButton(Trash2, `Delete ${titleOf(shelved)}`, () => this.#delete(shelved))}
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
        ${deleted && html`<button class="link restore" @click=${() => this.#restore(deleted)}>Bring back “${titleOf(deleted)}”</button>`}
        ${shown.length < all.length ? html`<button class="link" @click=${showAll}>Show all ${all.length}</button>` : nothing}
      </div>
      <ol class="gallery" aria-label="Your scenes">
        ${shown.map(item)}
      </ol>
    </section>`;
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

  #delete(shelved: Shelved): void {
    unshelve(shelved.id);
    this.#deleted = shelved;
    this.studio?.project.write();
    this.requestUpdate();
    void this.updateComplete.then(() => this.querySelector<HTMLElement>(".restore")?.focus());
  }

  #restore(shelved: Shelved): void {
    try {
      shelve(shelved.id, shelved);
      this.#deleted = undefined;
      this.requestUpdate();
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
