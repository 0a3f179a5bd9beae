// Takes image files into the scene, as data: URLs, so that they travel with it.
import { fetchImage } from "stickstage";
import { addressOf } from "../document/assets.js";
import { roundedPoint } from "./geometry.js";
import { freeName, type Json, listAt } from "./json.js";
import type { Studio } from "./studio.js";

// A photograph at its full size would fill the browser's storage.
const LONGEST_SIDE = 1600;
const MOST_BYTES_KEPT = 400_000;
const FIRST_SIDE_METRES = 1.6;
const TYPES = ["image/png", "image/jpeg", "image/svg+xml"];

function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsDataURL(blob);
  });
}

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

/** Undefined, after saying why, for a file that will not do. `shape` is its width over its height. */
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
    const src = await addressOf(await asDataUrl(isKept ? file : await reduced(image, file)));
    // It refuses what the player would.
    await fetchImage(src);
    return { src, shape: image.width / image.height || 1 };
  } catch (error) {
    studio.notify({ text: `Cannot use ${file.name}: ${(error as Error).message}.`, isError: true });
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function chooseImage(use: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: TYPES.join(),
  });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  input.click();
}

/** As an asset, and as scenery in the middle of the view. */
export async function addImage(studio: Studio, file: File): Promise<void> {
  const read = await readImage(studio, file);
  if (!read) return;
  const { building, document, viewfinder, workspace } = studio;
  const stem = file.name
    .replace(/\.\w+$/, "")
    .replace(/[^\p{L}\d]+/gu, "_")
    .toLowerCase();
  const taken = [
    ...Object.keys(document.scene.assets ?? {}),
    "note",
    "stage",
    "world",
    "floor",
    "camera",
    "pointer",
  ];
  const name = freeName(stem || "image", taken);
  const width = FIRST_SIDE_METRES * Math.min(read.shape, 1);
  workspace.setMode("build");
  const thing = building.named("scenery", name, {
    image: name,
    position: roundedPoint(viewfinder.framing.center, 0.1),
    size: roundedPoint([width, width / read.shape], 0.01).map((side) => Math.max(side, 0.01)),
  });
  const add = (scene: Json) => {
    scene.assets = { ...(scene.assets as Json), [name]: { src: read.src } };
    listAt(scene, "scenery").push(thing);
  };
  if (studio.edit(`Add ${name}`, add)) workspace.select([thing.id as string]);
}
