// What the bundles in dist/ have in common.
import { build, transform } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";

/** The package's modules, each made from web/player/NAME.ts into dist/NAME.js. */
export const PLAYER_MODULES = {
  stickstage: "stickstage",
  "stickstage/element": "element",
  "stickstage/share": "share",
};

/** Leaves imports of the player's modules as imports, so that a page holds one copy of each. */
export const sharePlayer = {
  name: "share-player",
  setup(bundler) {
    const names = Object.values(PLAYER_MODULES);
    const sources = names.map((name) => resolve("web/player", name));
    const filter = new RegExp(`(${names.join("|")})(\\.[jt]s)?$`);
    bundler.onResolve({ filter }, ({ path, kind, resolveDir }) => {
      const file = resolve(resolveDir, path).replace(/\.[jt]s$/, "");
      const name = PLAYER_MODULES[path] ?? (sources.includes(file) && basename(file));
      return name && kind !== "entry-point" ? { path: `./${name}.js`, external: true } : null;
    });
  },
};

/** The element adopts its sheet from text, so that a page has no more files to host. */
const inlineShadowStyle = {
  name: "inline-shadow-style",
  setup(bundler) {
    bundler.onLoad({ filter: /player.element.shadow\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/** Takes esbuild's options. Returns the files that went in. */
export async function bundle({ plugins = [], ...options }) {
  const { metafile } = await build({
    outdir: "dist",
    alias: { "stickstage-glue": "./build/web/stickstage.mjs" },
    bundle: true,
    format: "esm",
    target: "es2022",
    // Safari before 16.4 must still parse the element, to say that it is too old.
    supported: { "class-static-blocks": false },
    minify: true,
    sourcemap: true,
    legalComments: "none",
    metafile: true,
    plugins: [...plugins, inlineShadowStyle],
    ...options,
  });
  return Object.keys(metafile.inputs);
}

export function filesIn(folder, ending) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .sort();
}
