// HTML that embeds a scene in another page. A scene's own text stays text in it.
import { type Json, textOf } from "../model/json.js";

export interface Embedding {
  scene: Json;
  /** From `encodeShare`. */
  fragment: string;
  /** The element's switches, and whether each is on. */
  switches: Record<string, boolean>;
}

const LONGER_SIDE = 640;

const beside = (file: string) => new URL(file, location.href).href;
const inAttribute = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const nameOf = (scene: Json) => inAttribute(textOf(scene.title) || "A stick-figure scene");

export function frameSnippet({ scene, fragment, switches }: Embedding): string {
  // With none named, the page would turn on its usual ones.
  const query = Object.entries(switches).map(([name, isOn]) => `${name}=${Number(isOn)}`);
  const address = inAttribute(beside("embed.html")) + `?${query.join("&amp;")}${fragment}`;
  const [across = 16, down = 9] =
    /^([\d.]+):([\d.]+)$/.exec(textOf(scene.aspect))?.slice(1).map(Number) ?? [];
  const scale = LONGER_SIDE / Math.max(across, down);
  const size = `width="${Math.round(across * scale)}" height="${Math.round(down * scale)}"`;
  const style = `border: 0; max-width: 100%; height: auto; aspect-ratio: ${across} / ${down}`;
  return `<iframe title="${nameOf(scene)}" ${size} style="${style}"\n  src="${address}"></iframe>`;
}

export function elementSnippet({ scene, switches }: Embedding): string {
  const names = Object.keys(switches).filter((name) => switches[name]);
  return [
    `<script type="module" src="${inAttribute(beside("element.js"))}"></script>`,
    `<stick-stage ${[...names, `alt="${nameOf(scene)}"`].join(" ")}>`,
    `  <script type="application/json">${JSON.stringify(scene).replaceAll("<", "\\u003c")}</script>`,
    `  <p>${nameOf(scene)} needs its player, element.js, which has not loaded.</p>`,
    "</stick-stage>",
  ].join("\n");
}
