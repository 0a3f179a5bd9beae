// The sheet on which a prop is drawn, in metres with y up, over a figure that gives the scale.
import { html, nothing, svg } from "lit";
import type { Point } from "stickstage";
import { minus, plus, times, turned } from "../model/geometry.js";
import { ARROWS } from "../stage/keys.js";
import { knob } from "../stage/knobs.js";
import { propShapes, stickFigure } from "../stage/pictures.js";
import { type Piece, resized, shapesOf, sizeOf, SMALLEST_SIDE } from "./pieces.js";

export interface Board {
  /** Its side, in metres. */
  side: number;
  pieces: Piece[];
  chosen: number | undefined;
  isDrawing: boolean;
  /** Such as the grip. */
  points: { label: string; at: Point; move: (to: Point) => void }[];
  choose: (index: number | undefined) => void;
  change: (index: number, piece: Piece, gesture: string) => void;
  draw: (outline: Point[]) => void;
}

/** Of the sheet's side, under the floor. */
const MARGIN = 0.05;

/** Follows a press with its points on the sheet, until it is let go. */
function follow(
  press: PointerEvent,
  move: (points: Point[]) => void,
  end?: (points: Point[]) => void,
) {
  const sheet = press.currentTarget as SVGGElement;
  const pointAt = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      sheet.getScreenCTM()?.inverse(),
    );
    return [x, y];
  };
  const points = [pointAt(press)];
  const listening = new AbortController();
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    act: (event: PointerEvent) => void,
  ) =>
    sheet.addEventListener(
      type,
      (event) => event.pointerId === press.pointerId && act(event),
      listening,
    );
  sheet.setPointerCapture(press.pointerId);
  listen("pointermove", (event) => {
    points.push(pointAt(event));
    move(points);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    listen(type, () => {
      listening.abort();
      end?.(type === "pointerup" ? points : []);
    });
  }
}

function press(board: Board, event: PointerEvent): void {
  const target = event.target as Element;
  if (event.button !== 0 || !event.isPrimary || target.closest(".knob")) return;
  if (board.isDrawing) {
    const trail = (event.currentTarget as Element).querySelector(".trail")!;
    const show = (points: Point[]) => trail.setAttribute("points", points.join(" "));
    return follow(event, show, (points) => {
      show([]);
      board.draw(points);
    });
  }
  const index = Number(target.closest<SVGElement>("[data-piece]")?.dataset.piece);
  const piece = board.pieces[index];
  board.choose(piece && index);
  if (!piece) return;
  follow(event, (points) =>
    board.change(
      index,
      { ...piece, at: plus(piece.at, minus(points.at(-1)!, points[0]!)) },
      "move",
    ),
  );
}

function handles({ pieces, chosen = -1, change, side }: Board) {
  const piece = pieces[chosen];
  if (!piece) return nothing;
  const { at, degrees } = piece;
  const [width, height] = sizeOf(piece);
  const stretch = (to: Point) => {
    const size = turned(minus(to, at), -degrees).map((half) => Math.max(2 * half, SMALLEST_SIDE));
    change(chosen, resized(piece, size as Point), "size");
  };
  const corner = plus(at, turned(times([width, height], 0.5), degrees));
  return svg`<rect class="frame" x=${-width / 2} y=${-height / 2} width=${width} height=${height}
      transform="translate(${at.join(" ")}) rotate(${degrees})" />
    ${knob({ label: "Size of the piece", at: corner, radius: side / 70, step: side / 100, move: stretch })}`;
}

/** Arrow keys move the piece that has the focus. */
function pieceView(board: Board, piece: Piece, index: number) {
  const nudge = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.code];
    if (!arrow) return;
    event.preventDefault();
    const by = times(arrow, (board.side / 100) * (event.shiftKey ? 5 : 1));
    board.change(index, { ...piece, at: plus(piece.at, by) }, "nudge");
  };
  return svg`<g data-piece=${index} tabindex="0" role="application" aria-label="Piece ${index + 1}. Arrow keys move it."
    @focus=${() => board.isDrawing || board.choose(index)} @keydown=${nudge}>${propShapes({ shapes: shapesOf([piece]) })}</g>`;
}

export function drawingBoard(board: Board) {
  const { side, pieces, points, isDrawing } = board;
  const [left, bottom] = [-side / 2, -MARGIN * side];
  const point = ({ label, at, move }: Board["points"][number]) => svg`<g class="named">
    <text font-size=${side / 34} transform="translate(${at[0]} ${at[1] + side / 30}) scale(1 -1)">${label}</text>
    ${knob({ label, at, radius: side / 60, step: side / 100, move })}</g>`;
  return html`<svg
    class="board ${isDrawing ? "drawing" : ""}"
    viewBox="${left} ${-side - bottom} ${side} ${side}"
  >
    <g transform="scale(1 -1)" @pointerdown=${(event: PointerEvent) => press(board, event)}>
      <rect class="paper" x=${left} y=${bottom} width=${side} height=${side} />
      <rect class="ground" x=${left} y=${bottom} width=${side} height=${-bottom} />
      <g class="scale" transform="translate(${left + Math.min(0.3, side / 4)} 0)">
        ${stickFigure(1.8, "#20252e")}
      </g>
      ${pieces.map((piece, index) => pieceView(board, piece, index))}
      <polyline class="trail" />
      ${handles(board)}${points.map(point)}
    </g>
  </svg>`;
}
