// The latest message: a refused file, or why an order failed.
import { html, nothing } from "lit";
import { CircleAlert, Info, X } from "lucide";
import { icon, iconButton } from "../buttons.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "./panel.js";

const PASSING_NOTICE_MS = 7000;

class NoticeBar extends Panel {
  protected readonly topics = ["notice"] as const;

  override attach(studio: Studio): void {
    super.attach(studio);
    studio.listen("notice", () => {
      const { notice } = studio;
      if (!notice || notice.isError) return;
      setTimeout(() => studio.notice === notice && studio.notify(undefined), PASSING_NOTICE_MS);
    });
  }

  protected view(studio: Studio) {
    const { notice } = studio;
    if (!notice) return nothing;
    const { action } = notice;
    const act = () => {
      studio.notify(undefined);
      action?.run();
    };
    return html`<div class="notice ${notice.isError ? "error" : ""}">
      ${icon(notice.isError ? CircleAlert : Info)}
      <p role="alert">${notice.text}</p>
      ${action && html`<button @click=${act}>${action.label}</button>`}
      ${iconButton(X, "Dismiss", () => studio.notify(undefined))}
    </div>`;
  }
}

customElements.define("notice-bar", NoticeBar);
