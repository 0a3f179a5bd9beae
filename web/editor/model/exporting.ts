// Opens the export dialog, which loads when it is first wanted.
import { TICKS_PER_SECOND } from "stickstage";
import { withData } from "../document/assets.js";
import { textOf } from "./json.js";
import { showingOf } from "./listening.js";
import type { Studio } from "./studio.js";

export async function exportScene(studio: Studio, format?: "html"): Promise<void> {
  const { document, performance, player, stage, transport } = studio;
  const dialog = await import("../../export/dialog.js").catch(() => undefined);
  if (!dialog) {
    return studio.notify({
      text: "The exporter could not be loaded. Check the connection.",
      isError: true,
    });
  }
  player.pause();
  await dialog.openExportDialog({
    scene: { ...withData(performance.asPlayed), title: textOf(document.scene.title) },
    withoutTake: performance.take && withData(document.playable),
    start: transport.range[0],
    seconds: transport.range[1],
    playhead: stage.tick / TICKS_PER_SECOND,
    interactive: showingOf(studio).isInteractive,
    format,
  });
}
