// The engine's description of itself, from which every form and sentence is made.
import type { Stage } from "stickstage";
import type { Json } from "./json.js";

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
  choices?: string[];
  accepts?: string[];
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

interface Description {
  commands: Entry[];
  command_fields: Field[];
  triggers: Entry[];
  conditions: Entry[];
  condition_fields: Field[];
  objects: Entry[];
  kinds: (Json & { name: string })[];
  poses: { name: string }[];
  clips: { name: string; profile?: string }[];
  limits: { scene_bytes: number };
}

export class Catalogue {
  readonly #all: Description;

  constructor(stage: Stage) {
    this.#all = stage.describe() as unknown as Description;
  }

  get kinds(): Description["kinds"] {
    return this.#all.kinds;
  }

  /** What `play` takes, gestures first. */
  get playable(): { value: string; label: string; group: string }[] {
    const { clips, poses } = this.#all;
    const isGesture = ({ profile = "gesture" }) => profile === "gesture";
    const groups = {
      Gestures: clips.filter(isGesture),
      Poses: poses,
      "Gaits and stand-ups": clips.filter((clip) => !isGesture(clip)),
    };
    return Object.entries(groups)
      .flatMap(([group, all]) => all.map(({ name }) => ({ value: name, label: name, group })))
      .filter(({ value }, index, all) => all.findIndex((each) => each.value === value) === index);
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
