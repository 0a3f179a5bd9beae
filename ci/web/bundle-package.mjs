// What dist/ holds for those who write against it: the catalogue's schema, types and guide, and examples.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { vocabulary } from "./catalogue/declarations.mjs";
import { guide } from "./catalogue/guide.mjs";
import { sceneSchema } from "./catalogue/schema.mjs";

/** It asks the player for the catalogue, so that must be bundled first. */
export async function bundlePackage() {
  const { createStage } = await import("../../dist/stickstage.js");
  const catalogue = (await createStage()).describe();
  writeFileSync("dist/schema.json", JSON.stringify(sceneSchema(catalogue)) + "\n");
  mkdirSync("dist/types", { recursive: true });
  writeFileSync("dist/types/vocabulary.d.ts", vocabulary(catalogue));
  const acting = new Set(Object.keys(JSON.parse(readFileSync("assets/clips.json", "utf8"))));
  writeFileSync(
    "dist/llms.txt",
    guide(readFileSync("docs/llms.in.txt", "utf8"), catalogue, acting),
  );
  cpSync("docs/examples/html", "dist/examples", { recursive: true });
}
