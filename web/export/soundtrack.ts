// A video's sound: the engine's mix, tick by tick, through the browser's encoder.
import {
  type AudioCodec,
  AudioSample,
  AudioSampleSource,
  getFirstEncodableAudioCodec,
} from "mediabunny";
import { createStage, SAMPLE_RATE, type Scene } from "stickstage";
import { playThrough } from "./frames.js";
import type { Job, VideoFormat } from "./settings.js";

const CODECS: Record<VideoFormat, AudioCodec[]> = {
  mp4: ["aac", "opus"],
  webm: ["opus", "vorbis"],
};
const SHAPE = { numberOfChannels: 2, sampleRate: SAMPLE_RATE };
const BITS_A_SECOND = 160_000;
// A cut through the middle of a sound would click.
const FADE_FRAMES = SAMPLE_RATE / 200;

export async function hasSound(scene: Scene): Promise<boolean> {
  const stage = await createStage({ scene, record: false });
  const { sounds } = stage.uses();
  stage.destroy();
  // A take's commands and script lines name it too.
  return sounds || /\bsounds?\b/.test(JSON.stringify(scene.inputs ?? []));
}

export const audioCodecFor = (format: VideoFormat) =>
  getFirstEncodableAudioCodec(CODECS[format], { ...SHAPE, bitrate: BITS_A_SECOND });

export const audioSource = (codec: AudioCodec) =>
  new AudioSampleSource({ codec, bitrate: BITS_A_SECOND });

function fade(samples: Float32Array, frameAt: (step: number) => number): void {
  for (let step = 0; step < Math.min(FADE_FRAMES, samples.length / 2); step++) {
    for (const side of [0, 1]) samples[2 * frameAt(step) + side]! *= step / FADE_FRAMES;
  }
}

/** Times come from counting samples, so that the sound cannot drift from the picture. */
export async function addSound(job: Job, source: AudioSampleSource): Promise<void> {
  let written = 0;
  for await (const { stage, start, isLast } of playThrough(job)) {
    const mixed = stage.mix();
    if (start === undefined) continue;
    const due = Math.round(stage.screenTime * SAMPLE_RATE) - Math.round(start * SAMPLE_RATE);
    const frames = Math.min(due - written, mixed.length / 2);
    if (frames <= 0) continue;
    const data = mixed.subarray(mixed.length - 2 * frames);
    if (written === 0 && start > 0) fade(data, (step) => step);
    if (isLast) fade(data, (step) => frames - 1 - step);
    const sample = new AudioSample({
      ...SHAPE,
      data,
      format: "f32",
      timestamp: written / SAMPLE_RATE,
    });
    await source.add(sample);
    sample.close();
    written += frames;
  }
  source.close();
}
