// A form whose every change goes straight to the document. What the engine refuses stays in the
// form, with the reason beside it, until it is put right. The document meanwhile has what it had
// before that was typed, and takes changes to the other fields.
import { StageError } from "stickstage";
import { copyOf, everyObject, isObject, isSame, isWithin, type Json } from "../model/json.js";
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
  /** It is a command, whose numbers are worked out when it runs. */
  isCommand?: boolean;
}

/** Each object's members as they were. It goes by identity, since a list's items may move. */
type Snapshot = Map<Json, Json>;

interface Edit {
  owner: Json;
  key: string;
  path: string;
  was: unknown;
}

function snapshotOf(value: Json, heldBack: Edit[] = []): Snapshot {
  const snapshot: Snapshot = new Map();
  for (const owner of everyObject(value)) {
    const members = { ...owner };
    for (const [key, is] of Object.entries(owner)) if (Array.isArray(is)) members[key] = is.slice();
    snapshot.set(owner, members);
  }
  for (const { owner, key, was } of heldBack)
    Object.assign(snapshot.get(owner) ?? {}, { [key]: was });
  return snapshot;
}

function editsSince(snapshot: Snapshot, owner: unknown, at = ""): Edit[] {
  if (Array.isArray(owner)) {
    return owner.flatMap((item, index) => editsSince(snapshot, item, `${at}[${index}]`));
  }
  if (!isObject(owner)) return [];
  const before = snapshot.get(owner) ?? owner;
  return Object.keys({ ...before, ...owner }).flatMap((key) => {
    const [path, was] = [at ? `${at}.${key}` : key, before[key]];
    const own = isSame(was, owner[key]) ? [] : [{ owner, key, path, was }];
    return [...editsSince(snapshot, owner[key], path), ...own];
  });
}

function without(edits: Edit[], value: Json): Json {
  const text = JSON.stringify(value, function (this: unknown, key, is: unknown) {
    const edit = edits.find((each) => each.owner === this && each.key === key);
    return edit ? edit.was : is;
  });
  return JSON.parse(text) as Json;
}

function differences(from: Json, to: Json): Json {
  const keys = Object.keys({ ...from, ...to }).filter((key) => !isSame(from[key], to[key]));
  return Object.fromEntries(keys.map((key) => [key, to[key]]));
}

export class LiveDraft {
  value: Json = {};
  readonly #redraw: () => void;
  #known = "";
  #faults: Fault[] = [];
  #accepted: Snapshot = new Map();
  #beforeGesture = this.#accepted;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Starts afresh if the subject has been changed from elsewhere, as by a drag or an undo. */
  form(studio: Studio, subject: Subject): Form {
    const describe = () => JSON.stringify([subject.key, subject.read()]);
    if (describe() !== this.#known) {
      this.value = copyOf(subject.read());
      this.#known = describe();
      this.#faults = [];
      this.#beforeGesture = this.#accepted = snapshotOf(this.value);
    }
    const changed = (path: string) => {
      const heldBack = this.#offer(studio, subject, path);
      // The subject may have made more of the change than it was given.
      Object.assign(this.value, differences(without(heldBack, this.value), copyOf(subject.read())));
      this.#accepted = snapshotOf(this.value, heldBack);
      this.#known = describe();
      this.#redraw();
    };
    const form = new Form(studio, this.value, changed, this.#faults);
    return Object.assign(form, { isFixed: !subject.isCommand });
  }

  /** Writes all that the engine takes, and returns the rest. */
  #offer({ document }: Studio, subject: Subject, changed: string): Edit[] {
    const gesture = `${subject.key} ${changed}`;
    if (!document.isUnderWay(gesture)) this.#beforeGesture = this.#accepted;
    const isNew = ({ path }: Edit) => Number(isWithin(changed, path));
    const edits = editsSince(this.#beforeGesture, this.value).sort((a, b) => isNew(a) - isNew(b));
    const heldBack: Edit[] = [];
    this.#faults = [];
    while (edits[0]) {
      try {
        subject.write(differences(subject.read(), without(heldBack, this.value)), gesture);
        return heldBack;
      } catch (error) {
        if (!(error instanceof StageError)) throw error;
        const at = error.path.replace(subject.prefix ?? /^/, "");
        const named = edits.find(({ path }) => isWithin(at, path) || isWithin(path, at));
        const blamed = named ?? edits[0];
        heldBack.push(...edits.splice(edits.indexOf(blamed), 1));
        const path = isWithin(at, blamed.path) ? at : blamed.path;
        this.#faults.push({ path, message: error.detail });
      }
    }
    document.cancelGesture(gesture);
    return heldBack;
  }
}
