// What the export tests share: the dialog on a page of its own, and decoders for what it saves.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { GifReader } from "omggif";
import { sharePlayer } from "../../ci/web/modules.mjs";

const THEME = readFileSync("web/editor/styles/theme.css", "utf8");

// Split as in the sandbox, whose own tests press its Export button.
const { outputFiles } = await build({
  entryPoints: { "export-dialog": "web/export/dialog.ts" },
  chunkNames: "export-[name]-[hash]",
  outdir: "unwritten",
  plugins: [sharePlayer],
  bundle: true,
  splitting: true,
  format: "esm",
  write: false,
});

/** Returns the page, on which `page.loaded` lists the dialog's files that have been fetched. */
export async function openDialog(open, t, request, options = {}) {
  const html = `<!doctype html><html lang="en"><title>Test</title><meta name="viewport" content="width=device-width"><style>${THEME}</style><button>Open</button>`;
  const page = await open(t, { html, ...options });
  page.loaded = [];
  for (const { path, text } of outputFiles) {
    await page.route(`**/${basename(path)}`, (route) => {
      page.loaded.push(basename(path));
      return route.fulfill({ contentType: "text/javascript", body: text });
    });
  }
  await page.evaluate(
    async (given) => {
      const { openExportDialog } = await import("./export-dialog.js");
      document.querySelector("button").onclick = () => (window.closing = openExportDialog(given));
    },
    { seconds: 1, playhead: 0, interactive: false, ...request },
  );
  await page.getByRole("button", { name: "Open" }).click();
  return page;
}

/** Picks a format, and fills in fields by their labels. */
export async function fillIn(page, format, fields = {}) {
  await page.getByRole("radio", { name: format }).check();
  for (const [label, value] of Object.entries(fields)) {
    const name = new RegExp(`^${label}`);
    if (typeof value === "string") await page.getByRole("combobox", { name }).selectOption(value);
    else await page.getByRole("spinbutton", { name }).fill(String(value));
  }
}

export async function save(page, within = page) {
  const downloading = page.waitForEvent("download");
  await within.getByRole("button", { name: "Export" }).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Each frame as it is shown: `{width, data, delay}`, with the delay in hundredths of a second. */
export function decodeGif(bytes) {
  const gif = new GifReader(bytes);
  const shown = new Uint8Array(gif.width * gif.height * 4);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, shown);
    return { width: gif.width, data: shown.slice(), delay: gif.frameInfo(frame).delay };
  });
}

const unpack = ({ width, text }) => ({
  width,
  data: Uint8Array.from(text, (sign) => sign.charCodeAt(0)),
});

/** By the browser's own decoders: a PNG, or what a video shows at each of `times`. */
export async function decodeInPage(page, bytes, times) {
  const { frames, duration } = await page.evaluate(
    async ([base64, moments]) => {
      const file = new Blob([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))]);
      const pack = (image, width, height) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, width, height);
        return { width, text: new TextDecoder("utf-16le").decode(Uint16Array.from(data)) };
      };
      if (!moments) {
        const image = await createImageBitmap(file);
        return { frames: [pack(image, image.width, image.height)] };
      }
      const video = Object.assign(document.createElement("video"), {
        src: URL.createObjectURL(file),
      });
      const next = (type) =>
        new Promise((resolve, reject) => {
          video.addEventListener(type, resolve, { once: true });
          video.onerror = () => reject(new Error(video.error.message));
        });
      // "seeked" can come while the picture is still the one before, or none.
      const pictureAt = async (time) => {
        video.currentTime = time;
        await next("seeked");
        for (let tries = 0; tries < 500; tries++) {
          const frame = await Promise.try(() => new VideoFrame(video)).catch(() => null);
          const age = frame && time * 1e6 - frame.timestamp;
          if (frame && age > -1000 && age < frame.duration + 1000) return frame;
          frame?.close();
          await new Promise((resolve) => setTimeout(resolve, 10));
        }
        throw new Error(`the video shows no frame of ${time} s`);
      };
      await next("loadeddata");
      const shown = [];
      for (const time of moments) {
        const frame = await pictureAt(time);
        shown.push(pack(frame, video.videoWidth, video.videoHeight));
        frame.close();
      }
      return { frames: shown, duration: video.duration };
    },
    [bytes.toString("base64"), times],
  );
  return { frames: frames.map(unpack), duration };
}

export const colorAt = ({ width, data }, x, y) => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4),
];

/** Of the pixels that pass `test(red, green, blue)`: their number, middle and box. */
export function find({ width, data }, test) {
  const found = { count: 0, x: 0, y: 0, left: Infinity, right: -1, top: Infinity, bottom: -1 };
  for (let at = 0; at < data.length / 4; at++) {
    if (data[4 * at + 3] < 128 || !test(...data.subarray(4 * at, 4 * at + 3))) continue;
    const [x, y] = [(at % width) + 0.5, Math.floor(at / width) + 0.5];
    found.count++;
    found.x += (x - found.x) / found.count;
    found.y += (y - found.y) / found.count;
    [found.left, found.right] = [Math.min(found.left, x), Math.max(found.right, x)];
    [found.top, found.bottom] = [Math.min(found.top, y), Math.max(found.bottom, y)];
  }
  return found;
}
