// Buttons that link two selected things, or one to a fixed point: one for each type of link.
import { html, nothing } from "lit";
import { X } from "lucide";
import { iconButton } from "../buttons.js";
import { row } from "../forms/rows.js";
import { nameOf, type Thing } from "../model/building.js";
import { inOwnAxes, middleOf, onStage, plus, roundedPoint } from "../model/geometry.js";
import { dropIfEmpty, type Json, listAt, objectsIn, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { capitalised } from "../words/glossary.js";

const HANGING_LENGTH = 1.5;
const HELP = "The scene’s properties have each link’s anchors and length.";

/** A hinge goes through the middle of `b`, so that nothing moves when the scene starts. */
function linkBetween(type: string, a: Thing | undefined, b: Thing): Json {
  const middle = middleOf(b.outline);
  const point = onStage(b.outline, middle);
  if (type === "hinge") {
    const anchor_a = roundedPoint(a ? inOwnAxes(a.outline, point) : point);
    return { type, a: a?.id, anchor_a, b: b.id, anchor_b: roundedPoint(middle) };
  }
  return a
    ? { type, a: a.id, b: b.id }
    : { type, anchor_a: roundedPoint(plus(point, [0, HANGING_LENGTH])), b: b.id };
}

function linksOf(studio: Studio, things: Thing[]) {
  return objectsIn(studio.document.scene.links).map(({ type, a, b }, index) => {
    if (!things.every(({ id }) => id === a || id === b)) return nothing;
    const words = `${capitalised(textOf(type))} to ${textOf(things[0]?.id === a ? b : a) || "a fixed point"}`;
    const cut = () =>
      studio.edit("Remove a link", (scene) => {
        listAt(scene, "links").splice(index, 1);
        dropIfEmpty(scene, "links");
      });
    return row(
      "Link",
      HELP,
      html`<span>${words}</span>${iconButton(X, `Remove the ${words.toLowerCase()}`, cut)}`,
    );
  });
}

export function joinButtons(studio: Studio, things: Thing[]): unknown {
  const { catalogue } = studio;
  const fits = ({ sort }: Thing) => catalogue.property("link", "a")?.accepts?.includes(sort);
  const b = things.findLast(({ sort }) => sort !== "solid");
  if (!b || things.length > 2 || !things.every(fits)) return nothing;
  const a = things.find((thing) => thing !== b);
  const join = (type: string) =>
    studio.edit(`Link ${nameOf(things)}`, (scene) =>
      listAt(scene, "links").push(linkBetween(type, a, b)),
    );
  const types = catalogue.property("link", "type")?.choices ?? [];
  const buttons = types.map(
    (type) => html`<button @click=${() => join(type)}>${capitalised(type)}</button>`,
  );
  return [row(a ? "Join with" : "Hang from", HELP, buttons), linksOf(studio, things)];
}
