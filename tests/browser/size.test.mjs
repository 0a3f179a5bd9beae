// The budget for all that a page fetches to play a scene.
import assert from "node:assert/strict";
import { test } from "node:test";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { useBrowser } from "./support.mjs";

const MOST_BYTES = 340_000;

const open = useBrowser();

test(`the player is at most ${MOST_BYTES / 1000} KB with brotli`, async (t) => {
  const responses = [];
  const page = await open(t, {
    html: `<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="element.js"></script>
      <stick-stage src="examples/scene.json" autoplay controls interactive speed="4"></stick-stage>`,
    prepare: (page) => page.on("response", (response) => responses.push(response)),
  });
  await page.getByText("Heads up!").waitFor({ state: "attached" });

  let total = 0;
  for (const response of responses.filter((each) => !/\.(html|json)$/.test(each.url()))) {
    const bytes = await response.body();
    const packed = brotliCompressSync(bytes).length;
    total += packed;
    const name = response.url().split("/").at(-1);
    t.diagnostic(
      `${name}: ${bytes.length} bytes; gzip ${gzipSync(bytes).length}; brotli ${packed}`,
    );
  }
  t.diagnostic(`together: brotli ${total}`);
  assert.ok(responses.some((response) => response.url().endsWith(".wasm")));
  assert.ok(total <= MOST_BYTES, `it is ${total} bytes`);
});
