// The dialog's picture of one frame.
import { createStage, type Scene, type Stage } from "stickstage";
import { momentAt, playTo } from "./frames.js";
import { isSeeThrough, pictured, type Settings } from "./settings.js";

const LONGEST_PREVIEW_SIDE = 960;

export class Preview {
  readonly canvas = document.createElement("canvas");
  readonly #stage: Promise<Stage>;
  readonly #scene: Scene;
  /** What the stage's scene was made to suit. */
  #loadedFor = "";
  #drawing = new AbortController();

  constructor(scene: Scene) {
    this.#stage = createStage({ scene });
    this.#scene = scene;
    this.canvas.role = "img";
    this.canvas.ariaLabel = "Preview";
  }

  /** Gives up quietly if another frame is asked for meanwhile. */
  async show(settings: Settings, seconds: number): Promise<void> {
    const { width, height } = settings;
    this.#drawing.abort();
    const { signal } = (this.#drawing = new AbortController());
    const { tick, between } = momentAt(seconds);
    try {
      const stage = await this.#stage;
      signal.throwIfAborted();
      const scene = pictured(this.#scene, settings);
      const wanted = JSON.stringify([scene.aspect, isSeeThrough(settings)]);
      if (wanted !== this.#loadedFor) stage.load(scene);
      this.#loadedFor = wanted;
      await stage.imagesReady;
      signal.throwIfAborted();
      if (tick < stage.tick) stage.seek(tick);
      await playTo(stage, tick, signal);
      const pixelRatio = LONGEST_PREVIEW_SIDE / Math.max(width, height);
      stage.drawTo(this.canvas, { width, height, between, pixelRatio });
      this.canvas.classList.toggle("see-through", isSeeThrough(settings));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  destroy(): void {
    this.#drawing.abort();
    // `show` has reported a stage that never came.
    this.#stage.then(
      (stage) => stage.destroy(),
      () => undefined,
    );
  }
}
