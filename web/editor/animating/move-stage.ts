// The stage while a move is made: the figure where it stands, with its joints to drag, between the
// onion skins of the neighbouring keys.
import { html, nothing, svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import {
  createStage,
  type Joint,
  type Point,
  type Stage,
  TICKS_PER_SECOND,
  type Viewport,
} from "stickstage";
import { distance, minus, plus, pointOf, times } from "../model/geometry.js";
import { type Json, objectsIn } from "../model/json.js";
import { dragJoint, handleOf, JOINT_NAMES, type Joints } from "../model/posing.js";
import { unlessRefused } from "../model/refusals.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { knob } from "../stage/knobs.js";
import { IS_TOUCH } from "../stage/targets.js";
import { looksOf, Mannequin, plainJoints, soloScene } from "./mannequin.js";
import { type Key, withKey } from "./move.js";

/** The view's height, in the figure's. */
const HEIGHTS_IN_VIEW = 1.45;
/** How far down the view its feet are. */
const GROUND = 0.9;
const KNOB_PIXELS = IS_TOUCH ? 7 : 6;
const TICKS_BETWEEN_PLAYS = 30;
const ONION_COLORS = ["#d9433b", "#12805c"];

/** How much longer the plain figure's bone is, by which a drag is put into its measures. */
function ratioAt(joint: Joint, plain: Joints, own: Joints): number {
  const [from, to]: [Joint, Joint] = /hand|elbow/.test(joint)
    ? ["neck", "elbow_r"]
    : joint === "head"
      ? ["neck", "head"]
      : ["pelvis", /neck|chest/.test(joint) ? "neck" : "knee_r"];
  return distance(plain[from], plain[to]) / distance(own[from], own[to]);
}

class MoveStage extends Panel {
  protected readonly topics = ["animating", "document"] as const;
  readonly #set = document.createElement("canvas");
  readonly #film = document.createElement("canvas");
  readonly #figure = new Mannequin();
  readonly #skins = [new Mannequin(), new Mannequin()];
  #shownSet = "";
  #player: Promise<Stage> | undefined;
  /** What is being played, if anything. */
  #playing: Json | undefined;
  #port: Viewport = { width: 1, height: 1 };

  override attach(studio: Studio): void {
    super.attach(studio);
    new ResizeObserver(() => this.requestUpdate()).observe(this);
    studio.listen("animating", () =>
      document.body.classList.toggle("animating", Boolean(studio.animator.actor)),
    );
  }

  protected view(studio: Studio) {
    const { animator, state } = studio;
    const man = state.stickmen.find(({ id }) => id === animator.actor);
    const { clientWidth: width, clientHeight: height } = this;
    if (!man || !width || !animator.isPlaying) this.#playing = undefined;
    if (!man || !width) return void (this.#shownSet = "");
    const { move, index, isPlaying } = animator;
    const looks = looksOf(studio);
    const travels = move.keys.map(({ travel }) => pointOf(travel));
    const [across, up] = [0, 1].map((axis) => [0, ...travels.map((each) => each[axis]!)]);
    const tall = HEIGHTS_IN_VIEW * Number(looks.height ?? 1.8);
    const [least, most] = [Math.min(...across!), Math.max(...across!)];
    const scale = Math.min(height / (tall + Math.max(...up!)), width / (tall + most - least));
    const center: Point = [(least + most) / 2, ((GROUND - 0.5) * height) / scale];
    const port = {
      width,
      height,
      pixelRatio: devicePixelRatio,
      framing: { center, pixelsPerMetre: scale },
    };
    const side = man.facing === "left" ? -1 : 1;
    this.#port = port;
    this.#drawSet(studio, plus(man.position, [side * center[0], center[1]]), scale);
    if (isPlaying) void this.#play(studio, move);

    const pixelOf = ([x, y]: Point): Point => [
      width / 2 + (x - center[0]) * scale,
      height / 2 - (y - center[1]) * scale,
    ];
    /** Where the key has the whole body go. */
    const carried = ({ travel, spin_deg = 0 }: Key, joints: Joints | undefined) => {
      const [x, y] = times(pointOf(travel), scale);
      const transformOrigin = pixelOf(joints?.pelvis ?? [0, 0])
        .map((part) => `${part}px`)
        .join(" ");
      return styleMap({
        translate: `${x}px ${-y}px`,
        rotate: `${Number(spin_deg)}deg`,
        transformOrigin,
      });
    };
    const skin = (mannequin: Mannequin, which: number) => {
      const other = index + (which ? 1 : -1);
      if (!move.keys[other] || !animator.showsOnionSkins) return nothing;
      mannequin.show(
        studio,
        { ...looks, color: ONION_COLORS[which], wear: undefined },
        move,
        other,
        port,
      );
      return html`<div class="onion" style=${carried(move.keys[other], mannequin.joints)}>
        ${mannequin.canvas}
      </div>`;
    };
    const posed = () => {
      this.#figure.show(studio, looks, move, index, port);
      const { canvas, joints } = this.#figure;
      return html`${this.#skins.map(skin)}
        <div style=${carried(move.keys[index]!, joints)}>
          ${canvas}
          <svg>
            <g transform="translate(${pixelOf([0, 0]).join(" ")}) scale(${scale} ${-scale})">
              ${joints && this.#knobs(studio, joints, scale)}
            </g>
          </svg>
        </div>`;
    };
    return html`<div class="set">${this.#set}</div>
      <div style=${styleMap({ scale: `${side} 1` })}>${isPlaying ? this.#film : posed()}</div>`;
  }

  #knobs(studio: Studio, own: Joints, scale: number) {
    const { animator } = studio;
    const { move, index } = animator;
    const key = move.keys[index]!;
    return JOINT_NAMES.map(([joint, label]) => {
      const at = handleOf(own, joint);
      const drag = (to: Point) => {
        const plain = plainJoints(studio, move, index);
        if (!plain) return;
        const pointer = plus(
          handleOf(plain, joint),
          times(minus(to, at), ratioAt(joint, plain, own)),
        );
        animator.change(
          "Pose a key",
          withKey(move, index, dragJoint(key, plain, joint, pointer)),
          label,
        );
      };
      const radius = ((/elbow|knee|chest/.test(joint) ? 0.7 : 1) * KNOB_PIXELS) / scale;
      return svg`<g class=${key.strike === joint ? "strikes" : ""}>${knob({ label, at, radius, step: 6 / scale, move: drag })}</g>`;
    });
  }

  /** The scene as it is at the playhead, without the figure. */
  #drawSet(
    { animator, checker, performance, stage }: Studio,
    center: Point,
    pixelsPerMetre: number,
  ): void {
    const port = { ...this.#port, framing: { center, pixelsPerMetre } };
    const wanted = JSON.stringify(port);
    if (wanted === this.#shownSet) return;
    this.#shownSet = wanted;
    const scene = performance.asPlayed;
    const tick = stage.tick + 1;
    const past = objectsIn(scene.inputs).filter((input) => Number(input.tick) <= tick);
    const leaving = [
      { tick, type: "remove", target_id: animator.actor },
      { tick, type: "fade", to: "clear", duration: 0 },
    ];
    const draw = () =>
      unlessRefused(() => {
        checker.load({ ...scene, aspect: null, inputs: [...past, ...leaving] } as Json);
        checker.step(tick);
        checker.drawTo(this.#set, port);
      });
    draw();
    if (scene.assets) void checker.imagesReady.then(draw);
  }

  /** Round and round, until the move or the wish changes. */
  async #play(studio: Studio, move: Json): Promise<void> {
    if (this.#playing === move) return;
    this.#playing = move;
    const stage = await (this.#player ??= createStage({ record: false }));
    const scene = soloScene(studio, looksOf(studio), move);
    let [began, end] = [-Infinity, 0];
    const stop = stage.on("action_finished", ({ tick }) => (end = tick + TICKS_BETWEEN_PLAYS));
    for (let now = await new Promise(requestAnimationFrame); this.#playing === move;) {
      if (((now - began) / 1000) * TICKS_PER_SECOND >= end) {
        stage.load(scene);
        [began, end] = [now, 60 * TICKS_PER_SECOND];
      }
      stage.step(Math.max(0, Math.floor(((now - began) / 1000) * TICKS_PER_SECOND) - stage.tick));
      stage.drawTo(this.#film, this.#port);
      now = await new Promise(requestAnimationFrame);
    }
    stop();
  }
}

customElements.define("move-stage", MoveStage);
