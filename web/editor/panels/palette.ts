// What can be put on the stage: click a tile to add it, or drag it to its place.
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { Type } from "lucide";
import type { Point } from "stickstage";
import { icon, moveFocus } from "../buttons.js";
import { distance, isInside, minus, outlineOf, plus, roundedPoint } from "../model/geometry.js";
import { type Json, objectsIn } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { type Drag, moving } from "../stage/drags.js";
import { propIcon } from "../stage/pictures.js";
import { portray } from "../stage/portraits.js";
import { boxOf, snapMove, standingBoxOf } from "../stage/snapping.js";
import { pixelOf } from "../stage/targets.js";
import { capitalised, spaced } from "../words/glossary.js";
import { IS_NARROW } from "./dock.js";
import { backdropTiles, dressingTiles } from "./dressing.js";

/** What a new thing is made from. */
interface Sample {
  name: string;
  sort: string;
  details: Json;
}

interface Tile extends Sample {
  picture: unknown;
}

const DRAG_SLACK = 6;
const LIFT_MS = 300;
const ICON_SIDE = 44;
const SPOT_SPACING = 0.5;
const ELBOW_ROOM = 0.5;
const LABEL_HEIGHT = 2.8;

const block = (details: Json, color = "#b4b0a5") =>
  propIcon({ color, shapes: [{ box: details.size, rotation_deg: details.rotation_deg }] });
const solid = (name: string, details: Json, color?: string) => ({
  name,
  sort: "solid",
  details,
  picture: block(details, color),
});

const LOOKS: Tile[] = [
  solid("grass", { size: [2, 1], look: "grass" }, "#7fbf5f"),
  solid("brick", { size: [1.2, 1.6], look: "brick" }, "#cd7f67"),
  solid("wood", { size: [2.4, 0.25], look: "wood" }, "#d3a46d"),
  solid("metal", { size: [1, 1], look: "metal" }, "#a4b0bd"),
];

const BUILDING: Tile[] = [
  solid("block", { size: [1, 1] }),
  solid("platform", { size: [2.4, 0.3] }),
  solid("wall", { size: [0.3, 2.4] }),
  solid("ramp", { size: [3, 0.2], rotation_deg: 20 }),
  {
    name: "zone",
    sort: "zone",
    details: { size: [1.6, 2] },
    picture: block({ size: [1.6, 2] }, "#2fa37a66"),
  },
  {
    name: "label",
    sort: "label",
    details: { text: "Hello" },
    picture: icon(Type),
  },
];

function figureTile(studio: Studio, figure: string | undefined): Tile {
  const { figures, world } = studio.document.playable;
  const draw = () => {
    const canvas = document.createElement("canvas");
    const whole = studio.catalogue.inherited("stickman", { figure });
    const height = Number(whole.height);
    const stickmen = [
      { id: "it", position: [0, 0], figure: figure ?? whole.figure ?? null, height },
    ];
    const scene = { world: { background: "transparent" }, figures: figures ?? null, stickmen };
    const framing = {
      center: [0, height * 0.58] as Point,
      pixelsPerMetre: ICON_SIDE / (height * 1.14),
    };
    portray(studio, canvas, { scene, ticks: 0, width: ICON_SIDE, height: ICON_SIDE, framing });
    return canvas;
  };
  const picture = guard([figure, JSON.stringify([figures, world])], draw);
  return { name: figure ?? "stickman", sort: "stickman", details: { figure }, picture };
}

function sceneryTile({ catalogue }: Studio, kind: string): Tile {
  const { shapes, color } = catalogue.inherited("scenery", { kind });
  // A glow would be a flat disc here.
  const picture = propIcon({ color, shapes: objectsIn(shapes).filter(({ soft }) => !soft) });
  return { name: kind, sort: "scenery", details: { kind }, picture };
}

function asThing({ catalogue }: Studio, { sort, details }: Sample, position: Point) {
  const whole = { ...catalogue.inherited(sort, details), ...details, position };
  return { id: "", sort, whole, outline: outlineOf(sort, whole) };
}

/** On the floor, as near the middle of the view as there is room. */
function freeSpot(studio: Studio, tile: Sample): Point {
  const { low, high } = standingBoxOf([asThing(studio, tile, [0, 0])]);
  // Scenery that stands has its origin at its foot; the rest hangs.
  const hangs = tile.sort === "label" || (tile.sort === "scenery" && low[1] < -0.1);
  const y = hangs ? LABEL_HEIGHT : -low[1];
  const middle = Math.round(studio.viewfinder.framing.center[0]);
  const others = studio.building.things.map((thing) => boxOf([thing]));
  const isFree = (x: number) =>
    others.every(
      (box) =>
        box.low[0] > x + high[0] + ELBOW_ROOM ||
        box.high[0] < x + low[0] - ELBOW_ROOM ||
        box.low[1] >= y + high[1] ||
        box.high[1] <= y + low[1],
    );
  const tries = Array.from(
    { length: 60 },
    (_, i) => middle + (i % 2 ? i + 1 : -i) * (SPOT_SPACING / 2),
  );
  return roundedPoint([tries.find(isFree) ?? middle, y]);
}

function add(studio: Studio, tile: Sample, position: Point, gesture?: symbol): void {
  const { building, workspace } = studio;
  building.add(tile.sort, building.named(tile.sort, tile.name, { ...tile.details, position }), {
    gesture,
  });
  if (!IS_NARROW.matches) workspace.change({ tab: "properties" });
}

