// Plays what a stage says is playing, through Web Audio.
import type { Stage, Voice } from "../stickstage.js";

// All in seconds. An effect that is no older than this is played from its start.
const FRESH = 0.1;
// A sound further than this from the picture is put right: at once, or after it has had its say.
const FAR_ADRIFT = 0.4;
const ADRIFT = 0.12;
const SETTLING = 2;
// The time constant of a change of gain, which is too slow to click.
const GLIDE = 0.008;
// Jumps that come closer together than this are scrubbing.
const SCRUBBING_MS = 250;

interface Playing {
  source: AudioBufferSourceNode;
  volume: GainNode;
  /** By the context's clock: when it started, and when it was at `offset`. */
  since: number;
  at: number;
  offset: number;
}

let hasVisitor = false;
let output: AudioNode | undefined;

/** One context serves the page, and its limiter keeps the sum from clipping. */
function openOutput(): AudioNode {
  if (output) return output;
  const context = new AudioContext();
  output = new DynamicsCompressorNode(context, { threshold: -5, knee: 0, ratio: 20, attack: 0 });
  // This takes back the gain that a compressor adds.
  output.connect(new GainNode(context, { gain: 0.72 })).connect(context.destination);
  return output;
}

/** Calls `listener` at each of the visitor's clicks and keys, anywhere in the page. */
function onGesture(listener: () => void, signal?: AbortSignal): void {
  for (const type of ["mousedown", "pointerup", "keydown"]) {
    globalThis.document?.addEventListener(type, (event) => event.isTrusted && listener(), {
      capture: true,
      signal,
    });
  }
}

onGesture(() => {
  hasVisitor = true;
  void (output?.context as AudioContext | undefined)?.resume();
});

function stop({ source, volume }: Playing): void {
  const now = source.context.currentTime;
  volume.gain.setTargetAtTime(0, now, GLIDE);
  source.stop(now + 8 * GLIDE);
}

function start(into: AudioNode, buffer: AudioBuffer, voice: Voice): Playing | undefined {
  const { context } = into;
  const { loop, pan, role, offset, gain, rate } = voice;
  const from = offset < (role === "music" ? FRESH / 2 : FRESH) ? 0 : offset;
  if (from && (voice.automatic || (!loop && from >= buffer.duration))) return undefined;
  const at = context.currentTime + Math.max(-offset / rate, 0);
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  const volume = new GainNode(context, { gain: from ? 0 : gain });
  // As in src/sound/mixer.c, an asset is left as it was recorded.
  const placed = voice.asset ? source : source.connect(new StereoPannerNode(context, { pan }));
  placed.connect(volume).connect(into);
  source.onended = () => volume.disconnect();
  source.start(at, from % buffer.duration);
  return { source, volume, since: at, at, offset: from };
}

export class Speaker {
  #playing = new Map<string, Playing>();
  #hasJumped = false;
  #jumpedAt = -Infinity;
  #quietUntil = 0;

  /** Safari lets a context start only during a click or a key. */
  watch(signal: AbortSignal, wantsSound: () => boolean): void {
    onGesture(() => !output && wantsSound() && openOutput(), signal);
  }

  noteJump(): void {
    this.#hasJumped = true;
  }

  hush(): void {
    this.#playing.forEach(stop);
    this.#playing.clear();
  }

  /** Follows a frame of a stage that is playing. */
  follow(stage: Stage, between: number, speed: number): void {
    const voices = hasVisitor && !this.#isScrubbing() ? stage.sounds() : [];
    const kept = new Map<string, Playing>();
    for (const voice of voices) {
      const key = `${voice.id} ${voice.name}`;
      voice.offset -= (1 - between) * stage.screenTick * voice.rate;
      voice.rate *= speed;
      const playing = this.#keepUp(this.#playing.get(key), voice, stage.soundBuffer(voice.name));
      if (playing === this.#playing.get(key)) this.#playing.delete(key);
      if (playing) kept.set(key, playing);
    }
    this.hush();
    this.#playing = kept;
  }

  #isScrubbing(): boolean {
    const now = performance.now();
    if (this.#hasJumped) {
      if (now - this.#jumpedAt < SCRUBBING_MS) this.#quietUntil = now + SCRUBBING_MS;
      this.#jumpedAt = now;
    }
    this.#hasJumped = false;
    return now < this.#quietUntil;
  }

  #keepUp(playing: Playing | undefined, voice: Voice, buffer?: AudioBuffer): Playing | undefined {
    const into = openOutput();
    const now = into.context.currentTime;
    if (!buffer || into.context.state !== "running") return undefined;
    if (playing) {
      playing.offset += (now - playing.at) * playing.source.playbackRate.value;
      playing.at = now;
      const slack = now - playing.since > SETTLING ? ADRIFT : FAR_ADRIFT;
      if (playing.source.buffer !== buffer || Math.abs(playing.offset - voice.offset) > slack)
        playing = undefined;
    }
    playing ??= start(into, buffer, voice);
    if (playing) playing.source.playbackRate.value = voice.rate;
    playing?.volume.gain.setTargetAtTime(voice.gain, now, GLIDE);
    return playing;
  }
}
