// Finds an element's scene.
import { type SceneSource, StageError } from "../stickstage.js";

async function fetchScene(src: string, signal: AbortSignal): Promise<ArrayBuffer> {
  let cause;
  try {
    const response = await fetch(src, { signal });
    if (response.ok) return await response.arrayBuffer();
    cause = `HTTP ${response.status}`;
  } catch (error) {
    cause = String(error);
  }
  throw new StageError("no_scene", `cannot fetch the scene (${cause})`);
}

/** The file that `src` names, else the child script's text, else an empty scene. */
export async function findScene(host: HTMLElement, signal: AbortSignal): Promise<SceneSource> {
  const src = host.getAttribute("src");
  if (src) return fetchScene(src, signal);
  // The parser connects an element before it has read the children.
  if (document.readyState === "loading") {
    await new Promise((resolve) =>
      document.addEventListener("readystatechange", resolve, { once: true }),
    );
  }
  return host.querySelector(':scope > script[type="application/json"]')?.textContent ?? {};
}
