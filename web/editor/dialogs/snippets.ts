// HTML that embeds a scene in another page. A scene's own text stays text in it.
import { type Json, textOf } from "../model/json.js";

export interface Embedding {
  scene: Json;
  /** From `encodeShare`. */
  fragment: string;
  /** The element's switches, and whether each is on. */
  switches: Record<string, boolean>;
}

const beside = (file: string) => new URL(file, location.href).href;
const inAttribute = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const nameOf = (scene: Json) => inAttribute(textOf(scene.title) || "A stick-figure scene");

export function frameSnippet({ scene, fragment, switches }: Embedding): string {
  // With none named, the page would turn on its usual ones.
  const query = Object.entries(switches).map(([name, isOn]) => `${name}=${Number(isOn)}`);
  const address = inAttribute(beside("embed.html")) + `?${query.join("&amp;")}${fragment}`;
  return `<iframe title="${nameOf(scene)}" width="640" height="360" style="border: 0; max-width: 100%"\n  src="${address}"></iframe>`;
}

export function elementSnippet({ scene, switches }: Embedding): string {
  const names = Object.keys(switches).filter((name) => switches[name]);
  return [
    `<script type="module" src="${inAttribute(beside("element.js"))}"></script>`,
    `<stick-stage ${[...names, `alt="${nameOf(scene)}"`].join(" ")}>`,
    `  <script type="application/json">${JSON.stringify(scene).replaceAll("<", "\\u003c")}</script>`,
    "</stick-stage>",
  ].join("\n");
}
