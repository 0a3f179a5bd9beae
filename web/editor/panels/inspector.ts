// Every property of what is selected, or of the scene itself when nothing is.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ArrowLeft, Video } from "lucide";
import { icon, iconButton } from "../buttons.js";
import { faultNote, type Form } from "../forms/form.js";
import { LiveDraft } from "../forms/live-draft.js";
import { nameBox } from "../forms/name-box.js";
import { anyField } from "../forms/record.js";
import { labelOf, row } from "../forms/rows.js";
import { nameOf, type Thing } from "../model/building.js";
import type { Field } from "../model/catalogue.js";
import { rounded, roundedPoint } from "../model/geometry.js";
import { grippable } from "../model/grips.js";
import { type Json, textOf } from "../model/json.js";
import { rename } from "../model/names.js";
import { changesFor, type Shared, sharedBy } from "../model/properties.js";
import type { Studio } from "../model/studio.js";
import { capitalised } from "../words/glossary.js";
import { gripEditor } from "./grip-editor.js";
import { joinButtons } from "./joining.js";
import { Panel } from "./panel.js";

/** These have panels of their own, or are the engine's to write. */
const ELSEWHERE = new Set(["id", "actions", "rules", "script", "inputs", "engine", "version"]);
const LEADING = [
  "title",
  "text",
  "kind",
  "image",
  "figure",
  "look",
  "anchor",
  "position",
  "rotation_deg",
  "size",
  "height",
  "facing",
  "mood",
  "color",
];
const isCompound = ({ type }: Field) => /^(object|list|points|map|variables)$/.test(type);

function inOrder(fields: Field[]): Field[] {
  const rank = ({ name }: Field) => LEADING.indexOf(name) + 1 || LEADING.length + 1;
  return fields.filter(({ name }) => !ELSEWHERE.has(name)).sort((a, b) => rank(a) - rank(b));
}

/** Plain fields, then a fold for each that holds more. */
function sheet(
  form: Form,
  owner: Json,
  fields: Field[],
  { inherited = {}, mixed }: Partial<Shared> = {},
  lead: unknown = nothing,
) {
  const view = (field: Field) => {
    const isMixed = mixed?.has(field.name);
    const usual =
      isCompound(field) || isMixed ? undefined : (inherited[field.name] ?? field.default);
    const given = { ...field, default: usual };
    return anyField({ form, field: given, owner, siblings: fields, path: field.name, isMixed });
  };
  const fold = (field: Field) => {
    const count = field.type === "object" ? 0 : Object.keys(owner[field.name] ?? {}).length;
    const adopt = () => {
      owner[field.name] = structuredClone(inherited[field.name]);
      form.changed(field.name);
    };
    const isInherited = owner[field.name] == null && inherited[field.name] != null;
    const content = () => {
      if (mixed?.has(field.name) && owner[field.name] == null) {
        return html`<p class="help">Mixed. Select one of them to change it.</p>`;
      }
      if (!isInherited) return view(field);
      return html`<p class="help">
        As its kind has it. <button class="link" @click=${adopt}>Change for this one</button>
      </p>`;
    };
    return html`<details class="fold">
      <summary>
        ${labelOf(field)}${count ? html`<span class="count">${count}</span>` : nothing}
      </summary>
      ${content()}
    </details>`;
  };
  const plain = fields.filter((field) => !isCompound(field));
  const isLeading = ({ name }: Field) => LEADING.includes(name);
  return html`${plain.filter(isLeading).map(view)}${lead}
    ${plain.filter((field) => !isLeading(field)).map(view)}
    <div class="folds">${fields.filter(isCompound).map(fold)}</div>
    ${faultNote(form.claimFault(""))}`;
}

function makerButtons({ animator, document: { scene } }: Studio, { id, sort, whole }: Thing) {
  const own = (key: string, name: unknown) =>
    Object.hasOwn(scene[key] ?? {}, textOf(name)) ? textOf(name) : undefined;
  const button = (label: string, act: () => void) => html`<button @click=${act}>${label}</button>`;
  const kind = sort === "prop" && own("kinds", whole.kind);
  if (kind)
    return row(
      "",
      "",
      button("Redraw its kind…", () => document.querySelector("prop-dialog")?.open({ own: kind })),
    );
  if (sort !== "stickman") return nothing;
  const dress = () =>
    document.querySelector("figure-dialog")?.open({ thing: id, own: own("figures", whole.figure) });
  return html`<div class="actions makers">
    ${button("Dress…", dress)}${button("Make a pose…", () => document.querySelector("pose-dialog")?.open())}
    ${button("Make a move…", () => animator.begin())}
  </div>`;
}

class InspectorPanel extends Panel {
  protected readonly topics = ["document", "workspace"] as const;
  readonly #draft = new LiveDraft(() => this.requestUpdate());
  readonly #linksDraft = new LiveDraft(() => this.requestUpdate());

