import { createStage, type SceneSource, type Stage, StageError } from "../stickstage.js";
import { findScene } from "./source.js";

/** A promise that is settled from outside, and that nobody is obliged to watch. */
class Readiness {
  isSettled = false;
  resolve!: (stage: Stage) => void;
  reject!: (error: unknown) => void;
  readonly promise = new Promise<Stage>((resolve, reject) =>
    Object.assign(this, { resolve, reject }),
  );

  constructor() {
    this.promise.catch(() => undefined);
  }
}

interface Host extends HTMLElement {
  readonly stage: Stage | undefined;
  readonly scene: SceneSource | undefined;
  readonly src: string;
  readonly wasmUrl: string;
}

interface Outcomes {
  loaded(stage: Stage): void;
  /** `file` is the scene's address, where the fault is in that file. */
  failed(error: unknown, file: string): void;
}

/** Loads an element's newest scene, and nothing until it is wanted. */
export class Loader {
  readonly #host: Host;
  readonly #outcomes: Outcomes;
  #readiness = new Readiness();
  #loading: AbortController | undefined;
  #isWanted = false;

  constructor(host: Host, outcomes: Outcomes) {
    this.#host = host;
    this.#outcomes = outcomes;
  }

  get ready(): Promise<Stage> {
    return this.#readiness.promise;
  }

  want(): void {
    this.#isWanted = true;
    this.resume();
  }

  /** Starts the load that was waiting for the element to be in a page. */
  resume(): void {
    if (this.#loading || !this.#isWanted || !this.#host.isConnected) return;
    void this.#load((this.#loading = new AbortController()).signal);
  }

  /** Gives up the load under way, because the scene has changed. */
  restart(): void {
    this.#loading?.abort();
    this.#loading = undefined;
    if (this.#readiness.isSettled) this.#readiness = new Readiness();
    this.resume();
  }

  async #load(signal: AbortSignal): Promise<void> {
    const isNewest = () => signal === this.#loading?.signal;
    // Attributes and properties that are set together make one load.
    await Promise.resolve();
    if (!isNewest()) return;
    const host = this.#host;
    const readiness = this.#readiness;
    const file = host.scene === undefined ? host.src : "";
    try {
      const [stage, scene] = await Promise.all([
        host.stage ?? createStage({ wasm: host.wasmUrl || undefined }),
        host.scene ?? findScene(host, signal),
      ]);
      if (!isNewest()) return;
      readiness.isSettled = true;
      stage.assetBase = file || undefined;
      stage.load(scene);
      readiness.resolve(stage);
      this.#outcomes.loaded(stage);
    } catch (error) {
      if (!isNewest()) return;
      readiness.isSettled = true;
      readiness.reject(error);
      const isEngines = error instanceof StageError && error.code === "no_engine";
      this.#outcomes.failed(error, isEngines ? "" : file);
    }
  }
}
