// A stage's sounds as samples: the scene's own, which it fetches and decodes, and the library's.
import { type Asset, fetchAsset } from "./assets.js";
import type { Engine } from "./engine.js";
import { messageOf, StageError } from "./error.js";

/** Frames a second, as in src/sound/synthesiser.h. */
export const SAMPLE_RATE = 48000;
// In seconds, as in src/hosts/ffmpeg/sound_shelf.c. Decoders differ by a little over padding.
const DURATION_SLACK = 0.1;
const FULL_SCALE = 32768;

interface Entry {
  /** Resolves to what is wrong with it, if anything. */
  loading: Promise<string | undefined>;
  buffer?: AudioBuffer;
}

// An offline context takes no device, and needs no click.
async function decode(blob: Blob): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, SAMPLE_RATE)
    .decodeAudioData(await blob.arrayBuffer())
    .catch(() => Promise.reject(new Error("it is damaged, or this browser cannot decode it")));
}

// An editor has several stages of one scene, and decoded music is large.
const shared = new Map<string, WeakRef<Entry>>();

function entryFor(src: string, base: string | URL | undefined): Entry {
  for (const [key, entry] of shared) if (!entry.deref()) shared.delete(key);
  const key = `${String(base)} ${src}`;
  const entry: Entry = shared.get(key)?.deref() ?? {
    loading: fetchAsset(src, "sound", base)
      .then(decode)
      .then(
        (buffer) => void (entry.buffer = buffer),
        (error) => (shared.delete(key), messageOf(error)),
      ),
  };
  shared.set(key, new WeakRef(entry));
  return entry;
}

async function faultsOf({ name, duration }: Asset, entry: Entry): Promise<StageError[]> {
  const fault = await entry.loading;
  const [sound, path] = [`the sound ${JSON.stringify(name)}`, `assets.${name}`];
  if (fault) return [new StageError("bad_sound", `cannot play ${sound}: ${fault}`, { path })];
  const real = entry.buffer!.duration;
  if (duration && Math.abs(real - duration) <= DURATION_SLACK) return [];
  const stated = duration ? `, not ${+duration.toFixed(3)}` : "";
  const detail = `${sound} needs "duration": ${Math.max(+real.toFixed(2), 0.01)}${stated}`;
  return [new StageError("bad_duration", detail, { path })];
}

const library = new Map<string, AudioBuffer>();

function synthesise(engine: Engine, name: string): AudioBuffer | undefined {
  const samples = engine.synthesise(name);
  if (!samples.length) return undefined;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / FULL_SCALE));
  library.set(name, buffer);
  return buffer;
}

/** Copies it to where the engine's mixer can read it, and returns that block. */
function lend(engine: Engine, index: number, buffer: AudioBuffer | undefined): number {
  if (!buffer) return 0;
  const block = engine.allocate(4 * buffer.length);
  const samples = new Int16Array(engine.wasm.HEAPU8.buffer, block, 2 * buffer.length);
  for (const side of [0, 1]) {
    buffer.getChannelData(side % buffer.numberOfChannels).forEach((sample, i) => {
      samples[2 * i + side] = (FULL_SCALE - 1) * Math.max(-1, Math.min(sample, 1));
    });
  }
  engine.check(engine.wasm._stickstage_set_recording(engine.stage, index, block, buffer.length));
  return block;
}

export class Sounds {
  /** By the index of their asset; an image has none. */
  #own: ({ name: string; entry: Entry } | undefined)[] = [];
  /** The copies that the engine's mixer reads, once it has been asked to mix. */
  #lent: number[] | undefined;

  /** Replaces the scene's sounds, keeping those that are the same. Resolves to what is wrong. */
  async load(engine: Engine, assets: Asset[], base?: string | URL): Promise<StageError[]> {
    for (const block of this.#lent ?? []) engine.wasm._free(block);
    this.#lent = undefined;
    const faults: Promise<StageError[]>[] = [];
    this.#own = assets.map((asset) => {
      if (asset.duration < 0) return undefined;
      const entry = entryFor(asset.src, base);
      faults.push(faultsOf(asset, entry));
      return { name: asset.name, entry };
    });
    return (await Promise.all(faults)).flat();
  }

  buffer(engine: Engine, name: string): AudioBuffer | undefined {
    const own = this.#own.find((each) => each?.name === name);
    return own ? own.entry.buffer : (library.get(name) ?? synthesise(engine, name));
  }

  mix(engine: Engine): Float32Array<ArrayBuffer> {
    this.#lent ??= this.#own.map((each, index) => lend(engine, index, each?.entry.buffer));
    return engine.mix();
  }
}