export function placeNew(studio: Studio, sample: Sample, gesture?: symbol): void {
  studio.workspace.setMode("build");
  add(studio, sample, freeSpot(studio, sample), gesture);
  studio.viewfinder.reveal(boxOf(studio.building.selected));
}

/** The thing is on the stage from the moment that the pointer is, and gone if that leaves again. */
function carry(studio: Studio, tile: Tile, press: PointerEvent): void {
  const { document, player, surface, workspace } = studio;
  const button = press.currentTarget as HTMLElement;
  const listening = new AbortController();
  const gesture = Symbol();
  // A finger that rests on a tile lifts it. One that moves up or down at once scrolls the palette.
  const lifting = setTimeout(() => (button.dataset.lifted = ""), LIFT_MS);
  let drag: Drag | undefined;
  const takeBack = () => {
    drag?.end?.();
    document.cancelGesture(gesture);
    drag = undefined;
  };
  const move = (event: PointerEvent) => {
    if (distance([event.x, event.y], [press.x, press.y]) < DRAG_SLACK) return;
    button.dataset.carried = "";
    const pixel = pixelOf(studio, event);
    if (!isInside({ low: [0, 0], high: [surface.clientWidth, surface.clientHeight] }, pixel)) {
      return takeBack();
    }
    if (drag) return drag.move(pixel, event);
    workspace.setMode("build");
    const point = player.toWorld(pixel);
    const { low, high } = asThing(studio, tile, [0, 0]).outline;
    const held = minus(point, [0, (low[1] + high[1]) / 2]);
    const by = snapMove(studio, [asThing(studio, tile, held)], [0, 0], workspace.snaps);
    add(studio, tile, roundedPoint(plus(held, by)), gesture);
    drag = moving(studio, studio.building.selected, plus(point, by), gesture);
  };
  const end = ({ type }: Event) => {
    listening.abort();
    clearTimeout(lifting);
    delete button.dataset.lifted;
    if (type === "pointercancel") takeBack();
    drag?.end?.();
    if (drag) surface.focus({ preventScroll: true });
    // The click that follows a drag is no second request.
    setTimeout(() => delete button.dataset.carried);
  };
  if (press.isTrusted) button.setPointerCapture(press.pointerId);
  const { signal } = listening;
  button.addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel"]) button.addEventListener(type, end, { signal });
}

function holdLifted(event: Event): void {
  if ("lifted" in (event.currentTarget as HTMLElement).dataset) event.preventDefault();
}

function tileButton(studio: Studio, tile: Tile, index: number) {
  const place = ({ currentTarget }: Event) => {
    if ("carried" in (currentTarget as HTMLElement).dataset) return;
    placeNew(studio, tile);
  };
  return html`<button
    class="tile"
    tabindex=${index === 0 ? 0 : -1}
    aria-label="Add ${spaced(tile.name)}"
    @click=${place}
    @touchmove=${holdLifted}
    @contextmenu=${holdLifted}
    @pointerdown=${(event: PointerEvent) => event.button === 0 && carry(studio, tile, event)}
  >
    <span class="picture">${tile.picture}</span>
    <span class="name">${capitalised(spaced(tile.name))}</span>
  </button>`;
}

function group(studio: Studio, title: string, tiles: Tile[]) {
  return html`<h3>${title}</h3>
    <div class="tiles" role="toolbar" aria-label=${title} @keydown=${moveFocus}>
      ${tiles.map((tile, index) => tileButton(studio, tile, index))}
    </div>`;
}

function propTile({ catalogue }: Studio, kind: string): Tile {
  const picture = propIcon(catalogue.inherited("prop", { kind }));
  return { name: kind, sort: "prop", details: { kind }, picture };
}

/** The palette is several screens long. Each of these leads to the group with that title. */
const SHORTCUTS = {
  Cast: "Figures",
  Props: "Props",
  Sets: "Backdrops",
  Clothes: "Clothes",
  Own: "Your own",
};

function shortcuts() {
  const goTo = ({ target }: Event, title: string) => {
    const list = (target as Element).closest(".palette")!;
    const heading = list.querySelector(`[aria-label="${title}"]`)!.previousElementSibling!;
    heading.scrollIntoView({ block: "start" });
  };
  return html`<nav aria-label="Parts of the palette">
    ${Object.entries(SHORTCUTS).map(
      ([name, title]) =>
        html`<button aria-label="Go to ${name}" @click=${(event: Event) => goTo(event, title)}>
          ${name}
        </button>`,
    )}
  </nav>`;
}

export function palette(studio: Studio) {
  const { catalogue, document } = studio;
  const fromLibrary = (
    title: string,
    key: "figures" | "kinds" | "scenery_kinds",
    tile: (studio: Studio, name: string) => Tile,
    first: () => Tile[] = () => [],
  ) =>
    guard([JSON.stringify(document.scene[key])], () =>
      group(studio, title, [
        ...first(),
        ...catalogue.library(key).map(({ name }) => tile(studio, name)),
      ]),
    );
  return [
    shortcuts(),
    fromLibrary("Figures", "figures", figureTile, () => [figureTile(studio, undefined)]),
    group(studio, "Building", BUILDING),
    fromLibrary("Props", "kinds", propTile),
    backdropTiles(studio),
    group(studio, "Materials", LOOKS),
    fromLibrary("Scenery", "scenery_kinds", sceneryTile),
    dressingTiles(studio),
  ];
}
