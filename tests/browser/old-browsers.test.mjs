// What a browser shows that lacks what Stickstage needs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeShare } from "stickstage/share";
import { embed, open } from "./embed.mjs";

test("the sandbox names the oldest browsers that it works in", async (t) => {
  const page = await open(t, { init: () => delete HTMLElement.prototype.popover });
  assert.match(await page.locator("body").innerText(), /^This browser is too old.* Safari 17\.5/);
  assert.deepEqual(page.errors.splice(0), ["the page has no stage"]);
});

test("so do the element and an iframe", async (t) => {
  const page = await embed(t, { init: () => delete HTMLElement.prototype.attachInternals });
  assert.match(await page.getByRole("alert").innerText(), /too old.* Safari 16\.4/);
  const code = await page.evaluate(() => window.player.ready.catch((error) => error.code));
  assert.equal(code, "old_browser");

  const path = `embed.html${await encodeShare({})}`;
  const frame = await open(t, { path, init: () => delete window.DecompressionStream });
  await frame.getByText(/too old.* Firefox 121/).waitFor();
});
