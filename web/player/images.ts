// A scene's images: fetches and decodes them, and knows them by name for the view.
import { type Asset, fetchAsset } from "./assets.js";
import { messageOf, StageError } from "./error.js";

// As in src/view/draw/draw_list.h.
const LONGEST_SIDE = 8192;
// The longer side at which an SVG is drawn, and to which a larger image is reduced.
const KEPT_SIDE = 2048;
// By the first byte of a PNG and a JPEG, as Windows-1252, which is what "latin1" decodes.
const END_MARKS: Record<string, string> = { "\u2030": "IEND", "\xff": "\xff\xd9" };
const DAMAGED = "it is damaged, or not a PNG, JPEG or SVG image";

interface Entry {
  handle: number;
  /** Resolves to what is wrong with it, if anything. */
  loading: Promise<string | undefined>;
  pixels?: OffscreenCanvas;
}

let lastHandle = 0;

// In an <img>, an SVG runs no script and fetches nothing.
async function decode(blob: Blob): Promise<OffscreenCanvas> {
  const bytes = new TextDecoder("latin1").decode(await blob.arrayBuffer());
  const end = END_MARKS[bytes[0] ?? ""];
  const isDrawing = !end;
  // A browser shows what there is of a file that is cut short.
  if (end && !bytes.includes(end)) throw new Error(DAMAGED);
  const image = new Image();
  image.src = URL.createObjectURL(isDrawing ? new Blob([blob], { type: "image/svg+xml" }) : blob);
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(DAMAGED));
    });
    const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const side = Math.max(width, height);
    if (!isDrawing && side > LONGEST_SIDE) {
      throw new Error(
        `it is ${width} by ${height} pixels, and the limit is ${LONGEST_SIDE} a side`,
      );
    }
    const scale = isDrawing || side > KEPT_SIDE ? KEPT_SIDE / side : 1;
    const pixels = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const context = pixels.getContext("2d")!;
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, pixels.width, pixels.height);
    return pixels;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function begin(src: string, base: string | URL | undefined): Entry {
  const entry: Entry = {
    handle: ++lastHandle,
    loading: fetchAsset(src, "image", base)
      .then(decode)
      .then((pixels) => void (entry.pixels = pixels), messageOf),
  };
  return entry;
}

export class Images {
  #byName = new Map<string, Entry>();
  #bySource = new Map<string, Entry>();

  /** Replaces the images, keeping those that are the same. Resolves to those that failed. */
  async load(assets: Asset[], base?: string | URL): Promise<StageError[]> {
    const old = this.#bySource;
    this.#byName = new Map();
    this.#bySource = new Map();
    const images = assets.filter(({ duration }) => duration < 0);
    const faults = images.map(async ({ name, src }) => {
      const key = `${String(base)} ${src}`;
      const entry = this.#bySource.get(key) ?? old.get(key) ?? begin(src, base);
      this.#bySource.set(key, entry);
      this.#byName.set(name, entry);
      const fault = await entry.loading;
      const detail = `cannot show the image ${JSON.stringify(name)}: ${fault}`;
      return fault ? [new StageError("bad_image", detail, { path: `assets.${name}` })] : [];
    });
    return (await Promise.all(faults)).flat();
  }

  /** Returns its handle, or 0, and puts its width over its height in `shape`. */
  find(name: string, shape: Float32Array): number {
    const entry = this.#byName.get(name);
    if (!entry?.pixels) return 0;
    shape[0] = entry.pixels.width / entry.pixels.height;
    return entry.handle;
  }

  get(handle: number): OffscreenCanvas | undefined {
    for (const entry of this.#bySource.values()) if (entry.handle === handle) return entry.pixels;
    return undefined;
  }
}
