import { type Stage, TICKS_PER_SECOND } from "../stickstage.js";
import { make } from "./markup.js";

const SECONDS_FOR_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

// On a touch screen the bar leaves a playing scene after this long.
const AWAKE_MS = 2500;

interface Player extends HTMLElement {
  readonly stage: Stage | undefined;
  readonly paused: boolean;
  readonly start: number;
  muted: boolean;
  play(): void;
  pause(): void;
}

function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The bar with play, pause, a scrub bar and mute. */
export class Controls {
  /** While the scrub bar is held, time waits. */
  isScrubbing = false;
  readonly #button = make("button", { type: "button" });
  readonly #slider = make("input", { type: "range", "aria-label": "Time" });
  readonly #time = make("span", { "aria-hidden": "true" });
  readonly #mute = make("button", { type: "button", class: "mute", "aria-label": "Mute" });
  readonly bar = make("div", { part: "controls", hidden: "" });
  readonly #player: Player;
  /** A scene with no duration is as long as it has played. */
  #furthest = 0;
  #hasSound: boolean | undefined;

  #sleep: ReturnType<typeof setTimeout> | undefined;

  /** `handBack` is called when the visitor has pressed Play, or has let go of the scrub bar. */
  constructor(player: Player, onScrubEnd: () => void, handBack: () => void) {
    this.#player = player;
    const slider = this.#slider;
    this.bar.append(this.#button, slider, this.#time, this.#mute);
    this.#mute.addEventListener("click", () => {
      player.muted = !player.muted;
      handBack();
    });
    this.#button.addEventListener("click", () => {
      if (!player.paused) return player.pause();
      player.play();
      handBack();
    });
    // On a click, and not a press, so that the tap that wakes the bar does not also land on it.
    player.addEventListener("click", (event) => {
      const path = event.composedPath();
      if (path[0] === player || path.includes(this.bar)) this.#wake();
    });
    slider.addEventListener("pointerup", handBack);
    slider.addEventListener("input", () => {
      this.#wake();
      player.stage?.seek(slider.valueAsNumber);
    });
    slider.addEventListener("keydown", (event) => this.#skip(event));
    slider.addEventListener("pointerdown", ({ button }) => (this.isScrubbing = button === 0));
    for (const type of ["pointerup", "pointercancel", "change", "blur"]) {
      slider.addEventListener(type, () => {
        this.isScrubbing = false;
        onScrubEnd();
      });
    }
  }

  /** "button" shows the play button alone. */
  update(extent: "bar" | "button" | "none"): void {
    const { stage, paused } = this.#player;
    this.bar.hidden = !stage || extent === "none";
    if (!stage || this.bar.hidden) return;
    this.#hasSound ??= stage.uses().sounds;
    this.#hasSound ||= stage.sounds().length > 0;
    this.#mute.hidden = !this.#hasSound || extent === "button";
    this.#mute.setAttribute("aria-pressed", String(this.#player.muted));
    const { tick } = stage;
    this.#furthest = Math.max(this.#furthest, tick, Math.round(stage.duration * TICKS_PER_SECOND));
    const first = Math.min(this.#firstTick, this.#furthest);
    this.#slider.min = String(first);
    this.#slider.max = String(this.#furthest);
    this.#slider.valueAsNumber = tick;
    this.#slider.style.setProperty(
      "--played",
      `${(100 * (tick - first)) / (this.#furthest - first || 1)}%`,
    );

    const look = `${paused ? "paused" : "playing"} ${extent === "button" ? "bare" : ""}`;
    if (this.bar.className !== look) {
      this.bar.className = look;
      this.#button.setAttribute("aria-label", paused ? "Play" : "Pause");
    }
    const time = `${clockTime(Math.max(tick - first, 0))} / ${clockTime(this.#furthest - first)}`;
    if (this.#time.textContent !== time) {
      this.#time.textContent = time;
      this.#slider.setAttribute("aria-valuetext", time.replace("/", "of"));
    }
  }

  noteLoad(): void {
    this.#furthest = 0;
    this.#hasSound = undefined;
  }

  get #firstTick(): number {
    return Math.round(this.#player.start * TICKS_PER_SECOND);
  }

  #wake(): void {
    clearTimeout(this.#sleep);
    this.bar.toggleAttribute("data-awake", true);
    this.#sleep = setTimeout(() => this.bar.removeAttribute("data-awake"), AWAKE_MS);
  }

  // The slider's own step, a tick, is too fine for a key.
  #skip(event: KeyboardEvent): void {
    const { stage } = this.#player;
    const seconds = SECONDS_FOR_KEY[event.key];
    if (!stage || !seconds || event.altKey || event.metaKey) return;
    event.preventDefault();
    stage.seek(
      Math.min(Math.max(stage.tick + seconds * TICKS_PER_SECOND, this.#firstTick), this.#furthest),
    );
  }
}
