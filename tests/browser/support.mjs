// What the browser tests share: Chromium, and dist/ served under a sub-path as a static host might.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { serveDist } from "../../ci/web/server.mjs";

/** The program that the environment's `variable` names, else the first of `names` on the PATH. */
export function findBrowser(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || candidates.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH; install it, or set ${variable}`);
  return found;
}

export function launchBrowser(moreArgs = []) {
  return chromium.launch({
    executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--enable-unsafe-swiftshader",
      ...moreArgs,
    ],
  });
}

/**
 * Starts a browser and a server for the calling test file, and returns `open(t, options)`.
 * That gives a page at `path` within dist/, or with `html` as its content. `init` runs before
 * the page's own scripts, and `prepare(page)` before it loads; other options go to Playwright's `newContext`. The page closes with
 * the test `t`, which fails if it left an error in `page.errors`.
 */
export function useBrowser(moreArgs) {
  let browser, server;
  before(async () => {
    server = await serveDist({ base: "/some/sub-path/" });
    browser = await launchBrowser(moreArgs);
  });
  after(async () => {
    await browser?.close();
    server?.close();
  });

  return async function open(t, { path = "", html, init, prepare, ...settings } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      ...settings,
    });
    const page = await context.newPage();
    page.errors = [];
    page.on("pageerror", (error) => page.errors.push(error.message));
    t.after(async () => {
      await context.close();
      assert.deepEqual(page.errors, [], "the page threw");
    });
    const url = server.url + (html === undefined ? path : "test.html");
    if (html !== undefined) {
      await page.route(url, (route) =>
        route.fulfill({ contentType: "text/html; charset=utf-8", body: html }),
      );
    }
    if (init) await page.addInitScript(init);
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

/** What a person sees of a locator or a page: `{width, height, at(x, y)}`, in device pixels and [r, g, b]. */
export async function pixelsOf(locator) {
  const png = await locator.screenshot();
  const { width, height, bytes } = await (locator.page?.() ?? locator).evaluate(async (base64) => {
    const file = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([file]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return {
      width: image.width,
      height: image.height,
      bytes: new TextDecoder("utf-16le").decode(Uint16Array.from(data)),
    };
  }, Buffer.from(png).toString("base64"));
  const at = (x, y) =>
    [0, 1, 2].map((i) => bytes.charCodeAt(4 * (Math.floor(y) * width + Math.floor(x)) + i));
  return { width, height, at };
}

/** Serves one page from a port of its own, until the test `t` ends. Returns its address. */
export async function serveOnAnotherOrigin(t, body) {
  const head =
    '<!doctype html><meta name="viewport" content="width=device-width"><title>Host</title>';
  const server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(head + body),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
