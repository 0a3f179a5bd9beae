// The export dialog: choose a format, a size and a time, then watch the file being made.
import { html, LitElement, nothing } from "lit";
import type { Scene } from "stickstage";
import { DIALOG_STYLE } from "./dialog-style.js";
import { fileName, offerFile } from "./download.js";
import { exportScene } from "./export.js";
import { firstSettings, formatChoices, settingRows, withFormat } from "./form.js";
import { Preview } from "./preview.js";
import { faultIn, firstSecond, type Settings, type VideoFormat } from "./settings.js";

export interface ExportRequest {
  /** With its take, as `stage.save()` gives it. */
  scene: Scene;
  /** Given where that holds a take which has not been kept. */
  withoutTake?: Scene;
  /** Where the time range first begins; left out, at 0. */
  start?: number;
  /** Where it first ends. */
  seconds: number;
  /** Where a PNG is first taken, in seconds. */
  playhead: number;
  /** Whether a web page at first takes the pointer and keys. */
  interactive: boolean;
  /** What is chosen at first; left out, a GIF. */
  format?: "html";
}

const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

class ExportDialog extends LitElement {
  static override styles = DIALOG_STYLE;

  readonly #request: ExportRequest;
  readonly #preview: Preview;
  #settings: Settings;
  /** Undefined until the browser has been asked. */
  #videoFormats: VideoFormat[] | undefined;
  #soundWarnings: Partial<Record<Settings["format"], string>> = {};
  #choosing: Promise<void> | undefined;
  #running: AbortController | undefined;
  #share = 0;
  #saved = "";
  #failure = "";

  constructor(request: ExportRequest) {
    super();
    this.#request = request;
    this.#preview = new Preview(request.scene);
    this.#settings = firstSettings(request);
    // The page's shortcuts would take the host for the target, and not the field inside it.
    for (const type of ["keydown", "keyup"])
      this.addEventListener(type, (event) => event.stopPropagation());
  }

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector("dialog")!;
  }

  protected override firstUpdated(): void {
    this.#dialog.showModal();
    this.#showPreview(this.#usualMoment);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#running?.abort();
    this.#preview.destroy();
    this.dispatchEvent(new Event("close"));
  }

  #fail(what: string, error: unknown): void {
    this.#failure = `${what}: ${causeOf(error)}`;
    this.requestUpdate();
  }

  #change(change: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...change };
    this.#saved = this.#failure = "";
    this.requestUpdate();
    // An end of the range is shown while it is being chosen.
    const chosen = change.format ? undefined : (change.to ?? change.from);
    this.#showPreview(
      this.#settings.format === "png" ? this.#usualMoment : (chosen ?? this.#usualMoment),
    );
  }

  /** Not a film's first frame, which is often black. */
  get #usualMoment(): number {
    const { format, from, to } = this.#settings;
    const { playhead } = this.#request;
    if (format === "png") return firstSecond(this.#settings);
    return from < playhead && playhead < to ? playhead : Math.min(from + 1, (from + to) / 2);
  }

  #showPreview(seconds: number): void {
    if (faultIn(this.#settings)) return;
    this.#preview
      .show(this.#settings, seconds)
      .catch((error) => this.#fail("The scene cannot be shown", error));
  }

  async #choose(format: Settings["format"]): Promise<void> {
    this.#change(withFormat(this.#settings, format, this.#request));
    if (format !== "mp4") return;
    try {
      const video = await import("./video.js");
      this.#soundWarnings = await video.soundWarnings(this.#request.scene);
      this.#videoFormats ??= await video.videoFormats();
      const [best = format] = this.#videoFormats;
      if (this.#settings.format === format) this.#change({ format: best });
    } catch (error) {
      this.#fail("The video encoder did not load", error);
    }
  }

  async #export(): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    const { format, interactive, replaysTake } = this.#settings;
    // A game would otherwise play itself.
    const leavesTake = format === "html" && interactive && !replaysTake;
    const scene = (leavesTake && this.#request.withoutTake) || this.#request.scene;
    const onProgress = (share: number) => {
      this.#share = share;
      this.requestUpdate();
    };
    this.#saved = this.#failure = "";
    onProgress(0);
    try {
      await this.#choosing;
      const file = await exportScene({ ...this.#settings, scene, signal, onProgress });
      this.#saved = offerFile(file, fileName(scene.title, this.#settings.format));
    } catch (error) {
      if (!signal.aborted) this.#fail("The export failed", error);
    }
    this.#running = undefined;
    this.requestUpdate();
  }

  get #fault(): string {
    const lacksVideo = this.#settings.format === "mp4" && this.#videoFormats?.length === 0;
    return lacksVideo
      ? "This browser cannot make video. A GIF works anywhere."
      : faultIn(this.#settings);
  }

  #submit(event: Event): void {
    event.preventDefault();
    if (this.#running || this.#fault) return;
    // The fields are about to be disabled, which would drop the focus out of the dialog.
    this.renderRoot.querySelector<HTMLElement>(".primary")!.focus();
    void this.#export();
  }

  // Cancel is never where Export was, so a double click cannot stop what it has just started.
  #footer() {
    const running = this.#running;
    return html`<footer>
      <progress aria-label="Export progress" .value=${this.#share} ?hidden=${!running}></progress>
      <p role="status">${this.#saved}</p>
      <button type="button" @click=${() => (running ? running.abort() : this.#dialog.close())}>
        ${running ? "Cancel" : "Close"}
      </button>
      <button class="primary" aria-disabled=${Boolean(running ?? this.#fault)}>Export</button>
    </footer>`;
  }

  protected override render() {
    const settings = this.#settings;
    const fault = this.#fault || this.#failure;
    const warning = !fault && this.#soundWarnings[settings.format];
    return html`<dialog aria-labelledby="title" @close=${() => this.remove()}>
      <form novalidate @submit=${(event: Event) => this.#submit(event)}>
        <h2 id="title">Export</h2>
        <fieldset ?disabled=${Boolean(this.#running)}>
          ${formatChoices(settings, (format) => (this.#choosing = this.#choose(format)))}
          <figure>${this.#preview.canvas}</figure>
          ${settingRows(settings, this.#videoFormats ?? [], this.#request, (change) => this.#change(change))}
        </fieldset>
        ${warning ? html`<p role="note">${warning}</p>` : nothing}
        ${fault ? html`<p role="alert">${fault}</p>` : nothing} ${this.#footer()}
      </form>
    </dialog>`;
  }
}

customElements.define("export-dialog", ExportDialog);

/** Resolves once the dialog has closed. */
export function openExportDialog(request: ExportRequest): Promise<void> {
  const dialog = document.body.appendChild(new ExportDialog(request));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve()));
}
