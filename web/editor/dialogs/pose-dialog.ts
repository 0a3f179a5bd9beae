// Makes a named pose by dragging joints. The engine draws each change, so it plays as it looks.
import { html, nothing } from "lit";
import { type IconNode, Redo2, Undo2 } from "lucide";
import { type Joint, type Point, StageError } from "stickstage";
import { iconButton } from "../buttons.js";
import { History } from "../document/history.js";
import { repeatable } from "../double-clicks.js";
import { checkbox, dropdown, slider, textBox } from "../forms/controls.js";
import { row } from "../forms/rows.js";
import { copyOf, freeName, type Json, textOf } from "../model/json.js";
import { dragJoint, handleOf, JOINT_NAMES, type Joints } from "../model/posing.js";
import type { Studio } from "../model/studio.js";
import { nameOf } from "../stage/keys.js";
import { knob } from "../stage/knobs.js";
import { portray } from "../stage/portraits.js";
import { capitalised, spaced } from "../words/glossary.js";
import { Dialog } from "./dialog.js";

const METRES = 2.6;
const MIDDLE: Point = [0, 1.1];
const VIEW_BOX = [-METRES / 2, -MIDDLE[1] - METRES / 2, METRES, METRES].join(" ");
/** Long enough to get down to the floor. */
const TICKS_TO_SETTLE = 150;
const WAYS: Record<string, "undo" | "redo"> = {
  "mod+z": "undo",
  "mod+shift+z": "redo",
  "mod+y": "redo",
};
/** Its hands are apart, so that each can be taken hold of. */
const FIRST_POSE = { hand_l: [-0.33, 0.95], hand_r: [0.42, 1.05] };

/** `base` is the name of the pose that it started from. */
const firstHistory = () =>
  new History<{ pose: Json; base: string }>({ pose: FIRST_POSE, base: "" });

class PoseDialog extends Dialog {
  protected readonly heading = "Make a pose";
  readonly #plain = document.createElement("canvas");
  readonly #own = document.createElement("canvas");
  #history = firstHistory();
  #name = "";
  #fault: string | undefined;

