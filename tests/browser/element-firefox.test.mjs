// Firefox as it is installed. Playwright drives only its own build, or a nightly one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { encodeShare } from "stickstage/share";
import { serveDist } from "../../ci/web/server.mjs";
import { stageFor } from "../web/support.mjs";
import { findBrowser, pixelsOf, useBrowser } from "./support.mjs";

const open = useBrowser();
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const SCENE = {
  duration: 4,
  world: { background: "#ffffff" },
  camera: { center: [0, 1], width: 6.4 },
  stickmen: [{ id: "ann", position: [0, 0], actions: [{ type: "ragdoll", velocity: [-2, 1] }] }],
  solids: [{ id: "block", position: [2, 1], size: [1, 1], color: "#0000ff" }],
  labels: [{ id: "sign", position: [-2, 2], text: "███", size: 0.4, color: "#00aa33" }],
};

test("Firefox plays a share link under a strict policy, to the same hash as Node", async (t) => {
  const server = await serveDist({ base: "/a/b/", headers: { "content-security-policy": POLICY } });
  t.after(() => server.close());
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  // It falsifies what a page reads from a canvas, which text must not depend on.
  const extraPrefsFirefox = { "privacy.resistFingerprinting": true };
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 640, height: 360 });
  await page.goto(`${server.url}embed.html?controls&speed=4${await encodeShare(SCENE)}`);

  const player = await page.waitForSelector("stick-stage");
  await (await page.waitForSelector("stick-stage >>> button", { visible: true })).click();
  const hash = await player.evaluate(async (player) => {
    while (player.stage.tick < 240) await new Promise(requestAnimationFrame);
    return player.stage.state().hash;
  });
  const stage = await stageFor(t, SCENE);
  stage.step(240);
  assert.equal(hash, stage.state().hash);

  // Chromium decodes the screenshot, which this Firefox would falsify.
  const decoder = await open(t, { html: "" });
  const { at } = await pixelsOf({ screenshot: () => page.screenshot(), page: () => decoder });
  assert.deepEqual(
    [at(520, 180), at(620, 20), at(120, 80)],
    [
      [0, 0, 255],
      [255, 255, 255],
      [0, 170, 51],
    ],
  );
});
