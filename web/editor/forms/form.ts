// What every part of a generated form is given.
import { html, nothing } from "lit";
import type { Catalogue, Field } from "../model/catalogue.js";
import type { Json } from "../model/json.js";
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
}

/** Lasts for one rendering. The object is edited in place, so keys unknown to the form survive. */
export class Form {
  readonly studio: Studio;
  readonly catalogue: Catalogue;
  readonly roster: Roster;
  /** Is given the path of what was changed. */
  readonly changed: (path: string) => void;
  #fault: Fault | undefined;

  constructor(studio: Studio, draft: Json, changed: (path: string) => void, fault?: Fault) {
    this.studio = studio;
    this.catalogue = studio.catalogue;
    this.roster = new Roster(studio, draft);
    this.changed = changed;
    this.#fault = fault;
  }

  /** The engine's message, for the first to ask whose path holds the fault: so ask inside out. */
  claimFault(path: string): string | undefined {
    const fault = this.#fault;
    if (!fault?.path.startsWith(path)) return undefined;
    if (path && /^\w/.test(fault.path.slice(path.length))) return undefined;
    this.#fault = undefined;
    return fault.message;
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
