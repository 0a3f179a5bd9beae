// Files that a person chooses, and how one becomes an asset of the scene.
import { addressOf } from "../document/assets.js";
import { freeName, type Json } from "./json.js";
import type { Studio } from "./studio.js";

/** An image's scenery takes its name, which no thing can have of these. */
const RESERVED = ["stage", "world", "floor", "camera", "pointer"];

export function chooseFileOf(accept: string, use: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  input.click();
}

/** Its `src`, as an asset of the open scene. */
export function sourceOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(addressOf(reader.result as string));
    reader.onerror = () => reject(reader.error!);
    reader.readAsDataURL(blob);
  });
}

/** Returns the name that it has been given, or undefined after showing the refusal. */
export function addAsset(studio: Studio, fileName: string, asset: Json, gesture: symbol) {
  const words = fileName
    .replace(/\.\w+$/, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? ["file"];
  const name = freeName(words.join("_").slice(0, 40), [
    ...studio.shelf.namesInScene("assets"),
    ...RESERVED,
  ]);
  const add = (scene: Json) => (scene.assets = { ...(scene.assets as Json), [name]: asset });
  return studio.edit(`Add ${name}`, add, { gesture }) ? name : undefined;
}
