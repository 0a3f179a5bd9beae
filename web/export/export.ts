// Makes the file that a job asks for. The encoders load only when they are needed.
import { drawFrames, makeContext } from "./frames.js";
import { makePage } from "./page.js";
import { faultIn, isVideo, type Job } from "./settings.js";
import { makeSubtitles } from "./subtitles.js";

async function makeStill(job: Job): Promise<Blob> {
  const context = makeContext(job);
  const frames = drawFrames(job, context);
  while (!(await frames.next()).done);
  return context.canvas.convertToBlob({ type: "image/png" });
}

async function make(job: Job): Promise<Blob> {
  if (isVideo(job.format)) return (await import("./video.js")).makeVideo(job, job.format);
  if (job.format === "gif") return (await import("./gif.js")).makeGif(job);
  if (job.format === "vtt") return makeSubtitles(job);
  return job.format === "png" ? makeStill(job) : makePage(job);
}

/** Rejects with the signal's reason once that is aborted. */
export async function exportScene(job: Job): Promise<Blob> {
  const fault = faultIn(job);
  if (fault) throw new RangeError(fault);
  const file = await make(job);
  job.signal.throwIfAborted();
  job.onProgress(1);
  return file;
}
