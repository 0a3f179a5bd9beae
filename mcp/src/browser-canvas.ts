// Lends the player the few parts of a browser that it draws with.
import { resolveObjectURL } from "node:buffer";
import { readFileSync } from "node:fs";
import { Canvas, GlobalFonts, Image as Picture } from "@napi-rs/canvas";

/** The player gives each image as a `blob:` URL. */
class BlobImage extends Picture {
  #url = "";

  // @ts-expect-error The library declares its accessor as a property.
  override get src(): string {
    return this.#url;
  }

  override set src(url: string) {
    this.#url = url;
    void resolveObjectURL(url)
      ?.arrayBuffer()
      .then((bytes) => Reflect.set(Picture.prototype, "src", Buffer.from(bytes), this))
      .catch(() => this.onerror?.(new Event("error")));
  }
}

export function lendBrowserCanvas(): void {
  GlobalFonts.register(readFileSync(new URL("inter.woff2", import.meta.url)), "system-ui");
  Object.assign(globalThis, {
    OffscreenCanvas: Canvas,
    Image: BlobImage,
    // By now every asset is a `data:` URL, so none goes by this address.
    document: { baseURI: "file:///" },
  });
}
