// Makes a figure: its build by sliders, and its hat, hair and clothes from pictures.
import { html, nothing } from "lit";
import type { Point } from "stickstage";
import { slider, swatch } from "../forms/controls.js";
import { row } from "../forms/rows.js";
import type { Named } from "../model/catalogue.js";
import { rounded } from "../model/geometry.js";
import { copyOf, isObject, isSame, type Json, listOf, objectsIn, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { choiceTiles, garmentPicture } from "../panels/dressing.js";
import { placeNew } from "../panels/palette.js";
import { portray } from "../stage/portraits.js";
import { capitalised, spaced } from "../words/glossary.js";
import { MakerDialog } from "./maker-dialog.js";
import { type Build, BUILD_RANGES, buildOf, PLAIN_BUILD, restPoseOf } from "./proportions.js";
import { ownIn } from "./shelf.js";

interface Draft {
  /** What the dialog leaves alone, such as the art of its parts. */
  rest: Json;
  build: Build;
  color: string;
  wear: Json[];
}

const PAGES = ["Body", "Hats", "Hair", "Clothes"] as const;
const [WIDTH, HEIGHT] = [620, 380];
const HAIR = /hair|ponytail|bun|beard/;
/** Of each of these a figure wears one at most. */
const RIVALS = [/hat$|^cap$|beanie|crown/, /hair|ponytail|bun/, /trousers|shorts/];
/** Back to front. What is not here lies over them all. */
const LAYERS = [/trousers|shorts/, /boots/, /shirt/, /dress/, /^tie/, /jacket/, HAIR];

function pageOf({ name, pieces }: Named): (typeof PAGES)[number] {
  if (HAIR.test(name)) return "Hair";
  return objectsIn(pieces).every(({ on = "head" }) => on === "head") ? "Hats" : "Clothes";
}

function toggled(wear: Json[], type: string): Json[] {
  if (wear.some((worn) => worn.type === type)) return wear.filter((worn) => worn.type !== type);
  const rivals = RIVALS.find((each) => each.test(type));
  const layer = (worn: Json) => LAYERS.findIndex((each) => each.test(textOf(worn.type))) >>> 0;
  const kept = wear.filter((worn) => !rivals?.test(textOf(worn.type)));
  return [...kept, { type }].sort((a, b) => layer(a) - layer(b));
}

class FigureDialog extends MakerDialog<Draft> {
  protected readonly heading = "Dress a figure";
  protected readonly key = "figures";
  protected readonly noun = "figure";
  readonly #canvas = Object.assign(document.createElement("canvas"), {
    role: "img",
    ariaLabel: "The figure",
  });
  #page: (typeof PAGES)[number] = "Body";
  #firstBuild = PLAIN_BUILD;

  protected firstDraft({ building, catalogue, document }: Studio): Draft {
    const thing = building.thing(this.subject.thing);
    const figure = this.subject.own ?? thing?.whole.figure;
    const rest = this.subject.own
      ? ownIn(document.scene, "figures")[this.subject.own]!
      : { figure };
    const base = catalogue.library("figures").find(({ name }) => name === rest.figure);
    const { height, color } = { ...catalogue.inherited("stickman", { figure }), ...thing?.written };
    const wear = [...listOf(rest.wear ?? base?.wear), ...listOf(thing?.written.wear)];
    this.#firstBuild = buildOf(rest.rest_pose ?? base?.rest_pose, Number(height));
    return {
      rest,
      build: this.#firstBuild,
      color: textOf(color),
      wear: wear.map((worn) => (isObject(worn) ? worn : { type: worn })),
    };
  }

  /** Art is drawn for one set of bones. */
  get #hasArt(): boolean {
    return Boolean(this.draft.rest.parts ?? this.draft.rest.figure);
  }

  protected definition(): Json {
    const { rest, build, color, wear } = this.draft;
    const isAsItWas = isSame(build, rest.rest_pose ? this.#firstBuild : PLAIN_BUILD);
    const mass = rounded(70 * (build.height / PLAIN_BUILD.height) ** 2.5, 1);
    const body = this.#hasArt || isAsItWas ? {} : { rest_pose: restPoseOf(build), mass };
    return copyOf({ ...rest, ...body, color, wear });
  }

  protected use(studio: Studio, figure: string, gesture: symbol): void {
    const thing = studio.building.thing(this.subject.thing);
    if (!thing)
      return placeNew(studio, { name: figure, sort: "stickman", details: { figure } }, gesture);
    const height = this.#hasArt ? thing.written.height : undefined;
    const changes = { figure, height, color: undefined, wear: undefined };
    studio.building.change("Dress", [thing], () => changes, { gesture });
  }

  protected content(studio: Studio) {
    this.#draw(studio);
    const pageButton = (page: (typeof PAGES)[number]) => {
      const turn = () => {
        this.#page = page;
        this.requestUpdate();
      };
      return html`<button aria-pressed=${page === this.#page} @click=${turn}>${page}</button>`;
    };
    return html`<div class="body scrolls making">
        <div class="sitter">${this.#canvas}</div>
        <div class="form">
          <div class="segments" role="group" aria-label="Part">${PAGES.map(pageButton)}</div>
          ${this.#page === "Body" ? this.#body() : this.#wardrobe(studio)}
        </div>
      </div>
      ${this.footer(studio)}`;
  }

  #body() {
    const { build, color } = this.draft;
    const slide = ([name, range]: [string, (typeof BUILD_RANGES)["height"]]) => {
      const value = build[name as keyof Build];
      const set = (to: number) => this.change({ build: { ...build, [name]: to } }, name);
      const reading =
        name === "height" ? html`<span class="reading">${value.toFixed(2)} m</span>` : nothing;
      return row(range.label, "", [slider(range.label, range, value, set), reading]);
    };
    return html`${this.nameRow()}
    ${row(
      "Colour",
      "",
      swatch("Colour of the body", color, (to) => this.change({ color: to }, "color")),
    )}
    ${this.#hasArt ? html`<p class="help">This figure’s art fits only its own proportions.</p>` : Object.entries(BUILD_RANGES).map(slide)}`;
  }

  #wardrobe(studio: Studio) {
    const { wear } = this.draft;
    const garments = studio.catalogue
      .library("garments")
      .filter((each) => pageOf(each) === this.#page);
    const choices = garments.map(({ name }) => ({
      name,
      label: `Wear ${spaced(name)}`,
      picture: garmentPicture(studio, name),
      isChosen: wear.some(({ type }) => type === name),
      choose: () => this.change({ wear: toggled(wear, name) }),
    }));
    const colour = (worn: Json, index: number) => {
      const garment = garments.find(({ name }) => name === worn.type);
      if (!garment) return nothing;
      const name = spaced(garment.name);
      const dye = (color: string) =>
        this.change({ wear: wear.with(index, { ...worn, color }) }, name);
      return row(
        capitalised(name),
        "",
        swatch(`Colour of the ${name}`, textOf(worn.color ?? garment.color), dye),
      );
    };
    return html`${choiceTiles(this.#page, choices)}
      <div class="dyes">${wear.map(colour)}</div>`;
  }

  #draw(studio: Studio): void {
    const { garments, assets } = studio.document.playable;
    const stickmen = [{ id: "it", position: [0, 0], figure: "it" }];
    const scene = copyOf({ figures: { it: this.definition() }, garments, assets, stickmen });
    // A short figure is seen to be short.
    const metres = 1.45 * Math.max(this.draft.build.height, 1.5);
    const framing = { center: [0, 0.43 * metres] as Point, pixelsPerMetre: HEIGHT / metres };
    portray(studio, this.#canvas, { scene, ticks: 20, width: WIDTH, height: HEIGHT, framing });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "figure-dialog": FigureDialog;
  }
}

customElements.define("figure-dialog", FigureDialog);
