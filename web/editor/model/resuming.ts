// Brings a person back to where they were in the tool, after a reload.
import type { Framing } from "stickstage";
import { memo } from "../document/memo.js";
import type { Subject } from "../workshop/maker-dialog.js";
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
  /** What was being made. */
  move?: string;
  figure?: Subject;
  prop?: Subject;
}

const lastPlace = memo("sessionStorage", "place");
const sceneInTab = () => `${openInTab.read()} ${location.hash}`;

function placeOf({ animator, player, viewfinder, workspace }: Studio): Place {
  const { mode, tab, selection } = workspace;
  const framing = viewfinder.isHeld ? viewfinder.framing : undefined;
  return {
    scene: sceneInTab(),
    mode,
    tab,
    selection,
    isPaused: player.paused,
    framing,
    move: animator.actor && animator.name,
    figure: document.querySelector("figure-dialog")?.openFor,
    prop: document.querySelector("prop-dialog")?.openFor,
  };
}

function goTo({ animator, building, player, rules, workspace }: Studio, place: Place): void {
  workspace.setMode(place.mode);
  workspace.select(place.selection.filter((id) => building.thing(id)));
  if (rules.drafts.length === 0) workspace.change({ tab: place.tab });
  if (place.isPaused) player.pause();
  player.framing = place.framing;
  if (place.move) animator.begin(place.move);
  if (place.figure) document.querySelector("figure-dialog")?.open(place.figure);
  if (place.prop) document.querySelector("prop-dialog")?.open(place.prop);
}

/** For the page's first scene, once it is open and the panels have it. */
export function resume(studio: Studio): void {
  const place = JSON.parse(lastPlace.read() ?? "null") as Place | null;
  if (place?.scene === sceneInTab()) goTo(studio, place);
  // A phone may discard a hidden page with no further word.
  document.addEventListener("visibilitychange", () => {
    studio.project.flush();
    lastPlace.write(JSON.stringify(placeOf(studio)));
  });
}
