// embed.html: plays the scene in its address's fragment, with the attributes in its query.
import "../element.js";
import { decodeShare } from "../share.js";
import type { SceneSource } from "../stickstage.js";
import { Remote } from "./remote.js";

const SWITCHES = ["autoplay", "loop", "endless", "controls", "interactive"];
// Nothing here names a file, so a link cannot make the page fetch anything.
const TEXTS = ["speed", "start", "alt", "overlays"];
const USUAL_SWITCHES = ["autoplay", "controls", "interactive"];

// It joins the page with its first scene; any sooner, it would load an empty one.
const player = document.createElement("stick-stage");
const notice = document.querySelector("p")!;

function applyQuery(query: URLSearchParams): void {
  const namesNone = !SWITCHES.some((name) => query.has(name));
  const isOn = (name: string) => ![null, "0", "false"].includes(query.get(name));
  for (const name of SWITCHES)
    player.toggleAttribute(name, namesNone ? USUAL_SWITCHES.includes(name) : isOn(name));
  player.toggleAttribute("muted", isOn("muted"));
  for (const name of TEXTS) if (query.has(name)) player.setAttribute(name, query.get(name)!);
}

function show(scene: SceneSource): void {
  notice.textContent = "";
  player.scene = scene;
  if (!player.isConnected) notice.after(player);
}

/** With no fragment, the stage waits empty for its parent's `load`. */
async function playLink(): Promise<void> {
  const link = location.href;
  try {
    const scene = location.hash ? await decodeShare(link) : {};
    if (link === location.href) show(scene);
  } catch (error) {
    if (link !== location.href) return;
    notice.textContent = (error as Error).message.replace(/^./, (first) => first.toUpperCase());
    remote.report(error);
  }
}

let opening = playLink();
const remote = new Remote({ player, show, opened: () => opening });
addEventListener("hashchange", () => void (opening = playLink()));
applyQuery(new URLSearchParams(location.search));
