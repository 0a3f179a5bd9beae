// The player's part of dist/: the package's modules, the WebAssembly and embed.html.
import { cpSync } from "node:fs";
import { bundle, PLAYER_MODULES, sharePlayer } from "./modules.mjs";

/** Another module's copy of a helper must still throw the class that `stickstage.js` exports. */
const shareStageError = {
  name: "share-stage-error",
  setup(bundler) {
    bundler.onResolve({ filter: /\/error\.js$/ }, () => ({
      path: "./stickstage.js",
      external: true,
    }));
  },
};

function bundleModule(name) {
  const plugins = name === "stickstage" ? [] : [sharePlayer, shareStageError];
  return bundle({ entryPoints: [`web/player/${name}.ts`], plugins });
}

/** Returns the files that were bundled. */
export async function bundlePlayer() {
  cpSync("build/web/stickstage.wasm", "dist/stickstage.wasm");
  for (const file of ["embed.html", "embed.css"])
    cpSync(`web/player/embed/${file}`, `dist/${file}`);
  const inputs = await Promise.all(
    [...Object.values(PLAYER_MODULES), "react", "embed/embed"].map(bundleModule),
  );
  return inputs.flat();
}
