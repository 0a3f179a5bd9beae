// The keys of the completion list. Enter also ends a line, so it takes only what is plainly meant.
import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type Completion,
  completionKeymap,
  currentCompletions,
  selectedCompletion,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Studio } from "../model/studio.js";
import { completions, wordAt } from "./completion.js";

/** Types of field in which any word is a whole one. */
const FREE_TYPES = new Set(["text", "name", "value", "change"]);

/** Whether the person has chosen from the list, or the line could not end as it stands. */
function isChoiceMeant(studio: Studio, state: EditorState): boolean {
  const word = wordAt(studio, state, state.selection.main.head);
  if (!word || !selectedCompletion(state)) return false;
  if (selectedCompletionIndex(state) !== 0) return true;
  const { fields = [] } = word.token;
  if (!word.typed) return word.isAfterMark || fields.some(({ required }) => required);
  const isWhole = ({ label }: Completion) => label.toLowerCase() === word.typed.toLowerCase();
  return (
    !fields.some(({ type }) => FREE_TYPES.has(type)) && !currentCompletions(state).some(isWhole)
  );
}

export function completing(studio: Studio): Extension {
  const enter = (view: EditorView) => {
    if (isChoiceMeant(studio, view.state) && acceptCompletion(view)) return true;
    closeCompletion(view);
    return false;
  };
  return [
    autocompletion({
      override: [(context) => completions(studio, context)],
      icons: false,
      defaultKeymap: false,
    }),
    Prec.highest(
      keymap.of([
        ...completionKeymap.filter(({ key }) => key !== "Enter"),
        { key: "Enter", run: enter },
        // With no list open, Tab leaves the editor as it does any field.
        { key: "Tab", run: acceptCompletion },
      ]),
    ),
  ];
}
