// The scene as a link, and as a snippet for another page.
import { html, nothing } from "lit";
import { Check, Copy, Download, Globe } from "lucide";
import { StageError } from "stickstage";
import { encodeShare } from "stickstage/share";
import { icon } from "../buttons.js";
import { assetBytes, withData } from "../document/assets.js";
import { checkbox } from "../forms/controls.js";
import { faultNote } from "../forms/form.js";
import { exportScene } from "../model/exporting.js";
import { type Json, listOf } from "../model/json.js";
import { showingOf } from "../model/listening.js";
import type { Studio } from "../model/studio.js";
import { capitalised } from "../words/glossary.js";
import { Dialog } from "./dialog.js";
import { elementSnippet, frameSnippet } from "./snippets.js";

/** Chat and mail programs begin to cut links off at about this length. */
const LONG_LINK = 2000;
/** Past this many bytes of assets no link is made: browsers refuse addresses of not much more. */
const MOST_IN_A_LINK = 1_000_000;
const SNIPPETS = { Iframe: frameSnippet, Element: elementSnippet };
const IS_LOCAL = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

const selectAll = ({ target }: Event) => (target as HTMLInputElement).select();

const sizeOf = (link: string) => `${link.length.toLocaleString("en")} characters`;
const linkTo = async (scene: Json) => new URL(await encodeShare(scene), location.href).href;

const LINK_NOTE = [
  "The whole scene is in the link, and nothing is uploaded.",
  IS_LOCAL ? "This copy of Stickstage runs on your computer, so its links open only here." : "",
].join(" ");

function filesNote() {
  const link = (file: string) => html`<a href=${file} download>${file}</a>`;
  return html`<p class="help">
    To host the player yourself, put ${link("element.js")}, ${link("stickstage.js")} and
    ${link("stickstage.wasm")} side by side, and change the snippet’s address.
  </p>`;
}

interface Shared {
  link: string;
  /** Only where the scene has a take, kept or not. */
  linkWithoutTake: string | undefined;
  embedded: { scene: Json; fragment: string };
}

class ShareDialog extends Dialog {
  protected readonly heading = "Share";
  readonly #switches = { autoplay: true, loop: true, controls: true, interactive: false };
  #snippet: keyof typeof SNIPPETS = "Iframe";
  #includesTake = true;
  #shared: Shared | undefined;
  #fault = "";
  #copied = "";

  override open(): void {
    if (!this.studio) return;
    this.#switches.interactive = showingOf(this.studio).isInteractive;
    // With its author's trial run, a game would play itself.
    this.#includesTake = !this.#switches.interactive;
    void this.#encode(this.studio).then(() => super.open());
  }

  protected content(studio: Studio) {
    const includeTake = (isOn: boolean) => {
      this.#includesTake = isOn;
      void this.#encode(studio);
    };
    return html`<div class="body scrolls stack">
      ${faultNote(this.#fault)}${this.#link()}${this.#otherWays(studio)}
      ${studio.performance.take && checkbox("Include the take, which you have not kept", this.#includesTake, includeTake)}
      ${this.#embedding()}
      <p class="unseen" role="status">${this.#copied && "Copied"}</p>
    </div>`;
  }

  #link() {
    if (!this.#shared) return nothing;
    const { link } = this.#shared;
    return html`<section>
        <h3>Link</h3>
        ${this.#linkRow("Link", link, true)}
        <p class="help">${LINK_NOTE}</p>
      </section>
      ${link.length >= LONG_LINK ? this.#lengthWarning(this.#shared) : nothing}`;
  }

