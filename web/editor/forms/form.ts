// What every part of a generated form is given.
import { html, nothing } from "lit";
import type { Catalogue, Field } from "../model/catalogue.js";
import { isWithin, type Json } from "../model/json.js";
import { Roster } from "../model/roster.js";
import type { Studio } from "../model/studio.js";

export interface Fault {
  /** Such as "then[0].actor". */
  path: string;
  message: string;
}

/** One field of the object being edited. */
export interface Slot {
  form: Form;
  field: Field;
  owner: Json;
  /** The owner's fields, this one among them. */
  siblings: Field[];
  path: string;
  /** Whether it stands for several things that differ in it. */
  isMixed?: boolean;
}

/** Lasts for one rendering. The object is edited in place, so keys unknown to the form survive. */
export class Form {
  readonly studio: Studio;
  readonly catalogue: Catalogue;
  readonly roster: Roster;
  /** Is given the path of what was changed. */
  readonly changed: (path: string) => void;
  /** Its numbers are fixed as the scene is read, unlike those of a rule or an order. */
  isFixed = false;
  #faults: Fault[];

  constructor(studio: Studio, draft: Json, changed: (path: string) => void, faults: Fault[] = []) {
    this.studio = studio;
    this.catalogue = studio.catalogue;
    this.roster = new Roster(studio, draft);
    this.changed = changed;
    this.#faults = faults;
  }

  /** The engine's message, for the first to ask whose path holds the fault: so ask inside out. */
  claimFault(path: string): string | undefined {
    const claimed = this.#faults.filter((fault) => isWithin(fault.path, path));
    this.#faults = this.#faults.filter((fault) => !claimed.includes(fault));
    return claimed.map(({ message }) => message).join("; ") || undefined;
  }
}

export function valueIn({ owner, field }: Slot): unknown {
  return owner[field.name] ?? undefined;
}

/** Undefined leaves the field out. */
export function put({ form, owner, field, path }: Slot, value: unknown): void {
  owner[field.name] = value;
  form.changed(path);
}

export function faultNote(message: string | undefined): unknown {
  return message ? html`<p class="fault" role="alert">${message}</p>` : nothing;
}
