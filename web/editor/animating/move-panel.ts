// The form for the move that is being made, and for the key in hand.
import { html, nothing } from "lit";
import { FlipHorizontal2 } from "lucide";
import { icon } from "../buttons.js";
import { repeatable } from "../double-clicks.js";
import { checkbox, dropdown, toggle } from "../forms/controls.js";
import { LiveDraft } from "../forms/live-draft.js";
import { nameBox } from "../forms/name-box.js";
import { anyField } from "../forms/record.js";
import { row } from "../forms/rows.js";
import { type Json, textOf } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { isTyping } from "../stage/keys.js";
import {
  FIRST_MOVE,
  isGesture,
  looped,
  mirrored,
  retimed,
  spelledOut,
  stretched,
  withKey,
} from "./move.js";
import { addKey, deleteKey } from "./move-strip.js";

const PACE_STEP = 1.2;
const STRIKES = {
  none: "No",
  hand_r: "With the right hand",
  hand_l: "With the left hand",
  foot_r: "With the right foot",
  foot_l: "With the left foot",
};

function startFrom(studio: Studio, name: string): void {
  const { animator, catalogue } = studio;
  const poses = catalogue.library("poses");
  const clip = catalogue.library("clips").find((each) => each.name === name);
  const start = clip ?? (name === "standing" ? FIRST_MOVE : { keys: [{ at: 0.6, pose: name }] });
  animator.change(`Start from ${name}`, spelledOut(start, poses));
  animator.takeKey(0);
}

/** In place of the stage's own keys. */
function hearKey(studio: Studio, event: KeyboardEvent): void {
  const { animator } = studio;
  const isOnButton =
    event.key === " " && (event.target as Element).closest("button, input, summary");
  if (!animator.actor || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  if (isTyping(event) || isOnButton || document.querySelector("dialog[open]")) return;
  const act = {
    " ": () => animator.set({ isPlaying: !animator.isPlaying }),
    ",": () => animator.takeKey(animator.index - 1),
    ".": () => animator.takeKey(animator.index + 1),
    k: () => addKey(studio),
    Delete: () => deleteKey(studio),
    Escape: () => animator.finish(false),
  }[event.key];
  if (act) event.preventDefault();
  act?.();
}

class MovePanel extends Panel {
  protected readonly topics = ["animating", "document"] as const;
  readonly #draft = new LiveDraft(() => this.requestUpdate());
  #wasOn = false;

  override attach(studio: Studio): void {
    super.attach(studio);
    addEventListener("keydown", (event) => hearKey(studio, event));
  }

  protected view(studio: Studio) {
    const { animator, catalogue } = studio;
    if (!animator.actor) return nothing;
    const { move, index } = animator;
    const mirror = (label: string, which?: number) =>
      html`<button @click=${() => animator.change(label, mirrored(move, which))}>
        ${icon(FlipHorizontal2)}${label}
      </button>`;
    const pace = (label: string, factor: number) =>
      html`<button class="spring" @click=${() => animator.change(label, stretched(move, factor))}>
        ${label}
      </button>`;
    const starts = [
      { value: "standing", label: "standing" },
      ...catalogue.playable.filter(({ value }) => value !== animator.name),
    ];
    const strikes = Object.entries(STRIKES).map(([value, label]) => ({ value, label }));
    const strike = (limb: string) =>
      animator.change(
        "Mark a strike",
        withKey(move, index, { strike: limb === "none" ? undefined : limb }),
      );
    const loop = (isOn: boolean) => animator.change("Loop the move", looped(move, isOn));
    return html`<div class="heading">
        <h2 tabindex="-1">${animator.isNew ? "Make a move" : "Change a move"}</h2>
      </div>
      <div class="scrolls form">
        <p class="help">
          Drag the joints, add a key, and pose that. The way in from standing and the way back are
          added for you.
        </p>
        ${row(
          "Name",
          "",
          nameBox({ label: "Move name" }, animator.name, (to) => animator.rename(to)),
        )}
        ${row(
          "Start from",
          "",
          dropdown(
            { label: "Start the move from" },
            starts,
            "",
            (name) => name && startFrom(studio, name),
          ),
        )}
        <h3>Key ${index + 1} of ${move.keys.length}</h3>
        ${row("Strikes", "It lands a hit on its way to this key.", dropdown({ label: "Strikes" }, strikes, textOf(move.keys[index]?.strike) || "none", strike))}
        ${row("", "", mirror("Mirror the key", index))}${this.#keyFields(studio)}
        <h3>The whole move</h3>
        ${isGesture(move) ? row("Loop", "", toggle("Loop the move", move.repeat != null, loop)) : nothing}
        ${row("Pace", "", repeatable(pace("Slower", PACE_STEP), pace("Faster", 1 / PACE_STEP)))}
        ${row("", "", mirror("Mirror the move"))}
      </div>
      <div class="composer">
        ${checkbox("Keep on my shelf", animator.isForShelf, (isForShelf) => animator.set({ isForShelf }))}
        <div class="actions">
          <button @click=${() => animator.finish(false)}>Done</button>
          <button class="primary spring" @click=${() => animator.finish(true)}>
            Add to the story
          </button>
        </div>
      </div>`;
  }

  /** What opened it has gone from view, and would take the focus with it. */
  protected override updated(): void {
    const isOn = Boolean(this.studio?.animator.actor);
    if (isOn && !this.#wasOn) this.querySelector("h2")?.focus();
    this.#wasOn = isOn;
  }

  #keyFields(studio: Studio) {
    const { animator, catalogue } = studio;
    const form = this.#draft.form(studio, {
      key: `key ${animator.index}`,
      read: () => animator.move.keys[animator.index] ?? {},
      write: ({ at, ...changes }: Json, gesture) => {
        const { move, index } = animator;
        const timed = typeof at === "number" ? retimed(move, index, at) : move;
        animator.write("Change a key", withKey(timed, index, changes), gesture);
      },
      prefix: /^.*keys\[\d+\]\.?/,
    });
    const siblings =
      catalogue.object("key")?.fields.filter(({ name }) => !/^(pose|strike)$/.test(name)) ?? [];
    return html`<details>
      <summary>More</summary>
      ${siblings.map((field) => anyField({ form, field, owner: this.#draft.value, siblings, path: field.name }))}
    </details>`;
  }
}

customElements.define("move-panel", MovePanel);
