import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { assertNear } from "../web/support.mjs";
import { embed, frames, SCENE, tickOf } from "./embed.mjs";

const scene = { ...SCENE, duration: 10 };

test("the controls play, pause and scrub, and the stage hears none of it", async (t) => {
  const page = await embed(t, { attributes: "controls interactive", scene });
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction(() => window.player.stage.tick > 3);

  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + 0.8 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.5 * width, y + height / 2);
  await frames(page, 10);
  const held = await tickOf(page);
  assertNear(held, 300, 2);
  await page.mouse.up();
  await page.waitForFunction((held) => window.player.stage.tick > held, held);

  await page.getByRole("button", { name: "Pause" }).press("Space");
  const slider = page.getByRole("slider");
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
    await slider.press(key);
  }
  await frames(page);
  assert.equal(await tickOf(page), 120);
  assert.equal(await slider.getAttribute("aria-valuetext"), "0:02 of 0:10");
  const { inputs = [] } = await page.evaluate(() => window.player.stage.save());
  assert.deepEqual(
    inputs.filter(({ type, down }) => type === "key" || down),
    [],
  );

  await page.evaluate(() => (window.player.controls = false));
  await slider.waitFor({ state: "hidden" });
});

test("a scene with no duration can be scrubbed as far as it has played", async (t) => {
  const page = await embed(t, { attributes: "controls" });
  await page.evaluate(() => window.player.stage.step(90));
  await frames(page);
  await page.getByRole("slider").press("Home");
  await frames(page);
  await page.getByRole("slider").press("End");
  assert.equal(await tickOf(page), 90);
});

test("axe finds nothing in the element", async (t) => {
  const page = await embed(t, { attributes: "controls interactive", scene });
  await page.getByRole("slider").waitFor();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations, passes } = await page.evaluate(() => window.axe.run("stick-stage"));
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );
  assert.ok(passes.some(({ id }) => id === "button-name"));
});
