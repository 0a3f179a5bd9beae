// Takes a script apart, far enough to colour, complete and rename. The engine alone judges it.
import { type Catalogue, type Entry, type Field, withAlternatives } from "../model/catalogue.js";

export interface Token {
  from: number;
  to: number;
  /** Without its quotes. */
  text: string;
  form: "word" | "quoted" | "number" | "point" | "json" | "comment" | "mark";
  role?: "actor" | "command" | "key" | "value";
  command?: Entry;
  /** The fields that a value in this place can be for. */
  fields?: Field[];
}

const FORMS: [Token["form"], RegExp][] = [
  ["word", /#[\da-f]{3,8}(?![^\s&])/iy],
  ["comment", /#.*/y],
  ["quoted", /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|[“”][^“”\n]*[“”]?|‘[^’\n]*’?/y],
  ["point", /\([^)\n]*\)?/y],
  ["number", /[-+]?(?:\d+\.?\d*|\.\d+)(?![^\s&#])/y],
  ["mark", /[:=&\n]/y],
  ["word", /(?:(?:kind|tag):)?[^\s:=&#]+/y],
];

/** A name as a script must spell it. */
export function asWord(name: string): string {
  return /^[\p{L}_$][\p{L}\p{N}_-]*$/u.test(name) ? name : JSON.stringify(name);
}

function endOfJson(script: string, from: number): number {
  const pieces = /"(?:[^"\\\n]|\\.)*"|[[\]{}]/g;
  pieces.lastIndex = from;
  for (let depth = 0, piece; (piece = pieces.exec(script));) {
    if (piece[0] === "{" || piece[0] === "[") depth++;
    else if (piece[0].length === 1 && --depth === 0) return pieces.lastIndex;
  }
  return (script + "\n").indexOf("\n", from);
}

function unquoted(text: string): string {
  try {
    return JSON.parse(text) as string;
  } catch {
    return text.slice(1).replace(/["'“”’]$/, "");
  }
}

function tokenAt(script: string, from: number, isFirst: boolean): Token | undefined {
  if (script[from] === "{" || script[from] === "[") {
    const to = endOfJson(script, from);
    return { from, to, text: script.slice(from, to), form: "json" };
  }
  for (const [form, pattern] of isFirst ? FORMS.slice(1) : FORMS) {
    pattern.lastIndex = from;
    const [text] = pattern.exec(script) ?? [];
    if (!text) continue;
    return { from, to: from + text.length, text: form === "quoted" ? unquoted(text) : text, form };
  }
  return undefined;
}

const isMark = (token: Token | undefined, text: string) =>
  token?.form === "mark" && token.text === text;

function assignRoles(catalogue: Catalogue, line: Token[]): void {
  const actor = isMark(line[1], ":") ? line[0] : undefined;
  const [verb, ...rest] = line.slice(actor ? 2 : 0).filter(({ form }) => form !== "comment");
  if (actor) actor.role = "actor";
  if (verb?.form !== "word") return;
  const command = catalogue.member("command", verb.text.toLowerCase());
  Object.assign(verb, { role: "command", command });
  const all = [...(command?.fields ?? []), ...catalogue.commonFields("command")];
  const actsOnActor = command?.actor === "target" && actor && actor.text !== "stage";
  const slots = withAlternatives(command?.fields ?? []).slice(actsOnActor ? 1 : 0);
  rest.forEach((token, i) => {
    if (token.form === "mark") return;
    const key = isMark(rest[i - 1], "=") ? rest[i - 2]?.text.toLowerCase() : undefined;
    token.command = command;
    token.role = isMark(rest[i + 1], "=") ? "key" : "value";
    if (token.role === "key") return;
    token.fields = key === undefined ? slots.shift() : all.filter(({ name }) => name === key);
  });
}

/** Each command's tokens. A command is a line, or more where inline JSON runs on. */
export function commandsIn(catalogue: Catalogue, script: string): Token[][] {
  const lines: Token[][] = [[]];
  for (let at = 0; at < script.length;) {
    const token = tokenAt(script, at, lines.at(-1)?.length === 0);
    at = token?.to ?? at + 1;
    if (isMark(token, "\n")) lines.push([]);
    else if (token) lines.at(-1)?.push(token);
  }
  for (const line of lines) assignRoles(catalogue, line);
  return lines;
}
