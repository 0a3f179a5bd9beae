// A visitor plays with an element: by keys, by touch, and on a loop's later rounds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { embed, eventsHeard, frames, headOnScreen, SCENE, tickOf } from "./embed.mjs";
import { fingersOn, PHONE } from "./touch.mjs";

const example = (name) =>
  JSON.parse(readFileSync(new URL(`../../assets/scenes/${name}.json`, import.meta.url), "utf8"));
const GAME = example("apple-dash");
const xOf = (page) => page.evaluate(() => window.player.stage.state().stickmen[0].position[0]);
const step = (page, ticks) => page.evaluate((ticks) => window.player.stage.step(ticks), ticks);

/** For an element that plays too slowly to move by itself. */
async function goRound(page) {
  const tick = await page.evaluate(({ player } = window) => {
    player.stage.step(player.stage.duration * 60 - player.stage.tick);
    player.pause();
    player.play();
    return player.stage.tick;
  });
  assert.equal(tick, 0);
}

test("on a phone, a game's keys are buttons under its picture, and the bar leaves", async (t) => {
  const after =
    "<meta name=viewport content='width=device-width'><style>#player { max-width: 100% }</style>";
  const attributes = 'autoplay controls interactive speed="1e-6"';
  const page = await embed(t, { ...PHONE, attributes, scene: GAME, after });
  const [left, right] = ["Left", "Right"].map((name) => page.getByRole("button", { name }));
  const picture = await page.getByRole("img").boundingBox();
  assert.ok((await left.boundingBox()).y >= picture.y + picture.height);
  assert.equal(Math.round((picture.width * 9) / 16), Math.round(picture.height));

  const hold = await fingersOn(page);
  await hold(left);
  await step(page, 75);
  assert.ok((await xOf(page)) < -1);
  await hold(left, right);
  await hold(right);
  await hold();
  await step(page, 1);
  const keysOf = async (type) => (await eventsHeard(page, type)).map(({ key }) => key);
  assert.deepEqual(await keysOf("key_released"), ["ArrowLeft", "ArrowRight"]);

  const barShows = (opacity) =>
    page.waitForFunction((opacity) => {
      const bar = window.player.shadowRoot.querySelector("[part=controls]");
      return getComputedStyle(bar).opacity === opacity;
    }, opacity);
  await barShows("0");
  await page.touchscreen.tap(picture.x + 20, picture.y + picture.height - 20);
  await barShows("1");
  assert.equal(await page.evaluate(() => window.player.paused), false);
  await barShows("0");
});

test("a game asks for a click until it has the focus, which Play gives it", async (t) => {
  const page = await embed(t, { attributes: 'controls interactive speed="1e-6"', scene: GAME });
  const hint = page.getByText("Click to use the keys");
  await hint.waitFor();
  assert.equal(await page.getByRole("group", { name: "Keys" }).count(), 0);
  await page.getByRole("button", { name: "Play" }).click();
  await hint.waitFor({ state: "hidden" });
  await page.keyboard.down("ArrowRight");
  await step(page, 60);
  assert.ok((await xOf(page)) > 1);
  await page.locator("#field").click();
  await hint.waitFor();
  await page.evaluate((scene) => (window.player.scene = scene), SCENE);
  await hint.waitFor({ state: "hidden" });
});

