import { html, LitElement, nothing } from "lit";
import type { Studio, Topic } from "../model/studio.js";
import type { Words } from "../words/phrases.js";

/** No shadow root, so that the page's style sheets and labels reach every control. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A part of the page that draws itself again when one of its topics is told, unless it is hidden. */
export abstract class Panel extends LightElement {
  protected abstract readonly topics: readonly Topic[];
  protected studio: Studio | undefined;

  attach(studio: Studio): void {
    this.studio = studio;
    for (const topic of this.topics) studio.listen(topic, () => this.requestUpdate());
    this.requestUpdate();
  }

  protected abstract view(studio: Studio): unknown;

  protected override shouldUpdate(): boolean {
    return !this.hidden;
  }

  protected override render(): unknown {
    return this.studio?.player.stage ? this.view(this.studio) : nothing;
  }
}

export function sentence(words: Words[]): unknown {
  return words.map(({ text, role }) =>
    role === "plain" ? text : html`<span class=${role}>${text}</span>`,
  );
}
