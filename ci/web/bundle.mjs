// Makes dist/ from web/, shell.html, assets/scenes and the WebAssembly in build/web.
// It takes a second, so `npm run bundle` is enough after a change to any but the last.
import { build } from "esbuild";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { notices } from "./notices.mjs";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

const PLAYER_ENTRIES = {
  stickstage: resolve("web/player/stickstage"),
  "stickstage/element": resolve("web/player/element"),
};

/** Leaves imports of the player's entries as imports, so that a page holds one copy of each. */
const sharePlayer = {
  name: "share-player",
  setup(bundler) {
    bundler.onResolve(
      { filter: /(stickstage|element)(\.[jt]s)?$/ },
      ({ path, kind, resolveDir }) => {
        const file = PLAYER_ENTRIES[path] ?? resolve(resolveDir, path).replace(/\.[jt]s$/, "");
        if (kind === "entry-point" || !Object.values(PLAYER_ENTRIES).includes(file)) return null;
        return { path: `./${basename(file)}.js`, external: true };
      },
    );
  },
};

/** The element's copy of a helper must still throw the class that `stickstage.js` exports. */
const shareStageError = {
  name: "share-stage-error",
  setup(bundler) {
    bundler.onResolve({ filter: /\/error\.js$/ }, () => ({
      path: "./stickstage.js",
      external: true,
    }));
  },
};

/** Returns the files that went into it. */
async function bundle(entry, outfile, plugins) {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    plugins,
    alias: { "stickstage-glue": "./build/web/stickstage.mjs" },
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    sourcemap: true,
    legalComments: "none",
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

function filesIn(folder, ending) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .sort();
}

function copyScenes() {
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

async function bundleSandbox() {
  if (!existsSync("shell.html") || !existsSync("web/editor/main.ts")) return [];
  cpSync("shell.html", "dist/index.html");
  for (const file of filesIn("web/editor", ".css"))
    cpSync(join("web/editor", file), join("dist", file));
  return bundle("web/editor/main.ts", "dist/editor.js", [sharePlayer]);
}

if (!existsSync("build/web/stickstage.wasm")) {
  console.error("error: build/web holds no WebAssembly yet; run `ci/build web` first");
  process.exit(1);
}
rmSync("dist/scenes", { recursive: true, force: true });
mkdirSync("dist/scenes", { recursive: true });
cpSync("build/web/stickstage.wasm", "dist/stickstage.wasm");
cpSync("LICENSE", "dist/LICENSE.txt");
copyScenes();
const inputs = await Promise.all([
  bundle("web/player/stickstage.ts", "dist/stickstage.js", []),
  bundle("web/player/element.ts", "dist/element.js", [sharePlayer, shareStageError]),
  bundleSandbox(),
]);
writeFileSync("dist/NOTICES.txt", notices(inputs.flat()));
