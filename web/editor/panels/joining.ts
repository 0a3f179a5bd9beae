// Buttons that link the selected things, or one to a fixed point, and the links that they have.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { X } from "lucide";
import { iconButton } from "../buttons.js";
import type { LiveDraft } from "../forms/live-draft.js";
import { anyField } from "../forms/record.js";
import { row } from "../forms/rows.js";
import { nameOf, type Thing } from "../model/building.js";
import { copyOf, dropIfEmpty, isSame, listAt, objectsIn, textOf } from "../model/json.js";
import { isHinge, type Link } from "../model/links.js";
import { newLinks } from "../model/new-links.js";
import type { Studio } from "../model/studio.js";
import { capitalised } from "../words/glossary.js";

const MOST_JOINED_AT_ONCE = 40;
const MOST_LISTED = 12;
const HELP =
  "Drag a link’s pins on the stage. Of three things or more, those that touch are hinged.";

/** Those among the things, or all of one thing's. */
function linksOf({ building }: Studio, things: Thing[]): Link[] {
  const endsOn = ({ ends }: Link) => ends.filter(({ thing }) => thing && things.includes(thing));
  return building.links.filter((link) => endsOn(link).length >= Math.min(things.length, 2));
}

function linkInWords({ written, ends }: Link, things: Thing[]): string {
  const others = ends.filter(({ thing }) => things.length > 1 || thing !== things[0]);
  const names = others.map(({ thing }) => thing?.id ?? "a fixed point");
  return `${textOf(written.type)} ${names.length > 1 ? "of" : "to"} ${names.join(" and ")}`;
}

function linkList(studio: Studio, draft: LiveDraft, things: Thing[]) {
  const { catalogue, document } = studio;
  const form = draft.form(studio, {
    key: "links",
    read: () => ({ links: document.scene.links }),
    write: (changes, gesture) =>
      document.edit("Change a link", (scene) => Object.assign(scene, changes), { gesture }),
  });
  const siblings = catalogue.object("link")?.fields ?? [];
  const view = (link: Link) => {
    const words = linkInWords(link, things);
    const name = isHinge(link) ? "motor_deg" : "length";
    const field = catalogue.property("link", name);
    const owner = objectsIn(draft.value.links)[link.index];
    const path = `links[${link.index}].${name}`;
    const cut = () =>
      studio.edit("Remove a link", (scene) => {
        listAt(scene, "links").splice(link.index, 1);
        dropIfEmpty(scene, "links");
      });
    return html`<div class="item link-item" role="group" aria-label=${capitalised(words)}>
      <div class="actions">
        <span class="spring">${capitalised(words)}</span
        >${iconButton(X, `Remove the ${words}`, cut)}
      </div>
      ${field && owner && keyed(path, anyField({ form, field, owner, siblings, path }))}
    </div>`;
  };
  return linksOf(studio, things).slice(0, MOST_LISTED).map(view);
}

export function joinButtons(studio: Studio, draft: LiveDraft, things: Thing[]): unknown {
  const { catalogue, document } = studio;
  const fits = ({ sort }: Thing) => catalogue.property("link", "a")?.accepts?.includes(sort);
  if (things.length > MOST_JOINED_AT_ONCE || !things.every(fits)) return nothing;
  const hinged = linksOf(studio, things).filter(isHinge);
  const button = (type: string) => {
    const wanted = copyOf(newLinks(type, things));
    // A second hinge would lock the first. A second rope is of use, once the first has been moved.
    const isThere = (link: Record<string, unknown>) =>
      type === "hinge"
        ? hinged.some(({ ends }) => ends.every(({ thing }) => [link.a, link.b].includes(thing?.id)))
        : objectsIn(document.scene.links).some((old) => isSame(old, link));
    const fresh = wanted.filter((link) => !isThere(link));
    const join = () =>
      fresh.length > 0 &&
      studio.edit(`Link ${nameOf(things)}`, (scene) => listAt(scene, "links").push(...fresh));
    const view = html`<button aria-disabled=${fresh.length === 0} @click=${join}>
      ${capitalised(type)}
    </button>`;
    return wanted.length > 0 ? [view] : [];
  };
  const buttons = catalogue.property("link", "type")?.choices?.flatMap(button) ?? [];
  return [
    buttons.length > 0
      ? row(things.length > 1 ? "Join with" : "Hang from", HELP, buttons)
      : nothing,
    linkList(studio, draft, things),
  ];
}
