import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../web/support.mjs";
import { countHeard, embed, SCENE } from "./embed.mjs";

/** Replaces the page's frames with `runFrames(count, hertz)`. */
function handCrankFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, hertz) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / hertz;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    }
  };
  // Frames take no time, so a busy machine drops no ticks.
  performance.now = () => now;
}

for (const [hertz, speed, ticks] of [
  [30, 1, 60],
  [60, 1, 60],
  [144, 1, 60],
  [144, 0.5, 30],
  [60, 2, 120],
]) {
  test(`a second at ${hertz} Hz and speed ${speed} is ${ticks} ticks`, async (t) => {
    const page = await embed(t, { attributes: `autoplay speed="${speed}"`, init: handCrankFrames });
    await page.evaluate((hertz) => window.runFrames(hertz + 1, hertz), hertz);
    assertNear(await page.evaluate(() => window.player.stage.tick), ticks, 1);
  });
}

test("at 144 Hz a moving thing is drawn an even step further on every frame", async (t) => {
  const props = [
    {
      id: "puck",
      position: [-3, 1],
      velocity: [6, 0],
      shapes: [{ circle: 0.2, color: "#000000" }],
    },
  ];
  const scene = { camera: SCENE.camera, world: { ...SCENE.world, gravity: 0 }, props };
  const page = await embed(t, { attributes: "autoplay", scene, init: handCrankFrames });
  const places = await page.evaluate(() => {
    window.runFrames(20, 144);
    return Array.from({ length: 24 }, () => {
      window.runFrames(1, 144);
      const context = new OffscreenCanvas(640, 360).getContext("2d");
      context.drawImage(window.player.shadowRoot.querySelector("canvas"), 0, 0);
      return context.getImageData(0, 180, 640, 1).data.findIndex((value) => value < 100) / 4;
    });
  });
  // 6 m/s is 4.17 pixels a frame; whole ticks would be jumps of 0 and 10.
  places.slice(1).forEach((place, i) => assertNear(place - places[i], 600 / 144, 1.2));
});

test("a long stall costs a few ticks, not a rush to catch up", async (t) => {
  const page = await embed(t, { attributes: "autoplay", init: handCrankFrames });
  await page.evaluate(() => window.runFrames(2, 0.01));
  assertNear(await page.evaluate(() => window.player.stage.tick), 6, 1);
});

for (const [attribute, tick, ended] of [
  ["", 30, 1],
  ["loop", 14, 0],
  ["endless", 45, 0],
]) {
  test(`half a second's duration, with ${attribute || "no attribute"}`, async (t) => {
    const scene = { ...SCENE, duration: 0.5 };
    const page = await embed(t, {
      attributes: `autoplay ${attribute}`,
      scene,
      init: handCrankFrames,
    });
    await page.evaluate(() => window.runFrames(46, 60));
    assertNear(await page.evaluate(() => window.player.stage.tick), tick, ended ? 0 : 2);
    assert.equal(await page.evaluate(() => window.player.paused), ended === 1);
    assert.equal(await countHeard(page, "ended"), ended);
  });
}
