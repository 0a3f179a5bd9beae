// The page's own keys.
import type { Thing } from "../model/building.js";
import { middleOf, onStage } from "../model/geometry.js";
import type { Studio } from "../model/studio.js";
import { scaledAbout, selectionOutline, turnedAbout } from "./reshaping.js";

export interface Shortcut {
  /** A `KeyboardEvent.key` in lower case, after "mod+" for Ctrl or ⌘ and then "shift+". */
  keys: string[];
  label: string;
  does: string;
  run: (studio: Studio) => void;
  repeats?: boolean;
}

export const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
const TURN_DEGREES = 15;
const GROWTH = 1.1;
export const ZOOM_STEP = 1.3;

function escape({ directing, workspace }: Studio): void {
  if (workspace.picking) workspace.change({ picking: undefined });
  else if (directing.isAiming) directing.change({ isAiming: false });
  else workspace.select([]);
}

const whileBuilding = (run: Shortcut["run"]) => (studio: Studio) => {
  if (studio.workspace.mode === "build" && studio.building.selected.length > 0) run(studio);
};

const whileDirecting = (run: Shortcut["run"]) => (studio: Studio) => {
  if (studio.workspace.mode === "direct") run(studio);
};

const turn = (degrees: number) =>
  whileBuilding((studio) => {
    const { selected } = studio.building;
    const outline = selectionOutline(selected);
    const change = (thing: Thing) =>
      turnedAbout(thing, onStage(outline, middleOf(outline)), degrees);
    studio.attempt(() => studio.building.change("Turn", selected, change, { gesture: "turn" }));
  });

const grow = (factor: number) =>
  whileBuilding((studio) => {
    const { selected } = studio.building;
    const outline = selectionOutline(selected);
    const foot = onStage(outline, [middleOf(outline)[0], outline.low[1]]);
    const change = (thing: Thing) => scaledAbout(thing, foot, factor);
    studio.attempt(() => studio.building.change("Resize", selected, change, { gesture: "grow" }));
  });

function selectAll({ workspace, building }: Studio): void {
  workspace.setMode("build");
  workspace.select(building.things.map(({ id }) => id));
}

function key(keys: string, label: string, does: string, run: Shortcut["run"], repeats = false) {
  return { keys: keys.split("|"), label, does, run, repeats };
}

export const SHORTCUTS: Record<string, Shortcut[]> = {
  Time: [
    key(" ", "Space", "Play or pause", (s) => s.transport.togglePlay()),
    key(",", ",", "Step back", (s) => s.transport.step(-1), true),
    key(".", ".", "Step forward", (s) => s.transport.step(1), true),
    key("home", "Home", "Go to the start", (s) => s.transport.restart()),
    key("l", "L", "Loop", (s) => s.transport.toggleLoop()),
  ],
  Directing: [
    key(
      "r",
      "R",
      "Ragdoll, or get up",
      whileDirecting((s) => s.directing.toggleRagdoll()),
    ),
    key(
      "t",
      "T",
      "Aim a throw",
      whileDirecting((s) => s.directing.toggleAim()),
    ),
    key(
      "d",
      "D",
      "Drop",
      whileDirecting((s) => s.directing.order({ type: "drop_prop" })),
    ),
    key(
      "s",
      "S",
      "Stop",
      whileDirecting((s) => s.directing.interrupt("stop")),
    ),
    key("escape", "Esc", "Cancel, or deselect", escape),
  ],
  Building: [
    key("b", "B", "Switch between Build and Direct", ({ workspace }) =>
      workspace.setMode(workspace.mode === "build" ? "direct" : "build"),
    ),
    key("q", "Q", "Turn left", turn(TURN_DEGREES), true),
    key("e", "E", "Turn right", turn(-TURN_DEGREES), true),
    key("[", "[", "Shrink", grow(1 / GROWTH), true),
    key("]", "]", "Grow", grow(GROWTH), true),
    key(
      "mod+d",
      `${MOD} D`,
      "Duplicate",
      whileBuilding((s) => s.building.duplicate()),
    ),
    key(
      "delete|backspace",
      "Delete",
      "Delete",
      whileBuilding((s) => s.building.delete()),
    ),
    key("mod+a", `${MOD} A`, "Select all", selectAll),
    key("g", "G", "Snap", ({ workspace }) => workspace.change({ snaps: !workspace.snaps })),
  ],
  Anywhere: [
    key("mod+z", `${MOD} Z`, "Undo", (s) => s.document.undo(), true),
    key("mod+shift+z|mod+y", `${MOD} Shift Z`, "Redo", (s) => s.document.redo(), true),
    key("mod+s", `${MOD} S`, "Save a file", (s) => s.project.download()),
    key("+|=", "+", "Zoom in", (s) => s.viewfinder.zoom(ZOOM_STEP), true),
    key("-", "−", "Zoom out", (s) => s.viewfinder.zoom(1 / ZOOM_STEP), true),
    key("0", "0", "Back to the scene’s camera", (s) => s.viewfinder.release()),
    key("?", "?", "List the keys", () => document.querySelector("keys-dialog")?.open()),
  ],
};
