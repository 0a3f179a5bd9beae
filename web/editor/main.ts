// The sandbox's entry: makes the studio once the first scene has loaded, and hands it to the page.
import "stickstage/element";
import "./panels/cast-panel.js";
import "./panels/event-panel.js";
import "./panels/key-list.js";
import "./panels/notice-bar.js";
import "./panels/rules-panel.js";
import "./panels/scene-bar.js";
import "./panels/transport-bar.js";
import "./stage/hint.js";
import "./stage/overlay.js";
import type { Stage } from "stickstage";
import { Studio } from "./model/studio.js";
import { Panel } from "./panels/panel.js";
import { listenToKeys } from "./stage/keys.js";
import { StagePointer } from "./stage/pointer.js";

declare global {
  interface Window {
    stage?: Stage;
  }
}

const player = document.querySelector("stick-stage");
const surface = document.getElementById("stage");
if (!player || !surface) throw new Error("the page has no stage");

const studio = new Studio(player, await player.ready, surface);
listenToKeys(studio, new StagePointer(studio));
for (const element of document.querySelectorAll("*")) {
  if (element instanceof Panel) element.attach(studio);
}
window.stage = studio.stage;
