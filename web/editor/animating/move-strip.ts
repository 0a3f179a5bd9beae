// A move's keys on a strip of time, each with a small picture. They are chosen, dragged and added here.
import { html, nothing, svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { Layers2, Pause, Play, Plus, Trash2 } from "lucide";
import { icon, iconButton, iconToggle } from "../buttons.js";
import { clamp, pointOf } from "../model/geometry.js";
import type { Joints } from "../model/posing.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { dragAlong } from "../timeline/dragging.js";
import { plainJoints } from "./mannequin.js";
import { type Key, retimed, TIME_STEP, withKeyAfter, withoutKey } from "./move.js";

const PIXELS_A_SECOND = { least: 240, most: 700 };
const KEY_PIXELS = 42;
const RETIME = "Retime a key";
const MOST_PICTURES = 30;
const LINES = [
  ["hand_l", "elbow_l", "neck", "elbow_r", "hand_r"],
  ["foot_l", "knee_l", "pelvis", "knee_r", "foot_r"],
  ["pelvis", "chest", "neck", "head"],
] as const;

/** Pixels a second, at which the nearest two keys lie side by side. */
function scaleFor(keys: Key[]): number {
  const gaps = keys.slice(1).map(({ at }, index) => at - keys[index]!.at);
  return clamp(KEY_PIXELS / Math.min(...gaps), PIXELS_A_SECOND.least, PIXELS_A_SECOND.most);
}

function picture(joints: Joints, { spin_deg = 0 }: Key) {
  return html`<svg viewBox="-0.8 -2.1 1.6 2.2" aria-hidden="true">
    <g transform="scale(1 -1) rotate(${-Number(spin_deg)} ${joints.pelvis.join(" ")})">
      ${LINES.map((line) => svg`<polyline points=${line.map((joint) => joints[joint]).join(" ")} />`)}
      <circle cx=${joints.head[0]} cy=${joints.head[1]} r="0.14" />
    </g>
  </svg>`;
}

export function addKey({ animator }: Studio): void {
  const { move, index } = animator;
  animator.change("Add a key", withKeyAfter(move, index));
  animator.takeKey(index + 1);
}

export function deleteKey({ animator }: Studio): void {
  const { move, index } = animator;
  if (move.keys.length > 1) animator.change("Delete a key", withoutKey(move, index));
}

function keyButton(studio: Studio, key: Key, index: number, scale: number) {
  const { animator, document } = studio;
  const { move } = animator;
  const retime = (by: number, gesture: symbol | string) =>
    animator.change(RETIME, retimed(move, index, key.at + by), gesture);
  const press = (event: PointerEvent) => {
    const gesture = Symbol();
    animator.takeKey(index);
    dragAlong(event, {
      move: (by) => retime(by / scale, gesture),
      cancel: () => document.cancelGesture(gesture),
    });
  };
  const nudge = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    retime(step * TIME_STEP * (event.shiftKey ? 5 : 1), "retime");
  };
  const joints = move.keys.length <= MOST_PICTURES ? plainJoints(studio, move, index) : undefined;
  const strikes = key.strike != null && key.strike !== "none";
  return html`<button
    class="key ${strikes ? "strikes" : ""}"
    aria-label="Key ${index + 1}"
    aria-description="At ${key.at} s${strikes ? ", a strike" : ""}. Arrow keys retime it."
    aria-pressed=${index === animator.index}
    style=${styleMap({ left: `${key.at * scale}px` })}
    @pointerdown=${press}
    @click=${() => animator.takeKey(index)}
    @keydown=${nudge}
  >
    ${joints ? picture(joints, key) : nothing}<i></i>
  </button>`;
}

class MoveStrip extends Panel {
  protected readonly topics = ["animating", "document"] as const;
  #shownCount = 0;
  #scale = 0;

  protected view(studio: Studio) {
    const { animator } = studio;
    if (!animator.actor) return nothing;
    const { move, isPlaying, showsOnionSkins } = animator;
    const seconds = Math.max(2, Math.ceil(move.keys.at(-1)!.at + 0.5));
    // It holds still under a key that is being retimed.
    if (!this.#scale || studio.document.undoLabel !== RETIME) this.#scale = scaleFor(move.keys);
    const along = (time: number) => `${time * this.#scale}px`;
    const [from, to] = pointOf(move.repeat);
    const marks = Array.from({ length: 2 * seconds }, (_, i) => i / 2);
    return html`<div class="actions">
        <button
          class="primary play"
          aria-label=${isPlaying ? "Pause the move" : "Play the move"}
          @click=${() => animator.set({ isPlaying: !isPlaying })}
        >
          ${icon(isPlaying ? Pause : Play)}
        </button>
        <button @click=${() => addKey(studio)}>${icon(Plus)}Add a key</button>
        ${iconButton(Trash2, "Delete the key", () => deleteKey(studio), move.keys.length > 1)}
        <span class="spring"></span>
        ${iconToggle(Layers2, "Onion skins", showsOnionSkins, () => animator.set({ showsOnionSkins: !showsOnionSkins }))}
      </div>
      <div class="strip">
        <div role="group" aria-label="Keys" style=${styleMap({ width: along(seconds) })}>
          ${marks.map((at) => html`<span class="tick" style=${styleMap({ left: along(at) })}>${at} s</span>`)}
          ${move.repeat ? html`<span class="loop" style=${styleMap({ left: along(from), width: along(to - from) })}></span>` : nothing}
          ${move.keys.map((key, index) => keyButton(studio, key, index, this.#scale))}
        </div>
      </div>`;
  }

  protected override updated(): void {
    const { length } = this.querySelectorAll(".key");
    if (length !== this.#shownCount)
      this.querySelector(".key[aria-pressed=true]")?.scrollIntoView({
        block: "nearest",
        inline: "nearest",
      });
    this.#shownCount = length;
  }
}

customElements.define("move-strip", MoveStrip);
