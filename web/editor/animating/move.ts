// Edits to a move, which is an ordinary clip. Each returns a new one.
import type { Point } from "stickstage";
import type { Named } from "../model/catalogue.js";
import { clamp, minus, plus, pointOf, rounded, roundedPoint, turned } from "../model/geometry.js";
import { copyOf, isSame, type Json, objectsIn, textOf } from "../model/json.js";

export type Key = Json & { at: number };
export type Move = Json & { keys: Key[] };

export const TIME_STEP = 0.02;
const SHORTEST_GAP = 0.06;
const USUAL_GAP = 0.3;
const LOOPS = 3;
const WAY_BACK_SECONDS = 0.4;
const TORSO = 0.54;
/** What the engine takes for a channel that no key has given yet. */
const REST: Json = {
  pelvis: [0, 0.889],
  lean_deg: 0,
  hand_l: [-0.1, 0.79],
  hand_r: [0.16, 0.81],
  foot_l: [0.11, 0],
  foot_r: [-0.11, 0],
  look: 1,
};
/** A key says these for itself alone. */
const PASSING = ["strike", "face", "note"];

/** Its hands are apart, so that each can be taken hold of. */
export const FIRST_MOVE: Move = {
  keys: [{ at: 0.4, hand_l: [-0.33, 0.95], hand_r: [0.42, 1.05] }],
};

export const isGesture = ({ profile = "gesture" }: Move) => profile === "gesture";
const isCycle = (move: Move) => !isGesture(move) && move.profile !== "rise";
const lastTime = ({ keys }: Move) => keys.at(-1)?.at ?? 0;
const inTime = (seconds: number) => rounded(seconds, 0.001);
const without = (key: Json, names: string[]) =>
  Object.fromEntries(Object.entries(key).filter(([name]) => !names.includes(name)));
const poseOf = (key: Json) => without(key, ["at", ...PASSING]);

function neckOf({ pelvis = REST.pelvis, lean_deg = 0 }: Json): Point {
  return plus(pointOf(pelvis), turned([0, TORSO], -Number(lean_deg)));
}

/** With every key saying all that it takes from a named pose or from the key before. */
export function spelledOut(clip: Json, poses: Named[]): Move {
  const keys: Key[] = [];
  for (const { pose, ...own } of objectsIn(clip.keys)) {
    const given = { ...poses.find(({ name }) => name === pose), name: undefined, ...own };
    const before = keys.at(-1) ?? {};
    const follow = "lean_deg" in given ? ["head_deg", "bend_deg"] : [];
    const key: Json = { ...without(poseOf(before), follow), ...given };
    for (const hand of ["hand_l", "hand_r"].filter((each) => each in before && !(each in given)))
      key[hand] = roundedPoint(plus(pointOf(key[hand]), minus(neckOf(key), neckOf(before))));
    keys.push(copyOf({ at: 0, ...key }));
  }
  return copyOf({ ...clip, name: undefined, keys });
}

/** The stretch that repeats stays with its keys, and the whole keeps its pace. */
function withTimes(move: Move, times: number[]): Move {
  const keys = move.keys.map((key, index) => ({ ...key, at: inTime(times[index]!) }));
  const nearest = (time: number) =>
    move.keys.reduce(
      (best, { at }, i) => (Math.abs(at - time) < Math.abs(move.keys[best]!.at - time) ? i : best),
      0,
    );
  const [old, repeat] = [
    pointOf(move.repeat),
    pointOf(move.repeat).map((time) => keys[nearest(time)]!.at),
  ];
  const cycles = move.repeat
    ? Math.max(
        0,
        Math.round(
          (Number(move.duration ?? 0) - lastTime(move) - WAY_BACK_SECONDS) / (old[1] - old[0]),
        ),
      )
    : 0;
  const longer =
    lastTime({ keys }) - lastTime(move) + cycles * (repeat[1]! - repeat[0]! - (old[1] - old[0]));
  const duration = move.duration
    ? Math.max(0.1, inTime(Number(move.duration) + longer))
    : undefined;
  return copyOf({ ...move, keys, duration, repeat: move.repeat ? repeat : undefined });
}

/** No farther than its neighbours. */
export function retimed(move: Move, index: number, at: number): Move {
  const times = move.keys.map((key) => key.at);
  const [least, most] = [
    (times[index - 1] ?? -Infinity) + SHORTEST_GAP,
    (times[index + 1] ?? 60) - SHORTEST_GAP,
  ];
  if (least > most) return move;
  return withTimes(
    move,
    times.with(index, clamp(rounded(at, TIME_STEP), Math.max(0, least), most)),
  );
}

