// The sandbox's part of dist/: its page, styles, code and example scenes.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bundle, filesIn, sharePlayer } from "./modules.mjs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Each scene's file and group, in the gallery's order. Those that no group names come last. */
function groupsByFile() {
  const groups = new Map();
  for (const [group, names] of Object.entries(readJson("assets/gallery.json")))
    for (const name of names) groups.set(`${name}.json`, group);
  for (const file of filesIn("assets/scenes", ".json"))
    if (!groups.has(file)) groups.set(file, "More");
  return groups;
}

function copyScenes() {
  rmSync("dist/scenes", { recursive: true, force: true });
  mkdirSync("dist/scenes");
  const index = [...groupsByFile()].map(([file, group]) => {
    const source = join("assets/scenes", file);
    cpSync(source, join("dist/scenes", file));
    const { title = basename(file, ".json"), note } = readJson(source);
    return { file, group, title, note };
  });
  writeFileSync("dist/scenes/index.json", JSON.stringify(index, null, 2) + "\n");
}

/** Returns the files that were bundled, whose packages' licences dist/ must quote. */
export async function bundleEditor() {
  copyScenes();
  cpSync("shell.html", "dist/index.html");
  for (const file of filesIn("dist", ""))
    if (file.startsWith("editor-")) rmSync(join("dist", file));
  await bundle({
    entryPoints: [{ in: "web/editor/browser-check.ts", out: "editor-browser-check" }],
    format: "iife",
    target: "es2015",
  });
  return bundle({
    entryPoints: [
      { in: "web/editor/main.ts", out: "editor" },
      { in: "web/editor/timeline/scout.ts", out: "editor-scout" },
      { in: "web/editor/notes/understudy.ts", out: "editor-understudy" },
      { in: "web/editor/styles/index.css", out: "editor" },
    ],
    // What `import()` names loads on demand. Chunks lie beside the player, which they import.
    splitting: true,
    chunkNames: "editor-[name]-[hash]",
    assetNames: "editor-[name]",
    loader: { ".woff2": "file" },
    plugins: [sharePlayer],
  });
}
