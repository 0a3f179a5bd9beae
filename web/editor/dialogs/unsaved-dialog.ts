// Asks before another scene replaces work that could not be autosaved.
import { html } from "lit";
import type { Studio } from "../model/studio.js";
import { Dialog } from "./dialog.js";

class UnsavedDialog extends Dialog {
  protected readonly heading = "Your work is not saved";
  #answer: ((mayLeave: boolean) => void) | undefined;

  /** Resolves to whether the other scene may open. */
  ask(): Promise<boolean> {
    this.#answer?.(false);
    this.open();
    return new Promise((resolve) => (this.#answer = resolve));
  }

  protected override closed(): void {
    super.closed();
    this.#answer?.(false);
  }

  protected content({ document, performance, project }: Studio) {
    const leave = () => {
      this.#answer?.(true);
      this.close();
    };
    const saveAndLeave = () => {
      performance.keepTake();
      project.download();
      leave();
    };
    return html`<p class="body">
        This browser could not autosave “${document.title}”, so opening another scene would lose
        your changes.
      </p>
      <div class="actions footer">
        <button class="quiet danger" @click=${leave}>Discard changes</button>
        <span class="spring"></span>
        <button autofocus @click=${() => this.close()}>Keep editing</button>
        <button class="primary" @click=${saveAndLeave}>Save a file first</button>
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "unsaved-dialog": UnsavedDialog;
  }
}

customElements.define("unsaved-dialog", UnsavedDialog);
