// The box for a name that other things refer to. A refused name stays in it, with the reason.
import { html } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { StageError } from "stickstage";
import { textBox, type TextOptions } from "./controls.js";
import { faultNote } from "./form.js";

class NameBox extends AsyncDirective {
  #refused: { of: string; typed: string; why: string } | undefined;

  /** `rename` throws the refusal. */
  render(options: TextOptions, name: string, rename: (to: string) => void): unknown {
    if (this.#refused?.of !== name) this.#refused = undefined;
    const refused = this.#refused;
    const report = (typed: string) => {
      try {
        this.#refused = undefined;
        rename(typed.trim());
      } catch (error) {
        if (!(error instanceof StageError)) throw error;
        this.#refused = { of: name, typed, why: error.detail };
      }
      if (refused ?? this.#refused) this.setValue(this.render(options, name, rename));
    };
    const naming = { ...options, isReportedWhole: true, isInvalid: refused !== undefined };
    return html`<div class="name-box">
      ${textBox(naming, refused?.typed ?? name, report)}${faultNote(refused?.why)}
    </div>`;
  }
}

export const nameBox = directive(NameBox);
