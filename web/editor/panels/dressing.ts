// The palette's tiles that change what is already there: the backdrop and clothes.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Point } from "stickstage";
import { moveFocus } from "../buttons.js";
import type { Thing } from "../model/building.js";
import { copyOf, isObject, type Json, listOf, valueAt } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { portrayInTurn, type Sitting } from "../stage/portraits.js";
import { capitalised, spaced } from "../words/glossary.js";

interface Choice {
  name: string;
  label: string;
  picture: unknown;
  isChosen?: boolean;
  choose: () => void;
}

const SIDE = 44;
const WORN_ON_THE_HEAD = /hat|cap$|hair|beanie|crown|headband|ponytail|bun|beard|glasses/;

/** It is drawn again only when `source` is another. */
function picture(studio: Studio, source: unknown[], sitting: Omit<Sitting, "ticks">) {
  return guard(source, () =>
    portrayInTurn(studio, { ...sitting, scene: copyOf(sitting.scene), ticks: 0 }),
  );
}

function backdrop(studio: Studio, name: string | undefined): Choice {
  const { backdrops, scenery_kinds, assets } = studio.document.playable;
  const scene = { world: { backdrop: name }, backdrops, scenery_kinds, assets };
  const framing = { center: [0, 1.9] as Point, pixelsPerMetre: SIDE / 5 };
  const source = [name, JSON.stringify([backdrops, scenery_kinds]), assets];
  const set = (whole: Json) => (whole.world = { ...(whole.world as Json), backdrop: name });
  return {
    name: name ?? "none",
    label: `Backdrop: ${spaced(name ?? "none")}`,
    picture: picture(studio, source, { scene, width: 1.4 * SIDE, height: 1.14 * SIDE, framing }),
    isChosen: (valueAt(studio.document.scene, "world.backdrop") ?? undefined) === name,
    choose: () => studio.edit("Change the backdrop", set),
  };
}

function garment(studio: Studio, name: string): Choice {
  const { building } = studio;
  const figures = building.selected.filter(({ sort }) => sort === "stickman");
  const isIt = (worn: unknown) => (isObject(worn) ? worn.type : worn) === name;
  const isChosen =
    figures.length > 0 && figures.every(({ whole }) => listOf(whole.wear).some(isIt));
  const toggled = ({ whole }: Thing) => {
    const wear = [...listOf(whole.wear).filter((worn) => !isIt(worn)), ...(isChosen ? [] : [name])];
    return { wear: wear.length > 0 ? wear : undefined };
  };
  const choose = () => {
    if (figures.length > 0) studio.attempt(() => building.change("Dress", figures, toggled));
    else studio.notify({ text: "Select a figure first, and then what it should wear." });
  };
  return {
    name,
    label: `Wear ${spaced(name)}`,
    picture: garmentPicture(studio, name),
    isChosen,
    choose,
  };
}

export function garmentPicture(studio: Studio, name: string) {
  const { garments, assets } = studio.document.playable;
  const stickmen = [{ id: "it", position: [0, 0], wear: [name] }];
  const scene = { world: { background: "transparent" }, garments, assets, stickmen };
  const [level, metres] = WORN_ON_THE_HEAD.test(name) ? [1.74, 0.75] : [0.95, 2];
  const framing = { center: [0, level] as Point, pixelsPerMetre: SIDE / metres };
  const source = [name, JSON.stringify(garments)];
  return picture(studio, source, { scene, width: SIDE, height: SIDE, framing });
}

function tileButton({ name, label, picture: drawn, isChosen, choose }: Choice, index: number) {
  return html`<button
    class="tile chosen-by-click"
    tabindex=${index === 0 ? 0 : -1}
    aria-label=${label}
    aria-pressed=${isChosen ?? nothing}
    @click=${choose}
  >
    <span class="picture">${drawn}</span>
    <span class="name">${capitalised(spaced(name))}</span>
  </button>`;
}

export function choiceTiles(title: string, choices: Choice[]) {
  return html`<div class="tiles" role="toolbar" aria-label=${title} @keydown=${moveFocus}>
    ${choices.map(tileButton)}
  </div>`;
}

function group(title: string, choices: Choice[]) {
  return html`<h3>${title}</h3>
    ${choiceTiles(title, choices)}`;
}

export function backdropTiles(studio: Studio) {
  const names = [undefined, ...studio.catalogue.entries("backdrops")];
  return group(
    "Backdrops",
    names.map((name) => backdrop(studio, name)),
  );
}

export function dressingTiles(studio: Studio) {
  const clothes = studio.catalogue.entries("garments").map((name) => garment(studio, name));
  return group("Clothes", clothes);
}
