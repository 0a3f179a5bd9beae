// Makes a kind of prop from shapes and freehand outlines, with its grip and its seat.
import { html, nothing } from "lit";
import {
  Circle,
  type IconNode,
  MousePointer2,
  Pencil,
  RectangleHorizontal,
  Square,
  Trash2,
  Triangle,
} from "lucide";
import { type Point, StageError } from "stickstage";
import { icon, iconButton } from "../buttons.js";
import { checkbox, dropdown, slider, swatch } from "../forms/controls.js";
import { row } from "../forms/rows.js";
import {
  areaOf,
  clamp,
  middleOf,
  minus,
  plus,
  pointOf,
  rounded,
  roundedPoint,
  shapesBox,
} from "../model/geometry.js";
import { copyOf, type Json, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { placeNew } from "../panels/palette.js";
import { type Board, drawingBoard } from "./drawing-board.js";
import { MakerDialog } from "./maker-dialog.js";
import { convexPieces } from "./outlines.js";
import { outlinePiece, type Piece, piecesOf, shapesOf } from "./pieces.js";
import { ownIn } from "./shelf.js";

interface Draft {
  /** What the dialog leaves alone, such as its bounce. */
  rest: Json;
  /** Of the sheet, in metres. */
  side: number;
  pieces: Piece[];
  /** On the sheet, as the next two are. Left out, the middle of the drawing. */
  origin: Point | undefined;
  grip: Point | undefined;
  seat: Point | undefined;
  isGrabbable: boolean;
  /** Left out, by its size. */
  mass: number | undefined;
}

const SIDES = [0.5, 1, 2, 4, 8];
const KILOGRAMS_A_SQUARE_METRE = 12;
const MOST_SHAPES = 64;
const MOST_SHAPES_AN_OUTLINE = 24;
/** For a sheet of 1 m. */
const SHAPES: [name: string, IconNode, (side: number) => Json][] = [
  ["box", Square, (side) => ({ box: [0.3 * side, 0.2 * side] })],
  ["disc", Circle, (side) => ({ circle: 0.1 * side })],
  ["bar", RectangleHorizontal, (side) => ({ capsule: [0.4 * side, 0.02 * side] })],
  [
    "triangle",
    Triangle,
    (side) => ({
      polygon: [
        [-1, -1],
        [1, -1],
        [0, 1],
      ].map((each) => each.map((part) => 0.12 * side * part)),
    }),
  ],
];

class PropDialog extends MakerDialog<Draft> {
  protected readonly heading = "Draw a prop";
  protected readonly key = "kinds";
  protected readonly noun = "prop";
  #chosen: number | undefined;
  #isDrawing = true;
  #color = "#e08a1e";

  protected firstDraft({ catalogue, document }: Studio): Draft {
    const { own } = this.subject;
    const rest = (own && ownIn(document.scene, "kinds")[own]) || {};
    const whole = own ? catalogue.inherited("prop", { kind: own }) : {};
    const { low, high } = shapesBox(whole.shapes);
    const origin: Point = [-(low[0] + high[0]) / 2, -low[1]];
    const placed = (point: unknown) => (point == null ? undefined : plus(pointOf(point), origin));
    const needed = 1.2 * Math.max(...minus(high, low));
    [this.#chosen, this.#isDrawing] = [undefined, !own];
    return {
      rest,
      side: own ? (SIDES.find((side) => side >= Math.max(needed, 1)) ?? needed) : 2,
      pieces: piecesOf(whole.shapes, origin, whole.color),
      origin: own ? origin : undefined,
      grip: placed(whole.grip),
      seat: placed(whole.seat),
      isGrabbable: whole.grabbable !== false,
      mass: own ? Number(whole.mass) : undefined,
    };
  }

  get #box() {
    return shapesBox(shapesOf(this.draft.pieces));
  }

  get #grip(): Point {
    return this.draft.grip ?? this.draft.pieces[0]?.at ?? [0, 0];
  }

  get #mass(): number {
    return (
      this.draft.mass ?? clamp(rounded(KILOGRAMS_A_SQUARE_METRE * areaOf(this.#box), 0.1), 0.1, 500)
    );
  }

  protected definition(): Json {
    const { rest, pieces, origin = middleOf(this.#box), seat, isGrabbable } = this.draft;
    if (pieces.length === 0) throw new StageError("missing_key", "draw something first");
    const [x, y] = roundedPoint(minus(this.#grip, origin));
    return copyOf({
      ...rest,
      shapes: shapesOf(pieces, origin),
      mass: this.#mass,
      grip: { ...(rest.grip as Json), x, y },
      seat: seat && roundedPoint(minus(seat, origin)),
      grabbable: isGrabbable ? undefined : false,
    });
  }

  protected use(studio: Studio, kind: string, gesture: symbol): void {
    placeNew(studio, { name: kind, sort: "prop", details: { kind } }, gesture);
  }

  protected content(studio: Studio) {
    const { pieces, seat, isGrabbable } = this.draft;
    const point = (label: string, key: "grip" | "seat", at: Point) => ({
      label,
      at,
      move: (to: Point) => this.change({ [key]: to }, key),
    });
    const board: Board = {
      side: this.draft.side,
      pieces,
      chosen: this.#chosen,
      isDrawing: this.#isDrawing,
      points: [
        ...(isGrabbable && pieces.length > 0 ? [point("Grip", "grip", this.#grip)] : []),
        ...(seat ? [point("Seat", "seat", seat)] : []),
      ],
      choose: (index) => this.#set(false, index),
      change: (index, piece, gesture) =>
        this.change({ pieces: this.draft.pieces.with(index, piece) }, gesture),
      draw: (outline) => {
        const polygons = convexPieces(
          outline,
          this.draft.side / 250,
          Math.min(this.#room, MOST_SHAPES_AN_OUTLINE),
        );
        if (polygons.length > 0) this.#add(outlinePiece(polygons, this.#color), true);
      },
    };
    const sides = SIDES.map((side) => ({ value: String(side), label: `${side} m wide` }));
    const resize = (side: string) => this.change({ side: Number(side) });
    const addSeat = (isOn: boolean) =>
      this.change({ seat: isOn ? [middleOf(this.#box)[0], this.#box.high[1] + 0.04] : undefined });
    const weigh = (power: number) =>
      this.change({ mass: Number((10 ** power).toPrecision(2)) }, "mass");
    return html`<div class="body scrolls making">
        <div class="sheet">${this.#tools()}${drawingBoard(board)}</div>
        <div class="form">
          <p class="help">
            ${this.#room <= 0 ? "It has as many pieces as a prop can." : this.#isDrawing ? "Draw an outline in one stroke, or add a shape." : "Drag a piece, or its corner to resize it."}
          </p>
          ${this.nameRow()}${this.#pieceRows()}
          ${row("Sheet", "", dropdown({ label: "Sheet" }, sides, String(this.draft.side), resize))}
          ${row("Mass", "", [
            slider("Mass", { min: -1, max: 2.7, step: 0.05 }, Math.log10(this.#mass), weigh),
            html`<span class="reading">${this.#mass} kg</span>`,
          ])}
          ${row(
            "Grip",
            "",
            checkbox("Can be picked up", isGrabbable, (isOn) => this.change({ isGrabbable: isOn })),
          )}
          ${row("Seat", "", checkbox("Can be sat on", seat !== undefined, addSeat))}
        </div>
      </div>
      ${this.footer(studio)}`;
  }

  get #room(): number {
    return Math.max(0, MOST_SHAPES - shapesOf(this.draft.pieces).length);
  }

  #tools() {
    const mode = (shape: IconNode, label: string, isDrawing: boolean) =>
      html`<button
        aria-pressed=${isDrawing === this.#isDrawing}
        @click=${() => this.#set(isDrawing)}
      >
        ${icon(shape)}${label}
      </button>`;
    const add = (shape: Json) =>
      this.#add(
        { shapes: [shape], at: [0, 0.3 * this.draft.side], degrees: 0, color: this.#color },
        false,
      );
    return html`<div class="actions">
      <div class="segments" role="group" aria-label="Tool">
        ${mode(Pencil, "Draw", true)}${mode(MousePointer2, "Move", false)}
      </div>
      <span class="spring"></span>
      <div class="cluster">
        ${SHAPES.map(([name, shape, make]) => iconButton(shape, `Add a ${name}`, () => add(make(this.draft.side)), this.#room > 0))}
      </div>
    </div>`;
  }

  #pieceRows() {
    const { pieces } = this.draft;
    const index = this.#chosen ?? -1;
    const piece = pieces[index];
    const alter = (changes: Partial<Piece>, gesture: string) =>
      piece && this.change({ pieces: pieces.with(index, { ...piece, ...changes }) }, gesture);
    const paint = (color: string) => alter({ color: (this.#color = color) }, "color");
    const remove = () => {
      this.#chosen = undefined;
      this.change({ pieces: pieces.toSpliced(index, 1) });
    };
    const turn = (degrees: number) => alter({ degrees }, "turn");
    return html`${row("Colour", "", [
      swatch("Colour of the piece", textOf(piece?.color) || this.#color, paint),
      piece ? iconButton(Trash2, "Delete the piece", remove) : nothing,
    ])}
    ${row("Turn", "", slider("Turn the piece", { min: -180, max: 180, step: 5 }, piece?.degrees, turn))}`;
  }

  #add(piece: Piece, isDrawing: boolean): void {
    this.change({ pieces: [...this.draft.pieces, piece] });
    this.#set(isDrawing, this.draft.pieces.length - 1);
  }

  #set(isDrawing: boolean, chosen?: number): void {
    [this.#isDrawing, this.#chosen] = [isDrawing, chosen];
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "prop-dialog": PropDialog;
  }
}

customElements.define("prop-dialog", PropDialog);
