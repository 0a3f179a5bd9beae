// A sound's loudness over time, drawn across its block.
import { html, nothing } from "lit";
import type { Studio } from "../model/studio.js";

const PEAKS_A_SECOND = 80;
const MOST_COLUMNS = 800;
/** Of the samples under a peak, this many are looked at. */
const SAMPLES_A_PEAK = 60;

const known = new WeakMap<AudioBuffer, number[]>();

/** From 0 to 1, the loudest. */
function peaksOf(buffer: AudioBuffer): number[] {
  const samples = buffer.getChannelData(0);
  const length = Math.ceil(buffer.duration * PEAKS_A_SECOND);
  const peaks = Array.from({ length }, (_, index) => {
    let peak = 0;
    for (let part = 0; part < SAMPLES_A_PEAK; part++) {
      const at = Math.floor(((index + part / SAMPLES_A_PEAK) * samples.length) / length);
      peak = Math.max(peak, Math.abs(samples[at] ?? 0));
    }
    return peak;
  });
  const loudest = peaks.reduce((a, b) => Math.max(a, b), 1e-3);
  return peaks.map((peak) => peak / loudest);
}

/** Of the first `seconds` of it. Nothing until it has been decoded. */
export function waveform({ stage }: Studio, name: string, seconds: number, loops: boolean) {
  const buffer = stage.soundBuffer(name);
  if (!buffer) return nothing;
  const peaks = known.get(buffer) ?? peaksOf(buffer);
  known.set(buffer, peaks);
  const count = Math.max(2, Math.round(seconds * PEAKS_A_SECOND));
  const stride = Math.ceil(count / MOST_COLUMNS);
  const heights = Array.from({ length: Math.ceil(count / stride) }, (_, column) => {
    const from = loops ? (column * stride) % peaks.length : column * stride;
    return Math.max(0.02, ...peaks.slice(from, from + stride)).toFixed(2);
  });
  const tops = heights.map((height, column) => `${column},-${height}`);
  const last = heights.length - 1;
  return html`<svg
    class="waveform"
    viewBox="0 -1.05 ${last} 1.05"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <polygon points="${tops.join(" ")} ${last},0 0,0" />
  </svg>`;
}
