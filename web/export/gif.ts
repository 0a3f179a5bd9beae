// An animated GIF. Each frame holds only the pixels that changed, with a palette of its own.
import { applyPalette, GIFEncoder, type Palette, quantize } from "gifenc";
import { drawFrames, makeContext } from "./frames.js";
import type { Job } from "./settings.js";

const UNCHANGED = 0;
const KEEP_LAST_FRAME = 1;
// The commonest colours are kept exactly, or a moving figure would leave a trail of near misses.
const EXACT_COLORS = 127;
const BLENDED_COLORS = 128;

const channelsOf = (pixel: number) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];

function commonestColors(pixels: Uint32Array, last: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (let at = 0, end = 0; at < pixels.length; at = end) {
    const color = pixels[at]!;
    let changed = 0;
    for (; pixels[end] === color; end++) if (last[end] !== color) changed++;
    if (changed) counts.set(color, (counts.get(color) ?? 0) + changed);
  }
  const ranked = [...counts].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, EXACT_COLORS).map(([color]) => color);
}

function indexChanges(
  pixels: Uint32Array,
  last: Uint32Array,
): { indices: Uint8Array; palette: Palette } {
  const exact = commonestColors(pixels, last);
  const slots = new Map(exact.map((color, slot) => [color, slot + 1]));
  const palette = [[0, 0, 0], ...exact.map(channelsOf)];
  const indices = new Uint8Array(pixels.length);
  const others: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === last[at]) continue;
    indices[at] = slots.get(pixels[at]!) ?? UNCHANGED;
    if (indices[at] === UNCHANGED) others.push(at);
  }
  if (others.length > 0) {
    const rgba = new Uint8Array(Uint32Array.from(others, (at) => pixels[at]!).buffer);
    const blended = quantize(rgba, BLENDED_COLORS);
    applyPalette(rgba, blended).forEach((slot, i) => (indices[others[i]!] = palette.length + slot));
    palette.push(...blended);
  }
  return { indices, palette };
}

export async function makeGif(job: Job): Promise<Blob> {
  const { width, height, framesPerSecond } = job;
  const context = makeContext(job);
  const encoder = GIFEncoder();
  // A GIF counts in hundredths of a second, so rounding each start keeps the whole to time.
  const startOf = (frame: number) => 10 * Math.round((100 * frame) / framesPerSecond);
  // Every frame is opaque, so all of the first differs from this.
  let last = new Uint32Array(width * height);
  for await (const frame of drawFrames(job, context)) {
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { indices, palette } = indexChanges(pixels, last);
    encoder.writeFrame(indices, width, height, {
      palette,
      delay: startOf(frame + 1) - startOf(frame),
      transparent: frame > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    last = pixels;
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: "image/gif" });
}
