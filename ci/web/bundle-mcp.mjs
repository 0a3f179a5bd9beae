// mcp/dist: the MCP server, with its own copy of the player, so that its package stands alone.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "./modules.mjs";
import { notices } from "./notices.mjs";

const FONT = "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";

/** Follows the rest of dist/. */
export async function bundleMcp() {
  rmSync("mcp/dist", { recursive: true, force: true });
  const inputs = await bundle({
    entryPoints: ["mcp/src/server.ts", "mcp/src/worker.ts"],
    outdir: "mcp/dist",
    external: Object.keys(JSON.parse(readFileSync("mcp/package.json", "utf8")).dependencies),
    platform: "node",
    splitting: true,
    minify: false,
    sourcemap: false,
  });
  for (const file of ["stickstage.wasm", "standalone.js", "llms.txt", "LICENSE.txt"])
    cpSync(`dist/${file}`, `mcp/dist/${file}`);
  cpSync(FONT, "mcp/dist/inter.woff2");
  writeFileSync("mcp/dist/NOTICES.txt", notices([...inputs, FONT]));
}
