// Undo and redo over a record whose members are replaced, and never changed in place.
const MOST_STEPS = 500;

/**
 * Changes in a row with the same gesture make one step. A name lasts until `endGesture`. A symbol
 * belongs to whoever made it, such as one drag, and no key or click can end it early.
 */
export type Gesture = string | symbol;

interface Step<Version> {
  label: string;
  /** The members that the step changed, as they are on its other side. */
  members: Partial<Version>;
}

export class History<Version extends object> {
  #now: Version;
  readonly #done: Step<Version>[] = [];
  #undone: Step<Version>[] = [];
  /** What the gesture under way has displaced from `#undone`, in case it is taken back. */
  #displaced: Step<Version>[] = [];
  #gesture: Gesture | undefined;
  #isMidGesture = false;

  constructor(first: Version) {
    this.#now = first;
  }

  get now(): Version {
    return this.#now;
  }

  get undoLabel(): string | undefined {
    return this.#done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#undone.at(-1)?.label;
  }

  /** Whether the last change went on from the one before, as in a drag. */
  get isMidGesture(): boolean {
    return this.#isMidGesture;
  }

  isUnderWay(gesture: Gesture | undefined): boolean {
    return gesture !== undefined && gesture === this.#gesture;
  }

  /** As it was when the gesture began, or would begin. */
  before(gesture: Gesture | undefined): Version {
    return { ...this.#now, ...(this.isUnderWay(gesture) && this.#done.at(-1)?.members) };
  }

  record(label: string, changes: Partial<Version>, gesture?: Gesture): void {
    const replaced = this.#swap(changes);
    const going = this.isUnderWay(gesture) && this.#done.at(-1);
    this.#isMidGesture = Boolean(going);
    this.#gesture = gesture;
    if (going) {
      going.members = { ...replaced, ...going.members };
    } else {
      if (this.#done.push({ label, members: replaced }) > MOST_STEPS) this.#done.shift();
      [this.#displaced, this.#undone] = [this.#undone, []];
    }
  }

  /** A change too slight to be a step. It leaves what can be redone. */
  amend(changes: Partial<Version>): void {
    this.#swap(changes);
  }

  endGesture(): void {
    if (typeof this.#gesture === "string") this.#gesture = undefined;
  }

  /** Takes back the gesture under way, if it is this one, as if it had never begun. */
  cancelGesture(gesture: Gesture): void {
    if (this.#gesture !== gesture) return;
    this.undo();
    this.#undone = this.#displaced;
  }

  undo(): void {
    this.#travel(this.#done, this.#undone);
  }

  redo(): void {
    this.#travel(this.#undone, this.#done);
  }

  #travel(from: Step<Version>[], to: Step<Version>[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ label: step.label, members: this.#swap(step.members) });
    this.#gesture = undefined;
    this.#isMidGesture = false;
  }

  /** Returns what the changes replace. */
  #swap(changes: Partial<Version>): Partial<Version> {
    const keys = Object.keys(changes) as (keyof Version)[];
    const replaced = Object.fromEntries(keys.map((key) => [key, this.#now[key]]));
    this.#now = { ...this.#now, ...changes };
    return replaced as Partial<Version>;
  }
}
