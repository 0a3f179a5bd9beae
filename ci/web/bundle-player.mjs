// The player's part of dist/: the package's modules and the WebAssembly.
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
  const inputs = await Promise.all(Object.values(PLAYER_MODULES).map(bundleModule));
  return inputs.flat();
}
