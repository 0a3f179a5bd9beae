// The sorts of thing that a person makes: how each is pictured, used in the scene, and changed.
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { Drama, Image, Volume2 } from "lucide";
import type { Point } from "stickstage";
import { icon } from "../buttons.js";
import type { ShelfItem } from "../document/database.js";
import { placeImage } from "../model/images.js";
import { copyOf, type Json, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { placeNew } from "../panels/palette.js";
import { propIcon } from "../stage/pictures.js";
import { portrayInTurn } from "../stage/portraits.js";
import { addCard } from "../story/new-cards.js";
import { definitionOf, type OwnKey } from "./shelf.js";

const SIDE = 44;

export const OWN_KEYS: OwnKey[] = ["figures", "kinds", "clips", "assets"];

const isSound = ({ duration }: Json) => duration != null;

export function nounOf(item: ShelfItem): string {
  const nouns: Json = { figures: "figure", kinds: "prop", clips: "move" };
  return textOf(nouns[item.key]) || (isSound(definitionOf(item)) ? "sound" : "image");
}

export function pictureOf(studio: Studio, item: ShelfItem): unknown {
  const { key, name, parts } = item;
  const definition = definitionOf(item);
  if (key === "kinds")
    return propIcon({ ...studio.catalogue.inherited("prop", definition), ...definition });
  if (key === "clips") return icon(Drama);
  if (key === "assets") {
    const src = textOf(definition.src);
    return isSound(definition) || !src.startsWith("blob:")
      ? icon(isSound(definition) ? Volume2 : Image)
      : html`<img alt="" src=${src} />`;
  }
  const stickmen = [{ id: "it", position: [0, 0], figure: name, height: 1.8 }];
  const { figures, garments, assets } = parts;
  const scene = copyOf({
    figures,
    garments,
    assets,
    stickmen,
    world: { background: "transparent" },
  });
  const framing = { center: [0, 1.05] as Point, pixelsPerMetre: SIDE / 2.2 };
  return guard([JSON.stringify(scene)], () =>
    portrayInTurn(studio, { scene, ticks: 0, width: SIDE, height: SIDE, framing }),
  );
}

/** From the shelf, or from the scene's own. It is all one step of undo. */
export function use(studio: Studio, item: ShelfItem): void {
  const { directing, shelf } = studio;
  const gesture = Symbol();
  studio.attempt(() => {
    const name = shelf.bringIn(item, gesture);
    const noun = nounOf(item);
    if (noun === "figure")
      placeNew(studio, { name, sort: "stickman", details: { figure: name } }, gesture);
    if (noun === "prop") placeNew(studio, { name, sort: "prop", details: { kind: name } }, gesture);
    if (noun === "image") void placeImage(studio, name, textOf(definitionOf(item).src), gesture);
    if (noun === "sound") addCard(studio, "Add a sound", { type: "sound", name }, gesture);
    if (noun !== "move") return;
    directing.change({ clip: name });
    const actor = directing.selected?.id;
    if (actor) addCard(studio, "Add a move", { actor, type: "play", clip: name }, gesture);
    else studio.notify({ text: `“${name}” is now among the clips that a figure can perform.` });
  });
}

/** For one of the scene's own. Undefined where there is nothing to change it with. */
export function editorOf(studio: Studio, { key, name }: ShelfItem): (() => void) | undefined {
  if (key === "figures") return () => document.querySelector("figure-dialog")?.open({ own: name });
  if (key === "kinds") return () => document.querySelector("prop-dialog")?.open({ own: name });
  return key === "clips" ? () => studio.animator.begin(name) : undefined;
}
