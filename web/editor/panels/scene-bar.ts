// The examples, Open and Save. Nothing replaces unsaved work without asking.
import { html, nothing } from "lit";
import { Check, ChevronDown, Download, FolderOpen } from "lucide";
import { icon } from "../buttons.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "./panel.js";

interface Example {
  file: string;
  title: string;
}

async function fetchExample(file: string): Promise<Response> {
  const response = await fetch(`scenes/${file}`);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

function reportUnread(studio: Studio, name: string, error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  studio.notify({ text: `${name}: cannot be read (${cause})`, isError: true });
}

class SceneBar extends Panel {
  protected readonly topics = ["document"] as const;
  #examples: Example[] = [];
  #latestRequest = 0;

  override attach(studio: Studio): void {
    super.attach(studio);
    void this.#listExamples(studio);
    addEventListener("beforeunload", (event) => {
      if (studio.scenes.hasUnsavedWork) event.preventDefault();
    });
    this.#acceptDrops(studio);
  }

  protected view(studio: Studio) {
    const { title, fileName, isEdited } = studio.scenes.document;
    const hasDraft = studio.rules.drafts.some((draft) => draft.isEdited);
    document.title = `${title} · Stickstage`;
    studio.player.alt = title;
    const picked = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      this.#openFile(studio, input.files?.[0]);
      input.value = "";
    };
    return html`
      <button class="quiet scene-name" popovertarget="examples" title="Example scenes">
        <span class="unseen">Scene:</span><span class="title">${title}</span>${icon(ChevronDown)}
      </button>
      ${isEdited ? html`<span class="edited">Edited</span>` : nothing}
      <nav id="examples" popover aria-label="Example scenes">
        <h2>Examples</h2>
        ${this.#examples.map((example) => this.#example(studio, example, example.file === fileName))}
      </nav>
      <span class="spring"></span>
      <input type="file" accept=".json,application/json" hidden @change=${picked} />
      <button class="quiet" @click=${() => this.querySelector("input")?.click()}>
        ${icon(FolderOpen)}<span class="wide-only">Open</span>
      </button>
      <button class="quiet" @click=${() => studio.scenes.save()}>
        ${icon(Download)}<span class="wide-only">Save</span>
      </button>
      <dialog aria-labelledby="unsaved">
        <form method="dialog">
          <h2 id="unsaved">Save your changes first?</h2>
          <p>Opening another scene discards your edits to “${title}”.</p>
          ${hasDraft ? html`<p>A rule that is still open in its form is not saved.</p>` : nothing}
          <div class="actions">
            <button value="discard">Discard</button>
            <span class="spring"></span>
            <button value="" autofocus>Keep editing</button>
            ${isEdited ? html`<button class="primary" value="save">Save and open</button>` : nothing}
          </div>
        </form>
      </dialog>
    `;
  }

  #example(studio: Studio, { file, title }: Example, isOpen: boolean) {
    const read = async () => (await fetchExample(file)).arrayBuffer();
    return html`<button
      class="quiet"
      popovertarget="examples"
      aria-current=${isOpen}
      @click=${() => void this.#open(studio, file, read)}
    >
      ${title}${isOpen ? icon(Check) : nothing}
    </button>`;
  }

  async #listExamples(studio: Studio): Promise<void> {
    try {
      this.#examples = (await (await fetchExample("index.json")).json()) as Example[];
      this.requestUpdate();
    } catch (error) {
      reportUnread(studio, "scenes/index.json", error);
    }
  }

  #acceptDrops(studio: Studio): void {
    const showTarget = (shown: boolean) => document.body.classList.toggle("dropping", shown);
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") === true;
    addEventListener("dragover", (event) => {
      if (showTarget(hasFiles(event))) event.preventDefault();
    });
    addEventListener("dragleave", () => showTarget(false));
    addEventListener("drop", (event) => {
      showTarget(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      this.#openFile(studio, event.dataTransfer?.files[0]);
    });
  }

  #openFile(studio: Studio, file: File | undefined): void {
    // One byte over the limit is enough for the engine to refuse a file of any size.
    const most = studio.catalogue.limits.scene_bytes + 1;
    if (file) void this.#open(studio, file.name, () => file.slice(0, most).arrayBuffer());
  }

  async #open(studio: Studio, name: string, read: () => Promise<ArrayBuffer>): Promise<void> {
    const request = ++this.#latestRequest;
    const bytes = await read().catch((error) => reportUnread(studio, name, error));
    if (!bytes || !(await this.#mayReplace(studio)) || request !== this.#latestRequest) return;
    studio.scenes.open(bytes, name);
    studio.surface.focus({ preventScroll: true });
  }

  async #mayReplace({ scenes }: Studio): Promise<boolean> {
    const dialog = this.querySelector("dialog");
    if (!scenes.hasUnsavedWork || !dialog) return true;
    this.requestUpdate();
    dialog.returnValue = "";
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    if (dialog.returnValue === "save") scenes.save();
    return dialog.returnValue !== "";
  }
}

customElements.define("scene-bar", SceneBar);
