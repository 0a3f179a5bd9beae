// Lets the page that holds the iframe, and no other, direct it by postMessage.
import type { StickStageElement } from "../element.js";
import { type SceneSource, type Stage, StageError } from "../stickstage.js";

const STAGE_METHODS = [
  "command",
  "enqueue",
  "runScript",
  "getRules",
  "addRule",
  "updateRule",
  "removeRule",
  "state",
  "save",
  "seek",
  "step",
] as const satisfies (keyof Stage)[];
const METHODS = ["play", "pause", "load", "subscribe", ...STAGE_METHODS];

interface Request {
  id?: unknown;
  method?: unknown;
  args?: unknown;
}

interface Embed {
  player: StickStageElement;
  show(scene: SceneSource): void;
  /** Resolves when the link has been read, well or badly. */
  opened(): Promise<void>;
}

function describeError(error: unknown) {
  const { code = "failed", path = "", message } = error as Partial<StageError>;
  return { code, path, message };
}

export class Remote {
  readonly #embed: Embed;
  /** The origin that has asked for the stage's events. */
  #subscriber: string | undefined;

  constructor(embed: Embed) {
    this.#embed = embed;
    const { player } = embed;
    addEventListener("message", (event: MessageEvent<Request | null>) => void this.#answer(event));
    for (const type of ["load", "play", "pause", "ended"]) {
      player.addEventListener(type, () => this.#post({ type }));
    }
    player.addEventListener("error", ({ detail }) => this.report(detail));
    player.addEventListener("stage-event", ({ detail }) => {
      if (this.#subscriber) this.#post({ type: "stage-event", event: detail }, this.#subscriber);
    });
  }

  report(error: unknown): void {
    this.#post({ type: "error", error: describeError(error) });
  }

  #post(message: object, origin = "*"): void {
    if (parent !== window) parent.postMessage({ source: "stickstage", ...message }, origin);
  }

  async #answer({ source, origin, data }: MessageEvent<Request | null>): Promise<void> {
    if (source !== parent || parent === window || typeof data?.method !== "string") return;
    const { id, method, args = [] } = data;
    // A file or a sandboxed frame has no origin that a reply could name.
    const sender = origin === "null" ? "*" : origin;
    try {
      const result = await this.#call(method, args, sender);
      this.#post({ type: "reply", id, result }, sender);
    } catch (error) {
      this.#post({ type: "reply", id, error: describeError(error) }, sender);
    }
  }

  async #call(method: string, args: unknown, sender: string): Promise<unknown> {
    if (!METHODS.includes(method)) {
      const detail = `no method ${JSON.stringify(method)}; there are ${METHODS.join(", ")}`;
      throw new StageError("unknown_method", detail, { path: "method" });
    }
    if (!Array.isArray(args))
      throw new StageError("wrong_type", "expected a list", { path: "args" });
    if (method === "subscribe") return void (this.#subscriber = sender);

    const { player } = this.#embed;
    await this.#embed.opened();
    if (method === "load") {
      // To the element, no scene would mean an empty one.
      if (args[0] == null) throw new StageError("no_scene", "expected a scene", { path: "args" });
      this.#embed.show(args[0] as SceneSource);
      return void (await player.ready);
    }
    if (!player.isConnected) throw new StageError("not_ready", "no scene has loaded");
    // A scene that did not load leaves the one before it running.
    const stage = await player.ready.catch((error: Error) => player.stage ?? Promise.reject(error));
    if (method === "play" || method === "pause") return player[method]();
    const calls = stage as unknown as Record<string, (...args: unknown[]) => unknown>;
    return calls[method]!(...(args as unknown[]));
  }
}
