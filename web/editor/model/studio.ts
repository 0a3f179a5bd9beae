// What the page's panels share: the stage, the parts that act on it, and word of what has changed.
import { type Stage, type StageChange, StageError, type State } from "stickstage";
import type { StickStageElement } from "stickstage/element";
import { Catalogue } from "./catalogue.js";
import { Directing } from "./directing.js";
import { EventLog } from "./event-log.js";
import { RuleBook } from "./rule-book.js";
import { Scenes } from "./scenes.js";

/** "time" is told ten times a second at most, and "frame" after each picture. */
export type Topic = "frame" | "time" | "playback" | "document" | "rules" | "directing" | "notice";

export interface Notice {
  text: string;
  /** An error stays until it is dismissed. */
  isError: boolean;
}

const PANEL_REFRESH_MS = 100;

export class Studio {
  readonly player: StickStageElement;
  readonly stage: Stage;
  /** The box round the player, which takes the pointer and the focus. */
  readonly surface: HTMLElement;
  readonly scenes: Scenes;
  readonly log = new EventLog();
  catalogue: Catalogue;
  rules = new RuleBook(this);
  directing: Directing;
  notice: Notice | undefined;
  readonly #news = new EventTarget();
  #state: State | undefined;
  #isRefreshDue = false;

  constructor(player: StickStageElement, stage: Stage, surface: HTMLElement) {
    this.player = player;
    this.stage = stage;
    this.surface = surface;
    this.catalogue = new Catalogue(stage);
    this.scenes = new Scenes(this, player.src.replace(/.*\//, ""));
    this.rules.refresh();
    this.directing = new Directing(this);

    stage.watch((change) => this.#follow(change));
    stage.on("*", (event) => this.log.add(event, this.rules));
    player.addEventListener("frame", () => this.tell("frame"));
    player.addEventListener("play", () => this.tell("playback"));
    player.addEventListener("pause", () => this.tell("playback"));
  }

  /** Read once a tick, however many ask. */
  get state(): State {
    return (this.#state ??= this.stage.state());
  }

  listen(topic: Topic, listener: () => void): void {
    this.#news.addEventListener(topic, listener);
  }

  tell(...topics: Topic[]): void {
    for (const topic of topics) this.#news.dispatchEvent(new Event(topic));
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.tell("notice");
  }

  /** Shows the engine's refusal, if `work` meets one, after the name of what is to blame. */
  attempt(work: () => void, blame = ""): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof StageError)) throw error;
      const joint = error.line > 0 ? ":" : ": ";
      this.notify({ text: blame ? blame + joint + error.message : error.message, isError: true });
      return false;
    }
  }

  togglePlay(): void {
    if (this.player.paused) this.player.play();
    else this.player.pause();
  }

  stepOnce(): void {
    this.player.pause();
    this.attempt(() => this.stage.step());
  }

  #follow(change: StageChange): void {
    if (change === "destroy") return;
    this.#state = undefined;
    if (change === "load") this.#beginScene();
    if (change !== "step") this.log.forgetAfter(this.stage.tick);
    this.directing.noteTime(change);
    this.#refreshSoon();
  }

  #beginScene(): void {
    const isAnother = this.scenes.noteLoad();
    if (isAnother) {
      this.catalogue = new Catalogue(this.stage);
      this.rules = new RuleBook(this);
    }
    this.rules.refresh();
    if (isAnother) this.directing = new Directing(this);
    this.notify(undefined);
    this.tell("document", "rules", "directing");
  }

  #refreshSoon(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    setTimeout(() => {
      this.#isRefreshDue = false;
      if (!this.player.stage) return;
      this.rules.refresh();
      this.tell("time");
    }, PANEL_REFRESH_MS);
  }
}
