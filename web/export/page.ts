// One HTML file that holds the player and the scene, and fetches nothing.
import { createStage, fetchAsset, type Scene } from "stickstage";
import { pageMarkup, type Show } from "./page-markup.js";
import { type Job, pictured } from "./settings.js";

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
  const { interactive } = job;
  const [player, scene] = await Promise.all([
    fetchPlayer(job.signal),
    respell(pictured(job.scene, job)).then(withAssets),
  ]);
  const show: Show = {
    scene: { ...scene, duration: job.to },
    start: job.from,
    interactive,
  };
  const page = pageMarkup(show, job, player);
  return new Blob([page], { type: "text/html" });
}
