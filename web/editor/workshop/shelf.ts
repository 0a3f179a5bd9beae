// A person's own figures, props, moves, images and sounds, kept in the browser for every scene.
// A scene that uses one gets a copy, so that its file and its link are whole.
import { withAddresses, withData } from "../document/assets.js";
import {
  askToPersist,
  database,
  hearOtherTabs,
  newId,
  type ShelfItem,
  tellOtherTabs,
} from "../document/database.js";
import type { Gesture } from "../document/history.js";
import { Renaming } from "../document/rename.js";
import { copyOf, freeName, isObject, isSame, type Json } from "../model/json.js";
import type { Studio } from "../model/studio.js";

/** From a scene's keys to the sort under each. One may refer to those before it. */
const SORTS = {
  assets: "asset",
  garments: "clothing",
  poses: "pose",
  clips: "clip",
  kinds: "kind",
  figures: "figure",
} as const;

export type OwnKey = keyof typeof SORTS;

export const ownIn = (scene: Json, key: string) =>
  (isObject(scene[key]) ? scene[key] : {}) as Record<string, Json>;
export const definitionOf = ({ parts, key, name }: ShelfItem) => ownIn(parts, key)[name] ?? {};

export class Shelf {
  items: ShelfItem[] = [];
  readonly #studio: Studio;

  constructor(studio: Studio) {
    this.#studio = studio;
    hearOtherTabs(() => void this.#refresh());
    void this.#refresh();
  }

  /** A name that neither the library, the scene nor the shelf has. */
  freeName(key: OwnKey, stem: string): string {
    const shelved = this.items.filter((item) => item.key === key).map(({ name }) => name);
    return freeName(stem, [...this.namesInScene(key), ...shelved]);
  }

  /** The library's too. */
  namesInScene(key: OwnKey): string[] {
    const keys = { clips: ["clips", "poses"], assets: ["assets", "sounds"] }[key as string] ?? [
      key,
    ];
    const { catalogue } = this.#studio;
    return [
      ...keys.flatMap((each) => catalogue.library(each as OwnKey).map(({ name }) => name)),
      "note",
    ];
  }

  /** The item that is the same as one of the scene's own. */
  find(key: OwnKey, definition: unknown): ShelfItem | undefined {
    return this.items.find((item) => item.key === key && isSame(definitionOf(item), definition));
  }

  /** Takes one of the scene's own. It replaces the item that is as it `was`, and no other. */
  async keep(key: OwnKey, name: string, was?: Json): Promise<void> {
    const { catalogue, document } = this.#studio;
    const parts = this.#withNeeds(key, name);
    const old = this.find(key, ownIn(document.scene, key)[name]) ?? this.find(key, was);
    const others = this.items.filter((item) => item !== old && item.key === key);
    const free = freeName(
      name,
      others.map((item) => item.name),
    );
    if (free !== name) new Renaming(catalogue, parts, SORTS[key], name, free).inScene(parts);
    await this.#put({ id: newId(), key, name: free, parts }, old);
  }

  /** Returns a way to put it back. */
  async remove(item: ShelfItem): Promise<() => Promise<void>> {
    await this.#store(async () => (await database()).delete("shelf", item.id));
    return () => this.#put(item);
  }

  /** Copies it into the scene, and returns its name there. Throws the engine's refusal. */
  bringIn(item: ShelfItem, gesture: Gesture): string {
    const { catalogue, document } = this.#studio;
    const parts = copyOf(item.parts);
    let { name: result } = item;
    for (const [key, sort] of Object.entries(SORTS) as [OwnKey, string][]) {
      for (const [name, definition] of Object.entries(ownIn(parts, key))) {
        const there = Object.entries(ownIn(document.scene, key));
        const twin = there.find(([, each]) => isSame(each, definition))?.[0];
        const to = twin ?? freeName(name, this.namesInScene(key));
        if (to !== name) new Renaming(catalogue, parts, sort, name, to).inScene(parts);
        if (key === item.key && name === item.name) result = to;
      }
    }
    const add = (scene: Json) => {
      for (const key of Object.keys(parts))
        scene[key] = { ...ownIn(scene, key), ...ownIn(parts, key) };
    };
    document.edit(`Add ${result}`, add, { gesture });
    return result;
  }

  /** A scene with just that one, and the scene's own things that it refers to. */
  #withNeeds(key: OwnKey, name: string): Json {
    const { catalogue, document } = this.#studio;
    const { scene } = document;
    const parts: Json = { [key]: { [name]: copyOf(ownIn(scene, key)[name]) } };
    for (const [other, sort] of Object.entries(SORTS).reverse()) {
      for (const [each, definition] of Object.entries(ownIn(scene, other))) {
        // What refers to a thing is what a new name for it would change.
        const renamed = new Renaming(catalogue, scene, sort, each, `${each}'`).within(
          copyOf(parts),
          { of: "scene" },
        );
        if (!isSame(renamed, parts))
          parts[other] = { ...ownIn(parts, other), [each]: copyOf(definition) };
      }
    }
    return parts;
  }

  /** An item never changes under its id. */
  #put(item: ShelfItem, replaced?: ShelfItem): Promise<void> {
    askToPersist();
    return this.#store(async () => {
      const open = await database();
      await open.put("shelf", { ...item, parts: withData(item.parts) });
      if (replaced) await open.delete("shelf", replaced.id);
    });
  }

  async #store(change: () => Promise<unknown>): Promise<void> {
    try {
      await change();
      tellOtherTabs();
      await this.#refresh();
    } catch {
      const text = "This browser’s storage is full or blocked, so the shelf was not changed.";
      this.#studio.notify({ text, isError: true });
    }
  }

  /** Another tab's every autosave is news, so only what has changed is read. */
  async #refresh(): Promise<void> {
    const open = await database().catch(() => undefined);
    const read = async (id: string) => {
      const item = this.items.find((each) => each.id === id) ?? (await open?.get("shelf", id));
      return item ? [{ ...item, parts: await withAddresses(item.parts) }] : [];
    };
    const ids = (await open?.getAllKeys("shelf")) ?? [];
    if (isSame(ids, this.items.map(({ id }) => id).sort())) return;
    const items = (await Promise.all(ids.map(read))).flat();
    this.items = items.sort((a, b) => a.name.localeCompare(b.name));
    this.#studio.tell("shelf");
  }
}
