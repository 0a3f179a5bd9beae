// The orders that fit a target. The catalogue says which sorts each command takes, and the tables
// here say when it makes sense; a command that they do not list is offered for all that it takes.
import type { Command, PropState } from "stickstage";
import { capitalised, spaced } from "../words/glossary.js";
import type { Entry } from "./catalogue.js";
import { type Json, textOf } from "./json.js";
import type { Studio } from "./studio.js";
import type { Target } from "./workspace.js";

export interface Offer {
  label: string;
  order: Command;
}

interface Situation {
  /** "spot" where no thing was hit. */
  sort: string;
  thing: Json;
  hasProp: boolean;
  /** Whether the selected figure will be carrying another. */
  hasLoad: boolean;
  /** Whether the target is a figure that is off its feet. */
  isDown: boolean;
  /** Whether the target is in the selected figure's hand. */
  isOwn: boolean;
  isInTheAir: boolean;
}

const AIR_HEIGHT = 0.6;

/** In the order in which they are offered: the label, and when it fits. */
const FITS: Record<string, [string, (it: Situation) => unknown]> = {
  sit_on: ["Sit on", (it) => it.thing.seat ?? it.thing.seats],
  place_prop: ["Place on", (it) => it.hasProp && (it.thing.surface || isGround(it))],
  give_prop: ["Give to", (it) => it.hasProp && it.sort === "stickman"],
  pick_up_prop: ["Pick up", (it) => it.thing.grabbable !== false && isLoose(it.thing)],
  help_up: ["Help up", (it) => it.isDown && !it.hasLoad],
  walk_to: ["Walk to", () => true],
  greet: ["Greet", (it) => !it.isDown && !it.hasLoad],
  attack: ["Attack", (it) => !it.hasLoad],
  lift: ["Lift", (it) => !it.hasProp && !it.hasLoad],
  throw_figure: ["Throw them at", (it) => it.hasLoad],
  push_prop: ["Push", (it) => isGround(it) || isLoad(it.thing)],
  pull_prop: ["Pull", (it) => isGround(it) || isLoad(it.thing)],
  throw_prop: ["Throw at", (it) => it.hasProp],
  swing_prop: ["Swing at", (it) => it.hasProp && (it.sort === "stickman" || it.sort === "prop")],
  catch_prop: [
    "Catch",
    (it) =>
      it.thing.grabbable !== false && isLoose(it.thing) && !it.thing.seat && !it.thing.surface,
  ],
  jump: ["Jump to", (it) => it.sort === "spot" || it.sort === "solid"],
  fire_rope: [
    "Fire rope at",
    (it) => !/^(zone|label|scenery)$/.test(it.sort) && (it.sort !== "spot" || it.isInTheAir),
  ],
  look_at: ["Look at", () => true],
  track: ["Point at", (it) => it.sort !== "spot" || it.isInTheAir],
  face: ["Face", () => true],
};
/** On a solid these mean the spot that was clicked, not its middle. */
const BY_THE_SPOT = new Set([
  "walk_to",
  "jump",
  "place_prop",
  "fire_rope",
  "throw_prop",
  "throw_figure",
]);
const ON_TOP = new Set(["walk_to", "jump", "place_prop"]);

/** The way that a prop goes, as seen by whoever moves it: 1 is away. */
const HAULS: Record<string, number> = { push_prop: 1, pull_prop: -1 };
const HAUL_METRES = 2;
/** In kg. Anything lighter is simply picked up. */
const LIGHTEST_LOAD = 2;

const isLoose = (thing: Json) => !thing.pivot && !thing.fixed;
const isLoad = (thing: Json) => isLoose(thing) && Number(thing.mass) >= LIGHTEST_LOAD;

/** A haul needs two targets: a prop goes a little way, and a spot gets the nearest load. */
function haulFor({ building, directing, state }: Studio, type: string, target: Target) {
  const from = directing.selected?.position[0] ?? 0;
  const away = ({ position }: PropState) => position[0] - from;
  const clicked = state.props.find(({ id }) => id === target.id);
  const [nearest] = state.props
    .filter(({ id }) => isLoad(building.thing(id)?.whole ?? {}))
    .sort((a, b) => Math.abs(away(a)) - Math.abs(away(b)));
  const load = clicked ?? nearest;
  if (!load) return undefined;
  const way = (HAULS[type] ?? 1) * (away(load) < 0 ? -1 : 1);
  const x = clicked ? load.position[0] + way * HAUL_METRES : target.point[0];
  return { type, target_prop_id: load.id, target_position: Number(x.toFixed(2)) };
}