test("a loop replays the page's commands, and not the visitor's, whom it still hears", async (t) => {
  const scene = { ...SCENE, duration: 1, inputs: [{ tick: 50, type: "signal", name: "own" }] };
  const page = await embed(t, { attributes: 'autoplay loop interactive speed="1e-6"', scene });
  const [x, y] = await headOnScreen(page);
  await step(page, 10);
  await page.mouse.click(20 + x, 20 + y);
  await page.keyboard.press("a");
  await step(page, 30);
  await page.evaluate(() => void window.player.stage.runScript("signal page"));
  await goRound(page);
  await page.keyboard.press("b");
  await page.mouse.move(20 + 420, 20 + 180);
  await page.evaluate(() => (window.player.speed = 1));
  await page.waitForFunction(() =>
    window.player.stage
      .save()
      .inputs.some(({ tick, position }) => tick < 40 && position?.[0] === 1),
  );
  await page.waitForFunction(
    () => window.heard.filter(({ detail }) => detail?.name === "own").length >= 3,
  );
  const signals = (await eventsHeard(page, "signal")).map(({ name }) => name);
  assert.deepEqual(signals.slice(0, 6), ["page", "own", "page", "own", "page", "own"]);
  assert.equal((await eventsHeard(page, "clicked")).length, 1);
  assert.equal((await eventsHeard(page, "key_pressed")).length, 2);
});

test("the rules that a page adds, edits and removes stay so on every round", async (t) => {
  const says = (name) => ({ when: { type: "start" }, then: [{ type: "signal", name }] });
  const inputs = [{ tick: 20, type: "add_rule", rule: { id: "late", ...says("late") } }];
  const scene = { ...SCENE, duration: 1, rules: [says("old"), says("gone")], inputs };
  const page = await embed(t, { attributes: 'autoplay loop speed="1e-6"', scene });
  const ids = () => page.evaluate(() => window.player.stage.getRules().map(({ id }) => id));
  await step(page, 30);
  await page.evaluate(
    ([added, edited], { stage } = window.player) => {
      stage.addRule({ id: "added", ...added });
      stage.updateRule({ id: "rule_1", ...edited });
      stage.removeRule("rule_2");
    },
    [says("added"), says("edited")],
  );
  await goRound(page);
  assert.deepEqual(await ids(), ["rule_1", "added"]);
  await step(page, 5);
  await page.evaluate(() => window.player.stage.removeRule("added"));
  await goRound(page);
  await step(page, 30);
  assert.deepEqual(await ids(), ["rule_1", "late"]);
  const signals = (await eventsHeard(page, "signal")).map(({ name }) => name);
  assert.deepEqual(signals, ["old", "gone", "edited", "added", "edited"]);
});

test("the mascot stays in its frame, wherever it is led or dragged", async (t) => {
  const attributes = 'autoplay interactive pointer="page" speed="1e-6"';
  const page = await embed(t, { attributes, scene: example("mascot") });
  const assertInFrame = async () => {
    const [x, y] = await headOnScreen(page);
    assert.ok(x > 0 && x < 640 && y > 0 && y < 360, `its head is at ${x}, ${y}`);
  };
  await step(page, 300);
  await page.mouse.click(1250, 200);
  await page.evaluate(() => void window.player.stage.runScript("pointer (12, 1)"));
  await step(page, 600);
  assert.ok((await xOf(page)) > 2.5);
  await assertInFrame();
  const [x, y] = await headOnScreen(page);
  await page.mouse.move(20 + x, 20 + y);
  await page.mouse.down();
  await step(page, 1);
  await page.mouse.move(1270, 0);
  await page.evaluate(() => (window.player.speed = 16));
  await frames(page, 20);
  await page.mouse.up();
  await step(page, 200);
  assert.equal((await eventsHeard(page, "ragdolled")).length, 1);
  await assertInFrame();
});

test("from its `start`, an element plays, loops and scrubs only within the range", async (t) => {
  const scene = { ...SCENE, duration: 3 };
  const page = await embed(t, { attributes: 'controls start="2"', scene });
  const slider = page.getByRole("slider");
  for (const key of ["End", "Home", "ArrowLeft"]) await slider.press(key);
  await frames(page);
  assert.equal(await tickOf(page), 120);
  assert.equal(await slider.getAttribute("aria-valuetext"), "0:00 of 0:01");
  await slider.press("End");
  assert.equal(
    await page.evaluate(({ player } = window) => (player.play(), player.stage.tick)),
    120,
  );
});
