// Does the work of one call.
import { parentPort, workerData } from "node:worker_threads";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { createStage, type Note, type Stage } from "stickstage";
import { withAssets } from "./folder.js";
import { errorReply, type Job, type Settings, textReply } from "./jobs.js";
import { share } from "./share.js";

const clock = (time: number) => `${time.toFixed(1)} s`;

function noteInWords({ code, time, path, message }: Note): string {
  return `- ${path || "scene"}${time > 0 ? `, at ${clock(time)}` : ""}: ${message} [${code}]`;
}

function rehearse(stage: Stage): CallToolResult {
  const { beats, notes } = stage.rehearse();
  const lines = [
    ...beats.map(({ time, text }) => `${clock(time)}  ${text}`),
    ...(notes.length > 0 ? ["", "Notes:", ...notes.map(noteInWords)] : ["", "No notes."]),
  ];
  return { ...textReply(lines.join("\n")), structuredContent: { beats, notes } };
}

async function perform(job: Job, settings: Settings): Promise<CallToolResult> {
  const stage = await createStage({ record: false });
  const errors = stage.check(job.scene).map(({ message }) => `- ${message}`);
  if (errors.length > 0)
    return errorReply(["The scene has errors. Mend them, and call again.", ...errors].join("\n"));
  stage.load(job.scene);
  const scene = await withAssets(stage.save(), settings.folder);
  stage.load(scene);
  if (job.tool === "rehearse") return rehearse(stage);
  if (job.tool === "share") return share(stage, scene, settings);
  // The canvas is a large library, which the other tools can do without.
  const { render } = await import("./render.js");
  return render(stage, scene, job);
}

const { job, settings } = workerData as { job: Job; settings: Settings };
parentPort?.postMessage(
  await perform(job, settings).catch((error: Error) => errorReply(error.message)),
);
