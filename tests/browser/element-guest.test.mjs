// What the element leaves alone, and what it leaves behind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blankPage, embed, eventsHeard, frames, open, SCENE, tickOf } from "./embed.mjs";

const TALL = '<div style="height: 4000px"></div>';

/** Counts the frames that the element asks for, in `window.asked`. */
function countFrameRequests() {
  const request = requestAnimationFrame;
  window.asked = 0;
  window.requestAnimationFrame = (callback) => {
    if (new Error().stack.includes("element.js")) window.asked++;
    return request(callback);
  };
}

/** Keeps a weak reference to each engine's memory, in `window.memories`. */
function watchMemories() {
  const { instantiate, Memory } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    const memory = Object.values(instance.exports).find((value) => value instanceof Memory);
    window.memories.push(new WeakRef(memory));
    return instance;
  };
}

async function assertIdle(page) {
  await frames(page, 5);
  const read = () => page.evaluate(() => [window.asked, window.player.stage.tick]);
  const before = await read();
  assert.ok(before[0] > 0, "the count works");
  await frames(page, 15);
  assert.deepEqual(await read(), before);
}

test("it leaves the page's typing, Tab, wheel, title and cursor alone", async (t) => {
  const page = await embed(t, { attributes: "autoplay interactive", after: TALL });
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "player");
  await page.keyboard.press("Tab");
  await page.keyboard.type("a b");
  await page.keyboard.press("Backspace");
  assert.equal(await page.locator("#field").inputValue(), "a ");
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY === 100);
  assert.deepEqual(await eventsHeard(page, "key_pressed"), []);
  const cursors = await page.evaluate(() =>
    [document.body, window.player].map((element) => getComputedStyle(element).cursor),
  );
  assert.deepEqual([await page.title(), ...cursors], ["Host", "auto", "auto"]);
});

test("it adds no global", async (t) => {
  const page = await open(t, { html: "<!doctype html><body>" });
  const added = await page.evaluate(async (scene) => {
    const before = new Set(Reflect.ownKeys(window));
    await import("./element.js");
    const player = Object.assign(document.createElement("stick-stage"), { scene, autoplay: true });
    document.body.append(player);
    await new Promise((done) => player.addEventListener("frame", done));
    return Reflect.ownKeys(window)
      .filter((key) => !before.has(key))
      .map(String);
  }, SCENE);
  assert.deepEqual(added, []);
});

