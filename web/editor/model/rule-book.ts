// Edits rules: each change goes to the running stage and, once accepted there, to the document.
import type { Rule } from "stickstage";
import { copyOf, everyObject, type Json } from "./json.js";
import type { NamedRule } from "./scene-document.js";
import type { Studio } from "./studio.js";

/** A rule in its form, which the stage has not been given yet. */
export class Draft {
  readonly rule: Json;
  /** The rule that it will replace. */
  readonly replaces: string | undefined;
  readonly #original: string;

  constructor(rule: Json, replaces?: string) {
    this.rule = copyOf(rule);
    this.replaces = replaces;
    this.#original = JSON.stringify(this.rule);
  }

  get isEdited(): boolean {
    return JSON.stringify(this.rule) !== this.#original;
  }
}

export class RuleBook {
  /** As the stage has them, so with whatever the scene itself has added or changed. */
  rules: NamedRule[] = [];
  drafts: Draft[] = [];
  readonly deleted: { rule: NamedRule; index: number }[] = [];
  readonly #studio: Studio;
  #keys = new Set<unknown>();

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  refresh(): void {
    const rules = this.#studio.stage.getRules();
    if (JSON.stringify(rules) === JSON.stringify(this.rules)) return;
    this.rules = rules;
    const enabled = rules.filter((rule) => rule.enabled !== false);
    this.#keys = new Set([...everyObject(enabled)].map(({ key }) => key));
    this.#studio.tell("rules");
  }

  waitsFor(eventType: string): boolean {
    return this.rules.some((rule) => rule.enabled !== false && rule.when.type === eventType);
  }

  usesKey(code: string): boolean {
    return this.#keys.has(code);
  }

  open(draft: Draft): void {
    this.drafts.push(draft);
    this.#studio.tell("rules");
  }

  close(draft: Draft): void {
    this.drafts = this.drafts.filter((other) => other !== draft);
    this.#studio.tell("rules");
  }

  /** Returns the rule's id. Throws the engine's refusal, and then the draft stays open. */
  apply(draft: Draft): string {
    const rule = copyOf(draft.rule) as unknown as Rule;
    this.refresh();
    const index = this.#indexOf(draft.replaces);
    const old = this.rules[index];
    let id = old?.id;
    if (id !== undefined && rule.id === id) this.#replace({ ...rule, id });
    else {
      id = this.#add(rule);
      if (old) {
        this.#remove(old.id);
        this.move(id, index);
      }
    }
    this.close(draft);
    return id;
  }

  setEnabled(rule: NamedRule, enabled: boolean): void {
    this.#replace(copyOf({ ...rule, enabled: enabled ? undefined : false }));
  }

  move(id: string, index: number): void {
    void this.#studio.stage.command({ type: "move_rule", rule_id: id, index });
    this.refresh();
    const followers = this.rules.slice(this.#indexOf(id) + 1).map((rule) => rule.id);
    this.#studio.scenes.document.placeRule(id, followers);
    this.#edited();
  }

  delete(rule: NamedRule): void {
    const index = this.#indexOf(rule.id);
    this.#remove(rule.id);
    this.deleted.push({ rule, index });
  }

  /** Brings back the rule that was deleted last, and returns its id. */
  undoDelete(): string | undefined {
    const last = this.deleted.at(-1);
    if (!last) return undefined;
    const { id, ...unnamed } = last.rule;
    const newId = this.#add(this.#indexOf(id) < 0 ? last.rule : unnamed);
    this.deleted.pop();
    this.move(newId, last.index);
    return newId;
  }

  #indexOf(id: string | undefined): number {
    return this.rules.findIndex((rule) => rule.id === id);
  }

  #add(rule: Rule): string {
    const id = this.#studio.stage.addRule(rule);
    this.#copyToDocument(id);
    return id;
  }

  #replace(rule: NamedRule): void {
    this.#studio.stage.updateRule(rule);
    this.#copyToDocument(rule.id);
  }

  #remove(id: string): void {
    this.#studio.stage.removeRule(id);
    this.#studio.scenes.document.removeRule(id);
    this.#edited();
  }

  #copyToDocument(id: string): void {
    this.refresh();
    const accepted = this.rules[this.#indexOf(id)];
    if (accepted) this.#studio.scenes.document.putRule(accepted);
    this.#edited();
  }

  #edited(): void {
    this.refresh();
    this.#studio.scenes.noteEdit();
  }
}
