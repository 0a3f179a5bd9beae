// The properties of one thing or of several, as a form shows and changes them.
import type { Thing } from "./building.js";
import type { Catalogue, Field } from "./catalogue.js";
import { boxAround, outlineOf, plus, pointOf, roundedPoint, stageCorners } from "./geometry.js";
import { isSame, type Json, partsOf } from "./json.js";

/** What is measured on a prop's shapes, and makes no sense on another's. */
const GEOMETRY = ["shapes", "seat_shapes", "seat", "seats", "grip", "use_grip"];

export interface Shared {
  /** What the form holds. Of a point, a part on which they differ is null. */
  values: Json;
  /** What they all have where they say nothing. */
  inherited: Json;
  /** The fields for which no one value or default is true of them all. */
  mixed: Set<string>;
}

const agree = (values: unknown[]) => values.every((value) => isSame(value, values[0]));

export function sharedBy(catalogue: Catalogue, things: Thing[], fields: Field[]): Shared {
  const shared: Shared = { values: {}, inherited: {}, mixed: new Set() };
  const heritages = things.map(({ sort, written }) => catalogue.inherited(sort, written));
  for (const { name, type } of fields) {
    const written = things.map((thing) => thing.written[name]);
    const whole = things.map((thing) => thing.whole[name]);
    const inherited = heritages.map((each) => each[name]);
    const part = (axis: 0 | 1) => {
      const parts = whole.map((point) => partsOf(point)[axis]);
      return agree(parts) ? parts[0] : null;
    };
    if (!agree(whole)) shared.values[name] = type === "point" ? [part(0), part(1)] : undefined;
    else shared.values[name] = agree(written) && agree(inherited) ? written[0] : whole[0];
    if (agree(whole) && agree(inherited)) shared.inherited[name] = inherited[0];
    else shared.mixed.add(name);
  }
  return shared;
}

/** A prop of another kind has that kind's shapes, and stands where the old one did. */
function asKind(catalogue: Catalogue, { sort, written, outline }: Thing, kind: unknown): Json {
  const keys = catalogue.inherited(sort, written).pivot ? [...GEOMETRY, "pivot"] : GEOMETRY;
  const dropped = Object.fromEntries(keys.map((key) => [key, undefined]));
  const { shapes } = catalogue.inherited(sort, { kind });
  const bottoms = [outline, outlineOf(sort, { ...written, shapes })].map(
    (each) => boxAround(stageCorners(each)).low[1],
  );
  const rise = (bottoms[0] ?? 0) - (bottoms[1] ?? 0);
  return { ...dropped, position: roundedPoint(plus(outline.origin, [0, rise])) };
}

/** The keys to set on one of the things, for a change in their form. */
export function changesFor(catalogue: Catalogue, thing: Thing, changes: Json): Json {
  const own = { ...changes };
  for (const [name, value] of Object.entries(changes)) {
    if (!Array.isArray(value) || !value.includes(null)) continue;
    own[name] = pointOf(thing.whole[name]).map((part, axis): unknown => value[axis] ?? part);
  }
  const isRecast = thing.sort === "prop" && changes.kind && changes.kind !== thing.written.kind;
  return isRecast ? { ...asKind(catalogue, thing, changes.kind), ...own } : own;
}
