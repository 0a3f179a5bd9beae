// A script as cards, and back. A card is a command with the `join` and the `wait_for` that say when
// it starts. Whatever is not edited keeps its spelling, and every comment stays.
import type { Command, ScriptLine } from "stickstage";
import type { Catalogue } from "../model/catalogue.js";
import { lineOf, orderFrom } from "./lines.js";

const LINE_END = /\r\n|[\n\r\v\u0085\u2028\u2029]|$/g;

export interface Statement {
  /** The comments and blank lines above it, and its indent. */
  lead: string;
  /** Without its `&` and its comment. */
  text: string;
  /** With the space before it. */
  comment: string;
  /** Without `parallel`. Undefined where the text does not parse. */
  order: Command | undefined;
  /** The first and the last of its lines in the script that it was read from. */
  lines?: [number, number];
}

export interface Card {
  main: Statement;
  /** The `wait_for` that it starts on. */
  cue?: Statement;
  /** The `join` that it was read with. */
  join?: Statement;
  /** The card before it is `parallel`. */
  overlaps: boolean;
  /** It waits for whatever is still going on. */
  joins: boolean;
}

export interface Script {
  cards: Card[];
  /** The last card is `parallel`. */
  endsOpen: boolean;
  /** The comments after it. */
  tail: string;
}

export type Start = "after" | "with" | "when";

export const startOf = ({ cue, overlaps, joins }: Card): Start =>
  cue ? "when" : overlaps && !joins ? "with" : "after";

/** It starts with the card before, or listens from that card's start, so nothing new goes between them. */
export const isAttached = (card: Card | undefined) => card?.overlaps === true && !card.joins;

export function statementOf(catalogue: Catalogue, order: Command, old?: Statement): Statement {
  const { lead = "", comment = "" } = old ?? {};
  return { lead, comment, text: lineOf(catalogue, order), order };
}

export const cardOf = (main: Statement): Card => ({ main, overlaps: false, joins: true });

function readStatement(catalogue: Catalogue, script: string, line: ScriptLine, from: number) {
  const { tokens } = line;
  const comment = tokens.at(-1)?.form === "comment" ? tokens.at(-1) : undefined;
  const code = comment ? tokens.slice(0, -1) : tokens;
  const [start, last] = [code[0]!.from, code.at(-1)!];
  LINE_END.lastIndex = tokens.at(-1)!.to;
  const ending = LINE_END.exec(script)!;
  const hasAmpersand = line.order !== null && last.form === "mark" && last.text === "&";
  const upTo = comment?.from ?? ending.index;
  const text = script.slice(start, hasAmpersand ? last.from : upTo).trimEnd();
  const { parallel, ...order } = line.order ? orderFrom(catalogue, line.order) : { type: "" };
  const statement: Statement = {
    lead: script.slice(from, start),
    text: parallel && !hasAmpersand ? lineOf(catalogue, order) : text,
    comment: comment ? /[ \t]*$/.exec(script.slice(start, upTo))![0] + comment.text : "",
    order: line.order ? order : undefined,
  };
  return { statement, isParallel: parallel === true, start, end: ending.index + ending[0].length };
}

const breaksIn = (text: string) => text.split("\n").length - 1;

export function readScript(catalogue: Catalogue, script: string): Script {
  const read: { statement: Statement; isParallel: boolean }[] = [];
  let [from, number] = [0, 0];
  for (const line of catalogue.tokenize(script)) {
    if (line.tokens[0]?.form === "comment") continue;
    const { statement, isParallel, start, end } = readStatement(catalogue, script, line, from);
    const first = number + breaksIn(statement.lead);
    statement.lines = [first, first + breaksIn(script.slice(start, end).trimEnd())];
    read.push({ statement, isParallel });
    number += breaksIn(script.slice(from, end));
    from = end;
  }
  const cards: Card[] = [];
  let [overlaps, isGoingOn, next] = [false, false, 0];
  const takeIf = (type: string) => {
    const { statement, isParallel } = read[next]!;
    if (statement.order?.type !== type || isParallel || next === read.length - 1) return undefined;
    return read[next++]?.statement;
  };
  while (next < read.length) {
    const [join, cue] = [takeIf("join"), takeIf("wait_for")];
    const { statement: main, isParallel } = read[next++]!;
    cards.push({ main, cue, join, overlaps, joins: join !== undefined || !isGoingOn });
    overlaps = isParallel;
    isGoingOn = isParallel || (isGoingOn && !join);
  }
  return { cards, endsOpen: overlaps, tail: script.slice(from) };
}

