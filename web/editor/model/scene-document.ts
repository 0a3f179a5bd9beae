// The scene that Restart loads and Save writes: the file as opened, plus the edits made since.
import type { Rule, Scene, Stage } from "stickstage";
import { isObject, type Json, moveItem, objectsIn } from "./json.js";

export type NamedRule = Rule & { id: string };

interface WrittenScene extends Scene {
  rules: NamedRule[];
}

export class SceneDocument {
  readonly fileName: string;
  readonly scene: WrittenScene;
  #savedText: string;

  /** Takes the scene from a stage that has just loaded it, since the engine tidies its spelling. */
  constructor(stage: Stage, fileName: string) {
    const { inputs = [], engine, ...scene } = stage.save();
    const take = inputs.length > 0 ? { engine, inputs } : {};
    this.fileName = fileName;
    this.scene = { ...scene, rules: stage.getRules(), ...take };
    this.#savedText = this.text;
  }

  get title(): string {
    return this.scene.title || this.fileName;
  }

  get text(): string {
    return JSON.stringify(this.scene, null, 2) + "\n";
  }

  get isEdited(): boolean {
    return this.text !== this.#savedText;
  }

  markSaved(): void {
    this.#savedText = this.text;
  }

  /** The same stage and rules, with nobody told what to do. */
  unscripted(): Scene {
    const stickmen = objectsIn(this.scene.stickmen).map((man) => ({ ...man, actions: null }));
    return { ...this.scene, stickmen, script: null, inputs: [] };
  }

  stickman(id: string): Json | undefined {
    return objectsIn(this.scene.stickmen).find((man) => man.id === id);
  }

  isZone(id: string): boolean {
    return objectsIn(this.scene.zones).some((zone) => zone.id === id);
  }

  /** What the scene gives a stickman for a property, if anything. */
  stickmanSetting(id: string, property: string): unknown {
    const { world } = this.scene;
    const defaults = isObject(world) ? world.stickman_defaults : undefined;
    return this.stickman(id)?.[property] ?? (isObject(defaults) ? defaults[property] : undefined);
  }

  putRule(rule: NamedRule): void {
    const index = this.#indexOf(rule.id);
    this.scene.rules[index < 0 ? this.scene.rules.length : index] = rule;
  }

  removeRule(id: string): void {
    this.scene.rules = this.scene.rules.filter((rule) => rule.id !== id);
  }

  /** Puts a rule before the first of `followers` that the document has, or else last. */
  placeRule(id: string, followers: string[]): void {
    const from = this.#indexOf(id);
    if (from < 0) return;
    const others = this.scene.rules.filter((rule) => rule.id !== id);
    const to = others.findIndex((rule) => followers.includes(rule.id));
    moveItem(this.scene.rules, from, to < 0 ? others.length : to);
  }

  #indexOf(id: string): number {
    return this.scene.rules.findIndex((rule) => rule.id === id);
  }
}
