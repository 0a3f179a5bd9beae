import type { StageEvent } from "../stickstage.js";
import { make } from "./markup.js";
import style from "./shadow.css";

// A screen reader has queued a line by the time that this many more have come.
const LINES_KEPT = 8;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** The element's inside: the picture's box, the poster, speech for screen readers, and errors. */
export class Shadow {
  readonly picture = make("div", { class: "picture", role: "img" });
  readonly #poster = make("img", { part: "poster", alt: "", loading: "lazy", hidden: "" });
  readonly #speech = make("div", { class: "speech", "aria-live": "polite" });
  readonly #notice = make("p", { part: "error", role: "alert" });
  readonly #root: ShadowRoot;
  readonly #host: ElementInternals;
  /** The lines that a looping scene has said, each with its tick. */
  readonly #saidInLoop = new Set<string>();
  #shape: CSSStyleSheet | undefined;
  #aspect = 0;
  #faultPath = "";
  #hasDrawn = false;

  constructor(host: HTMLElement, keys: HTMLElement, controls: HTMLElement) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(this.#poster, this.picture, keys, controls, this.#speech, this.#notice);
    this.#host = host.attachInternals();
    this.name(null, false);
  }

  /** A sheet serves one document, and the element may have come from another. */
  adoptStyle(): void {
    const page = this.#root.ownerDocument;
    // Unlike a <style>, a constructed sheet needs no leave from the page's content security policy.
    let sheet = sheets.get(page);
    if (!sheet && page.defaultView) {
      (sheet = new page.defaultView.CSSStyleSheet()).replaceSync(style);
      sheets.set(page, sheet);
    }
    this.#shape = page.defaultView ? new page.defaultView.CSSStyleSheet() : undefined;
    if (sheet && this.#shape) this.#root.adoptedStyleSheets = [sheet, this.#shape];
    this.keepShape(this.#aspect);
  }

  /** The page's own style for the element still wins. 0 leaves the usual shape. */
  keepShape(aspect: number): void {
    this.#aspect = aspect;
    this.#shape?.replaceSync(aspect ? `:host{--scene-aspect:${aspect}}` : "");
  }

  /** As with an image, an empty `alt` marks a decoration. */
  name(alt: string | null, takesKeys: boolean): void {
    const name = alt || "Stick-figure animation";
    this.picture.setAttribute("aria-label", name);
    for (const part of [this.picture, this.#speech]) {
      part.setAttribute("aria-hidden", String(alt === ""));
    }
    // The role has a screen reader pass keys on, and the focus needs a name.
    this.#host.role = takesKeys ? "application" : null;
    this.#host.ariaLabel = takesKeys ? name : null;
  }

  showPoster(address: string): void {
    this.#poster.hidden = this.#hasDrawn || !address;
    if (!this.#poster.hidden) this.#poster.src = address;
  }

  noteFrame(): void {
    if (!this.#hasDrawn) this.#hasDrawn = this.#poster.hidden = true;
  }

  /** A loop is read out once, or it would talk over the rest of the page for ever. */
  hear({ tick, type, source, text }: StageEvent, loops: boolean): void {
    if (type !== "said") return;
    const line = `${source}: ${text as string}`;
    if (this.#saidInLoop.has(`${tick} ${line}`)) return;
    if (loops) this.#saidInLoop.add(`${tick} ${line}`);
    this.#speech.append(make("div", {}, line));
    if (this.#speech.childElementCount > LINES_KEPT) this.#speech.firstChild?.remove();
  }

  /** Lets a loop be read out again. */
  forgetLoop(): void {
    this.#saidInLoop.clear();
  }

  /** `path` is the place of the fault, which may be an attribute. */
  showError(message: string, path: string): void {
    this.#notice.textContent = message;
    this.#faultPath = path;
  }

  noteMended(attribute: string): void {
    if (attribute === this.#faultPath) this.showError("", "");
  }

  /** Forgets what the last scene said, and what went wrong with it. */
  clear(): void {
    this.#notice.textContent = this.#speech.textContent = "";
    this.forgetLoop();
  }
}
