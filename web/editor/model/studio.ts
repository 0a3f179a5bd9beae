// What the page's panels share: the document, the stage that plays it, and word of what has changed.
import { type Stage, type StageChange, StageError, type State } from "stickstage";
import type { StickStageElement } from "stickstage/element";
import { Animator } from "../animating/animator.js";
import { hearOtherTabs } from "../document/database.js";
import { type EditOptions, SceneDocument, type Version } from "../document/scene-document.js";
import { Notes } from "../notes/notes.js";
import { Viewfinder } from "../stage/viewfinder.js";
import { Story } from "../story/story.js";
import { Chronicle } from "../timeline/chronicle.js";
import { Shelf } from "../workshop/shelf.js";
import { Building } from "./building.js";
import { Catalogue } from "./catalogue.js";
import { Directing } from "./directing.js";
import { EventLog } from "./event-log.js";
import { Foresight } from "./foresight.js";
import type { Json } from "./json.js";
import { followRenaming } from "./names.js";
import { Performance } from "./performance.js";
import { documentOn, type Opening, Project } from "./projects.js";
import { Recorder } from "./recorder.js";
import { RuleBook } from "./rule-book.js";
import { Transport } from "./transport.js";
import { Workspace } from "./workspace.js";

/** "time" is told ten times a second at most, and "frame" after each picture. */
export type Topic =
  | "frame"
  | "time"
  | "playback"
  | "document"
  | "history"
  | "take"
  | "chronicle"
  | "notes"
  | "rules"
  | "workspace"
  | "directing"
  | "animating"
  | "shelf"
  | "saving"
  | "notice";

export interface Notice {
  text: string;
  /** An error stays until it is dismissed. */
  isError?: boolean;
  action?: { label: string; run: () => void };
}

/** `blame` names what was refused, such as a file. */
export function refusalNotice({ line, message }: StageError, blame = ""): Notice {
  return { text: blame ? blame + (line > 0 ? ":" : ": ") + message : message, isError: true };
}

const PANEL_REFRESH_MS = 100;
const REFRESHES_A_TAKE_READING = 4;

export class Studio {
  readonly player: StickStageElement;
  readonly stage: Stage;
  /** A spare stage, on which scenes are tried before they are accepted. */
  readonly checker: Stage;
  /** The box round the player, which takes the pointer and the focus. */
  readonly surface: HTMLElement;
  readonly catalogue: Catalogue;
  readonly performance: Performance;
  readonly #news = new EventTarget();
  readonly workspace = new Workspace(this);
  readonly viewfinder = new Viewfinder(this);
  readonly building = new Building(this);
  readonly transport = new Transport(this);
  readonly chronicle = new Chronicle(this);
  readonly notes = new Notes(this);
  readonly story = new Story(this);
  readonly animator = new Animator(this);
  readonly shelf = new Shelf(this);
  readonly foresight = new Foresight(this);
  readonly log = new EventLog();
  // These are made anew for each scene that is opened.
  document!: SceneDocument;
  recorder!: Recorder;
  project!: Project;
  rules!: RuleBook;
  directing!: Directing;
  notice: Notice | undefined;
  #state: State | undefined;
  #isRefreshDue = false;
  #refreshes = 0;

  /** `informant` is a third stage, which answers the catalogue's questions. */
  constructor(
    player: StickStageElement,
    stage: Stage,
    checker: Stage,
    informant: Stage,
    surface: HTMLElement,
  ) {
    this.player = player;
    this.stage = stage;
    this.checker = checker;
    this.surface = surface;
    this.catalogue = new Catalogue(informant, () => this.document.playable);
    this.performance = new Performance(this);

    stage.watch((change) => this.#follow(change));
    stage.on("*", (event) => this.log.add(event, this.rules));
    player.addEventListener("frame", () => this.tell("frame"));
    player.addEventListener("play", () => this.tell("playback"));
    player.addEventListener("pause", () => {
      this.recorder.endRun();
      this.tell("playback");
      this.#refreshSoon();
    });
    hearOtherTabs(() => void this.project.checkStorage());
    this.listen("chronicle", () => player.paused && this.#recallLog());
  }

  /** Read once a tick, however many ask. */
  get state(): State {
    return (this.#state ??= this.stage.state());
  }

  /** Returns a function that stops listening. */
  listen(topic: Topic, listener: () => void): () => void {
    this.#news.addEventListener(topic, listener);
    return () => this.#news.removeEventListener(topic, listener);
  }

  tell(...topics: Topic[]): void {
    for (const topic of topics) this.#news.dispatchEvent(new Event(topic));
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.tell("notice");
  }

  /** Shows the engine's refusal, if `work` meets one. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof StageError)) throw error;
      this.notify(refusalNotice(error));
      return false;
    }
  }

  /** An edit whose refusal is shown as a notice. */
  edit(label: string, change: (scene: Json) => void, options?: EditOptions): boolean {
    return this.attempt(() => this.document.edit(label, change, options));
  }

  /** `isLoaded` says that the stage has the scene already. */
  open(opening: Opening, isLoaded = false): void {
    const { scene, take, drafts } = opening.work;
    void this.project?.write();
    this.notify(undefined);
    this.document = new SceneDocument(this.checker, scene, take, {
      willChange: () => this.recorder.read(),
      changed: (before) => this.#edited(before),
    });
    this.recorder = new Recorder(this);
    this.rules = new RuleBook(this, drafts);
    this.directing = new Directing(this);
    this.story.begin();
    this.animator.leave();
    this.log.recall([], this.rules);
    this.chronicle.clear();
    this.performance.begin(isLoaded);
    this.project = new Project(this, opening);
    this.rules.refresh();
    this.transport.begin(/^(example|link):/.test(opening.place ?? ""));
    this.viewfinder.release();
    this.workspace.begin();
    this.tell("document", "take", "rules", "directing", "saving", "playback");
  }

  #edited(before: Version): void {
    this.transport.noteWork();
    this.story.follow();
    this.performance.follow(before);
    if (before.scene !== this.document.scene) {
      followRenaming(this, before.scene);
      this.workspace.dropDeleted();
      this.rules.refresh();
      this.tell("document");
    }
    this.project.noteChange();
    if (before.take !== this.document.take) this.tell("take");
    this.tell("history", "rules");
  }

  #follow(change: StageChange): void {
    if (change === "destroy") return;
    this.#state = undefined;
    if (change === "step") this.recorder.hasPending = false;
    if (!this.performance.isAtWork) this.story.noteSeek();
    if (!this.performance.isAtWork && change === "load") {
      const scene = documentOn(this.stage, this.checker);
      this.open({ work: { fileName: "", scene, drafts: [] } }, true);
    } else if (!this.performance.isAtWork && change === "jump") {
      this.performance.noteJump();
    }
    if (change === "jump") this.#recallLog();
    this.directing.noteTime(change);
    this.#refreshSoon();
  }

  #recallLog(): void {
    const { tick } = this.stage;
    const past = this.chronicle.report.events.filter((event) => event.tick <= tick);
    if (tick <= this.chronicle.report.ticks) this.log.recall(past, this.rules);
    else this.log.forgetAfter(tick);
    this.#refreshSoon();
  }

  #refreshSoon(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    setTimeout(() => {
      this.#isRefreshDue = false;
      if (!this.player.stage) return;
      const isDue = this.player.paused || ++this.#refreshes % REFRESHES_A_TAKE_READING === 0;
      if (isDue) this.recorder.read();
      this.rules.refresh();
      this.tell("time");
    }, PANEL_REFRESH_MS);
  }
}
