// MP4 and WebM, from the browser's own encoders.
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  type VideoCodec,
  WebMOutputFormat,
} from "mediabunny";
import { drawFrames, makeContext } from "./frames.js";
import type { Job, VideoFormat } from "./settings.js";

// An MP4 could hold other codecs, but people choose it to play anywhere.
const CODECS: Record<VideoFormat, VideoCodec[]> = { mp4: ["avc"], webm: ["vp9", "vp8", "av1"] };

function codecFor(format: VideoFormat, width?: number, height?: number) {
  return getFirstEncodableVideoCodec(CODECS[format], { width, height, bitrate: QUALITY_HIGH });
}

/** Those that this browser can make, the most widely played first. */
export async function videoFormats(): Promise<VideoFormat[]> {
  const all = ["mp4", "webm"] as const;
  const codecs = await Promise.all(all.map((format) => codecFor(format)));
  return all.filter((_, i) => codecs[i]);
}

export async function makeVideo(job: Job, format: VideoFormat): Promise<Blob> {
  const { width, height, framesPerSecond } = job;
  const codec = await codecFor(format, width, height);
  if (!codec)
    throw new Error(`this browser cannot make ${format.toUpperCase()} at ${width} × ${height}`);
  const context = makeContext(job);
  const output = new Output({
    format:
      format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat(),
    target: new BufferTarget(),
  });
  const source = new CanvasSource(context.canvas, { codec, bitrate: QUALITY_HIGH });
  output.addVideoTrack(source, { frameRate: framesPerSecond });
  try {
    await output.start();
    for await (const frame of drawFrames(job, context)) {
      await source.add(frame / framesPerSecond, 1 / framesPerSecond);
    }
    await output.finalize();
  } catch (error) {
    if (output.state === "started") await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer!], { type: output.format.mimeType });
}
