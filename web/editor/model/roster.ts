// The names that a form can offer: things, kinds, tags, variables and signals.
import { everyObject, isObject, type Json, listOf, objectsIn, textOf } from "./json.js";
import type { Studio } from "./studio.js";

const PARTS_OF_THE_STAGE = ["floor", "world", "camera", "pointer", "stage"];
const COMMON_KEYS = ["Space", "Enter", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyA"];
// The engine numbers unnamed spawns, and a rule that named one would not load again.
const MADE_UP_ID = /_\d+$/;

export class Roster {
  /** From each reference to the sorts of thing that it can mean. */
  readonly #things = new Map<string, string[]>();
  readonly #groups = new Map<string, string[]>();
  readonly #suggestions: Record<string, string[]>;

  /** `draft` is the rule being written, which can name what it spawns. */
  constructor({ catalogue, document, state, rules }: Studio, draft: Json) {
    const { scene } = document;
    const written = [...everyObject([{ ...scene, inputs: null }, rules.live, draft])];
    for (const { key, sort } of catalogue.thingLists) {
      const spawned = written.map((object) => object[sort]).filter(isObject);
      const live = objectsIn(state[key]).filter(({ id }) => !MADE_UP_ID.test(textOf(id)));
      for (const thing of [...objectsIn(scene[key]), ...spawned, ...live]) this.#add(thing, sort);
    }
    this.#groups.set("kind:stickman", ["stickman"]);
    for (const { name: kind } of catalogue.library("kinds"))
      this.#add({ kind, tags: catalogue.inherited("prop", { kind }).tags }, "prop");
    for (const part of PARTS_OF_THE_STAGE) this.#things.set(part, [part]);

    const names = [...Object.keys(state.variables), ...written.map(({ name }) => textOf(name))];
    this.#suggestions = {
      name: [...new Set(names)].filter(Boolean),
      rule_id: rules.live.map(({ id }) => id),
      action: catalogue.members("command").map(({ name }) => name),
      key: COMMON_KEYS,
      $: Object.keys(state.variables).map((name) => `$${name}`),
    };
  }

  things(accepts: string[]): string[] {
    return fitting(this.#things, accepts);
  }

  groups(accepts: string[]): string[] {
    return accepts.includes("group") ? fitting(this.#groups, accepts) : [];
  }

  /** Undefined where that is known only when the rule fires. */
  sortsOf(reference: unknown): string[] | undefined {
    return this.#things.get(textOf(reference)) ?? this.#groups.get(textOf(reference));
  }

  /** What people are likely to type into a field of this name; "$" gives the variables. */
  suggestions(fieldName: string): string[] {
    return this.#suggestions[fieldName] ?? [];
  }

  #add({ id, kind, tags }: Json, sort: string): void {
    if (id) this.#things.set(textOf(id), [sort]);
    const groups = listOf(tags).map((tag) => `tag:${textOf(tag)}`);
    if (kind) groups.push(`kind:${textOf(kind)}`);
    for (const group of groups) {
      this.#groups.set(group, [...new Set(this.#groups.get(group)).add(sort)]);
    }
  }
}

function fitting(references: Map<string, string[]>, accepts: string[]): string[] {
  return [...references]
    .filter(([, sorts]) => sorts.some((sort) => accepts.includes(sort)))
    .map(([reference]) => reference);
}
