// The rules as sentences, each of which opens into a form.
import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { ArrowDown, ArrowUp, Pencil, Plus, Trash2, TriangleAlert } from "lucide";
import { icon, iconButton, keepFocus } from "../buttons.js";
import { toggle } from "../forms/controls.js";
import { Draft, type NamedRule } from "../model/rule-book.js";
import type { Studio } from "../model/studio.js";
import { lossInWords } from "../words/events.js";
import { ruleInWords } from "../words/rules.js";
import { Panel, sentence } from "./panel.js";
import { firstDraft, RuleForm } from "./rule-form.js";

class RulesPanel extends Panel {
  protected readonly topics = ["rules"] as const;
  readonly #forms = new WeakMap<Draft, RuleForm>();

  protected view(studio: Studio) {
    const { written: rules, drafts } = studio.rules;
    const draftOf = (rule: NamedRule) => drafts.find(({ replaces }) => replaces === rule.id);
    // A draft whose rule the scene has since removed is kept, as a new one.
    const fresh = drafts.filter((draft) => !rules.some((rule) => draftOf(rule) === draft));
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
              ? html`<li class="draft card">${this.#form(studio, item)}</li>`
              : this.#card(studio, item, index),
        )}
        ${this.#passing(studio)}
        ${
          items.length === 0
            ? html`<li class="empty">No rules yet. A rule says: when this happens, do that.</li>`
            : nothing
        }
      </ol>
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
    const fault = studio.document.faultAt(`rules[${index}]`);
    const moveTo = (place: number) => (event: Event) => {
      book.move(index, place);
      keepFocus(event);
    };
    const remove = () => {
      book.delete(index);
      this.#focusRule(undefined);
    };
    const looks = { rule: true, card: true, off: !isEnabled, lit: book.lit.has(rule.id) };
    return html`<li class=${classMap(looks)} data-id=${rule.id}>
      <p class="words" id="rule-${index}">${sentence(ruleInWords(studio.catalogue, rule))}</p>
      ${
        fault
          ? html`<p class="warning">
              ${icon(TriangleAlert)}<span>${lossInWords(fault)} This rule cannot fire.</span>
            </p>`
          : nothing
      }
      <div class="actions" role="group" aria-labelledby="rule-${index}">
        ${toggle("Enabled", isEnabled, (isOn) => book.setEnabled(index, isOn))}
        <span class="help id">${rule.id}</span>
        ${iconButton(ArrowUp, "Move up", moveTo(index - 1), index > 0)}
        ${iconButton(ArrowDown, "Move down", moveTo(index + 1), index < book.written.length - 1)}
        ${iconButton(Trash2, "Delete", remove)}
        <button class="quiet edit" @click=${() => book.open(new Draft({ ...rule }, rule.id))}>
          ${icon(Pencil)} Edit
        </button>
      </div>
    </li>`;
  }

  /** Rules that the playing scene has added for itself. */
  #passing({ catalogue, rules: { live, written, lit } }: Studio) {
    const ids = new Set(written.map(({ id }) => id));
    return live
      .filter(({ id }) => !ids.has(id))
      .map(
        (rule) =>
          html`<li class="rule card ${lit.has(rule.id) ? "lit" : ""}">
            <p class="words">${sentence(ruleInWords(catalogue, rule))}</p>
            <p class="help">Added while playing</p>
          </li>`,
      );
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