  #otherWays(studio: Studio) {
    const bytes = assetBytes(studio.document.scene);
    const isTooLong = !this.#shared || this.#shared.link.length >= LONG_LINK;
    if (!isTooLong) return nothing;
    const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
    const result = this.#shared ? "makes the link long" : "is too much for a link";
    const leaving = (act: () => unknown) => () => {
      this.close();
      act();
    };
    return html`<section>
      <p>
        ${bytes >= LONG_LINK ? `The scene’s images and sounds come to ${size}, which ${result}.` : nothing}
        A file or a web page carries everything.
      </p>
      <div class="actions">
        <button @click=${leaving(() => studio.project.download())}>
          ${icon(Download)}Save a file
        </button>
        <button @click=${leaving(() => exportScene(studio, "html"))}>
          ${icon(Globe)}Export a web page
        </button>
      </div>
    </section>`;
  }

  #lengthWarning({ link, linkWithoutTake: shorter }: Shared) {
    const warning = `At ${sizeOf(link)}, some apps will cut this link off.`;
    return html`<section>
      <p class="help" role="note">
        <b class="danger">${warning}</b>
        ${shorter && `Without the take, it has ${sizeOf(shorter)}:`}
      </p>
      ${shorter && this.#linkRow("Link without the take", shorter, false)}
    </section>`;
  }

  #linkRow(name: string, link: string, isMain: boolean) {
    return html`<div class="actions">
      <span class="text-box spring"
        ><input readonly aria-label=${name} .value=${link} @focus=${selectAll}
      /></span>
      ${this.#copyButton(isMain ? "Copy link" : "Copy without take", link, isMain)}
    </div>`;
  }

  #embedding() {
    if (!this.#shared) return nothing;
    const { embedded } = this.#shared;
    const hasEnd = Number(embedded.scene.duration) > 0;
    const switches = { ...this.#switches, loop: this.#switches.loop && hasEnd };
    const offered = Object.entries(switches).filter(([name]) => name !== "loop" || hasEnd);
    const snippet = SNIPPETS[this.#snippet]({ ...embedded, switches });
    const kind = (name: keyof typeof SNIPPETS) => {
      const choose = () => {
        this.#snippet = name;
        this.requestUpdate();
      };
      return html`<button aria-pressed=${name === this.#snippet} @click=${choose}>${name}</button>`;
    };
    const option = ([name, isOn]: [string, boolean]) =>
      checkbox(capitalised(name), isOn, (isNowOn) => {
        Object.assign(this.#switches, { [name]: isNowOn });
        // With neither of these, a visitor could not start it.
        if (name === "autoplay" && !isNowOn) this.#switches.controls = true;
        if (name === "controls" && !isNowOn) this.#switches.autoplay = true;
        this.requestUpdate();
      });
    return html`<section>
      <div class="actions">
        <h3 class="spring">Embed in a page</h3>
        <div class="segments" role="group" aria-label="Kind of snippet">
          ${kind("Iframe")}${kind("Element")}
        </div>
      </div>
      <textarea
        readonly
        rows="5"
        aria-label="Embed snippet"
        .value=${snippet}
        @focus=${selectAll}
      ></textarea>
      <div class="actions wraps">
        ${offered.map(option)}<span class="spring"></span>
        ${this.#copyButton("Copy snippet", snippet, false)}
      </div>
      ${this.#snippet === "Element" ? filesNote() : nothing}
    </section>`;
  }

  #copyButton(label: string, text: string, isMain: boolean) {
    const copy = async ({ currentTarget }: Event) => {
      const box = (currentTarget as Element)
        .closest("section")
        ?.querySelector<HTMLInputElement>("[readonly]");
      try {
        await navigator.clipboard.writeText(text);
        this.#copied = text;
      } catch {
        box?.focus();
        this.#fault = "The browser would not copy it. It is selected, for you to copy.";
      }
      this.requestUpdate();
    };
    const isCopied = this.#copied === text;
    return html`<button class="copy ${isMain ? "primary" : ""}" ?autofocus=${isMain} @click=${copy}>
      ${icon(isCopied ? Check : Copy)}${isCopied ? "Copied" : label}
    </button>`;
  }

  async #encode(studio: Studio): Promise<void> {
    const { document, performance, transport } = studio;
    const scene = withData({ ...document.packed, ...(this.#includesTake && performance.scene) });
    this.#fault = this.#copied = "";
    if (assetBytes(scene) > MOST_IN_A_LINK) {
      this.#shared = undefined;
      return this.requestUpdate();
    }
    try {
      // Without an end, a story could not loop.
      const { isEndless } = showingOf(studio);
      const timed = isEndless ? scene : { duration: transport.sceneSeconds, ...scene };
      const { inputs, ...withoutTake } = scene;
      this.#shared = {
        link: await linkTo(scene),
        linkWithoutTake: listOf(inputs).length > 0 ? await linkTo(withoutTake) : undefined,
        embedded: { scene: timed, fragment: await encodeShare(timed) },
      };
    } catch (error) {
      if (!(error instanceof StageError)) throw error;
      this.#shared = undefined;
      this.#fault = capitalised(error.message);
    }
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "share-dialog": ShareDialog;
  }
}

customElements.define("share-dialog", ShareDialog);
