// What may come next in a script line, from the catalogue and the scene's own names.
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import type { Entry, Field } from "../model/catalogue.js";
import { Roster } from "../model/roster.js";
import type { Studio } from "../model/studio.js";
import { asWord, commandsIn, type Token } from "./tokens.js";

/** Stands at the cursor, so that there is a token there even before anything is typed. */
const PROBE = "x";

const infoOf = ({ help }: Entry | Field) => help.replaceAll("`", "");

/** Inserts the text, and goes straight on to what may follow it. */
function leadingOn(insert: string): Completion["apply"] {
  return (view, _completion, from, to) => {
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    startCompletion(view);
  };
}

function commands({ catalogue }: Studio, fits: (entry: Entry) => boolean): Completion[] {
  return catalogue
    .members("command")
    .filter(fits)
    .map((entry) => ({
      label: entry.name,
      info: infoOf(entry),
      apply: leadingOn(`${entry.name} `),
    }));
}

function valuesOf({ catalogue }: Studio, roster: Roster, field: Field): string[] {
  if (field.type === "reference") return roster.things(field.accepts ?? []);
  if (field.type === "clip") return catalogue.clipsFor(field).map(({ value }) => value);
  if (field.shelf) return catalogue.entries(field.shelf);
  if (field.type === "flag") return ["true", "false"];
  return field.choices ?? roster.suggestions(field.name);
}

function optionsFor(studio: Studio, line: Token[], token: Token): Completion[] {
  const roster = new Roster(studio, {});
  if (line.length === 1) {
    const actors = [...roster.things(["stickman"]), "stage"].map((id) => ({
      label: id,
      detail: id === "stage" ? undefined : "figure",
      boost: 1,
      apply: leadingOn(`${asWord(id)}: `),
    }));
    return [...actors, ...commands(studio, ({ actor }) => actor !== "stickman")];
  }
  if (token.role === "command") {
    const [sort] = roster.sortsOf(line[0]?.text) ?? [];
    const takes =
      sort === "stickman"
        ? /stickman|optional|target/
        : sort === "stage"
          ? /none|optional|target/
          : /target/;
    return commands(studio, ({ actor = "none" }) => takes.test(actor));
  }
  const values = (token.fields ?? []).flatMap((field) =>
    valuesOf(studio, roster, field).map((label) => ({ label, apply: asWord(label), boost: 1 })),
  );
  if (line.at(-2)?.text === "=") return values;
  const given = line
    .flatMap(({ fields = [] }) => fields.map(({ name }) => name))
    .slice(0, -(token.fields?.length ?? 0) || undefined);
  const keys = (token.command?.fields ?? [])
    .filter(({ name }) => !given.includes(name))
    .map((field) => ({
      label: `${field.name}=`,
      detail: field.unit,
      info: infoOf(field),
      apply: leadingOn(`${field.name}=`),
    }));
  return [...values, ...keys];
}

/** The word that ends at the cursor, as far as it is typed, and the tokens up to it. */
export function wordAt({ catalogue }: Studio, state: EditorState, cursor: number) {
  const { from, text } = state.doc.lineAt(cursor);
  const line = commandsIn(catalogue, text.slice(0, cursor - from) + PROBE).at(-1) ?? [];
  const [before, token] = [line.at(-2), line.at(-1)];
  // The tokens stop at a fault, which may come before the cursor.
  if (token?.to !== cursor - from + PROBE.length) return undefined;
  if (token.form !== "word" || /^[-+.\d]/.test(token.text)) return undefined;
  const isAfterMark = before?.form === "mark" && before.text !== "&";
  const typed = token.text.slice(0, -PROBE.length);
  return { from: from + token.from, typed, token, line, isAfterMark };
}

export function completions(studio: Studio, context: CompletionContext): CompletionResult | null {
  const word = wordAt(studio, context.state, context.pos);
  if (!word || !(word.typed || context.explicit || word.isAfterMark)) return null;
  const options = optionsFor(studio, word.line, word.token);
  return { from: word.from, options, validFor: /^[\w-]*$/ };
}
