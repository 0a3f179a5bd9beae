export type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objectsIn(value: unknown): Json[] {
  return listOf(value).filter(isObject);
}

/** Every object within a value, however deep. */
export function* everyObject(value: unknown): Generator<Json> {
  if (isObject(value)) yield value;
  if (typeof value !== "object" || value === null) return;
  for (const member of Object.values(value)) yield* everyObject(member);
}

/** A deep copy without the keys that are undefined. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** A scalar as text; anything else is empty. */
export function textOf(value: unknown): string {
  const isScalar = typeof value === "string" || typeof value === "number";
  return isScalar || typeof value === "boolean" ? String(value) : "";
}

/** The x and y of a point in any of its spellings. A bare x has no y. */
export function partsOf(point: unknown): [unknown, unknown] {
  if (Array.isArray(point)) return [point[0], point[1]];
  return isObject(point) ? [point.x, point.y] : [point, undefined];
}

export function moveItem(list: unknown[], from: number, to: number): void {
  list.splice(to, 0, ...list.splice(from, 1));
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The keys of a path such as "rules[2].when". */
export function keysOf(path: string): string[] {
  return path.match(/[^.[\]]+/g) ?? [];
}

export function isWithin(path: string, outer: string): boolean {
  return path.startsWith(outer) && (!outer || !/^\w/.test(path.slice(outer.length)));
}

export function valueAt(root: unknown, path: string): unknown {
  return keysOf(path).reduce<unknown>((holder, key) => (holder as Json | undefined)?.[key], root);
}

/** The list under a key, which is made if it is missing. */
export function listAt(owner: Json, key: string): Json[] {
  return (owner[key] ??= []) as Json[];
}

/** Leaves out a list or an object that has nothing in it. */
export function dropIfEmpty(owner: Json, key: string): void {
  if (Object.keys(owner[key] ?? {}).length === 0) delete owner[key];
}

/** `stem`, or the first of stem2, stem3… that is free. The engine's own ids have an underscore. */
export function freeName(stem: string, taken: Iterable<string>): string {
  const used = new Set([...taken].map((name) => name.toLowerCase()));
  let name = stem;
  for (let n = 2; used.has(name.toLowerCase()); n++) name = stem.replace(/_?\d+$/, "") + n;
  return name;
}
