// The script tab. CodeMirror loads when it is first shown.
import { html, nothing } from "lit";
import { textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import type { ScriptEditor } from "./editor.js";

class ScriptPanel extends Panel {
  protected readonly topics = ["document"] as const;
  #editor: ScriptEditor | "loading" | "missing" | undefined;

  protected view(studio: Studio) {
    if (!this.#editor) void this.#load(studio);
    const editor = typeof this.#editor === "object" ? this.#editor : undefined;
    editor?.follow();
    const skipped = studio.document.setAside.filter(({ path }) => path.startsWith("script")).length;
    const actor = textOf(studio.state.stickmen[0]?.id) || "ann";
    return html`<h2 class="unseen">Script</h2>
      ${editor?.element ?? nothing}
      ${this.#editor === "missing" ? html`<p class="empty">The script editor could not be loaded. Check the connection, and reload.</p>` : nothing}
      <p class="help footer" role="status">
        ${
          skipped > 0
            ? html`<b class="danger"
                  >${skipped === 1 ? "1 line is" : `${skipped} lines are`} skipped.</b
                >
                The rest plays.`
            : html`One order a line, such as <code>${actor}: walk_to 3</code>. Each waits for the
                one before, unless that ends in <code>&</code>.`
        }
      </p>`;
  }

  async #load(studio: Studio): Promise<void> {
    this.#editor = "loading";
    const loaded = await import("./editor.js").catch(() => undefined);
    this.#editor = loaded ? new loaded.ScriptEditor(studio) : "missing";
    this.requestUpdate();
  }
}

customElements.define("script-panel", ScriptPanel);