function isGround({ sort, isInTheAir }: Situation): boolean {
  return sort === "solid" || (sort === "spot" && !isInTheAir);
}

export function verbOf(type: string): string {
  return FITS[type]?.[0] ?? capitalised(spaced(type).replace(/ prop$/, ""));
}

export function targetFields({ fields }: Entry) {
  return {
    byId: fields.find(({ type }) => type === "reference"),
    byPoint: fields.find(({ name }) => name === "target_position"),
  };
}

/** `top` is where one would stand, for a spot on a solid or above the floor. */
export function orderFor(studio: Studio, entry: Entry, target: Target, top: unknown) {
  const { byId, byPoint } = targetFields(entry);
  const { name: type } = entry;
  if (type in HAULS) return haulFor(studio, type, target);
  const sort = target.id === undefined ? "spot" : studio.building.sortOf(target.id);
  const prefersSpot = byPoint && sort === "solid" && BY_THE_SPOT.has(type);
  if (byId?.accepts?.includes(sort) && !prefersSpot) return { type, [byId.name]: target.id };
  if (!byPoint || (sort !== "spot" && sort !== "solid")) return undefined;
  const isBareX = typeof top === "number";
  const standing = isBareX && byPoint.type !== "place" ? [top, 0] : top;
  return { type, [byPoint.name]: ON_TOP.has(type) ? standing : target.point };
}

function ownOffers({ directing }: Studio): Offer[] {
  const man = directing.selected;
  const offer = (label: string, type: string, fits: unknown, details: Json = {}) =>
    fits ? [{ label, order: { type, ...details } }] : [];
  return [
    ...offer("Stand up", "stand_up", man?.seat),
    ...offer("Reel in", "reel", man?.rope, { direction: "in" }),
    ...offer("Reel out", "reel", man?.rope, { direction: "out" }),
    ...offer("Let go of the rope", "release_rope", man?.rope),
    ...offer("Drop", "drop_prop", directing.hasProp),
    ...offer("Put down", "put_down", directing.load),
    ...offer("Wave", "play", true, { clip: "wave" }),
    ...offer("Jump", "jump", true),
    ...offer("Block", "block", true),
    ...offer("Dodge", "dodge", true),
    ...offer("Get up", "recover", directing.isDown),
    ...offer("Ragdoll", "ragdoll", !directing.isDown),
  ];
}

export function offersFor(studio: Studio, target: Target, top: unknown): Offer[] {
  const { building, catalogue, directing } = studio;
  const { id } = target;
  const it: Situation = {
    sort: id === undefined ? "spot" : building.sortOf(id),
    thing: building.thing(id)?.whole ?? {},
    hasProp: directing.hasProp,
    hasLoad: directing.load !== undefined,
    isDown: studio.state.stickmen.some((man) => man.id === id && man.state !== "animated"),
    isOwn:
      id !== undefined &&
      [directing.selected?.id, directing.load, ...directing.carried].includes(id),
    isInTheAir: id === undefined && target.point[1] > AIR_HEIGHT,
  };
  if (it.isOwn) return ownOffers(studio).filter((o) => catalogue.member("command", o.order.type));
  const rank = ({ name }: Entry) => Object.keys(FITS).indexOf(name) + 1 || Infinity;
  return catalogue
    .members("command")
    .filter(({ actor, name }) => actor === "stickman" && (FITS[name]?.[1](it) ?? !FITS[name]))
    .sort((a, b) => rank(a) - rank(b) || 0)
    .flatMap((entry) => {
      const order = orderFor(studio, entry, target, top);
      const verb = verbOf(entry.name);
      const label = id ? `${verb} ${id}` : `${verb.replace(/ (to|at|on)$/, "")} here`;
      if (!order) return [];
      if (entry.name in HAULS && it.sort !== "prop") {
        return [{ label: `${verb} ${textOf((order as Json).target_prop_id)} here`, order }];
      }
      if (entry.name === "attack" && it.sort === "stickman") {
        return [
          { label, order },
          { label: `Knock down ${id}`, order: { ...order, power: "heavy" } },
        ];
      }
      const crawl = { label: "Crawl here", order: { ...order, gait: "crawl" } };
      return [{ label, order }, ...(entry.name === "walk_to" && !id ? [crawl] : [])];
    });
}
