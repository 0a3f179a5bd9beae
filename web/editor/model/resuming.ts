// Brings a person back to where they were in the tool, after a reload.
import type { Framing } from "stickstage";
import { memo } from "../document/memo.js";
import { openInTab } from "./projects.js";
import type { Studio } from "./studio.js";
import type { Mode, Tab } from "./workspace.js";

interface Place {
  /** Tells one scene from another. */
  scene: string;
  mode: Mode;
  tab: Tab;
  selection: string[];
  isPaused: boolean;
  framing: Framing | undefined;
}

const lastPlace = memo("sessionStorage", "place");
const sceneInTab = () => `${openInTab.read()} ${location.hash}`;

function placeOf({ player, viewfinder, workspace }: Studio): Place {
  const { mode, tab, selection } = workspace;
  const framing = viewfinder.isHeld ? viewfinder.framing : undefined;
  return { scene: sceneInTab(), mode, tab, selection, isPaused: player.paused, framing };
}

function goTo({ building, player, rules, workspace }: Studio, place: Place): void {
  workspace.setMode(place.mode);
  workspace.select(place.selection.filter((id) => building.thing(id)));
  if (rules.drafts.length === 0) workspace.change({ tab: place.tab });
  if (place.isPaused) player.pause();
  player.framing = place.framing;
}

/** For the page's first scene, once it is open. */
export function resume(studio: Studio): void {
  const place = JSON.parse(lastPlace.read() ?? "null") as Place | null;
  if (place?.scene === sceneInTab()) goTo(studio, place);
  // A phone may discard a hidden page with no further word.
  document.addEventListener("visibilitychange", () => {
    studio.project.flush();
    lastPlace.write(JSON.stringify(placeOf(studio)));
  });
}
