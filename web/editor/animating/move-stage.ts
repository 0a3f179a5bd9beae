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
import { distance, minus, plus, times } from "../model/geometry.js";
import { type Json, objectsIn } from "../model/json.js";
import { dragJoint, handleOf, JOINT_NAMES, type Joints } from "../model/posing.js";
import { unlessRefused } from "../model/refusals.js";
import type { Studio } from "../model/studio.js";
import { Panel } from "../panels/panel.js";
import { knob } from "../stage/knobs.js";
import { IS_TOUCH } from "../stage/targets.js";
import { looksOf, Mannequin, plainJoints, soloScene } from "./mannequin.js";
import { withKey } from "./move.js";
import { MoveView } from "./move-view.js";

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

function layer(canvas: HTMLCanvasElement, place: DOMMatrix, looks = "") {
  return html`<div class=${looks} style=${styleMap({ transform: String(place) })}>${canvas}</div>`;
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
    if (!man || !animator.isPlaying) this.#playing = undefined;
    if (!man || !this.clientWidth) return void (this.#shownSet = "");
    const side = man.facing === "left" ? -1 : 1;
    const view = new MoveView(this, animator.move, Number(looksOf(studio).height ?? 1.8), side);
    this.#port = view.port;
    this.#drawSet(studio, plus(man.position, [side * view.center[0], view.center[1]]), view.scale);
    if (animator.isPlaying) void this.#play(studio, animator.move);
    return html`<div class="set">${this.#set}</div>
      ${animator.isPlaying ? layer(this.#film, view.facing) : this.#posed(studio, view)}`;
  }

  #posed(studio: Studio, view: MoveView) {
    const { move, index, showsOnionSkins } = studio.animator;
    const looks = looksOf(studio);
    const picture = (mannequin: Mannequin, which: number, color?: string) => {
      const key = move.keys[which];
      if (!key || (color && !showsOnionSkins)) return nothing;
      mannequin.show(
        studio,
        color ? { ...looks, color, wear: undefined } : looks,
        move,
        which,
        view.port,
      );
      const { canvas, joints } = mannequin;
      return joints && layer(canvas, view.pictureAt(key, joints), color && "onion");
    };
    const skins = this.#skins.map((skin, i) =>
      picture(skin, index + (i ? 1 : -1), ONION_COLORS[i]),
    );
    const figure = picture(this.#figure, index);
    const { joints } = this.#figure;
    // Not under a CSS transform, which some browsers leave out of a knob's own.
    const knobs =
      joints &&
      svg`<g transform=${String(view.placeOf(move.keys[index]!, joints))}>${this.#knobs(studio, joints, view.scale)}</g>`;
    return html`${skins}${figure}<svg>${knobs}</svg>`;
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
