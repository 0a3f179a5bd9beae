// A dialog that makes one named thing for the scene. It has its own undo, and keeps unfinished work.
import { html } from "lit";
import { type IconNode, Redo2, Undo2 } from "lucide";
import { StageError } from "stickstage";
import { iconButton } from "../buttons.js";
import { Dialog } from "../dialogs/dialog.js";
import { type Gesture, History } from "../document/history.js";
import { memo } from "../document/memo.js";
import { repeatable } from "../double-clicks.js";
import { checkbox, textBox } from "../forms/controls.js";
import { row } from "../forms/rows.js";
import type { Json } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { nameOf } from "../stage/keys.js";
import { capitalised } from "../words/glossary.js";
import { ownIn, type OwnKey } from "./shelf.js";

const WAYS: Record<string, "undo" | "redo"> = {
  "mod+z": "undo",
  "mod+shift+z": "redo",
  "mod+y": "redo",
};

export interface Subject {
  /** The scene's own figure or kind that is changed. */
  own?: string;
  /** The thing on stage that it is for. */
  thing?: string;
}

/** `began` tells what it was opened for. */
interface Unfinished<Draft> {
  began: string;
  name: string;
  draft: Draft;
}

export abstract class MakerDialog<Draft extends object> extends Dialog {
  protected abstract readonly key: OwnKey;
  protected abstract readonly noun: string;
  protected subject: Subject = {};
  #history: History<Draft> | undefined;
  #began = "";
  #name = "";
  #fault: string | undefined;
  #isForShelf = true;

  constructor() {
    super();
    this.addEventListener("pointerdown", () => this.#history?.endGesture(), { capture: true });
    this.addEventListener("keydown", (event) => this.#hearKey(event));
  }

  protected get draft(): Draft {
    return this.#history!.now;
  }

  /** What it is open for, if it is open. */
  get openFor(): Subject | undefined {
    return this.isOpen ? this.subject : undefined;
  }

  get #unfinished() {
    return memo("localStorage", `unfinished-${this.noun}`);
  }

  /** What was left unfinished for the same subject is still there, after a reload too. */
  override open(subject: Subject = {}): void {
    const studio = this.studio!;
    this.subject = subject;
    const first = this.firstDraft(studio);
    const began = JSON.stringify([subject, first]);
    if (began !== this.#began) {
      [this.#began, this.#history, this.#fault] = [began, new History(first), undefined];
      this.#name = subject.own ?? studio.shelf.freeName(this.key, `my_${this.noun}`);
      this.#recall();
    }
    studio.player.pause();
    super.open();
  }

  protected abstract firstDraft(studio: Studio): Draft;
  /** Throws a StageError where the draft is not yet a whole one. */
  protected abstract definition(): Json;
  /** Puts it on the stage, in the step of `gesture`. */
  protected abstract use(studio: Studio, name: string, gesture: symbol): void;

  protected change(changes: Partial<Draft>, gesture?: Gesture): void {
    this.#history?.record("Change", changes, gesture);
    this.#fault = undefined;
    this.#remember();
  }

  protected nameRow() {
    const rename = (name: string) => {
      [this.#name, this.#fault] = [name.trim(), undefined];
      this.#remember();
    };
    const naming = {
      label: `${capitalised(this.noun)} name`,
      isInvalid: this.#fault !== undefined,
    };
    return row("Name", "", textBox(naming, this.#name, rename));
  }

  protected footer(studio: Studio) {
    const travel = (shape: IconNode, way: "undo" | "redo", step: string | undefined) =>
      iconButton(
        shape,
        `${capitalised(way)} in the ${this.noun}`,
        () => this.#travel(way),
        step !== undefined,
      );
    const isReplaced = this.#name === this.subject.own;
    return html`${this.#fault && html`<p class="fault" role="alert">${capitalised(this.#fault)}.</p>`}
      <div class="actions footer">
        ${repeatable(travel(Undo2, "undo", this.#history?.undoLabel), travel(Redo2, "redo", this.#history?.redoLabel))}
        <span class="spring"></span>
        ${checkbox("Keep on my shelf", this.#isForShelf, (isOn) => (this.#isForShelf = isOn))}
        <button class="primary" @click=${() => this.#keep(studio)}>
          ${isReplaced ? "Replace" : "Keep"} ${this.noun}
        </button>
      </div>`;
  }

  #travel(way: "undo" | "redo"): void {
    this.#history?.[way]();
    this.#remember();
  }

  /** After each change, which it also shows. */
  #remember(): void {
    const work: Unfinished<Draft> = { began: this.#began, name: this.#name, draft: this.draft };
    this.#unfinished.write(JSON.stringify(work));
    this.requestUpdate();
  }

  /** As one step, so that undo leads to a fresh start. */
  #recall(): void {
    const work = JSON.parse(this.#unfinished.read() ?? "null") as Unfinished<Draft> | null;
    if (work?.began !== this.#began) return;
    const cleared = Object.fromEntries(Object.keys(this.draft).map((key) => [key, undefined]));
    this.#history?.record("Change", { ...cleared, ...work.draft });
    this.#name = work.name;
  }

  #hearKey(event: KeyboardEvent): void {
    const way = WAYS[nameOf(event)];
    if (!way || (event.target as Element).closest(".text-box")) return;
    event.preventDefault();
    this.#travel(way);
  }

  #keep(studio: Studio): void {
    const { document, shelf } = studio;
    const [{ key, noun }, name, gesture] = [this, this.#name, Symbol()];
    const isReplaced = name === this.subject.own;
    const was = isReplaced ? ownIn(document.scene, key)[name] : undefined;
    try {
      if (!name) throw new StageError("bad_name", `give the ${noun} a name`);
      if (!isReplaced && shelf.namesInScene(key).includes(name))
        throw new StageError("duplicate_id", `there is already a ${noun} called “${name}”`);
      const keep = (scene: Json) =>
        (scene[key] = { ...ownIn(scene, key), [name]: this.definition() });
      document.edit(`Keep the ${noun} ${name}`, keep, { gesture });
      if (!isReplaced || this.subject.thing) this.use(studio, name, gesture);
    } catch (error) {
      if (!(error instanceof StageError)) throw error;
      document.cancelGesture(gesture);
      this.#fault = error.detail;
      return this.requestUpdate();
    }
    if (this.#isForShelf) void shelf.keep(key, name, was);
    this.#began = "";
    this.#unfinished.write("null");
    this.close();
  }
}
