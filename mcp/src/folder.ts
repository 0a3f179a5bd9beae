// All that the server does with a user's files, which is only ever inside its folder.
import { mkdir, readFile, realpath, stat, writeFile } from "node:fs/promises";
import { extname, join, resolve, sep } from "node:path";
import type { Scene } from "stickstage";

// A scene holds 16 MB, and base64 adds a third.
const MOST_MEGABYTES = 11;
const MEDIA_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".svg": "image/svg+xml",
  ".wav": "audio/wav",
  ".mp3": "audio/mpeg",
  ".ogg": "audio/ogg",
  ".oga": "audio/ogg",
  ".opus": "audio/ogg",
  ".m4a": "audio/mp4",
};

/** The real path of a plain file inside the folder, with links followed. */
async function find(folder: string, src: string): Promise<string | undefined> {
  const home = join(await realpath(folder), sep);
  const asked = resolve(home, src);
  const path = asked.startsWith(home) ? await realpath(asked) : "";
  return path.startsWith(home) && (await stat(path)).isFile() ? path : undefined;
}

/** Takes the scene's files into it, as `data:` URLs. Its keys must have their usual spelling. */
export async function withAssets(scene: Scene, folder: string | undefined): Promise<Scene> {
  let bytesLeft = MOST_MEGABYTES * 2 ** 20;
  const assets = (scene.assets ?? {}) as Record<string, { src?: string } | null>;
  for (const [name, asset] of Object.entries(assets)) {
    if (typeof asset?.src !== "string" || /^data:/i.test(asset.src)) continue;
    const refusal = (cause: string) => new Error(`assets.${name}.src: ${cause}`);
    const type = MEDIA_TYPES[extname(asset.src).toLowerCase()];
    if (!type) throw refusal(`its name must end in one of ${Object.keys(MEDIA_TYPES).join(" ")}`);
    if (!folder) throw refusal("this server was given no --folder; use a data: URL");
    const path = await find(folder, asset.src).catch(() => undefined);
    if (!path) throw refusal(`there is no file ${JSON.stringify(asset.src)} inside ${folder}`);
    bytesLeft -= (await stat(path)).size;
    if (bytesLeft < 0) throw refusal(`a scene's files may have ${MOST_MEGABYTES} MB in all`);
    asset.src = `data:${type};base64,${await readFile(path, "base64")}`;
  }
  return scene;
}

/** Returns its path. It never writes over a file, nor through a link. */
export async function writeNew(folder: string, name: string, text: string): Promise<string> {
  const path = join(folder, name);
  await mkdir(folder, { recursive: true });
  try {
    await writeFile(path, text, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const found = await find(folder, name).catch(() => undefined);
    if (!found || (await readFile(found, "utf8")) !== text)
      throw new Error(`${path} is another file; give the scene another title`, { cause: error });
  }
  return path;
}
