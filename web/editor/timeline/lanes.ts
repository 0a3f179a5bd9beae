// The timeline's lanes, and the blocks in them, from the scout's report.
import { TICKS_PER_SECOND } from "stickstage";
import { objectsIn, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import type { Fall, Span } from "./report.js";

const MOST_FIGURES = 24;
const MOST_BLOCKS_A_LANE = 300;
const MOST_ROWS = 3;
const STAGE_LANES: Record<string, string> = { shot: "Shots", caption: "Captions", sound: "Sound" };

export interface Block {
  span: Span;
  to: number;
  /** Blocks that overlap lie in rows of their own. */
  row: number;
  /** Its command's `duration` in seconds, given or as it turned out, and the tick on which that is up. */
  duration?: { seconds: number; end: number };
}

export interface Lane {
  name: string;
  isFigure: boolean;
  rows: number;
  blocks: Block[];
  falls: Fall[];
}

/** A sound's command ends at once, and the sound plays on until it is over or stopped. */
function endOfSound(
  { catalogue, chronicle }: Studio,
  { order, from }: Span,
  ticks: number,
): number {
  const entries = [...catalogue.library("assets"), ...catalogue.library("sounds")];
  const seconds = Number(entries.find(({ name }) => name === order.name)?.duration ?? 0);
  const stops = ({ order: { type, name }, from: at }: Span) =>
    type === "stop_sound" && at >= from && (name ?? order.name) === order.name;
  const stop = chronicle.report.spans.find(stops);
  const stopped = stop ? stop.from + Number(stop.order.duration ?? 0) * TICKS_PER_SECOND : ticks;
  return Math.min(stopped, order.loop ? ticks : from + seconds * TICKS_PER_SECOND);
}

function blockOf(studio: Studio, span: Span, later: Span[], ticks: number): Block {
  const { catalogue } = studio;
  const { order, from, to: end = ticks, line, card } = span;
  if (order.type === "sound") return { span, to: endOfSound(studio, span, ticks), row: 0 };
  const field = catalogue
    .member("command", order.type)
    ?.fields.find(({ name }) => name === "duration");
  const given = order.duration ?? field?.default ?? (end - from) / TICKS_PER_SECOND;
  const seconds = field && typeof given === "number" ? given : 0;
  // Such as a shake, which ends at once and goes on by itself.
  const lasting = end - from > 1 || span.reason ? end : from + seconds * TICKS_PER_SECOND;
  const to = order.type === "shot" ? (later[0]?.from ?? ticks) : lasting;
  const isEditable = seconds > 0 && (line ?? card) !== undefined;
  return { span, to, row: 0, duration: isEditable ? { seconds, end: lasting } : undefined };
}

function laneOf(
  studio: Studio,
  name: string,
  spans: Span[],
  ticks: number,
  isFigure: boolean,
): Lane {
  const ends: number[] = [];
  const shown = spans.slice(0, MOST_BLOCKS_A_LANE);
  const blocks = shown.map((span, index) => {
    const block = blockOf(studio, span, shown.slice(index + 1), ticks);
    const free = ends.findIndex((end) => end <= span.from + 1);
    block.row = free >= 0 ? free : Math.min(ends.length, MOST_ROWS - 1);
    ends[block.row] = block.to;
    return block;
  });
  const isIts = ({ actor, from }: Fall) => isFigure && actor === name && from < ticks;
  const falls = studio.chronicle.report.falls.filter(isIts);
  return { name, isFigure, rows: Math.max(1, ends.length), blocks, falls };
}

/** Shots, the figures, and then captions, sound and the stage's other commands, where there are any. */
export function lanesOf(studio: Studio, ticks: number): Lane[] {
  const { chronicle, document } = studio;
  const spans = chronicle.report.spans
    .filter(({ from, order }) => from < ticks && order.type !== "join")
    .sort((a, b) => a.from - b.from);
  const cast = objectsIn(document.scene.stickmen).map(({ id }) => textOf(id));
  const actors = new Set([...cast, ...spans.map(({ actor }) => actor)]);
  actors.delete("stage");
  const figure = (id: string) =>
    laneOf(
      studio,
      id,
      spans.filter(({ actor }) => actor === id),
      ticks,
      true,
    );
  const stage = (name: string) => {
    const own = spans.filter(
      ({ actor, order, line }) =>
        actor === "stage" && line !== undefined && (STAGE_LANES[order.type] ?? "Stage") === name,
    );
    return own.length > 0 ? [laneOf(studio, name, own, ticks, false)] : [];
  };
  return [
    ...stage("Shots"),
    ...[...actors].slice(0, MOST_FIGURES).map(figure),
    ...["Captions", "Sound", "Stage"].flatMap(stage),
  ];
}
