// What an edit of the story brings with it, once the scout has played the result: no card is left
// waiting for what is gone, and the scene lasts as long as its story.
import { TICKS_PER_SECOND } from "stickstage";
import type { Json } from "../model/json.js";
import type { Studio } from "../model/studio.js";

/** So that the last card's outcome is seen. */
const SECONDS_AFTER_THE_STORY = 1;

interface Timing {
  scene: Json;
  seconds: number;
  /** The `wait_for` lines whose event came. */
  metCues: string[];
}

export class Upkeep {
  readonly #studio: Studio;
  /** Of the story before the latest edits. */
  #known: Timing | undefined;
  #isCueCheckDue = false;

  constructor(studio: Studio) {
    this.#studio = studio;
    studio.listen("chronicle", () => this.#hearReport());
  }

  /** For a scene that has just been opened. */
  begin(): void {
    [this.#known, this.#isCueCheckDue] = [undefined, false];
  }

  /** Hears that cards have been added, deleted or lengthened. */
  checkCues(): void {
    this.#isCueCheckDue = true;
  }

  #hearReport(): void {
    const { chronicle, document, story } = this.#studio;
    if (!chronicle.report.isWhole || (this.#known && !chronicle.isCurrent)) return;
    // An undo gives back exactly what there was, and a take changes no scene.
    const isEdited = !document.redoLabel && document.scene !== this.#known?.scene;
    const before = isEdited ? this.#known : undefined;
    if (before && this.#isCueCheckDue && this.#freeStuckCard(before)) return;
    const seconds = chronicle.lastStoryTick / TICKS_PER_SECOND;
    const metCues = story.cards.flatMap((card) => (story.spanOf(card) && card.cue?.text) ?? []);
    if (this.#known) this.#isCueCheckDue = false;
    this.#known = { scene: document.scene, seconds, metCues };
    if (before) this.#lengthen(before.seconds, seconds);
  }

  #freeStuckCard({ metCues }: Timing): boolean {
    const { story } = this.#studio;
    const index = story.cards.findIndex((card) => story.isStuckAt(card));
    const cue = story.cards[index]?.cue;
    if (!cue || !metCues.includes(cue.text)) return false;
    story.dropCue(index);
    this.#studio.notify({
      text: "What a card waited for no longer happens, so it now comes after the one before.",
    });
    return true;
  }

  /** A `duration` that already cut the story short is taken to be meant. */
  #lengthen(was: number, seconds: number): void {
    const duration = Number(this.#studio.document.scene.duration ?? 0);
    const needed = Math.ceil(seconds + SECONDS_AFTER_THE_STORY);
    if (duration > 0 && was <= duration && seconds > was && needed > duration)
      this.#studio.edit("", (scene) => (scene.duration = needed), { joinsLastStep: true });
  }
}
