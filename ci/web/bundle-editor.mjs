// The sandbox's part of dist/: its page, styles, code and example scenes.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bundle, filesIn, sharePlayer } from "./modules.mjs";

function copyScenes() {
  rmSync("dist/scenes", { recursive: true, force: true });
  mkdirSync("dist/scenes");
  const index = filesIn("assets/scenes", ".json").map((file) => {
    const source = join("assets/scenes", file);
    cpSync(source, join("dist/scenes", file));
    return {
      file,
      title: JSON.parse(readFileSync(source, "utf8")).title ?? basename(file, ".json"),
    };
  });
  writeFileSync("dist/scenes/index.json", JSON.stringify(index, null, 2) + "\n");
}

/** Returns the files that were bundled, whose packages' licences dist/ must quote. */
export function bundleEditor() {
  copyScenes();
  cpSync("shell.html", "dist/index.html");
  for (const file of filesIn("web/editor", ".css"))
    cpSync(join("web/editor", file), join("dist", file));
  for (const file of filesIn("dist", ""))
    if (file.startsWith("editor-")) rmSync(join("dist", file));
  return bundle({
    entryPoints: { editor: "web/editor/main.ts" },
    // What `import()` names loads on demand. Chunks lie beside the player, which they import.
    splitting: true,
    chunkNames: "editor-[name]-[hash]",
    plugins: [sharePlayer],
  });
}
