// The scene's script as a list of cards: which are selected, where new ones go, and the edits.
import { type Command, TICKS_PER_SECOND } from "stickstage";
import type { Gesture } from "../document/history.js";
import type { SetAside } from "../document/set-aside.js";
import { clamp, rounded } from "../model/geometry.js";
import { copyOf, dropIfEmpty, type Json, listOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import type { Span } from "../timeline/report.js";
import {
  type Card,
  cardOf,
  changeStart,
  commentsOf,
  isAttached,
  putIn,
  putInstead,
  putWith,
  readScript,
  type Script,
  type Start,
  type Statement,
  statementOf,
  takeOut,
  writeScript,
} from "./cards.js";
import { ordersIn } from "./lines.js";
import { Upkeep } from "./upkeep.js";

const SHORTEST_WAIT_TICKS = 6;
/** How far into a card the stage shows it: by then a balloon or a title has appeared. */
const TICKS_TO_SHOW = 30;

interface EditOptions {
  gesture?: Gesture;
  joinsLastStep?: boolean;
  /** The edit is refused unless this part of this card can play. */
  mustPlay?: [card: number, part: "main" | "cue"];
}

interface Reading extends Script {
  scene: Json;
  text: string;
  /** The statements that can play, each with its place among them, by which the scout knows it. */
  played: Map<Statement, number>;
}

/** A block, a dodge or a catch is of use only together with what is aimed at that figure. */
function meets({ type, actor }: Command, blow: Command): boolean {
  const isAimed = /^(attack|swing_prop|throw_prop)$/.test(blow.type) && blow.target_id === actor;
  return isAimed && /^(block|dodge|catch_prop)$/.test(type);
}

function waitFor(ticks: number): Command {
  return { type: "wait", duration: rounded(ticks / TICKS_PER_SECOND, 0.01) };
}

export class Story {
  selection: number[] = [];
  /** The card whose form is open. */
  openCard: number | undefined;
  readonly #studio: Studio;
  readonly #upkeep: Upkeep;
  #reading: Reading | undefined;
  /** While the playhead stays at `tick`, new cards go before the last `cardsAfter`. */
  #cursor: { tick: number; cardsAfter: number } | undefined;
  #isShowDue = false;

  constructor(studio: Studio) {
    this.#studio = studio;
    this.#upkeep = new Upkeep(studio);
    studio.listen("frame", () => {
      if (this.#cursor?.tick !== studio.stage.tick) this.#cursor = undefined;
    });
    studio.listen("chronicle", () => this.#isShowDue && this.#showOpenCard());
  }

  get cards(): Card[] {
    return this.#read().cards;
  }

  /** After the cards that have begun by the playhead, or after the one just added or opened. */
  get insertionPoint(): number {
    const { cards } = this;
    const { tick } = this.#studio.stage;
    const cursor = this.#cursor?.tick === tick ? this.#cursor : undefined;
    const isBegun = (card: Card) => (this.spanOf(card)?.issued ?? Infinity) <= tick;
    return this.#gapFrom(
      cursor ? Math.max(0, cards.length - cursor.cardsAfter) : cards.findLastIndex(isBegun) + 1,
    );
  }

  /** What a figure has yet to be told by the cards before the insertion point. */
  ordersToCome(actor: string): Command[] {
    const { tick } = this.#studio.stage;
    const isToCome = (card: Card) =>
      card.main.order?.actor === actor && (this.spanOf(card)?.issued ?? Infinity) > tick;
    const before = this.cards.slice(0, this.insertionPoint);
    return before.filter(isToCome).flatMap(({ main }) => main.order ?? []);
  }

  /** The lines that play before the insertion point. */
  get scriptSoFar(): string[] {
    const cards = this.cards.slice(0, this.insertionPoint).filter((card) => !this.faultOf(card));
    return writeScript({ cards, endsOpen: false, tail: "" }).lines;
  }

  spanOf({ main }: Card): Span | undefined {
    return this.#spanOf(main);
  }

  /** Whether the story comes to this card's cue, and no further. */
  isStuckAt({ cue }: Card): boolean {
    const waiting = this.#spanOf(cue);
    return waiting !== undefined && waiting.to === undefined;
  }

  /** The card that a span of the timeline belongs to, as its command or as its cue. */
  indexOf({ line }: Span): number {
    const { cards, played } = this.#read();
    const isIt = (statement?: Statement) => statement && played.get(statement) === line;
    return line === undefined ? -1 : cards.findIndex(({ main, cue }) => isIt(main) || isIt(cue));
  }

  faultOf({ main, cue }: Card): SetAside["fault"] | undefined {
    return (cue && this.#faultIn(cue)) ?? this.#faultIn(main);
  }

  /** For a scene that has just been opened. */
  begin(): void {
    this.#reading = this.#cursor = undefined;
    this.#upkeep.begin();
    this.choose([]);
  }

  choose(selection: number[], openCard?: number): void {
    [this.selection, this.openCard] = [selection.toSorted((a, b) => a - b), openCard];
    this.#studio.tell("directing");
  }

  /** Opens a card's form, and has the stage show that moment. */
  open(index: number): void {
    const { directing, player, workspace } = this.#studio;
    player.pause();
    workspace.setMode("direct");
    const actor = this.cards[index]?.main.order?.actor;
    if (actor && this.#studio.building.thing(actor)) workspace.select([actor]);
    workspace.change({ tab: "story" });
    directing.change({ openCard: undefined });
    this.choose([index], index);
    this.#setCursor(index + 1);
    this.#showOpenCard();
  }

  /** Hears that the playhead has been moved. A card that is not yet timed then leaves it there. */
  noteSeek(): void {
    this.#isShowDue = false;
  }

  /** Returns the new card's index. Throws the engine's refusal, unless `isDraft`. */
  add(
    label: string,
    order: Command,
    { isDraft = false, gesture }: EditOptions & { isDraft?: boolean } = {},
  ): number {
    const { catalogue, chronicle, stage } = this.#studio;
    if (this.#cursor?.tick !== stage.tick) chronicle.catchUp();
    const added = [...this.#waitForPlayhead(), order].map((each) =>
      cardOf(statementOf(catalogue, each)),
    );
    const place = this.insertionPoint;
    const index = place + added.length - 1;
    const mustPlay: EditOptions["mustPlay"] = isDraft ? undefined : [index, "main"];
    const insert = (script: Script) => {
      putIn(script, place, added);
      const [before, card] = [script.cards[index - 1]?.main.order, script.cards[index]!];
      const isFree = before && !isAttached(script.cards[index - 1]);
      if (isFree && (meets(order, before) || meets(before, order)))
        Object.assign(card, { overlaps: true, joins: false });
    };
    this.#edit(label, insert, { mustPlay, gesture });
    this.#setCursor(index + 1);
    this.choose([]);
    return index;
  }

  /** At the playhead itself, in the middle of any card that is under way. Throws as `add` does. */
  cutIn(label: string, order: Command): void {
    const { catalogue, chronicle, stage } = this.#studio;
    chronicle.catchUp();
    const spans = this.cards.map((card) => this.spanOf(card));
    const isOn = ({ issued = Infinity, to = Infinity }: Partial<Span> = {}) =>
      issued <= stage.tick && stage.tick < to;
    const isWaiting = this.cards.some(({ cue }) => isOn(this.#spanOf(cue)));
    if (!spans.some(isOn) && !isWaiting) return void this.add(label, order);

    const next = stage.tick + 1;
    const last = spans.findLastIndex((span) => (span?.issued ?? Infinity) <= next);
    const { issued = 1, order: going } = spans[last] ?? {};
    const lead = issued < next ? [waitFor(next - issued)] : [];
    // A wait is cut in two, since a later card that cuts in is timed by it.
    const rest = issued + Math.round(Number(going?.duration) * TICKS_PER_SECOND) - next;
    const isSplit = going?.type === "wait" && rest > 0;
    const added = [...lead, order, ...(isSplit ? [waitFor(rest)] : [])].map((each) => ({
      ...cardOf(statementOf(catalogue, each)),
      joins: false,
    }));
    this.#edit(label, ({ cards }) => (isSplit ? putInstead : putWith)(cards, last, added));
    this.#setCursor(last + lead.length + (isSplit ? 1 : 2));
    this.choose([]);
  }

  /** Throws the engine's refusal. */
  change(index: number, part: "main" | "cue", changes: Json, options: EditOptions = {}): void {
    const change = ({ cards }: Script) => {
      const [card, old] = [cards[index], cards[index]?.[part]];
      const order = { ...old?.order, ...changes } as Command;
      if (card && old) card[part] = statementOf(this.#studio.catalogue, order, old);
    };
    if (part === "main" && (changes.duration ?? changes.text)) this.#upkeep.checkCues();
    this.#edit("Change a card", change, { ...options, mustPlay: [index, part] });
  }

  /** `event` is what a card that starts "when" waits for. */
  setStart(index: number, start: Start, event?: Json): void {
    const cue = event && statementOf(this.#studio.catalogue, { type: "wait_for", event });
    this.#attempt("Change when a card starts", ({ cards }) =>
      changeStart(cards[index]!, start, cue),
    );
  }

  /** As a part of the last edit. */
  dropCue(index: number): void {
    this.#edit("", ({ cards }) => changeStart(cards[index]!, "after"), { joinsLastStep: true });
  }

  setJoins(index: number, joins: boolean): void {
    this.#attempt("Change when a card starts", ({ cards }) => (cards[index]!.joins = joins));
  }

  /** `before` counts the cards as they now are. */
  move(indices: number[], before: number): void {
    const place = clamp(before, 0, this.cards.length) - indices.filter((i) => i < before).length;
    const moved = indices.map((_, i) => place + i);
    if (moved.every((index, i) => index === indices[i])) return;
    const open = moved[indices.indexOf(this.openCard ?? -1)];
    this.#attempt("Move a card", (script) => putIn(script, place, takeOut(script, indices)));
    this.#setCursor(place + indices.length);
    this.choose(moved, open);
  }

  /** The comments above them stay in the script. */
  delete(indices: number[]): void {
    const [first] = indices;
    if (first === undefined) return;
    this.#attempt("Delete a card", (script) => {
      const comments = takeOut(script, indices)
        .flatMap(({ join, cue, main }) => [join, cue, main])
        .map((statement) => (statement ? commentsOf(statement, false) : ""))
        .join("");
      const next = script.cards[first];
      const part = next?.join ? "join" : next?.cue ? "cue" : "main";
      if (next) next[part] = { ...next[part]!, lead: comments + next[part]!.lead };
      else script.tail = script.tail ? comments + script.tail : comments.trimEnd();
    });
    this.#setCursor(first);
    this.choose([]);
  }

  /** As lines of script, so that they paste into another scene or into any editor. */
  textOf(indices: number[]): string {
    const script = { ...this.#copy(), endsOpen: false, tail: "" };
    return writeScript({ ...script, cards: takeOut(script, indices) }).lines.join("\n");
  }

  /** After the selection, or else at the insertion point. Returns whether the text had a command. */
  paste(text: string): boolean {
    const { cards } = readScript(this.#studio.catalogue, text.replace(/\r\n?/g, "\n"));
    if (!cards.some(({ main }) => main.order)) return false;
    const place =
      this.selection.length > 0 ? this.#gapFrom(this.selection.at(-1)! + 1) : this.insertionPoint;
    this.#attempt("Paste cards", (script) => putIn(script, place, cards));
    this.#setCursor(place + cards.length);
    this.choose(cards.map((_, i) => place + i));
    return true;
  }

  /** Hears that the document has changed. A card's index means nothing once others come or go. */
  follow(): void {
    const known = this.#reading?.cards.length;
    if (known === this.cards.length) return;
    this.#cursor = undefined;
    if (this.selection.length > 0) this.choose([]);
  }

  /** A story that is over by the playhead waits until then, so that the past stays as it was. */
  #waitForPlayhead(): Command[] {
    const { stage } = this.#studio;
    const { cards } = this;
    if (this.#cursor?.tick === stage.tick || this.insertionPoint < cards.length) return [];
    const played = cards.filter((card) => !this.faultOf(card));
    const end = Math.max(0, ...played.map((card) => this.spanOf(card)?.to ?? Infinity));
    return stage.tick - end >= SHORTEST_WAIT_TICKS ? [waitFor(stage.tick - end)] : [];
  }

  #spanOf(statement: Statement | undefined): Span | undefined {
    return statement && this.#studio.chronicle.spanOfLine(this.#read().played.get(statement));
  }

  #gapFrom(index: number): number {
    return isAttached(this.cards[index]) ? this.#gapFrom(index + 1) : index;
  }

  #setCursor(index: number): void {
    this.#cursor = { tick: this.#studio.stage.tick, cardsAfter: this.cards.length - index };
  }

  #showOpenCard(): void {
    const { chronicle, player, transport } = this.#studio;
    this.#isShowDue = !chronicle.isCurrent;
    const index = this.openCard ?? -1;
    const span = this.cards[index] && this.spanOf(this.cards[index]);
    if (this.#isShowDue || !span || !player.paused) return;
    const { from, to = Infinity, order } = span;
    transport.scrubTo(order.type === "shot" ? to : from + Math.min((to - from) / 2, TICKS_TO_SHOW));
    this.#setCursor(index + 1);
  }

  #faultIn({ lines: [first, last] = [0, -1] }: Statement): SetAside["fault"] | undefined {
    for (let line = first; line <= last; line++) {
      const fault = this.#studio.document.faultAt(`script[${line}]`);
      if (fault) return fault;
    }
    return undefined;
  }

  #read(): Reading {
    const { catalogue, checker, document } = this.#studio;
    const { scene } = document;
    if (this.#reading?.scene === scene) return this.#reading;
    const text = listOf(scene.script).join("\n");
    const script = this.#reading?.text === text ? this.#reading : readScript(catalogue, text);
    const statements = script.cards.flatMap(({ join, cue, main }) =>
      [join ?? [], cue ?? [], main].flat(),
    );
    const playable = statements.filter((statement) => !this.#faultIn(statement));
    if (script !== this.#reading || playable.length !== this.#reading.played.size) {
      const orders = ordersIn(catalogue, checker, document.playable);
      // A closing comment comes back as a note.
      const asRead = ({ order }: Statement, index: number) =>
        copyOf({ ...orders![index]!, parallel: undefined, note: order?.note });
      if (orders?.length === playable.length)
        playable.forEach((statement, index) => (statement.order = asRead(statement, index)));
    }
    const played = new Map(playable.map((statement, index) => [statement, index]));
    return (this.#reading = { ...script, scene, text, played });
  }

  #copy(): Script {
    const { cards, endsOpen, tail } = this.#read();
    return { cards: cards.map((card) => ({ ...card })), endsOpen, tail };
  }

  #attempt(label: string, change: (script: Script) => unknown): void {
    this.#studio.attempt(() => this.#edit(label, change));
  }

  #edit(label: string, change: (script: Script) => unknown, options: EditOptions = {}): void {
    const script = this.#copy();
    change(script);
    if (script.cards.length !== this.cards.length) this.#upkeep.checkCues();
    const { lines, places } = writeScript(script);
    const [index, part = "main"] = options.mustPlay ?? [-1];
    const write = (scene: Json) => {
      scene.script = lines;
      dropIfEmpty(scene, "script");
    };
    const mustPlay = `script[${places[index]?.[part]}]`;
    this.#studio.document.edit(label, write, { ...options, mustPlay });
  }
}
