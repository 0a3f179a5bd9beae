// What a page's loudspeaker gets from <stick-stage>.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, frames, SCENE } from "./embed.mjs";
import { listen, tune, untilHeard, untilSilent } from "./sound.mjs";

const MUSICAL = { ...SCENE, duration: 20, assets: { tune: tune(20) }, script: ["sound tune"] };

const count = (page, what) => page.evaluate((what) => window[what], what);
const seek = (page, seconds) =>
  page.evaluate((tick) => window.player.stage.seek(tick), 60 * seconds);

async function playing(t, attributes, options) {
  const page = await embed(t, { scene: MUSICAL, attributes, init: listen, ...options });
  await page.evaluate(() => window.player.stage.soundsReady);
  return page;
}

test("a scene with no sound makes no audio context, and has no mute button", async (t) => {
  const page = await playing(t, "autoplay controls", { scene: SCENE });
  await page.locator("#field").click();
  await page.keyboard.press("a");
  await frames(page, 10);
  assert.equal(await count(page, "contexts"), 0);
  assert.equal(await page.getByRole("button", { name: "Mute" }).count(), 0);
});

test("it is silent until a click, then follows seek, pause, loop and mute", async (t) => {
  const page = await playing(t, "autoplay controls loop");
  await page.evaluate(() => document.body.dispatchEvent(new MouseEvent("mousedown")));
  await frames(page, 10);
  assert.equal(await count(page, "starts"), 0);
  await seek(page, 9);
  await page.locator("#field").click();
  await untilHeard(page, 10);
  assert.ok(Math.abs((await page.evaluate(() => window.hear().peak)) - 0.25) < 0.02);
  await seek(page, 4);
  await untilHeard(page, 4);
  await page.evaluate(() => window.player.pause());
  await untilSilent(page);
  await seek(page, 19);
  await page.evaluate(() => window.player.play());
  await untilHeard(page, 19);
  await untilHeard(page, 0);
  await page.locator("stick-stage").hover();
  await page.getByRole("button", { name: "Mute" }).click();
  await untilSilent(page);
  assert.ok(
    await page.evaluate(() => window.player.hasAttribute("muted") && !window.player.paused),
  );
});

test("a key starts it too, and it is silent off screen, when removed and when muted", async (t) => {
  const page = await playing(t, "autoplay muted", { after: '<div style="height: 5000px">' });
  const untilLoud = () => page.waitForFunction(() => window.hear().peak > 0.2);
  await page.keyboard.press("a");
  await frames(page, 10);
  assert.equal(await count(page, "starts"), 0);
  await page.evaluate(() => (window.player.muted = false));
  await untilLoud();
  await page.evaluate(() => scrollTo(0, 500));
  await untilSilent(page);
  await page.evaluate(() => scrollTo(0, 0));
  await untilLoud();
  await page.evaluate(() => window.player.remove());
  await untilSilent(page);
});

test("scrubbing makes no racket, by the bar or by a page's own seeks", async (t) => {
  const rain = { when: { type: "timer", every: 0.05 }, then: ["sound pop"] };
  const page = await playing(t, "autoplay controls", { scene: { ...MUSICAL, rules: [rain] } });
  await page.locator("stick-stage").hover();
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + width / 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 20 });
  assert.equal(await count(page, "starts"), 0);
  await page.mouse.up();
  await page.waitForFunction(() => window.starts > 3);
  const started = await page.evaluate(async () => {
    // The page's clock runs as it would at 60 frames a second, however busy the machine is.
    let now = performance.now();
    performance.now = () => now;
    const before = window.starts;
    for (let tick = 900; tick > 300; tick -= 30, now += 16) {
      window.player.stage.seek(tick);
      await new Promise(requestAnimationFrame);
    }
    return window.starts - before;
  });
  assert.ok(started <= 8, `${started} sounds started`);
});

test("many loud sounds at once do not clip", async (t) => {
  const din = { when: { type: "timer", every: 0.1 }, then: Array(6).fill("sound buzz 4") };
  const page = await playing(t, "autoplay", { scene: { ...SCENE, rules: [din] } });
  await page.keyboard.press("a");
  await page.waitForFunction(() => window.hear().peak > 0.5);
  for (let i = 0; i < 20; i++) {
    await frames(page);
    const { peak } = await page.evaluate(() => window.hear());
    assert.ok(peak < 1, `${peak}`);
  }
});

test("a bad sound, and a duration that is missing or wrong, are named", async (t) => {
  const assets = {
    fine: tune(2, "mp3"),
    long: { ...tune(2, "ogg"), duration: 5 },
    bare: { src: tune(1).src },
    broken: { src: "data:audio/wav;base64,AAAA", duration: 1 },
  };
  const page = await playing(t, "", { scene: { ...SCENE, assets } });
  assert.deepEqual((await page.getByRole("alert").textContent()).split("; "), [
    'assets.long: the sound "long" needs "duration": 2, not 5',
    'assets.bare: the sound "bare" needs "duration": 1',
    'assets.broken: cannot play the sound "broken": it is damaged, or this browser cannot decode it',
  ]);
});
