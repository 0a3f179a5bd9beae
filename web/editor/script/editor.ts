// CodeMirror on the document's script. It has no history of its own: undo is the document's.
import { standardKeymap } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
  tooltips,
  type ViewUpdate,
} from "@codemirror/view";
import { dropIfEmpty, type Json, listOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { capitalised } from "../words/glossary.js";
import { completing } from "./completion-keys.js";
import { commandsIn } from "./tokens.js";

/** A pause this long in the typing ends a step of undo, and shows the faults. */
const LULL_MS = 700;
const FROM_THE_DOCUMENT = Annotation.define<true>();

/**
 * A finger cannot hover over an underline, so each fault is also written under its line. A style
 * does that: with a block widget there, Chromium takes typing at the line's end to join two lines.
 */
const showNotes = StateEffect.define<DecorationSet>();
const faultNotes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (notes, { effects, changes }) =>
    effects.reduce(
      (last, effect) => (effect.is(showNotes) ? effect.value : last),
      notes.map(changes),
    ),
  provide: (field) => EditorView.decorations.from(field),
});

function colouring({ catalogue }: Studio) {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const marks = commandsIn(catalogue, doc.toString())
      .flat()
      .map(({ from, to, role, form }) => {
        const looks = role && role !== "value" ? role : form;
        return Decoration.mark({ class: `token-${looks}` }).range(from, to);
      });
    return Decoration.set(marks);
  });
}

function faultsIn({ document }: Studio, text: Text): Diagnostic[] {
  return document.setAside.flatMap(({ path, fault }): Diagnostic[] => {
    const number = Number(/^script\[(\d+)\]/.exec(path)?.[1]) + 1;
    if (!(number <= text.lines)) return [];
    const line = text.line(number);
    const before = [...line.text].slice(0, Math.max(0, fault.column - 1)).join("");
    const length = /^\S*/.exec(line.text.slice(before.length))?.[0].length;
    const [from, to] = length ? [before.length, before.length + length] : [0, line.length];
    return [
      {
        from: line.from + from,
        to: line.from + to,
        severity: "error",
        message: capitalised(fault.detail),
      },
    ];
  });
}

export class ScriptEditor {
  readonly #studio: Studio;
  readonly #view: EditorView;
  #followed: Json | undefined;
  #lull: number | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
    const command = (key: string, act: () => void) => ({ key, run: () => (act(), true) });
    const keys = [
      command("Mod-z", () => studio.document.undo()),
      command("Mod-Shift-z", () => studio.document.redo()),
      command("Mod-y", () => studio.document.redo()),
    ];
    this.#view = new EditorView({
      extensions: [
        lineNumbers(),
        placeholder("Type a figure’s name to begin"),
        colouring(studio),
        faultNotes,
        completing(studio),
        tooltips({ position: "fixed" }),
        keymap.of([...keys, ...standardKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Script", tabindex: "0" }),
        EditorView.updateListener.of((update) => this.#hear(update)),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Shows the document's script, where that has changed from elsewhere. */
  follow(): void {
    const { scene } = this.#studio.document;
    if (scene === this.#followed) return;
    this.#followed = scene;
    const [old, now] = [this.#view.state.doc.toString(), listOf(scene.script).join("\n")];
    let [from, kept] = [0, 0];
    const shared = Math.min(old.length, now.length);
    while (from < shared && old[from] === now[from]) from++;
    while (from + kept < shared && old.at(-1 - kept) === now.at(-1 - kept)) kept++;
    if (old !== now) {
      const changes = { from, to: old.length - kept, insert: now.slice(from, now.length - kept) };
      const selection = { anchor: now.length - kept };
      this.#view.dispatch({ changes, selection, annotations: FROM_THE_DOCUMENT.of(true) });
    }
    this.#showFaults();
  }

  #hear({ docChanged, transactions, state }: ViewUpdate): void {
    if (!docChanged || transactions.some((each) => each.annotation(FROM_THE_DOCUMENT))) return;
    const studio = this.#studio;
    const write = (scene: Json) => {
      scene.script = state.doc.length > 0 ? state.doc.toJSON() : [];
      dropIfEmpty(scene, "script");
    };
    studio.edit("Change the script", write, { gesture: "script" });
    this.#followed = studio.document.scene;
    clearTimeout(this.#lull);
    this.#lull = setTimeout(() => {
      if (this.#view.hasFocus) studio.document.endGesture();
      this.#showFaults();
    }, LULL_MS);
  }

  #showFaults(): void {
    const { state } = this.#view;
    const faults = faultsIn(this.#studio, state.doc);
    const notes = faults.map(({ from, message }) =>
      Decoration.line({ attributes: { "data-fault": message } }).range(state.doc.lineAt(from).from),
    );
    this.#view.dispatch(setDiagnostics(state, faults), {
      effects: showNotes.of(Decoration.set(notes, true)),
    });
  }
}
