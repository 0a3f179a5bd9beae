// A form whose every change goes straight to the document. What the engine refuses stays in the
// form, with the reason beside it, until it is put right.
import { StageError } from "stickstage";
import { copyOf, isSame, type Json } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { type Fault, Form } from "./form.js";

export interface Subject {
  /** Tells one subject from another. */
  key: string;
  read: () => Json;
  /** `changes` has each key that differs. This throws the engine's refusal. */
  write: (changes: Json, gesture: string) => void;
  /** The start of a refusal's path, which the form's own paths leave out. */
  prefix?: RegExp;
}

export class LiveDraft {
  value: Json = {};
  readonly #redraw: () => void;
  #known = "";
  #fault: Fault | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Starts afresh if the subject has been changed from elsewhere, as by a drag or an undo. */
  form(studio: Studio, subject: Subject): Form {
    const describe = () => JSON.stringify([subject.key, subject.read()]);
    if (describe() !== this.#known) {
      this.value = copyOf(subject.read());
      this.#known = describe();
      this.#fault = undefined;
    }
    const changed = (path: string) => {
      const current = subject.read();
      const keys = Object.keys({ ...current, ...this.value });
      const differing = keys.filter((key) => !isSame(current[key], this.value[key]));
      try {
        const changes = Object.fromEntries(differing.map((key) => [key, this.value[key]]));
        subject.write(changes, `${subject.key} ${path}`);
        this.#known = describe();
        this.#fault = undefined;
      } catch (error) {
        if (!(error instanceof StageError)) throw error;
        this.#fault = {
          path: error.path.replace(subject.prefix ?? /^/, ""),
          message: error.detail,
        };
      }
      this.#redraw();
    };
    return new Form(studio, this.value, changed, this.#fault);
  }
}
