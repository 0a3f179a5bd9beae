// The things in the document, and the edits that add, change, copy and delete them.
import type { Point } from "stickstage";
import { namesIn, Renaming } from "../document/rename.js";
import type { EditOptions } from "../document/scene-document.js";
import {
  boxAround,
  type Outline,
  outlineOf,
  plus,
  pointOf,
  roundedPoint,
  stageCorners,
} from "./geometry.js";
import {
  copyOf,
  dropIfEmpty,
  freeName,
  isObject,
  type Json,
  listAt,
  objectsIn,
  textOf,
} from "./json.js";
import { type Cast, copiedWith, following, type Link, linksIn } from "./links.js";
import type { Studio } from "./studio.js";

const NAMES = ["ann", "bob", "cleo", "dev", "eve", "finn", "gus", "hana", "ivy", "jo"];
const COLORS = [undefined, "#d9433b", "#2a7de1", "#2fa37a", "#9254de", "#e08a1e"];
const GAP_BESIDE_A_COPY = 0.2;

export interface Thing {
  id: string;
  sort: string;
  /** Such as "props[2]". */
  path: string;
  written: Json;
  /** With what it inherits filled in. */
  whole: Json;
  /** Where it starts. */
  outline: Outline;
}

export class Building {
  readonly #studio: Studio;
  /** Of the document, and of where the gesture under way began. */
  #casts: { scene: Json; cast: Cast }[] = [];

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  get things(): Thing[] {
    return [...this.cast.values()];
  }

  get cast(): Cast {
    return this.#castOf(this.#studio.document.scene);
  }

