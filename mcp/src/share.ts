// A scene as a sandbox link, and as a page that holds the player.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Scene, Stage } from "stickstage";
import { encodeShare } from "stickstage/share";
import { pageMarkup } from "../../web/export/page-markup.js";
import { writeNew } from "./folder.js";
import { type Settings, textReply } from "./jobs.js";
import { lengthOf } from "./length.js";

/** A longer one would fill the model's context, and be cut off wherever it was sent. */
const LONGEST_LINK = 20_000;
const PAGE_WIDTH = 1280;

/** The same page always gets the same name, and another never does. */
function fileName(title: string, page: string): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ["scene"];
  const hash = createHash("sha256").update(page).digest("hex");
  return `${words.join("-").slice(0, 40)}-${hash.slice(0, 8)}.html`;
}

async function writePage(stage: Stage, scene: Scene, folder: string): Promise<string> {
  const { keys, any_key, clicks, pointer } = stage.uses();
  const page = pageMarkup(
    {
      scene: { ...scene, duration: lengthOf(stage) },
      start: 0,
      interactive: keys.length > 0 || any_key || clicks || pointer,
    },
    { width: PAGE_WIDTH, height: Math.round(PAGE_WIDTH / (stage.aspect || 16 / 9)) },
    await readFile(new URL("standalone.js", import.meta.url), "utf8"),
  );
  return writeNew(folder, fileName(scene.title ?? "", page), page);
}

export async function share(
  stage: Stage,
  scene: Scene,
  { folder, sandbox }: Settings,
): Promise<CallToolResult> {
  const whole = sandbox + (await encodeShare(scene));
  const link = whole.length <= LONGEST_LINK ? whole : undefined;
  const page = folder && (await writePage(stage, scene, folder));
  const lines = [
    link ? `Link: ${link}` : "No link: the scene, with its assets, is too large for one.",
    page ? `Page: ${page}` : "No page: this server was given no --folder to write it in.",
  ];
  const reply = textReply(lines.join("\n"));
  return { ...reply, structuredContent: { link, page }, isError: !link && !page };
}
