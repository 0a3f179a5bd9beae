// The sandbox's entry: makes the studio round the first scene, and hands it to the page's panels.
import "stickstage/element";
import "./animating/move-panel.js";
import "./animating/move-stage.js";
import "./dialogs/gallery-dialog.js";
import "./dialogs/keys-dialog.js";
import "./dialogs/pose-dialog.js";
import "./dialogs/share-dialog.js";
import "./dialogs/unsaved-dialog.js";
import "./notes/notes-panel.js";
import "./panels/dock.js";
import "./panels/event-panel.js";
import "./panels/inspector.js";
import "./panels/library-panel.js";
import "./panels/notice-bar.js";
import "./panels/rules-panel.js";
import "./panels/scene-bar.js";
import "./script/script-panel.js";
import "./stage/hint.js";
import "./stage/key-pad.js";
import "./stage/order-menu.js";
import "./stage/overlay.js";
import "./stage/toolbar.js";
import "./story/story-panel.js";
import "./timeline/timeline-panel.js";
import "./timeline/transport-bar.js";
import "./workshop/figure-dialog.js";
import "./workshop/prop-dialog.js";
import "./workshop/record-dialog.js";
import "./workshop/shelf-dialog.js";
import { createStage, type Stage } from "stickstage";
import { ignoreSecondClicks } from "./double-clicks.js";
import { placeMenus } from "./menus.js";
import { firstOpening, listenForScenes, show } from "./model/openings.js";
import { resume } from "./model/resuming.js";
import { Studio } from "./model/studio.js";
import { Panel } from "./panels/panel.js";
import { listenToKeys } from "./stage/keys.js";
import { StagePointer } from "./stage/pointer.js";
import { applyTheme } from "./theme.js";

declare global {
  interface Window {
    stage?: Stage;
  }
}

const player = document.querySelector("stick-stage");
const surface = document.getElementById("surface");
if (!player || !surface) throw new Error("the page has no stage");

player.uncropped = true;
applyTheme();
const spareStage = () => createStage({ record: false });
const [stage, checker, informant] = await Promise.all([player.ready, spareStage(), spareStage()]);
const { opening, notice } = await firstOpening(checker);
const studio = new Studio(player, stage, checker, informant, surface);
show(studio, opening);
for (const element of document.querySelectorAll("*")) {
  if (element instanceof Panel) element.attach(studio);
}
resume(studio);
studio.notify(notice);
listenToKeys(studio, new StagePointer(studio));
listenForScenes(studio);
addEventListener("pointerup", () => studio.performance.settle());
placeMenus();
ignoreSecondClicks();
window.stage = stage;
