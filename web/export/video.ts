// MP4 and WebM, from the browser's own encoders.
import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { Scene } from "stickstage";
import { BT709, toPlanes } from "./colors.js";
import { drawFrames, makeContext } from "./frames.js";
import type { Job, VideoFormat } from "./settings.js";
import { addSound, audioCodecFor, audioSource, hasSound } from "./soundtrack.js";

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

/** For each format, what a person should know of its sound before exporting; or nothing. */
export async function soundWarnings(scene: Scene): Promise<Partial<Record<VideoFormat, string>>> {
  if (!(await hasSound(scene))) return {};
  const [mp4, webm] = await Promise.all([audioCodecFor("mp4"), audioCodecFor("webm")]);
  const silent = "This browser cannot encode sound, so the video will be silent.";
  const opus =
    "This browser cannot encode AAC, so the sound will be Opus, which some players and sites refuse.";
  return { mp4: mp4 === "aac" ? "" : mp4 ? opus : silent, webm: webm ? "" : silent };
}

async function addFrames(job: Job, source: VideoSampleSource): Promise<void> {
  const { width, height, framesPerSecond } = job;
  const context = makeContext(job);
  const planes = new Uint8Array(1.5 * width * height);
  for await (const frame of drawFrames(job, context)) {
    toPlanes(context.getImageData(0, 0, width, height), planes);
    const sample = new VideoSample(planes, {
      format: "I420",
      codedWidth: width,
      codedHeight: height,
      colorSpace: BT709,
      timestamp: frame / framesPerSecond,
      duration: 1 / framesPerSecond,
    });
    await source.add(sample).finally(() => sample.close());
  }
}

export async function makeVideo(job: Job, format: VideoFormat): Promise<Blob> {
  const { width, height, framesPerSecond } = job;
  const codec = await codecFor(format, width, height);
  if (!codec)
    throw new Error(`this browser cannot make ${format.toUpperCase()} at ${width} × ${height}`);
  const output = new Output({
    format:
      format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat(),
    target: new BufferTarget(),
  });
  const source = new VideoSampleSource({ codec, bitrate: QUALITY_HIGH });
  output.addVideoTrack(source, { frameRate: framesPerSecond });
  const audioCodec = (await hasSound(job.scene)) && (await audioCodecFor(format));
  const sound = audioCodec && audioSource(audioCodec);
  if (sound) output.addAudioTrack(sound);
  try {
    await output.start();
    if (sound) await addSound(job, sound);
    await addFrames(job, source);
    await output.finalize();
  } catch (error) {
    if (output.state === "started") await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer!], { type: output.format.mimeType });
}
