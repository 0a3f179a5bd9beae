// Takes image files into the scene, as data: URLs, so that they travel with it.
import { fetchAsset } from "stickstage";
import { addAsset, chooseFileOf, sourceOf } from "./files.js";
import { roundedPoint } from "./geometry.js";
import type { Studio } from "./studio.js";

// A photograph at its full size would fill the browser's storage.
const LONGEST_SIDE = 1600;
const MOST_BYTES_KEPT = 400_000;
const FIRST_SIDE_METRES = 1.6;
const TYPES = ["image/png", "image/jpeg", "image/svg+xml"];

async function reduced(image: HTMLImageElement, file: File): Promise<Blob> {
  const scale = Math.min(LONGEST_SIDE / Math.max(image.width, image.height), 1);
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  const context = canvas.getContext("2d")!;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const type = file.type === "image/jpeg" ? file.type : "image/png";
  const smaller = await canvas.convertToBlob({ type, quality: 0.85 });
  return scale < 1 || smaller.size < file.size || !TYPES.includes(file.type) ? smaller : file;
}

/** Undefined, after saying why, for a file that will not do. */
export async function readImage(studio: Studio, file: File) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode().catch(() => {
      throw new Error("it is damaged, or not a PNG, JPEG or SVG image");
    });
    const isKept =
      file.type === "image/svg+xml" ||
      (TYPES.includes(file.type) &&
        file.size <= MOST_BYTES_KEPT &&
        Math.max(image.width, image.height) <= LONGEST_SIDE);
    const src = await sourceOf(isKept ? file : await reduced(image, file));
    // It refuses what the player would.
    await fetchAsset(src, "image");
    return src;
  } catch (error) {
    studio.notify({ text: `Cannot use ${file.name}: ${(error as Error).message}.`, isError: true });
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const chooseImage = (use: (file: File) => unknown) => chooseFileOf(TYPES.join(), use);

/** Puts one of the scene's images in the middle of the view, as scenery. */
export async function placeImage(
  studio: Studio,
  name: string,
  src: string,
  gesture: symbol,
): Promise<void> {
  const { building, viewfinder, workspace } = studio;
  const image = Object.assign(new Image(), { src });
  // The player says what is wrong with one that cannot be shown.
  await image.decode().catch(() => undefined);
  const shape = image.width / image.height || 1;
  const width = FIRST_SIDE_METRES * Math.min(shape, 1);
  workspace.setMode("build");
  const thing = building.named("scenery", name, {
    image: name,
    position: roundedPoint(viewfinder.framing.center, 0.1),
    size: roundedPoint([width, width / shape], 0.01).map((side) => Math.max(side, 0.01)),
  });
  building.add("scenery", thing, { gesture });
}

/** As an asset, and as scenery. */
export async function addImage(studio: Studio, file: File): Promise<void> {
  const src = await readImage(studio, file);
  const gesture = Symbol();
  const name = src && addAsset(studio, file.name, { src }, gesture);
  if (name) await placeImage(studio, name, src, gesture);
}
