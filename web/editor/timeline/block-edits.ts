// What a click, a drag or a key does to a block of the timeline.
import { TICKS_PER_SECOND } from "stickstage";
import type { Gesture } from "../document/history.js";
import { rounded } from "../model/geometry.js";
import { moveItem, objectsIn } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { isAttached } from "../story/cards.js";
import type { Block } from "./lanes.js";
import type { Span } from "./report.js";

export const DURATION_STEP = 0.05;

/** The list that a block's command is in: the story, or a figure's own orders. */
export interface Source {
  index: number;
  isSelected: boolean;
  /** The tick at each place in the list where it could be put, the last being after them all. */
  places: () => (number | undefined)[];
  open: () => void;
  move: (before: number) => void;
  setDuration: (duration: number, gesture?: Gesture) => void;
}

const endOf = (spans: (Span | undefined)[]) => Math.max(0, ...spans.map((span) => span?.to ?? 0));

function inStory(studio: Studio, index: number): Source {
  const { story } = studio;
  const isSelected = story.selection.includes(index);
  const spans = () => story.cards.map((card) => story.spanOf(card));
  const isLeader = (place: number) => !isAttached(story.cards[place]);
  return {
    index,
    isSelected,
    places: () => [
      ...spans().map((span, i) => (isLeader(i) ? span?.from : undefined)),
      endOf(spans()),
    ],
    open: () => story.open(index),
    move: (before) => story.move(isSelected ? story.selection : [index], before),
    setDuration: (duration, gesture) =>
      studio.attempt(() => story.change(index, "main", { duration }, { gesture })),
  };
}

function amongOwnOrders(studio: Studio, span: Span): Source | undefined {
  const { building, chronicle, directing, story, workspace } = studio;
  const { actor } = span;
  const orders = objectsIn(building.thing(actor)?.written.actions);
  const spans = orders.map((_, index) => chronicle.spanOfCard(actor, index));
  const index = spans.indexOf(span);
  const edit = (...given: Parameters<typeof directing.editCards>) => {
    if (directing.selected?.id !== actor) workspace.select([actor]);
    studio.attempt(() => directing.editCards(...given));
  };
  if (index < 0) return undefined;
  return {
    index,
    isSelected: directing.selected?.id === actor && directing.openCard === index,
    places: () => [...spans.map((each) => each?.from), endOf(spans)],
    open() {
      workspace.select([actor]);
      workspace.setMode("direct");
      workspace.change({ tab: "story" });
      story.choose([]);
      directing.change({ openCard: index });
    },
    move(before) {
      const to = Math.max(0, before - Number(before > index));
      edit("Move an order", (all) => moveItem(all, index, to));
      directing.change({ openCard: undefined });
    },
    setDuration: (duration, gesture) =>
      edit("Change an order", (all) => Object.assign(all[index] ?? {}, { duration }), gesture),
  };
}

/** Undefined for what a rule, a behaviour or the take has brought about. */
export function sourceOf(studio: Studio, { span }: Block): Source | undefined {
  const index = studio.story.indexOf(span);
  if (index >= 0) return inStory(studio, index);
  return span.card === undefined ? undefined : amongOwnOrders(studio, span);
}

/** Where a block goes whose start has been dragged by so many ticks, and the tick of that place. */
export function placeFor({ span, to }: Block, source: Source, by: number, pointer: number) {
  // A long block is put down by the pointer, and a short one by its leading edge.
  const edge = by < 0 ? span.from + by : to + by;
  const wanted = Math.abs(edge - pointer) < TICKS_PER_SECOND / 4 ? edge : pointer;
  const places = source
    .places()
    .flatMap((tick, before) => (tick === undefined ? [] : { tick, before }));
  return places.sort((a, b) => Math.abs(a.tick - wanted) - Math.abs(b.tick - wanted))[0];
}

export function durationAfter({ duration }: Block, ticks: number): number {
  const seconds = (duration?.seconds ?? 0) + ticks / TICKS_PER_SECOND;
  return Math.max(DURATION_STEP, rounded(seconds, DURATION_STEP));
}
