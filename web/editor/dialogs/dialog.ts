// A modal dialog with a heading, whose content exists only while it is open.
import { html, nothing } from "lit";
import { X } from "lucide";
import { iconButton } from "../buttons.js";
import type { Studio, Topic } from "../model/studio.js";
import { Panel } from "../panels/panel.js";

export abstract class Dialog extends Panel {
  protected readonly topics: readonly Topic[] = [];
  protected abstract readonly heading: string;
  protected isOpen = false;

  /** Whether it holds work that a reload would lose. The browser then asks first. */
  protected get isAtRisk(): boolean {
    return false;
  }

  override attach(studio: Studio): void {
    super.attach(studio);
    addEventListener("beforeunload", (event) => this.isAtRisk && event.preventDefault());
  }

  open(): void {
    this.isOpen = true;
    this.requestUpdate();
    void this.updateComplete.then(() => this.querySelector("dialog")?.showModal());
  }

  close(): void {
    this.querySelector("dialog")?.close();
  }

  protected abstract content(studio: Studio): unknown;

  protected closed(): void {
    this.isOpen = false;
    this.requestUpdate();
  }

  protected view(studio: Studio) {
    const body = () =>
      html`<div class="heading">
          <h2>${this.heading}</h2>
          ${iconButton(X, "Close", () => this.close())}
        </div>
        ${this.content(studio)}`;
    // Only the backdrop is the dialog itself, as it has no padding. The second press of a
    // double-click on the button that opened it lands there.
    const leave = ({ target, currentTarget, detail }: MouseEvent) =>
      target === currentTarget && detail <= 1 && this.close();
    // The event comes late, when the dialog may have been opened again.
    const noteClose = ({ target }: Event) => (target as HTMLDialogElement).open || this.closed();
    return html`<dialog aria-label=${this.heading} @close=${noteClose} @mousedown=${leave}>
      ${this.isOpen ? body() : nothing}
    </dialog>`;
  }
}
