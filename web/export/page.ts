// One HTML file that holds the player and the scene, and fetches nothing.
import { createStage, fetchAsset, type Scene } from "stickstage";
import { type Job, pictured } from "./settings.js";

/** What the page holds for standalone.ts. */
export interface Show {
  scene: Scene;
  /** Seconds. */
  start: number;
  interactive: boolean;
}

const asText = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

async function fetchPlayer(signal: AbortSignal): Promise<string> {
  const response = await fetch(new URL("./standalone.js", import.meta.url), { signal });
  const code = response.ok ? await response.text() : "";
  // Some hosts answer every unknown address with their front page.
  if (!code.startsWith("/*")) throw new Error("this site lacks its standalone.js");
  return code;
}

/** Checked, and with every key in its usual spelling. */
async function respell(scene: Scene): Promise<Scene> {
  const stage = await createStage({ scene });
  try {
    return stage.save();
  } finally {
    stage.destroy();
  }
}

function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsDataURL(blob);
  });
}

/** Takes the files that lie beside the scene into it. One that is missing stays missing. */
async function withAssets(scene: Scene): Promise<Scene> {
  for (const asset of Object.values(
    (scene.assets ?? {}) as Record<string, { src?: string } | null>,
  )) {
    if (!asset?.src || /^data:/i.test(asset.src)) continue;
    // A sound's limit is the greater, and the page holds an image to its own.
    asset.src = await fetchAsset(asset.src, "sound").then(asDataUrl, () => asset.src);
  }
  return scene;
}

export async function makePage(job: Job): Promise<Blob> {
  const { width, height, interactive } = job;
  const [player, scene] = await Promise.all([
    fetchPlayer(job.signal),
    respell(pictured(job.scene, job)).then(withAssets),
  ]);
  const show: Show = {
    scene: { ...scene, duration: job.to },
    start: job.from,
    interactive,
  };
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${asText(scene.title || "Stickstage")}</title>
<style>
  body { display: grid; place-items: center; min-height: 100dvh; margin: 0; }
  stick-stage {
    width: min(${width}px, 100vw, 100dvh * ${width} / ${height});
    aspect-ratio: ${width} / ${height};
    max-height: 100dvh;
    background: #fff;
  }
</style>
<body>
<noscript>This animation needs JavaScript.</noscript>
<script type="application/json" id="show">${JSON.stringify(show).replaceAll("<", "\\u003c")}</script>
<script type="module">${player}</script>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
