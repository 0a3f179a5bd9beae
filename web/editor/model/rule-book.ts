// The document's rules, the forms that are open on them, and the rules that the stage has now.
import type { Rule } from "stickstage";
import { Renaming } from "../document/rename.js";
import type { Work } from "../document/database.js";
import {
  copyOf,
  dropIfEmpty,
  isSame,
  type Json,
  listAt,
  moveItem,
  objectsIn,
  textOf,
} from "./json.js";
import { renamedTake } from "./names.js";
import type { Studio } from "./studio.js";

export type NamedRule = Rule & { id: string };

const LIT_TICKS = 45;

/** A rule in its form, which the document has not been given yet. */
export class Draft {
  readonly rule: Json;
  /** The rule that it will replace. */
  readonly replaces: string | undefined;
  readonly #original: string;

  constructor(rule: Json, replaces?: string, isEdited = false) {
    this.rule = copyOf(rule);
    this.replaces = replaces;
    this.#original = isEdited ? "" : JSON.stringify(this.rule);
  }

  get isEdited(): boolean {
    return JSON.stringify(this.rule) !== this.#original;
  }
}

export class RuleBook {
  /** As the stage has them, so with whatever the scene itself has added or changed. */
  live: NamedRule[] = [];
  #liveText = "";
  /** The ids of those that have just fired. */
  lit = new Set<string>();
  #drafts: Draft[];
  readonly #studio: Studio;

  constructor(studio: Studio, drafts: Work["drafts"]) {
    this.#studio = studio;
    this.#drafts = drafts.map(({ rule, replaces }) => new Draft(rule, replaces, true));
  }

  /** The forms that are open. */
  get drafts(): Draft[] {
    return this.#drafts.filter((draft) => !this.#studio.document.cancelled.includes(draft));
  }

  get written(): NamedRule[] {
    return objectsIn(this.#studio.document.scene.rules) as unknown as NamedRule[];
  }

  refresh(): void {
    this.#refreshLights();
    const rules = this.#studio.stage.getRules();
    const text = JSON.stringify(rules);
    if (text === this.#liveText) return;
    this.live = rules;
    this.#liveText = text;
    this.#studio.tell("rules");
  }

  waitsFor(eventType: string): boolean {
    return this.live.some((rule) => rule.enabled !== false && rule.when.type === eventType);
  }

  /** Whether the scene has controls of its own. */
  get isGame(): boolean {
    return (
      this.waitsFor("clicked") ||
      this.waitsFor("key_pressed") ||
      this.#studio.stage.uses().keys.length > 0
    );
  }

  usesKey(code: string): boolean {
    return this.#studio.stage.uses().keys.includes(code);
  }

  /** A form that is still blank serves, and no second one opens. */
  open(draft: Draft): void {
    const isTwin = ({ replaces, isEdited }: Draft) => replaces === draft.replaces && !isEdited;
    if (this.drafts.some(isTwin)) return;
    this.#drafts.push(draft);
    this.#studio.tell("rules");
  }

  /** Undo opens it again, if anything was written in it. */
  cancel(draft: Draft): void {
    const { document } = this.#studio;
    if (!draft.isEdited) return this.#close(draft);
    document.record("Cancel a rule", { cancelled: [...document.cancelled, draft] });
  }

  #close(draft: Draft): void {
    this.#drafts = this.#drafts.filter((other) => other !== draft);
    this.#studio.project.noteChange();
    this.#studio.tell("rules");
  }

  /** Returns the rule's id. Throws the engine's refusal, and then the draft stays open. */
  apply(draft: Draft): string {
    const { catalogue, checker, document } = this.#studio;
    const old = this.written.findIndex(({ id }) => id === draft.replaces);
    const index = old < 0 ? this.written.length : old;
    const rule = { ...copyOf(draft.rule), id: draft.rule.id ?? draft.replaces ?? this.#freeId() };
    const [from, to] = [old < 0 ? undefined : draft.replaces, textOf(rule.id)];
    const renaming =
      from !== undefined && from !== to
        ? new Renaming(catalogue, document.scene, "rule", from, to)
        : undefined;
    const place = (scene: Json, placed: Json) => {
      listAt(scene, "rules")[index] = placed;
      renaming?.inScene(scene);
    };
    const label = old < 0 ? "Add a rule" : "Change a rule";
    const options = {
      gesture: "rule",
      mustPlay: `rules[${index}]`,
      take: renaming && renamedTake(renaming),
    };
    document.edit(label, (scene) => place(scene, rule), options);
    // The engine's spelling, such as KeyG for g, is what the page's own comparisons go by.
    checker.load(document.playable);
    const spelled = checker.getRules().find(({ id }) => id === rule.id);
    if (spelled) document.edit(label, (scene) => place(scene, { ...spelled }), options);
    document.endGesture();
    this.#close(draft);
    return this.written[index]?.id ?? "";
  }

  setEnabled(index: number, enabled: boolean): void {
    this.#edit(enabled ? "Turn a rule on" : "Turn a rule off", (rules) => {
      rules[index] = { ...rules[index], enabled: enabled ? undefined : false };
    });
  }

  move(from: number, to: number): void {
    this.#edit("Move a rule", (rules) => moveItem(rules, from, to));
  }

  delete(index: number): void {
    this.#edit("Delete a rule", (rules) => rules.splice(index, 1));
  }

  #refreshLights(): void {
    const { stage } = this.#studio;
    const fired = Object.entries(stage.firings()).filter(
      ([, tick]) => stage.tick - tick < LIT_TICKS,
    );
    if (
      isSame(
        fired.map(([id]) => id),
        [...this.lit],
      )
    )
      return;
    this.lit = new Set(fired.map(([id]) => id));
    this.#studio.tell("rules");
  }

  #edit(label: string, change: (rules: Json[]) => void): void {
    this.#studio.edit(label, (scene) => {
      change(listAt(scene, "rules"));
      dropIfEmpty(scene, "rules");
    });
  }

  #freeId(): string {
    const taken = new Set([...this.written, ...this.live].map(({ id }) => id));
    let number = this.written.length + 1;
    while (taken.has(`rule_${number}`)) number++;
    return `rule_${number}`;
  }
}