  constructor() {
    super();
    this.addEventListener("pointerdown", () => this.#history.endGesture());
    this.addEventListener("keydown", (event) => this.#hearKey(event));
  }

  get #pose(): Json {
    return this.#history.now.pose;
  }

  protected override get isAtRisk(): boolean {
    return this.isOpen && this.#history.undoLabel !== undefined;
  }

  override open(): void {
    const taken = this.studio?.catalogue.playable.map(({ value }) => value) ?? [];
    this.#name ||= freeName("my_pose", taken);
    super.open();
  }

  protected content(studio: Studio) {
    const { building, catalogue, directing } = studio;
    const man = building.thing(directing.selected?.id);
    const joints = this.#draw(studio, this.#plain, 420, { color: "#5b6472" });
    const { figure, color } = man?.whole ?? {};
    if (man) this.#draw(studio, this.#own, 150, { figure, color, height: 1.8 });
    const handle = (at: Joints, joint: Joint, label: string) => {
      const move = (to: Point) => this.#change(dragJoint(this.#pose, at, joint, to), label);
      const isMinor = /elbow|knee|chest/.test(joint);
      const place = handleOf(at, joint);
      return knob({ label, at: place, radius: isMinor ? 0.028 : 0.042, step: 0.04, move });
    };
    const poses = catalogue
      .library("poses")
      .map(({ name }) => ({ value: name, label: spaced(name) }));
    const rename = (name: string) => {
      [this.#name, this.#fault] = [name.trim(), undefined];
      this.requestUpdate();
    };
    const { base } = this.#history.now;
    const isOwn = Object.hasOwn(studio.document.scene.poses ?? {}, base);
    const verb = isOwn && this.#name === base ? "Replace" : "Keep";
    const replaceNote = html`<p class="help">
      This makes a new pose.
      <button class="link" @click=${() => rename(base)}>Change “${base}” itself</button>
    </p>`;
    const travel = (shape: IconNode, way: "undo" | "redo", step: string | undefined) =>
      iconButton(
        shape,
        `${capitalised(way)} in the pose`,
        () => this.#travel(way),
        step !== undefined,
      );
    const naming = { label: "Pose name", isInvalid: this.#fault !== undefined };
    const look = Number(this.#pose.look ?? 1);
    return html`<div class="body scrolls posing">
        <div class="mannequin">
          ${this.#plain}
          <svg viewBox=${VIEW_BOX}>
            <g transform="scale(1 -1)">
              ${joints && JOINT_NAMES.map((each) => handle(joints, ...each))}
            </g>
          </svg>
        </div>
        <div class="form">
          <p class="help">Drag the joints, or tab to one and use the arrow keys.</p>
          ${row("Name", "", textBox(naming, this.#name, rename), this.#fault)}
          ${row(
            "Start from",
            "",
            dropdown(
              { label: "Start from" },
              [{ value: "", label: "standing" }, ...poses],
              base,
              (name) => this.#startFrom(studio, name),
            ),
          )}
          ${isOwn && verb === "Keep" ? row("", "", replaceNote) : nothing}
          ${row(
            "Looks",
            "",
            slider("Looks behind or ahead", { min: -1, max: 1, step: 0.1 }, look, (to) =>
              this.#change({ look: to }, "look"),
            ),
          )}
          ${row(
            "",
            "",
            checkbox("Seen from the front", this.#pose.frontal === true, (isOn) =>
              this.#change({ frontal: isOn || undefined }),
            ),
          )}
          ${
            man
              ? html`<figure>
                  ${this.#own}
                  <figcaption class="help">On ${man.id}</figcaption>
                </figure>`
              : nothing
          }
        </div>
      </div>
      <div class="actions footer">
        ${repeatable(travel(Undo2, "undo", this.#history.undoLabel), travel(Redo2, "redo", this.#history.redoLabel))}
        <span class="spring"></span>
        <button @click=${() => this.#keep(studio, false)}>${verb} pose</button>
        ${man && html`<button class="primary" @click=${() => this.#keep(studio, true)}>${verb} and perform</button>`}
      </div>`;
  }

  #draw(studio: Studio, canvas: HTMLCanvasElement, side: number, looks: Json): Joints | undefined {
    const actions = [{ type: "play", clip: "it", duration: 10 }];
    const stickmen = [{ id: "model", position: [0, 0], actions, ...looks }];
    const scene = copyOf({
      figures: studio.document.playable.figures,
      poses: { it: this.#pose },
      stickmen,
    });
    const framing = { center: MIDDLE, pixelsPerMetre: side / METRES };
    const sitting = { scene, ticks: TICKS_TO_SETTLE, width: side, height: side, framing };
    return portray(studio, canvas, sitting)?.stickmen[0]?.joints;
  }

  #change(changes: Json, gesture?: string): void {
    this.#history.record("Pose", { pose: copyOf({ ...this.#pose, ...changes }) }, gesture);
    this.requestUpdate();
  }

  #startFrom({ catalogue }: Studio, base: string): void {
    const pose = catalogue.library("poses").find(({ name }) => name === base) ?? FIRST_POSE;
    this.#history.record("Start from", { base, pose: copyOf({ ...pose, name: undefined }) });
    this.requestUpdate();
  }

  #travel(way: "undo" | "redo"): void {
    this.#history[way]();
    this.requestUpdate();
  }

  #hearKey(event: KeyboardEvent): void {
    const way = WAYS[nameOf(event)];
    if (!way || (event.target as Element).closest(".text-box")) return;
    event.preventDefault();
    this.#travel(way);
  }

  #keep({ catalogue, directing, document }: Studio, performs: boolean): void {
    const name = textOf(this.#name);
    const isReplaced =
      name === this.#history.now.base && Object.hasOwn(document.scene.poses ?? {}, name);
    const isTaken = !isReplaced && catalogue.playable.some(({ value }) => value === name);
    try {
      if (!name) throw new StageError("bad_name", "give the pose a name");
      if (isTaken)
        throw new StageError("duplicate_id", `there is already a pose or clip called “${name}”`);
      document.edit(`Keep the pose ${name}`, (scene) => {
        scene.poses = { ...(scene.poses as Json | undefined), [name]: this.#pose };
      });
    } catch (error) {
      if (!(error instanceof StageError)) throw error;
      this.#fault = error.detail;
      return this.requestUpdate();
    }
    [this.#name, this.#fault, this.#history] = ["", undefined, firstHistory()];
    this.close();
    directing.change({ clip: name });
    if (performs) directing.order({ type: "play", clip: name });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "pose-dialog": PoseDialog;
  }
}

customElements.define("pose-dialog", PoseDialog);
