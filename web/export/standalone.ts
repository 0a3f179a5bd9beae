// The script of an exported page. ci/web/bundle-export.mjs folds the whole player into it.
import { useWasm } from "stickstage";
import wasm from "stickstage-wasm";
import "stickstage/element";
import type { Show } from "./page-markup.js";

const { scene, start, interactive } = JSON.parse(
  document.getElementById("show")!.textContent,
) as Show;
useWasm(wasm);
const player = document.createElement("stick-stage");
Object.assign(player, { scene, alt: document.title, autoplay: true, controls: true, interactive });
Object.assign(player, { start, endless: interactive, loop: !interactive });
document.body.append(player);
if (interactive) void player.ready.then(() => player.focus());
