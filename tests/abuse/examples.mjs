// The example scenes, whose ropes, seats and games chance would seldom set up.
import { readdirSync, readFileSync } from "node:fs";

export const EXAMPLES = readdirSync("assets/scenes")
  .filter((file) => file.endsWith(".json"))
  .map((file) => `assets/scenes/${file}`)
  .sort();

/** Without its take and its expectations. */
export function readScene(path) {
  return { ...JSON.parse(readFileSync(path, "utf8")), inputs: [], expect: [] };
}