test("a touch scrolls the page, unless it starts on something grabbable", async (t) => {
  const page = await embed(t, { attributes: "autoplay interactive", after: TALL, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  async function swipeUp(x, y) {
    await touch("touchStart", { x, y });
    for (let step = 1; step <= 6; step++) {
      await touch("touchMove", { x, y: y - 15 * step });
      await frames(page, 1);
    }
    await touch("touchEnd");
    await frames(page, 5);
  }
  await page.touchscreen.tap(20 + 520, 20 + 180);
  await swipeUp(20 + 320, 20 + 160);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.deepEqual(
    (await eventsHeard(page, "ragdolled")).map(({ cause }) => cause),
    ["drag"],
  );

  await swipeUp(20 + 520, 20 + 180);
  await page.waitForFunction(() => scrollY > 30);
  assert.deepEqual(
    (await eventsHeard(page, "clicked")).map(({ target }) => target),
    ["block"],
  );
});

test("it runs no frames while paused, off screen or hidden, and returns with no jump", async (t) => {
  const page = await embed(t, { attributes: "autoplay", after: TALL, init: countFrameRequests });
  // A headless browser never hides a tab.
  const hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  for (const away of [
    (on) => (on ? window.player.pause() : window.player.play()),
    (on) => scrollTo(0, on ? 450 : 0),
    (on) => scrollTo(0, on ? 3000 : 0),
    (on) => (window.player.hidden = on),
    hide,
  ]) {
    await page.evaluate(away, true);
    await assertIdle(page);
    const left = await tickOf(page);
    await page.evaluate(({ player } = window) => {
      window.first = undefined;
      player.addEventListener("frame", () => (window.first = player.stage.tick), { once: true });
    });
    await page.evaluate(away, false);
    await page.waitForFunction((left) => window.player.stage.tick > left, left);
    assert.equal(await page.evaluate(() => window.first), left, String(away));
  }
});

test("with reduced motion it starts paused, and offers a play button", async (t) => {
  const page = await embed(t, { attributes: "autoplay", reducedMotion: "reduce" });
  await frames(page, 10);
  assert.deepEqual(
    [await page.evaluate(() => window.player.paused), await tickOf(page)],
    [true, 0],
  );
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction(() => window.player.stage.tick > 0);
});

test("speech goes to a live region, as text", async (t) => {
  const page = await embed(t);
  await page.evaluate(({ stage } = window.player) => {
    stage.enqueue("ann", { type: "say", text: "<b>Hello</b> 👋" });
    stage.step(5);
  });
  assert.equal(await page.locator("[aria-live=polite]").textContent(), "ann: <b>Hello</b> 👋");
});

test("a loop's speech is read out once, and again after a pause", async (t) => {
  const scene = { ...SCENE, duration: 0.2, script: 'ann: say "Again"' };
  const page = await embed(t, { attributes: "autoplay loop", scene });
  async function linesAfterThreeRounds() {
    await page.evaluate(() => (window.heard.length = 0));
    await page.waitForFunction(
      () => window.heard.filter(({ detail }) => detail?.type === "said").length >= 3,
    );
    return page.getByText("ann: Again").count();
  }
  assert.equal(await linesAfterThreeRounds(), 1);
  await page.evaluate(() => [window.player.pause(), window.player.play()]);
  assert.equal(await linesAfterThreeRounds(), 2);
});

test('pointer="page" follows the pointer everywhere, on every round of a loop', async (t) => {
  const scene = { ...SCENE, duration: 0.5 };
  const page = await embed(t, { attributes: 'autoplay loop pointer="page"', scene });
  const waitForHover = (x) =>
    page.waitForFunction((x) => {
      const { inputs = [] } = window.player.stage.save();
      return inputs.some(({ position, down }) => Math.abs(position[0] - x) < 0.01 && !down);
    }, x);
  await page.waitForFunction(() => window.player.stage.tick > 20);
  await page.mouse.move(20 + 920, 500);
  await waitForHover(6);
  await page.waitForFunction(() => window.player.stage.tick < 10);
  await page.mouse.move(20 + 1020, 500);
  await waitForHover(7);
  assert.equal(
    await page.evaluate(() => window.heard.filter(({ type }) => type === "load").length),
    1,
  );
});

test("200 mounts and removals leave no listeners or memory behind", async (t) => {
  const page = await blankPage(t, { viewport: { width: 320, height: 200 }, init: watchMemories });
  const devtools = await page.context().newCDPSession(page);
  const cycle = (rounds) =>
    page.evaluate(async (rounds) => {
      const attributes = { autoplay: "", controls: "", interactive: "", pointer: "page" };
      for (let round = 0; round < rounds; round++) {
        const players = Array.from({ length: 20 }, () =>
          window.mount({ ...attributes, style: "height: 8px; width: 64px" }),
        );
        // Some leave before they have loaded.
        for (const player of players.splice(18)) {
          void player.ready;
          player.remove();
        }
        await Promise.all(
          players.map((player) => new Promise((done) => player.addEventListener("frame", done))),
        );
        for (const player of players) player.remove();
      }
    }, rounds);
  async function remains() {
    await frames(page, 3);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const memories = await page.evaluate(() => window.memories.filter((m) => m.deref()).length);
    return { memories, nodes, jsEventListeners };
  }
  await page.evaluate(() => (window.kept = window.mount()).ready.then(() => window.kept.remove()));
  assert.equal((await remains()).memories, 1, "the count works");
  await page.evaluate(() => delete window.kept);
  const before = await remains();
  await cycle(10);
  assert.deepEqual(await remains(), { ...before, memories: 0 });
});
