// What is on the shelf, and the scene's own things, which can be put there.
import { html, nothing } from "lit";
import { Check, Pencil, Trash2 } from "lucide";
import { icon, iconButton } from "../buttons.js";
import { Dialog } from "../dialogs/dialog.js";
import type { ShelfItem } from "../document/database.js";
import type { Studio } from "../model/studio.js";
import { editorOf, nounOf, OWN_KEYS, pictureOf, use } from "./own-things.js";
import { definitionOf, ownIn, type OwnKey } from "./shelf.js";

function line(studio: Studio, item: ShelfItem, tools: unknown) {
  return html`<li class="actions">
    <span class="tile"><span class="picture">${pictureOf(studio, item)}</span></span>
    <span class="spring"><b>${item.name}</b> <span class="help">${nounOf(item)}</span></span>
    ${tools}
  </li>`;
}

class ShelfDialog extends Dialog {
  protected readonly heading = "Your shelf";
  protected override readonly topics = ["shelf", "document"] as const;
  #removed: { name: string; putBack: () => Promise<void> }[] = [];

  protected content(studio: Studio) {
    const { document, shelf } = studio;
    const { scene } = document;
    const own = OWN_KEYS.flatMap((key) =>
      Object.keys(ownIn(scene, key)).map((name) => ({ id: "", key, name, parts: scene })),
    );
    const last = this.#removed.at(-1);
    const putBack = () => {
      void this.#removed.pop()?.putBack();
      this.requestUpdate();
    };
    return html`<div class="body scrolls stack">
      <section>
        <p class="help">
          These are in this browser, for every scene. A scene that uses one carries its own copy.
        </p>
        <ol aria-label="On the shelf">
          ${shelf.items.map((item) => line(studio, item, this.#shelfTools(studio, item)))}
        </ol>
        ${shelf.items.length === 0 ? html`<p class="empty">Nothing yet.</p>` : nothing}
        ${last && html`<p role="status">“${last.name}” was removed. <button class="link" @click=${putBack}>Put it back</button></p>`}
      </section>
      <section ?hidden=${own.length === 0}>
        <h3>In this scene</h3>
        <ol aria-label="In this scene">
          ${own.map((item) => line(studio, item, this.#sceneTools(studio, item)))}
        </ol>
      </section>
    </div>`;
  }

  #shelfTools(studio: Studio, item: ShelfItem) {
    const { name } = item;
    const remove = async () => {
      this.#removed.push({ name, putBack: await studio.shelf.remove(item) });
      this.requestUpdate();
    };
    return html`<button aria-label="Use ${name}" @click=${this.#leaving(() => use(studio, item))}>
        Use
      </button>
      ${iconButton(Trash2, `Remove ${name} from the shelf`, () => void remove())}`;
  }

  #sceneTools(studio: Studio, item: ShelfItem) {
    const { shelf } = studio;
    const [key, { name }, edit] = [item.key as OwnKey, item, editorOf(studio, item)];
    return html`${
      shelf.find(key, definitionOf(item))
        ? html`<span class="help actions">${icon(Check)}On the shelf</span>`
        : html`<button aria-label="Shelve ${name}" @click=${() => shelf.keep(key, name)}>
            Shelve
          </button>`
    }
    ${iconButton(Pencil, `Change ${name}`, this.#leaving(edit), edit !== undefined)}`;
  }

  #leaving(act: (() => void) | undefined): () => void {
    return () => {
      this.close();
      act?.();
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "shelf-dialog": ShelfDialog;
  }
}

customElements.define("shelf-dialog", ShelfDialog);
