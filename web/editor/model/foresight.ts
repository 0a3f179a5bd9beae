// The stage as it will be when a figure has done all that it has been told, which is where its next
// order begins. A spare stage plays ahead to there, a slice at a time.
import { createStage, type Point, type Stage, TICKS_PER_SECOND } from "stickstage";
import { listOf } from "./json.js";
import { unlessRefused } from "./refusals.js";
import type { Studio } from "./studio.js";

const SLICE_MS = 12;
const REACHED = "the_story_so_far";
const STRIDE = 6;
const MOST_TICKS_AHEAD = 120 * TICKS_PER_SECOND;

interface Errand {
  /** What the answer depends on. */
  given: unknown[];
  from: number;
  /** Where the spare stage has stopped. */
  to?: number;
}

export class Foresight {
  /** Where the figure that was last asked about then stands. */
  standing: Point | undefined;
  readonly #studio: Studio;
  #making: Promise<Stage> | undefined;
  #spare: Stage | undefined;
  #errand: Errand | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** Undefined until it has been worked out, and then "directing" is told. */
  whenFree(actor: string): Stage | undefined {
    const { document, player, stage, story } = this.#studio;
    const given = [actor, document.scene, document.take, player.paused && story.insertionPoint];
    const known = this.#errand;
    const isSame = known?.given.every((each, index) => each === given[index]);
    if (known && isSame && known.from <= stage.tick && stage.tick <= (known.to ?? Infinity)) {
      return known.to === undefined ? undefined : this.#spare;
    }
    this.#errand = { given, from: stage.tick };
    void this.#playAhead(actor, this.#errand);
    return undefined;
  }

  async #playAhead(actor: string, errand: Errand): Promise<void> {
    const spare = (this.#spare = await (this.#making ??= createStage({ record: false })));
    const { player, story } = this.#studio;
    // While paused, a new order goes into the story.
    const script = player.paused && [...story.scriptSoFar, "join", `set_variable ${REACHED} true`];
    const isFree = () => {
      const { stickmen, variables } = spare.state();
      const queue = stickmen.find(({ id }) => id === actor)?.queue;
      return listOf(queue).length === 0 && (!script || variables[REACHED] === true);
    };
    const isDone = () =>
      spare.tick > errand.from && (spare.tick > errand.from + MOST_TICKS_AHEAD || isFree());
    const playSlice = () => {
      const end = performance.now() + SLICE_MS;
      while (!isDone() && performance.now() < end) spare.step(STRIDE);
      return !isDone();
    };
    if (this.#errand !== errand) return;
    unlessRefused(() =>
      spare.load({ ...this.#studio.performance.asPlayed, ...(script && { script }) }),
    );
    while (unlessRefused(playSlice)) {
      await new Promise((resume) => setTimeout(resume));
      if (this.#errand !== errand) return;
    }
    this.standing = spare.state().stickmen.find(({ id }) => id === actor)?.position;
    errand.to = Math.max(spare.tick, errand.from);
    this.#studio.tell("directing");
  }
}
