// The palette's tiles that make something of one's own, and those of the shelf.
import { html } from "lit";
import {
  Drama,
  FileMusic,
  type IconNode,
  ImagePlus,
  Library,
  PencilRuler,
  UserRoundPlus,
} from "lucide";
import { icon } from "../buttons.js";
import { addImage, chooseImage } from "../model/images.js";
import type { Studio } from "../model/studio.js";
import { choiceTiles } from "../panels/dressing.js";
import { nounOf, pictureOf, use } from "./own-things.js";
import { addSound, chooseSound } from "./sounds.js";

export function ownTiles(studio: Studio) {
  const maker = (shape: IconNode, name: string, label: string, choose: () => void) => ({
    name: `${name}…`,
    label,
    picture: icon(shape),
    choose,
  });
  const opening = (name: `${"figure" | "prop" | "shelf"}-dialog`) => () =>
    document.querySelector(name)?.open();
  const makers = [
    maker(UserRoundPlus, "figure", "Dress a figure", opening("figure-dialog")),
    maker(PencilRuler, "prop", "Draw a prop", opening("prop-dialog")),
    maker(Drama, "move", "Animate a move", () => studio.animator.begin()),
    maker(ImagePlus, "image", "Add an image", () => chooseImage((file) => addImage(studio, file))),
    maker(FileMusic, "sound", "Add a sound file", () =>
      chooseSound((file) => addSound(studio, file)),
    ),
    maker(Library, "shelf", "Open your shelf", opening("shelf-dialog")),
  ];
  const shelved = studio.shelf.items.map((item) => ({
    name: item.name,
    label: `Use the ${nounOf(item)} ${item.name}`,
    picture: pictureOf(studio, item),
    choose: () => use(studio, item),
  }));
  return html`<h3>Your own</h3>
    ${choiceTiles("Your own", [...makers, ...shelved])}`;
}
