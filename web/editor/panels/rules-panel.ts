// The rules as sentences, each of which opens into a form.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { ArrowDown, ArrowUp, Pencil, Plus, Trash2, Undo2 } from "lucide";
import { icon, iconButton, keepFocus } from "../buttons.js";
import { Draft } from "../model/rule-book.js";
import type { NamedRule } from "../model/scene-document.js";
import type { Studio } from "../model/studio.js";
import { asText } from "../words/phrases.js";
import { ruleInWords } from "../words/rules.js";
import { Panel, sentence } from "./panel.js";
import { firstDraft, RuleForm } from "./rule-form.js";

class RulesPanel extends Panel {
  protected readonly topics = ["rules"] as const;
  readonly #forms = new WeakMap<Draft, RuleForm>();

  protected view(studio: Studio) {
    const { rules, drafts } = studio.rules;
    const draftOf = (rule: NamedRule) => drafts.find(({ replaces }) => replaces === rule.id);
    // A draft whose rule the scene has since removed is kept, as a new one.
    const fresh = drafts.filter(({ replaces }) => !rules.some(({ id }) => id === replaces));
    const items = [...rules.map((rule) => draftOf(rule) ?? rule), ...fresh];
    return html`
      <div class="heading">
        <h2>Rules</h2>
        <button class="add-rule" @click=${() => studio.rules.open(firstDraft(studio))}>
          ${icon(Plus)} Add rule
        </button>
      </div>
      <ol class="scrolls rules">
        ${repeat(
          items,
          (item) => (item instanceof Draft ? item : item.id),
          (item, index) =>
            item instanceof Draft
              ? html`<li class="draft">${this.#form(studio, item)}</li>`
              : this.#card(studio, item, index),
        )}
        ${
          items.length === 0
            ? html`<li class="empty">No rules yet. A rule says: when this happens, do that.</li>`
            : nothing
        }
      </ol>
      ${this.#undoBar(studio)}
    `;
  }

  #form(studio: Studio, draft: Draft): RuleForm {
    const form = this.#forms.get(draft) ?? new RuleForm(studio, draft, (id) => this.#focusRule(id));
    this.#forms.set(draft, form);
    return form;
  }

  #card(studio: Studio, rule: NamedRule, index: number) {
    const book = studio.rules;
    const isEnabled = rule.enabled !== false;
    const moveTo = (place: number) => (event: Event) => {
      studio.attempt(() => book.move(rule.id, place));
      keepFocus(event);
    };
    const toggle = () => {
      studio.attempt(() => book.setEnabled(rule, !isEnabled));
      this.requestUpdate();
    };
    const remove = () => {
      studio.attempt(() => book.delete(rule));
      void this.updateComplete.then(() => this.querySelector<HTMLElement>(".undo button")?.focus());
    };
    return html`<li class="rule ${isEnabled ? "" : "off"}" data-id=${rule.id}>
      <p class="words" id="rule-${index}">${sentence(ruleInWords(studio.catalogue, rule))}</p>
      <div class="actions" role="group" aria-labelledby="rule-${index}">
        <input
          type="checkbox"
          role="switch"
          aria-label="Enabled"
          title="Enabled"
          .checked=${live(isEnabled)}
          @change=${toggle}
        />
        <span class="help id">${rule.id}</span>
        ${iconButton(ArrowUp, "Move up", moveTo(index - 1), index > 0)}
        ${iconButton(ArrowDown, "Move down", moveTo(index + 1), index < book.rules.length - 1)}
        ${iconButton(Trash2, "Delete", remove)}
        <button class="quiet edit" @click=${() => book.open(new Draft({ ...rule }, rule.id))}>
          ${icon(Pencil)} Edit
        </button>
      </div>
    </li>`;
  }

  #undoBar(studio: Studio) {
    const last = studio.rules.deleted.at(-1);
    if (!last) return nothing;
    const undo = () => studio.attempt(() => this.#focusRule(studio.rules.undoDelete()));
    return html`<div class="undo">
      <p role="status">Deleted: ${asText(ruleInWords(studio.catalogue, last.rule))}</p>
      <button class="quiet" @click=${undo}>${icon(Undo2)} Undo</button>
    </div>`;
  }

  #focusRule(id: string | undefined): void {
    void this.updateComplete.then(() => {
      const cards = [...this.querySelectorAll<HTMLElement>(".rule")];
      const card = cards.find(({ dataset }) => dataset.id === id);
      (card ?? this).querySelector<HTMLElement>(card ? ".edit" : ".add-rule")?.focus();
    });
  }
}

customElements.define("rules-panel", RulesPanel);