  protected view(studio: Studio) {
    const things = studio.building.selected;
    const key = things.map(({ id }) => id).join();
    return things.length > 0 ? this.#things(studio, things) : keyed(key, this.#scene(studio));
  }

  #things(studio: Studio, things: Thing[]) {
    const { building, catalogue, workspace } = studio;
    const only = things.length === 1 ? things[0] : undefined;
    const isCommon = ({ name, type }: Field) =>
      things.every(({ sort }) => catalogue.property(sort, name)?.type === type) &&
      (only !== undefined || name !== "position");
    const fields = inOrder(catalogue.object(things[0]?.sort)?.fields.filter(isCommon) ?? []);
    const form = this.#draft.form(studio, {
      key: things.map(({ path }) => path).join(),
      read: () => sharedBy(catalogue, building.selected, fields).values,
      write: (changes, gesture) => {
        const change = (thing: Thing) => changesFor(catalogue, thing, changes);
        building.change("Change", building.selected, change, { gesture });
      },
      prefix: /^\w+\[\d+\]\.?/,
    });
    const shared = sharedBy(catalogue, things, fields);
    const lead = [
      joinButtons(studio, this.#linksDraft, things),
      only && grippable(things) ? gripEditor(studio, only) : nothing,
      only && makerButtons(studio, only),
    ];
    const sort = only?.sort === "stickman" ? "figure" : only?.sort;
    return html`<div class="heading">
        ${iconButton(ArrowLeft, "Scene properties", () => workspace.select([]))}
        <h2>${sort ? capitalised(sort) : nameOf(things)}</h2>
      </div>
      <div class="scrolls form">
        ${only && this.#name(studio, only)}
        ${keyed(only?.path, sheet(form, this.#draft.value, fields, shared, lead))}
      </div>`;
  }

  #name(studio: Studio, { id, path }: Thing) {
    const help = "Its id. Rules, orders and the script follow a change.";
    const box = nameBox({ label: "Name" }, id, (to) => rename(studio, "thing", id, to));
    return keyed(path, row("Name", help, box));
  }

  #scene(studio: Studio) {
    const { catalogue, document, player, viewfinder } = studio;
    const isListOfThings = ({ name }: Field) =>
      catalogue.thingLists.some(({ key }) => key === name);
    const fields = inOrder(catalogue.object("scene")?.fields ?? []).filter(
      (f) => !isListOfThings(f),
    );
    const form = this.#draft.form(studio, {
      key: "scene",
      read: () => ({ world: {}, camera: {}, ...givenIn(document.scene, fields) }),
      write: (changes, gesture) =>
        document.edit("Change the scene", (scene) => Object.assign(scene, changes), { gesture }),
    });
    const keepView = () => {
      const { center, pixelsPerMetre } = viewfinder.framing;
      const width = rounded(
        Math.min(player.clientWidth, player.clientHeight * studio.stage.aspect || Infinity) /
          pixelsPerMetre,
        0.1,
      );
      const camera = { center: roundedPoint(center, 0.1), width };
      studio.edit("Set the camera", (scene) => Object.assign(scene, { camera }));
      viewfinder.release();
    };
    const { value } = this.#draft;
    const isOpenedOut = ({ name }: Field) => name === "world" || name === "camera";
    const part = (name: string) => {
      const members = (catalogue.object(name)?.fields ?? []).toSorted(
        (a, b) => Number(isCompound(a)) - Number(isCompound(b)),
      );
      const owner = value[name] as Json;
      const view = (field: Field) =>
        anyField({ form, field, owner, siblings: members, path: `${name}.${field.name}` });
      const fold = (field: Field) =>
        html`<details class="fold">
          <summary>${labelOf(field)}</summary>
          ${view(field)}
        </details>`;
      return html`<h3>${capitalised(name)}</h3>
        ${members.map((field) => (isCompound(field) ? fold(field) : view(field)))}`;
    };
    const lead = fields.filter((field) => !isCompound(field));
    return html`<div class="heading"><h2>Scene</h2></div>
      <div class="scrolls form">
        ${lead.map((field) => anyField({ form, field, owner: value, siblings: fields, path: field.name }))}
        ${part("camera")}
        ${row("", "", html`<button @click=${keepView}>${icon(Video)} Use the present view</button>`)}
        ${part("world")}
        ${sheet(
          form,
          value,
          fields.filter((field) => isCompound(field) && !isOpenedOut(field)),
        )}
        ${document.setAside
          .filter(({ path }) => /^(links|expect|inputs)|behaviors/.test(path))
          .slice(0, 5)
          .map(({ fault }) => html`<p class="fault">Left out: ${fault.message}</p>`)}
      </div>`;
  }
}

function givenIn(object: Json, fields: Field[]): Json {
  const given = fields.filter(({ name }) => object[name] != null);
  return Object.fromEntries(given.map(({ name }) => [name, object[name]]));
}

customElements.define("inspector-panel", InspectorPanel);
