// A still, or a filmstrip with the time under each frame.
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { Canvas } from "@napi-rs/canvas";
import { type Scene, type Stage, TICKS_PER_SECOND } from "stickstage";
import { lendBrowserCanvas } from "./browser-canvas.js";
import { MOST_SECONDS, type Moments } from "./jobs.js";
import { lengthOf } from "./length.js";

const USUAL_FRAMES = 12;
// Models scale down a picture that is much larger than these.
const STILL_SIDE = 1280;
const STRIP_SIDE = 1536;
const LABEL_HEIGHT = 22;
const GAP = 4;

function timesOf(stage: Stage, { at, from, to, frames }: Moments): number[] {
  if (at !== undefined) {
    if ((from ?? to ?? frames) !== undefined)
      throw new Error(
        'Give either "at" for a still, or "from", "to" and "frames" for a filmstrip.',
      );
    return [at];
  }
  const count = frames ?? USUAL_FRAMES;
  const start = from ?? 0;
  const end = to ?? Math.min(lengthOf(stage), MOST_SECONDS);
  if (end < start) throw new Error(`"from" is ${start} s, which is after the end at ${end} s.`);
  // A whole film is apt to start and end in black, so that takes the middle of each part.
  const isWhole = from === undefined && to === undefined;
  const share = (i: number) => (isWhole ? (i + 0.5) / count : i / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, i) => start + (end - start) * share(i));
}

function layOut(count: number, aspect: number) {
  const side = count > 1 ? STRIP_SIDE : STILL_SIDE;
  const columns = Math.min(count, Math.ceil(Math.sqrt(count / aspect)));
  const rows = Math.ceil(count / columns);
  const width = Math.floor(Math.min(side / columns, (side / rows) * aspect));
  return { columns, rows, width, height: Math.round(width / aspect) };
}

export async function render(
  stage: Stage,
  scene: Scene,
  moments: Moments,
): Promise<CallToolResult> {
  const times = timesOf(stage, moments);
  lendBrowserCanvas();
  // A new address makes it decode the images again, now that it can.
  stage.assetBase = "file:///";
  stage.load(scene);
  const faults = (await stage.imagesReady).map(({ message }) => message);
  if (faults.length > 0) throw new Error(faults.join("\n"));

  const { columns, rows, width, height } = layOut(times.length, stage.aspect || 16 / 9);
  const pitch = height + (times.length > 1 ? LABEL_HEIGHT : 0);
  const sheet = new Canvas(columns * (width + GAP) - GAP, rows * pitch);
  const context = sheet.getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, sheet.width, sheet.height);
  context.fillStyle = "#000";
  context.font = "14px system-ui";
  const labels = times.map((time) => `${Number(time.toFixed(2))} s`);
  times.forEach((time, i) => {
    stage.step(Math.round(time * TICKS_PER_SECOND) - stage.tick);
    // A frame is composed at a film's size, so that its balloons cover no more than they will.
    const pixelRatio = Math.max(width, height) / STILL_SIDE;
    const frame = new Canvas(1, 1);
    const port = { width: width / pixelRatio, height: height / pixelRatio, pixelRatio };
    stage.drawTo(frame as unknown as OffscreenCanvas, port);
    const [x, y] = [(i % columns) * (width + GAP), Math.floor(i / columns) * pitch];
    context.drawImage(frame, x, y);
    if (times.length > 1) context.fillText(labels[i]!, x + 2, y + height + 15);
  });
  const data = sheet.toBuffer("image/png").toString("base64");
  return {
    content: [
      { type: "image", mimeType: "image/png", data },
      { type: "text", text: `At ${labels.join(", ")}.` },
    ],
  };
}
