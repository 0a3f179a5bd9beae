// Makes dist/ and mcp/dist from web/, mcp/, shell.html, assets/scenes and the WebAssembly in build/web.
// It takes a second, so `npm run bundle` is enough after a change to any but the last.
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bundleEditor } from "./bundle-editor.mjs";
import { bundleExport } from "./bundle-export.mjs";
import { bundleMcp } from "./bundle-mcp.mjs";
import { bundlePackage } from "./bundle-package.mjs";
import { bundlePlayer } from "./bundle-player.mjs";
import { notices } from "./notices.mjs";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

if (!existsSync("build/web/stickstage.wasm")) {
  console.error("error: build/web holds no WebAssembly yet; run `ci/build web` first");
  process.exit(1);
}
mkdirSync("dist", { recursive: true });
cpSync("LICENSE", "dist/LICENSE.txt");
// The sandbox may quote the player's files, so those come first.
const inputs = [...(await bundlePlayer()), ...(await bundleEditor())];
await bundleExport();
await bundlePackage();
await bundleMcp();
writeFileSync("dist/NOTICES.txt", notices(inputs));
