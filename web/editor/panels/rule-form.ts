// The form for one rule. It draws itself only on edits, so playback cannot disturb it.
import { html } from "lit";
import { StageError } from "stickstage";
import { Form } from "../forms/form.js";
import { changeType, newMember } from "../forms/members.js";
import { recordForm } from "../forms/record.js";
import { Draft } from "../model/rule-book.js";
import type { Studio } from "../model/studio.js";
import { ruleInWords } from "../words/rules.js";
import { LightElement, sentence } from "./panel.js";

export function firstDraft(studio: Studio): Draft {
  const form = new Form(studio, {}, () => undefined);
  const step = newMember(form, "command");
  // Unlike most orders, it is whole without a target.
  changeType(form, "command", step, "say");
  return new Draft({ when: newMember(form, "trigger"), then: [step] });
}

export class RuleForm extends LightElement {
  readonly #studio: Studio;
  readonly #draft: Draft;
  readonly #onClose: (ruleId: string | undefined) => void;
  #stopListening: (() => void) | undefined;
  #refusal: StageError | undefined;

  constructor(studio: Studio, draft: Draft, onClose: (ruleId: string | undefined) => void) {
    super();
    this.#studio = studio;
    this.#draft = draft;
    this.#onClose = onClose;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = this.#studio.listen("document", () => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  protected override firstUpdated(): void {
    this.querySelector("select")?.focus({ preventScroll: true });
    this.scrollIntoView({ block: "start" });
  }

  protected override render() {
    const { catalogue } = this.#studio;
    const { rule, replaces } = this.#draft;
    const fault = this.#refusal && {
      path: this.#refusal.path.replace(/^rules\[\d+\]\.?/, ""),
      message: this.#refusal.detail,
    };
    const form = new Form(this.#studio, rule, () => this.#edited(), fault && [fault]);
    const fields = recordForm(form, catalogue.object("rule"), rule, "");
    return html`<form
      aria-label=${replaces === undefined ? "New rule" : `Rule ${replaces}`}
      autocomplete="off"
      @submit=${(event: Event) => this.#submit(event)}
    >
      <p class="words preview">${sentence(ruleInWords(catalogue, rule))}</p>
      ${fields}
      <div class="actions">
        <span class="spring"></span>
        <button type="button" @click=${() => this.#cancel()}>Cancel</button>
        <button class="primary">${replaces === undefined ? "Add" : "Apply"}</button>
      </div>
    </form>`;
  }

  #edited(): void {
    this.#refusal = undefined;
    this.#studio.project.noteChange();
    this.requestUpdate();
  }

  #cancel(): void {
    this.#studio.rules.cancel(this.#draft);
    this.#onClose(this.#draft.replaces);
  }

  #submit(event: Event): void {
    event.preventDefault();
    try {
      this.#onClose(this.#studio.rules.apply(this.#draft));
    } catch (error) {
      if (!(error instanceof StageError)) throw error;
      this.#refusal = error;
      this.requestUpdate();
      void this.updateComplete.then(() => this.#showFault());
    }
  }

  #showFault(): void {
    const message = this.querySelector(".fault");
    for (let fold = message?.closest("details"); fold;) {
      fold.open = true;
      fold = fold.parentElement?.closest("details");
    }
    this.querySelector<HTMLElement>("[aria-invalid=true]")?.focus({ preventScroll: true });
    message?.scrollIntoView({ block: "center" });
  }
}

customElements.define("rule-form", RuleForm);