/** The comments of a statement that is going, as lines above another. */
export function commentsOf({ lead, comment }: Statement, withOwn = true): string {
  const above = lead.replace(/[ \t]*$/, "");
  return withOwn && comment ? `${above}${comment.trim()}\n` : above;
}

/** Also returns the line on which each card's command and cue begin. */
export function writeScript({ cards, endsOpen, tail }: Script) {
  let [text, breaks, isGoingOn] = ["", 0, false];
  const append = (more: string) => {
    text += more;
    breaks += breaksIn(more);
  };
  const write = ({ lead, text: command, comment }: Statement, isParallel = false) => {
    append(lead);
    const line = breaks;
    append(`${command}${isParallel ? " &" : ""}${comment}\n`);
    return line;
  };
  const places = cards.map(({ main, cue, join, joins }, index) => {
    const isJoined = joins && isGoingOn;
    if (isJoined) write(join ?? { lead: "", text: "join", comment: "", order: undefined });
    else if (join) append(commentsOf(join));
    // A line that does not parse has kept any & in its text.
    const isParallel = (cards[index + 1]?.overlaps ?? endsOpen) && main.order !== undefined;
    isGoingOn = isParallel || (isGoingOn && !isJoined);
    return { cue: cue && write(cue), main: write(main, isParallel) };
  });
  const whole = tail ? text + tail : text.slice(0, -1);
  return { lines: whole ? whole.split("\n") : [], places };
}

/** The cards that are left keep their order: one that went with a removed card takes its start. */
export function takeOut(script: Script, indices: number[]): Card[] {
  const { cards } = script;
  const taken: Card[] = [];
  for (const index of indices.toSorted((a, b) => a - b)) {
    const place = index - taken.length;
    const [card, next] = [cards[place], cards[place + 1]];
    if (!card) continue;
    cards.splice(place, 1);
    taken.push({ ...card });
    if (!next) script.endsOpen = false;
    if (!next || startOf(next) !== "with" || indices.includes(index + 1)) continue;
    const first = indices.findLast((each) => each <= index && !indices.includes(each - 1))!;
    const leader = taken.slice(first - index - 1).findLast((each) => startOf(each) !== "with");
    if (!leader) continue;
    const cue = leader.cue && { ...leader.cue, lead: "", comment: "" };
    Object.assign(next, { overlaps: leader.overlaps, joins: leader.joins, cue });
  }
  return taken;
}

/** The first of them comes after whatever is before it, unless it has a cue. */
export function putIn({ cards }: Script, index: number, added: Card[]): void {
  const [first, ...rest] = added;
  if (!first) return;
  cards.splice(index, 0, first.cue ? first : { ...first, overlaps: false, joins: true }, ...rest);
}

/** The comments of a cue that goes stay above the card. */
export function changeStart(card: Card, start: Start, cue?: Statement): void {
  if (card.cue) card.main = { ...card.main, lead: commentsOf(card.cue) + card.main.lead };
  Object.assign(card, { cue, overlaps: start !== "after", joins: start === "after" });
}

/** The first of them starts together with the card at `index`. What came after that card still does. */
export function putWith(cards: Card[], index: number, [first, ...rest]: Card[]): void {
  const next = cards[index + 1];
  if (next && !next.overlaps) next.joins = true;
  cards.splice(index + 1, 0, { ...first!, overlaps: true, joins: false }, ...rest);
}

/** The first of them takes the start and the comments of the card at `index`, which goes. */
export function putInstead(cards: Card[], index: number, [first, ...rest]: Card[]): void {
  const old = cards[index]!;
  const main = { ...first!.main, lead: old.main.lead, comment: old.main.comment };
  cards.splice(index, 1, { ...old, main }, ...rest);
}
