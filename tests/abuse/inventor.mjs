// Makes up commands and scenes from the catalogue alone, so that a new row needs no edit here.
// Most of what it makes is sound; the stage refuses the rest.

const DEEPEST = 4;
const NAMES = ["n", "m", "go"];
const TEXTS = ["", "Hi", "{n} and {nothing}", "劇場 🎭 שלום"];
const LONG_TEXTS = ["word ".repeat(400), "W".repeat(2000), "\n".repeat(99), "{n}".repeat(600)];
// Where a number usually falls, by its unit, if it has no default to scatter about.
const USUAL = { m: [0, 3], "m/s": [-9, 9], s: [0, 2], deg: [-180, 180] };
const named = (rows, name) => rows.find((row) => row.name === name);

export class Inventor {
  /** By sort, the ids that have been given out. Some have been removed since. */
  ids = {};
  /** The chance that a number is at an end of its range, or 0. */
  #wildness;
  #dice;
  #catalogue;
  #depth = 0;
  #serial = 0;
  #standIns = [];

  constructor(catalogue, dice, wildness) {
    this.#catalogue = catalogue;
    this.#dice = dice;
    this.#wildness = wildness;
  }

  #number({ min = -1e9, max = 1e9, unit, default: usual }) {
    const dice = this.#dice;
    const within = (number) => Math.min(Math.max(number, min), max);
    if (dice.chance(this.#wildness))
      return within(dice.pick([min, max, 0, dice.between(min, max)]));
    if (this.#standIns.length && dice.chance(0.05)) return `$${dice.pick(NAMES)}`;
    if (usual > 0) return within(dice.between(usual / 2, usual * 2));
    const [low, high] = USUAL[unit] ?? [-3, 3];
    return within(dice.between(Math.max(low, min), Math.min(high, max)));
  }

  #point(field) {
    const dice = this.#dice;
    if (dice.chance(this.#wildness) || field.unit !== "m" || field.min >= 0) {
      return [this.#number(field), this.#number(field)];
    }
    const isOnStage = field.max === this.#catalogue.limits.metres_from_origin;
    if (!isOnStage) return [dice.between(-0.6, 0.6), dice.between(-0.6, 0.6)];
    return [dice.between(-4, 4), dice.pick([0, dice.between(0, 1), dice.between(-0.5, 4)])];
  }

  #idOf(sort) {
    if (sort === "group") {
      const kind = this.#dice.pick(this.#catalogue.kinds).name;
      return this.#dice.pick([`kind:${kind}`, `tag:${this.#dice.pick(NAMES)}`]);
    }
    return named(this.#catalogue.objects, sort)?.fields.some(({ type }) => type === "id")
      ? this.#dice.pick(this.ids[sort] ?? [])
      : sort;
  }

  #reference({ accepts }) {
    if (this.#standIns.length && this.#dice.chance(0.2)) return this.#dice.pick(this.#standIns);
    // The first sorts are the ones that move.
    const sorts = this.#dice.chance(0.5) ? accepts.slice(0, 2) : accepts;
    return this.#idOf(this.#dice.pick(sorts)) ?? this.#idOf(accepts[0]);
  }

  #newId(sort) {
    const id = `${sort}${++this.#serial}`;
    (this.ids[sort] ??= []).push(id);
    return id;
  }

  #member({ of, family }) {
    if (of) return this.object(of);
    if (family === "command") return this.command();
    const row = this.#dice.pick(this.#catalogue[`${family}s`]);
    const fields = [...row.fields, ...(this.#catalogue[`${family}_fields`] ?? [])];
    return { type: row.name, ...this.#fill(row.name, fields, family === "trigger" ? 0.15 : 0.5) };
  }

  #value(field, owner) {
    const dice = this.#dice;
    const oneOf = (shelf) => dice.pick(this.#catalogue[shelf]).name;
    const makers = {
      number: () => this.#number(field),
      integer: () => dice.pick([field.min, field.min + 1, field.max]),
      flag: () => dice.chance(0.5),
      choice: () => dice.pick(field.choices),
      text: () => dice.pick(dice.chance(this.#wildness) ? LONG_TEXTS : TEXTS),
      name: () => dice.pick(NAMES),
      names: () => [dice.pick(NAMES)],
      id: () => this.#newId(owner),
      reference: () =>
        field.several && dice.chance(0.3)
          ? dice.several(0, 3, () => this.#reference(field))
          : this.#reference(field),
      kind: () => oneOf("kinds"),
      pose: () => oneOf("poses"),
      clip: () => oneOf(dice.pick(["clips", "poses"])),
      figure: () => oneOf("figures"),
      entry: () => dice.pick(this.#catalogue[field.shelf])?.name ?? dice.pick(NAMES),
      key: () => dice.pick(["a", "Space"]),
      color: () => dice.pick(["#d33", "#00000000", "teal"]),
      point: () => this.#point(field),
      place: () => (dice.chance(0.3) ? this.#point(field)[0] : this.#point(field)),
      points: () => dice.several(3, 4, () => this.#point(field)),
      value: () => dice.pick([0, 1, -2.5, 1e9, 1e308, "text", true, "$n"]),
      variables: () => ({ n: 1, m: 0.5 }),
      object: () => this.#member(field),
      list: () => dice.several(1, 3, () => this.#member(field)),
      map: () => ({
        [dice.pick(this.#catalogue[field.name])?.name ?? dice.pick(NAMES)]: this.#member(field),
      }),
      script: () => dice.several(1, 3, () => scriptLine(this.command())),
    };
    if (!makers[field.type]) throw new Error(`the inventor cannot make a ${field.type}`);
    this.#depth++;
    const made = makers[field.type]();
    this.#depth--;
    return made;
  }

  /** A field and its alternatives make one choice, which is nearly always taken. */
  #fill(owner, fields, fullness) {
    const slots = [];
    for (const field of fields) {
      if (field.alternative) slots.at(-1).push(field);
      else slots.push([field]);
    }
    const made = {};
    for (const slot of slots) {
      const field = this.#dice.pick(slot);
      const isNested = field.family || field.type === "script";
      const isUsual =
        slot.length > 1 ||
        field.name === "kind" ||
        field.name === "position" ||
        field.name === "then";
      const chance = isNested && this.#depth >= DEEPEST ? 0 : isUsual ? 0.9 : fullness;
      if (field.required || this.#dice.chance(chance)) made[field.name] = this.#value(field, owner);
    }
    return made;
  }

  /** `set` and `animate` are the commands whose fields depend on each other. */
  change(target_id, sort) {
    const fields = named(this.#catalogue.objects, sort).fields.filter(({ changes }) => changes);
    const field = this.#dice.pick(fields) ?? { name: "id", type: "name" };
    const value = this.#dice.chance(0.1) ? null : this.#value(field, sort);
    return { type: "set", target_id, property: field.name, value };
  }

  object(sort) {
    const outer = this.#standIns;
    if (sort === "rule") this.#standIns = ["$source", "$target", "$spawned"];
    const { fields } = named(this.#catalogue.objects, sort);
    const made = this.#fill(sort, fields, 0.1 + this.#wildness);
    if (sort === "rule") made.id = this.#dice.pick(NAMES);
    this.#standIns = outer;
    return made;
  }

  /** Left out, `type` is any. */
  command(type = this.#dice.pick(this.#catalogue.commands).name) {
    const dice = this.#dice;
    const row = named(this.#catalogue.commands, type);
    const acts = row.actor === "stickman" || (row.actor === "optional" && dice.chance(0.5));
    if (type === "set" || type === "animate") {
      const sort = dice.pick(row.fields[0].accepts);
      return {
        ...this.change(this.#idOf(sort), sort),
        type,
        ...this.#fill(type, row.fields.slice(3), 0.5),
      };
    }
    return {
      ...(acts && { actor: this.#reference({ accepts: ["stickman"] }) }),
      type,
      ...this.#fill(type, row.fields, 0.25),
      ...(dice.chance(0.15) && { parallel: true }),
      ...(acts && dice.chance(0.3) && { mode: "now" }),
    };
  }

  get #sceneLists() {
    return named(this.#catalogue.objects, "scene").fields.filter(
      ({ type, max }) => type === "list" && max,
    );
  }

  /** Has what it makes next refer to this scene's things. */
  meet(scene) {
    for (const { name, of } of this.#sceneLists)
      this.ids[of] = (scene[name] ?? []).map(({ id }) => id);
  }

  /** Adds to `start` one part at a time, and keeps those for which `isSound(scene)` holds. */
  scene(start, isSound) {
    const dice = this.#dice;
    let scene = {
      ...start,
      seed: dice.whole(0, 1000),
      variables: { n: 1, m: 0.5, ...start.variables },
    };
    const offer = (key, make) => {
      const ids = structuredClone(this.ids);
      const draft = { ...scene, [key]: make() };
      if (isSound(draft)) scene = draft;
      else this.ids = ids;
    };
    const { fields } = named(this.#catalogue.objects, "scene");
    this.meet(start);
    for (const field of this.#sceneLists) {
      const count = ["stickman", "prop"].includes(field.of) ? dice.whole(2, 6) : dice.whole(0, 3);
      for (let i = start[field.name]?.length ?? 0; i < count; i++) {
        offer(field.name, () => [...(scene[field.name] ?? []), this.object(field.of)]);
      }
    }
    for (const field of fields.filter(({ type }) => ["object", "map", "script"].includes(type))) {
      if (!start[field.name] && dice.chance(0.4))
        offer(field.name, () => this.#value(field, "scene"));
    }
    return scene;
  }
}

export function scriptLine({ actor = "stage", type, parallel, ...fields }) {
  const words = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
  return `${actor}: ${type}${words.join("")}${parallel ? " &" : ""}`;
}
