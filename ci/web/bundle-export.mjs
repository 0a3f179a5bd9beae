// dist/standalone.js: the player, its WebAssembly and their licences in one script, which the
// sandbox copies into an exported page.
import { readFileSync, writeFileSync } from "node:fs";
import { bundle } from "./modules.mjs";
import { notices } from "./notices.mjs";

const OUTPUT = "dist/standalone.js";

const inlineWasm = {
  name: "inline-wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^stickstage-wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    bundler.onLoad({ filter: /^/, namespace: "wasm" }, () => ({
      contents: readFileSync("dist/stickstage.wasm"),
      loader: "binary",
    }));
  },
};

/** Follows the player's own bundles. */
export async function bundleExport() {
  const inputs = await bundle({
    entryPoints: ["web/export/standalone.ts"],
    plugins: [inlineWasm],
    sourcemap: false,
  });
  const licences = `Stickstage\n\n${readFileSync("LICENSE", "utf8")}\n${notices(inputs)}`;
  const script = `/*\n${licences.replaceAll("*/", "* /")}*/\n${readFileSync(OUTPUT, "utf8")}`;
  if (/<\/script|<!--/i.test(script)) throw new Error(`${OUTPUT} could not stand inside a page`);
  writeFileSync(OUTPUT, script);
}
