// Where a person is in the tool: the mode, the open tab, the selection and any target being picked.
import type { Point } from "stickstage";
import type { Studio } from "./studio.js";

export type Mode = "build" | "direct";
export type Tab = "add" | "properties" | "story" | "rules" | "script" | "notes" | "events";

/** A thing, a spot, or a spot on a thing. */
export interface Target {
  id?: string;
  point: Point;
}

export interface Picking {
  /** Finishes "Pick…". */
  prompt: string;
  /** The sorts of thing that will do. */
  accepts: string[];
  takesPoint: boolean;
  done: (target: Target) => void;
}

export class Workspace {
  mode: Mode = "direct";
  tab: Tab = "story";
  selection: string[] = [];
  snaps = true;
  /** Whether the selected prop shows its grip in place of its handles. */
  showsGrip = false;
  picking: Picking | undefined;
  /** Where the pointer or the keyboard's cursor is, in CSS pixels on the stage. */
  cursor: { at: Point; by: "pointer" | "keyboard" } | undefined;
  /** Two corners, in CSS pixels, while a box is being dragged round things. */
  marquee: [Point, Point] | undefined;
  /** The things that are being dragged. */
  dragged: string[] = [];
  /** Whose orders are on offer. */
  menu: (Target & { pixel: Point }) | undefined;
  readonly #studio: Studio;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** For a scene that has just been opened. */
  begin(): void {
    const { rules, state, building } = this.#studio;
    const [lead] = state.stickmen;
    this.mode = building.things.length > 0 ? "direct" : "build";
    this.tab = rules.drafts.length > 0 ? "rules" : this.mode === "build" ? "add" : "story";
    // In a game, a click should not also send someone walking.
    this.selection = lead && !rules.isGame ? [lead.id] : [];
    if (this.mode === "build") this.#studio.viewfinder.holdEmptyStage();
    this.change({ picking: undefined, menu: undefined });
  }

  dropDeleted(): void {
    const { building, state } = this.#studio;
    const isThere = (id: string) => building.thing(id) ?? state.stickmen.find((m) => m.id === id);
    this.selection = this.selection.filter(isThere);
  }

  change(
    options: Partial<Pick<Workspace, "tab" | "snaps" | "showsGrip" | "picking" | "menu">>,
  ): void {
    Object.assign(this, options);
    this.#studio.tell("workspace");
  }

  /** Building is done on the scene as it starts, under a camera that holds still. */
  setMode(mode: Mode): void {
    const { player, transport, viewfinder, directing } = this.#studio;
    const isNew = mode !== this.mode;
    if (mode === "build" && (isNew || !player.paused)) {
      player.pause();
      transport.restart();
      viewfinder.hold();
    }
    if (!isNew) return;
    this.mode = mode;
    directing.change({ isAiming: false });
    // A view that is held would hide the shots.
    if (mode === "direct" && this.#studio.stage.uses().shots) viewfinder.release();
    const [lead] = this.#studio.state.stickmen;
    if (mode === "direct" && !directing.selected) this.selection = lead ? [lead.id] : [];
    const tab = mode === "build" ? "properties" : "story";
    const follows = this.tab === "properties" || this.tab === "story" || mode === "direct";
    this.change({ tab: follows ? tab : this.tab, picking: undefined, menu: undefined });
  }

  select(ids: string[]): void {
    this.selection = ids;
    this.showsGrip = false;
    this.#studio.document.endGesture();
    this.#studio.directing.change({ isAiming: false, openCard: undefined });
    this.change({ menu: undefined });
  }

  toggle(id: string): void {
    const others = this.selection.filter((each) => each !== id);
    this.select(others.length < this.selection.length ? others : [...others, id]);
  }

  pick(picking: Picking): void {
    this.change({ picking, menu: undefined });
    this.#studio.surface.focus();
  }

  /** Returns whether the target was of a sort that is wanted. */
  offerPick({ id, point }: Target): boolean {
    const { picking } = this;
    const fits = id !== undefined && picking?.accepts.includes(this.#studio.building.sortOf(id));
    if (!picking || !(fits || picking.takesPoint)) return false;
    this.change({ picking: undefined });
    picking.done({ id: fits ? id : undefined, point });
    return true;
  }
}
