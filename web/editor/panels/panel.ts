import { html, LitElement, nothing } from "lit";
import type { Studio, Topic } from "../model/studio.js";
import type { Words } from "../words/phrases.js";

/** A part of the page that draws itself again when one of its topics is told. */
export abstract class Panel extends LitElement {
  protected abstract readonly topics: readonly Topic[];
  #studio: Studio | undefined;

  attach(studio: Studio): void {
    this.#studio = studio;
    for (const topic of this.topics) studio.listen(topic, () => this.requestUpdate());
    this.requestUpdate();
  }

  protected abstract view(studio: Studio): unknown;

  // No shadow root, so that the page's style sheets and labels reach every control.
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    return this.#studio?.player.stage ? this.view(this.#studio) : nothing;
  }
}

export function sentence(words: Words[]): unknown {
  return words.map(({ text, role }) =>
    role === "plain" ? text : html`<span class=${role}>${text}</span>`,
  );
}
