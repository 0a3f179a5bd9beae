// Gets the bytes of a scene's assets, from nowhere but the scene itself and its site.

/** One of a scene's `assets`. */
export interface Asset {
  name: string;
  src: string;
  /** Below 0 for an image, and 0 for a sound that gives none. */
  duration: number;
}

// As in src/view/draw/draw_list.h and src/hosts/ffmpeg/sound_shelf.c.
const MOST_MEGABYTES = { image: 8, sound: 64 };

/** An asset's bytes, if they are on the site of `base` and within the limit for their sort. */
export async function fetchAsset(
  src: string,
  sort: "image" | "sound",
  base?: string | URL,
): Promise<Blob> {
  if (!globalThis.document) throw new Error(`only a page can decode ${sort}s`);
  const page = new URL(base ?? "", document.baseURI);
  const url = new URL(src, /^data:/i.test(src) ? undefined : page);
  const isElsewhere = url.protocol !== "data:" && url.origin !== page.origin;
  if (isElsewhere) throw new Error("it is not on the scene's own site");
  // A redirect could lead to another site.
  const response = await fetch(url, { redirect: "error" });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const blob = await response.blob();
  if (blob.size <= MOST_MEGABYTES[sort] * 2 ** 20) return blob;
  throw new Error(`it is over the limit of ${MOST_MEGABYTES[sort]} MB`);
}