/** No faster than leaves a loop its shortest length. */
export function stretched(move: Move, factor: number): Move {
  const [from, to] = pointOf(move.repeat);
  const least = move.repeat ? Math.min(1, SHORTEST_GAP / (to - from)) : 0;
  return withTimes(
    move,
    move.keys.map(({ at }) => at * Math.max(factor, least)),
  );
}

/** The key that closes a loop, or opens it, where that is another one in the same pose. */
function twinOf({ keys, repeat }: Move, index: number): number {
  const ends = repeat ? pointOf(repeat).map((time) => keys.findIndex(({ at }) => at === time)) : [];
  const twin = ends.includes(index) ? ends[1 - ends.indexOf(index)]! : -1;
  return keys[twin] && isSame(poseOf(keys[twin]), poseOf(keys[index]!)) ? twin : -1;
}

/** The other keys stay as they look: none takes the change from the key before it. */
export function withKey(move: Move, index: number, changes: Json): Move {
  const twin = twinOf(move, index);
  const keys = move.keys.map((key, i) => {
    if (i === index) return { ...key, ...changes };
    if (i === twin) return { ...key, ...poseOf(changes) };
    const fresh = Object.keys(changes).filter((name) => changes[name] != null && key[name] == null);
    // Where the lean is given, the head and the spine follow it.
    const names = fresh.map((name) => (/^(head|bend)_deg$/.test(name) ? "lean_deg" : name));
    return { ...Object.fromEntries(names.map((name) => [name, REST[name]])), ...key };
  });
  return copyOf({ ...move, keys });
}

/** A copy of a key, after it. Later keys make room. */
export function withKeyAfter(move: Move, index: number): Move {
  const key = move.keys[index]!;
  const keys = move.keys.toSpliced(index + 1, 0, { at: key.at, ...poseOf(key) });
  return withTimes(
    { ...move, keys },
    keys.map(({ at }, i) => at + (i > index ? USUAL_GAP : 0)),
  );
}

export function withoutKey(move: Move, index: number): Move {
  const keys = move.keys.toSpliced(index, 1);
  const endsLoop = move.repeat && pointOf(move.repeat).includes(move.keys[index]!.at);
  const hasOwnPace = isCycle(move) || (move.repeat && !endsLoop);
  return copyOf({
    ...move,
    keys,
    repeat: endsLoop ? undefined : move.repeat,
    duration: hasOwnPace ? move.duration : undefined,
  });
}

/** Left and right trade places. Seen from the front, each also crosses the body. */
function mirroredKey(key: Key, isFrontal: boolean): Key {
  const other = (name: string) => name.replace(/_[lr]$/, (side) => (side === "_l" ? "_r" : "_l"));
  const entries = Object.entries(key).map(([name, value]): [string, unknown] => {
    if (!isFrontal || !name.startsWith("hand"))
      return [other(name), name === "strike" ? other(textOf(value)) : value];
    const [x, y] = pointOf(value);
    return [other(name), roundedPoint([2 * neckOf(key)[0] - x, y])];
  });
  return Object.fromEntries(entries) as Key;
}

export function mirrored(move: Move, index?: number): Move {
  const isFrontal = move.keys.some(({ frontal }) => frontal);
  if (index === undefined)
    return { ...move, keys: move.keys.map((key) => mirroredKey(key, isFrontal)) };
  const key = move.keys[index]!;
  const sided = Object.keys(key).filter((name) => /_[lr]$/.test(name));
  const atRest = Object.fromEntries(sided.map((name) => [name, REST[name]]));
  return withKey(move, index, { ...atRest, ...without(mirroredKey(key, isFrontal), ["at"]) });
}

/** A loop comes back to its first pose, and is played a few times unless `play` says for how long. */
export function looped(move: Move, isOn: boolean): Move {
  const [first, last] = [move.keys[0]!, move.keys.at(-1)!];
  if (!isOn) return copyOf({ ...move, repeat: undefined, duration: undefined });
  const isClosed = first !== last && isSame(poseOf(first), poseOf(last));
  const keys = isClosed ? move.keys : [...move.keys, { ...first, at: inTime(last.at + USUAL_GAP) }];
  const repeat = [first.at, lastTime({ keys })];
  return {
    ...move,
    keys,
    repeat,
    duration: inTime(first.at + LOOPS * (repeat[1]! - first.at) + WAY_BACK_SECONDS),
  };
}
