// The engine's description of itself, from which every form and sentence is made.
import type { ScriptLine, Shelf, Stage, ThingSort } from "stickstage";
import { Heritage } from "./heritage.js";
import { isObject, type Json, objectsIn, textOf } from "./json.js";

export type Family = "command" | "trigger" | "condition";

export interface Field {
  name: string;
  type: string;
  help: string;
  unit?: string;
  min?: number;
  max?: number;
  default?: unknown;
  required?: boolean;
  /** Stands in for the field before it. */
  alternative?: boolean;
  /** `set` may change it. */
  changes?: boolean;
  /** In its entry's `phrase`, the words for it where it is left out. */
  left_out?: string;
  /** Replaces its entry's `phrase` where it is given. */
  phrase?: string;
  choices?: string[];
  accepts?: string[];
  several?: boolean;
  shelf?: Shelf;
  of?: string;
  family?: Family;
}

/** A command, trigger, condition or kind of object. */
export interface Entry {
  name: string;
  help: string;
  phrase?: string;
  actor?: "none" | "stickman" | "optional" | "target";
  fields: Field[];
}

export type Named = Json & { name: string };

interface Description extends Record<Shelf, Named[]> {
  engine: string;
  commands: Entry[];
  command_fields: Field[];
  triggers: Entry[];
  conditions: Entry[];
  condition_fields: Field[];
  objects: Entry[];
  kinds: Named[];
  figures?: Named[];
  poses: Named[];
  clips: Named[];
  limits: { scene_bytes: number };
}

export class Catalogue {
  readonly #all: Description;
  readonly #scene: () => Json;
  readonly #stage: Stage;
  readonly #heritage: Heritage;

  /** `stage` is new, and for its use alone. `scene` gives the open one, as it can be played. */
  constructor(stage: Stage, scene: () => Json) {
    this.#all = stage.describe() as unknown as Description;
    this.#scene = scene;
    this.#stage = stage;
    this.#heritage = new Heritage(stage, scene);
  }

  get engine(): string {
    return this.#all.engine;
  }

  /** The scene's own come first, and hide the library's of the same name. */
  library(key: "kinds" | "figures" | "poses" | "clips" | Shelf): Named[] {
    const shipped = this.#all[key] ?? [];
    const given = this.#scene()[key];
    const own = Object.entries(isObject(given) ? given : {}).flatMap(([name, details]) =>
      isObject(details) ? [{ ...details, name }] : [],
    );
    return [...own, ...shipped.filter(({ name }) => !own.some((each) => each.name === name))];
  }

  /** What a field of type "entry" can be. An image will do for a backdrop. */
  entries(shelf: Shelf): string[] {
    const isSound = (asset: Named) => asset.duration !== undefined;
    const assets = this.library("assets");
    const images = assets.filter((asset) => !isSound(asset));
    const own = { assets: images, backdrops: images, sounds: assets.filter(isSound) };
    const shipped = shelf === "assets" ? [] : this.library(shelf);
    const all = [...shipped, ...(own[shelf as keyof typeof own] ?? [])];
    return [...new Set(all.map(({ name }) => name))];
  }

  /** What a thing has, where it says nothing itself, from its kind, its figure and the defaults. */
  inherited(sort: string, thing: Json): Json {
    return this.#heritage.of(sort as ThingSort, thing);
  }

  tokenize(script: string): ScriptLine[] {
    return this.#stage.tokenize(script);
  }

  /** What `play` takes, gestures first. */
  get playable(): { value: string; label: string; group: string }[] {
    const [clips, poses] = [this.library("clips"), this.library("poses")];
    const isGesture = ({ profile = "gesture" }: Json) => profile === "gesture";
    const groups = {
      Gestures: clips.filter(isGesture),
      Poses: poses,
      "Gaits and stand-ups": clips.filter((clip) => !isGesture(clip)),
    };
    return Object.entries(groups)
      .flatMap(([group, all]) =>
        all.map(({ name }) => ({ value: name, label: name.replaceAll("_", " "), group })),
      )
      .filter(({ value }, index, all) => all.findIndex((each) => each.value === value) === index);
  }

  /** What a field of type "clip" takes. One with choices is a blow, as is any own clip that strikes. */
  clipsFor({ choices }: Field): { value: string; label: string; group?: string }[] {
    if (!choices) return this.playable;
    const strikes = ({ strike = "none" }: Json) => strike !== "none";
    const own = Object.entries(this.#scene().clips ?? {})
      .filter(([, clip]) => objectsIn((clip as Json).keys).some(strikes))
      .map(([name]) => name);
    return [...new Set([...choices, ...own])].map((value) => ({
      value,
      label: value.replaceAll("_", " "),
    }));
  }

  get limits(): Description["limits"] {
    return this.#all.limits;
  }

  members(family: Family): Entry[] {
    return this.#all[`${family}s`];
  }

  member(family: Family, type: unknown): Entry | undefined {
    return this.members(family).find(({ name }) => name === type);
  }

  /** The fields that every member of a family has besides its own. */
  commonFields(family: Family): Field[] {
    return family === "trigger" ? [] : this.#all[`${family}_fields`];
  }

  object(name: string | undefined): Entry | undefined {
    return this.#all.objects.find((entry) => entry.name === name);
  }

  property(object: string, name: string): Field | undefined {
    return this.object(object)?.fields.find((field) => field.name === name);
  }

  /** A property that `set` can change, on whatever has it. */
  propertyOfAny(name: string): Field | undefined {
    const fields = this.#all.objects.flatMap((entry) => entry.fields);
    return fields.find((field) => field.changes && field.name === name);
  }

  /** The fields of an object that is the value, or one of the items, of `holder`. */
  fieldsWithin({ family, of }: Partial<Field>, object: Json): Field[] {
    if (!family) return this.object(of)?.fields ?? [];
    const own = this.member(family, textOf(object.type).trim().toLowerCase())?.fields ?? [];
    return [...own, ...this.commonFields(family)];
  }

  /** The scene's keys that list things on stage, with the sort of thing in each. */
  get thingLists(): { key: string; sort: string }[] {
    return (this.object("scene")?.fields ?? []).flatMap(({ name, type, of }) =>
      type === "list" && of && this.property(of, "position") ? [{ key: name, sort: of }] : [],
    );
  }
}

/** Puts each field together with those that can stand in for it. */
export function withAlternatives(fields: Field[]): [Field, ...Field[]][] {
  const groups: [Field, ...Field[]][] = [];
  for (const field of fields) {
    const last = groups.at(-1);
    if (field.alternative && last) last.push(field);
    else groups.push([field]);
  }
  return groups;
}
