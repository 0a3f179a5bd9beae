// Gives each call a worker of its own, which can be stopped however much its scene asks for.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { errorReply, type Job, type Settings } from "./jobs.js";

let lastInLine: Promise<unknown> = Promise.resolve();

async function work(job: Job, settings: Settings, cancel: AbortSignal): Promise<CallToolResult> {
  if (cancel.aborted) return errorReply("The call was cancelled.");
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: { job, settings },
    resourceLimits: { maxOldGenerationSizeMb: 512 },
    // Standard output belongs to the protocol.
    stdout: true,
  });
  const timeout = AbortSignal.timeout(Math.ceil(settings.timeout * 1000));
  try {
    const [reply] = (await once(worker, "message", {
      signal: AbortSignal.any([cancel, timeout]),
    })) as [CallToolResult];
    return reply;
  } catch (error) {
    if (!timeout.aborted) throw error;
    return errorReply(
      `This took over ${settings.timeout} s, and was stopped. Make the scene shorter, or give it fewer things.`,
    );
  } finally {
    await worker.terminate();
  }
}

/** Calls take turns, so that many at once need no more memory than one. */
export function runJob(job: Job, settings: Settings, cancel: AbortSignal): Promise<CallToolResult> {
  const reply = lastInLine.then(() => work(job, settings, cancel));
  lastInLine = reply.catch(() => undefined);
  return reply;
}
