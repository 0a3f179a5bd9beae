// While a scene is open, each data: URL among its assets is swapped for a short blob: URL, so that
// an edit never copies or parses the bytes. Whatever leaves the page has them put back.
import { StageError } from "stickstage";
import { isObject, type Json, textOf } from "../model/json.js";

/** The engine takes a file of 16 MB, and the rest of the scene needs room too. */
const MOST_MEGABYTES = 15;

const dataByAddress = new Map<string, string>();
const addressByData = new Map<string, Promise<string>>();

const assetsIn = ({ assets }: Json) => Object.entries(isObject(assets) ? assets : {});
const sourceOf = (asset: unknown) => (isObject(asset) ? textOf(asset.src) : "");

export const sourcesIn = (scene: Json) => assetsIn(scene).map(([, asset]) => sourceOf(asset));
export const isInside = (src: string) => /^(data|blob):/i.test(src);
export const dataAt = (address: string) => dataByAddress.get(address);

export function withSources(scene: Json, change: (src: string) => string | undefined): Json {
  const assets = assetsIn(scene).map(([name, asset]) => {
    const src = change(sourceOf(asset));
    return [name, src === undefined ? asset : { ...(asset as Json), src }] as const;
  });
  return assets.length > 0 ? { ...scene, assets: Object.fromEntries(assets) } : scene;
}

async function newAddress(data: string): Promise<string> {
  const address = URL.createObjectURL(await (await fetch(data)).blob());
  dataByAddress.set(address, data);
  return address;
}

/** Anything but a sound data: URL comes back as it is, for the player to fetch or to refuse. */
export async function addressOf(src: string): Promise<string> {
  if (!/^data:/i.test(src)) return src;
  const address = addressByData.get(src) ?? newAddress(src).catch(() => src);
  addressByData.set(src, address);
  return address;
}

export async function withAddresses(scene: Json): Promise<Json> {
  // Only its data: URL says that a sound with no `duration` is one.
  const isPlain = (asset: unknown) =>
    !/^data:audio/i.test(sourceOf(asset)) || (asset as Json).duration;
  const sources = assetsIn(scene).flatMap(([, asset]) => (isPlain(asset) ? sourceOf(asset) : []));
  const pairs = sources.map(async (src) => [src, await addressOf(src)] as const);
  const addresses = new Map(await Promise.all(pairs));
  return withSources(scene, (src) => addresses.get(src));
}

export const withData = (scene: Json) => withSources(scene, dataAt);

/** What the scene's assets add to its file. */
export function assetBytes(scene: Json): number {
  return sourcesIn(scene).reduce((sum, src) => sum + (dataAt(src) ?? src).length, 0);
}

/** The engine sees only addresses, so it cannot tell that the saved file would be too large to open. */
export function refuseHeavyAssets(scene: Json, before: Json): void {
  if (assetBytes(scene) <= Math.max(MOST_MEGABYTES * 2 ** 20, assetBytes(before))) return;
  const detail = `a scene's images and sounds are limited to ${MOST_MEGABYTES} MB in its file`;
  throw new StageError("too_large", detail, { path: "assets" });
}
