import assert from "node:assert/strict";
import { test } from "node:test";
import { BLUE, embed, picture, WHITE } from "./embed.mjs";

test("drawTo gives the element's picture, text and all, at any size", async (t) => {
  const page = await embed(t);
  const seen = await picture(page);
  const { small, full } = await page.evaluate(() => {
    const draw = (port) => {
      const canvas = new OffscreenCanvas(1, 1);
      window.player.stage.drawTo(canvas, port);
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    };
    const { width, height, data } = draw({ width: 640, height: 360, pixelRatio: 0.25 });
    const at = (x, y) => [...data.slice(4 * (y * width + x)).slice(0, 3)];
    return {
      small: [width, height, at(130, 45), at(30, 20)],
      full: draw({ width: 640, height: 360 }).data.join(),
    };
  });
  assert.deepEqual(small, [160, 90, BLUE, [0, 170, 51]]);
  const bytes = full.split(",");
  let differing = 0;
  for (let i = 0; i < 640 * 360; i++) {
    if (seen.at(i % 640, i / 640).some((value, c) => Math.abs(value - bytes[4 * i + c]) > 64)) {
      differing++;
    }
  }
  assert.ok(differing < 300, `${differing} pixels differ`);
});

test("framing replaces the camera, until it is taken away", async (t) => {
  const page = await embed(t);
  const corner = await page.evaluate(() => {
    window.player.framing = { center: [2, 1], pixelsPerMetre: 200 };
    return window.player.toScreen([2.5, 1.5]);
  });
  assert.deepEqual(corner, [420, 80]);
  assert.deepEqual((await picture(page)).at(410, 90), BLUE);
  await page.evaluate(() => (window.player.framing = null));
  assert.deepEqual((await picture(page)).at(410, 90), WHITE);
});
