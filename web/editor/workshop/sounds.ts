// Takes sound files and recordings into the scene, and plays a sound to be heard by itself.
import { addAsset, chooseFileOf, sourceOf } from "../model/files.js";
import { rounded } from "../model/geometry.js";
import type { Json } from "../model/json.js";
import type { Studio } from "../model/studio.js";
import { addCard } from "../story/new-cards.js";

/** As a data: URL, this fills a scene's file. */
const MOST_FILE_MEGABYTES = 11;
const SECONDS_HEARD = 6;

let speaker: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;

/** As an asset. Undefined where it cannot be decoded. */
export async function soundAsset(blob: Blob): Promise<Json | undefined> {
  const decoding = new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await blob.arrayBuffer());
  const buffer = await decoding.catch(() => undefined);
  return (
    buffer && {
      src: await sourceOf(blob),
      duration: Math.max(0.01, rounded(buffer.duration, 0.01)),
    }
  );
}

/** Undefined, after saying why, for a file that will not do. */
export async function readSound(studio: Studio, file: File): Promise<Json | undefined> {
  // Decoded, a sound is ten times the size, so a large one is not even tried.
  const isLarge = file.size > MOST_FILE_MEGABYTES * 2 ** 20;
  const asset = isLarge ? undefined : await soundAsset(file).catch(() => undefined);
  const why = isLarge
    ? `it is over ${MOST_FILE_MEGABYTES} MB`
    : "it is damaged, or not a sound that this browser can decode";
  if (!asset) studio.notify({ text: `Cannot use ${file.name}: ${why}.`, isError: true });
  return asset;
}

/** As an asset, and as a card at the playhead. */
export async function addSound(studio: Studio, file: File): Promise<void> {
  const asset = await readSound(studio, file);
  const gesture = Symbol();
  const name = asset && addAsset(studio, file.name, asset, gesture);
  if (name) addCard(studio, "Add a sound", { type: "sound", name }, gesture);
}

export const chooseSound = (use: (file: File) => unknown) => chooseFileOf("audio/*", use);

/** One at a time, and for a few seconds at most. */
export function listenTo({ player, stage }: Studio, name: string): void {
  const buffer = stage.soundBuffer(name);
  playing?.stop();
  if (!buffer || player.muted) return;
  speaker ??= new AudioContext();
  playing = new AudioBufferSourceNode(speaker, { buffer });
  playing.connect(speaker.destination);
  playing.start(0, 0, SECONDS_HEARD);
}