  get links(): Link[] {
    return linksIn(this.#studio.document.scene, this.cast);
  }

  get selected(): Thing[] {
    return this.#studio.workspace.selection.flatMap((id) => this.thing(id) ?? []);
  }

  thing(id: string | undefined): Thing | undefined {
    return this.cast.get(id ?? "");
  }

  /** Also for what was spawned. For a part of the stage, such as the floor, it is its name. */
  sortOf(id: string): string {
    const { stickmen, props } = this.#studio.state;
    if (stickmen.some((man) => man.id === id)) return "stickman";
    return this.thing(id)?.sort ?? (props.some((prop) => prop.id === id) ? "prop" : id);
  }

  /** Gives a new thing a free id, and a new figure a colour of its own. */
  named(sort: string, stem: string, details: Json): Json {
    const taken = [...this.cast.keys()];
    if (sort !== "stickman") return { id: freeName(stem, taken), ...details };
    const cast = this.things.filter((thing) => thing.sort === sort);
    const id = freeName(NAMES.find((name) => !taken.includes(name)) ?? stem, taken);
    return {
      id,
      color: details.figure ? undefined : COLORS[cast.length % COLORS.length],
      ...details,
    };
  }

  add(sort: string, thing: Json, options?: EditOptions): void {
    const id = textOf(thing.id);
    const add = (scene: Json) => listAt(scene, this.#listOf(sort)).push(thing);
    this.#studio.workspace.select([id]);
    this.#studio.edit(`Add ${id}`, add, options);
  }

  /** `change` gives the keys to set on each, and links follow. This throws the engine's refusal. */
  change(verb: string, things: Thing[], change: (thing: Thing) => Json, options?: EditOptions) {
    const edit = (scene: Json) => {
      const all = new Map(this.#listed(scene).map((written) => [written.id, written]));
      for (const thing of things) Object.assign(all.get(thing.id) ?? {}, change(thing));
      this.#bringLinks(scene, this.#studio.document.sceneBefore(options?.gesture), things);
    };
    this.#studio.document.edit(`${verb} ${nameOf(things)}`, edit, options);
  }

  /** Copies stand beside the originals, and refer to each other and hang as those do. */
  duplicate(): void {
    const { catalogue, document, workspace } = this.#studio;
    const { selected } = this;
    const { low, high } = boxAround(selected.flatMap(({ outline }) => stageCorners(outline)));
    const by = roundedPoint([high[0] - low[0] + GAP_BESIDE_A_COPY, 0], 0.01);
    const taken = namesIn(catalogue, document.scene, "thing");
    const links = this.links.flatMap((link) => copiedWith(link, selected, by) ?? []);
    const copies: Json = { links: copyOf(links) };
    for (const { sort, written, outline } of selected) {
      const position = roundedPoint(plus(outline.origin, by));
      listAt(copies, this.#listOf(sort)).push({ ...copyOf(written), position });
    }
    const nameCopy = (id: string) => {
      const name = freeName(id, taken);
      taken.push(name);
      new Renaming(catalogue, document.scene, "thing", id, name).inScene(copies);
      return name;
    };
    const ids = selected.map(({ id }) => nameCopy(id));
    for (const { id } of objectsIn(links)) if (id) nameCopy(textOf(id));
    const add = (scene: Json) => {
      for (const [key, list] of Object.entries(copies)) {
        for (const copy of objectsIn(list)) listAt(scene, key).push(copy);
      }
    };
    if (this.#studio.edit(`Duplicate ${nameOf(selected)}`, add)) workspace.select(ids);
  }

  /** Links go with their ends. Rules and orders stay, and say what they miss. */
  delete(): void {
    const { catalogue, workspace } = this.#studio;
    const isGone = (id: unknown) => workspace.selection.includes(textOf(id));
    this.#studio.edit(`Delete ${nameOf(this.selected)}`, (scene) => {
      for (const key of [...catalogue.thingLists.map((list) => list.key), "links"]) {
        scene[key] = objectsIn(scene[key]).filter(({ id, a, b }) => ![id, a, b].some(isGone));
        dropIfEmpty(scene, key);
      }
      if (isObject(scene.camera) && isGone(scene.camera.follow)) delete scene.camera.follow;
    });
  }

  nudge(by: Point): void {
    const moved = ({ written }: Thing) => ({
      position: roundedPoint(plus(pointOf(written.position), by)),
    });
    this.#studio.attempt(() => this.change("Move", this.selected, moved, { gesture: "nudge" }));
  }

  #listOf(sort: string): string {
    return this.#studio.catalogue.thingLists.find((list) => list.sort === sort)?.key ?? sort;
  }

  #listed(scene: Json): Json[] {
    return this.#studio.catalogue.thingLists.flatMap(({ key }) => objectsIn(scene[key]));
  }

  /** Goes by the links as they were `before`, so that a long drag gathers no error. */
  #bringLinks(draft: Json, before: Json, moved: Thing[]): void {
    if (objectsIn(before.links).length === 0) return;
    const cast = this.#describe(draft);
    for (const link of linksIn(before, this.#castOf(before))) {
      listAt(draft, "links")[link.index] = following(link, cast, moved.length > 1);
    }
  }

  #castOf(scene: Json): Cast {
    const known = this.#casts.find((each) => each.scene === scene);
    const found = known ?? { scene, cast: this.#describe(scene) };
    this.#casts = [found, ...this.#casts.filter((each) => each !== found)].slice(0, 2);
    return found.cast;
  }

  #describe(scene: Json): Cast {
    const { catalogue } = this.#studio;
    const things = new Map<string, Thing>();
    for (const { key, sort } of catalogue.thingLists) {
      objectsIn(scene[key]).forEach((written, index) => {
        const id = textOf(written.id);
        const whole = { ...catalogue.inherited(sort, written), ...written };
        const path = `${key}[${index}]`;
        things.set(id, { id, sort, path, written, whole, outline: outlineOf(sort, whole) });
      });
    }
    return things;
  }
}

/** What is anchored to the picture has no place on the stage, and so no handles there. */
export const isOnStage = ({ written }: Thing) => !written.anchor;

export function nameOf(things: Thing[]): string {
  return things.length === 1 ? (things[0]?.id ?? "") : `${things.length} things`;
}
