import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../web/support.mjs";
import { BLUE, countHeard, embed, headOnScreen, picture, RED, SCENE, WHITE } from "./embed.mjs";

test("it draws figures, solids and text where toScreen says, and names itself", async (t) => {
  const page = await embed(t, { attributes: 'alt="Ann stands"' });
  const { at } = await picture(page);
  assert.deepEqual(
    [at(...(await headOnScreen(page))), at(520, 180), at(620, 20), at(120, 80)],
    [RED, BLUE, WHITE, [0, 170, 51]],
  );
  const [screen, world] = await page.evaluate(() => [
    window.player.toScreen([2, 1.5]),
    window.player.toWorld([120, 280]),
  ]);
  [...screen, ...world].forEach((value, i) => assertNear(value, [520, 130, -2, 0][i], 0.01));
  assert.equal(await page.getByRole("img", { name: "Ann stands" }).count(), 1);
  assert.equal(await page.title(), "Host");
});

test("a dense screen gets a dense canvas, with edges that are sharp yet smooth", async (t) => {
  const solids = [{ ...SCENE.solids[0], rotation_deg: 20 }];
  const page = await embed(t, { deviceScaleFactor: 2, scene: { ...SCENE, solids } });
  const { at } = await picture(page);
  assert.deepEqual(
    await page.locator("canvas").evaluate(({ width, height }) => [width, height]),
    [1280, 720],
  );
  // Each of these rows crosses the block's slanting left edge once.
  const blended = Array.from({ length: 24 }, (_, row) => {
    const greens = Array.from({ length: 120 }, (_, i) => at(880 + i, 350 + row)[1]);
    return greens.filter((green) => green > 10 && green < 245).length;
  });
  assert.ok(Math.max(...blended) <= 2 && blended.reduce((a, b) => a + b) >= 16, `${blended}`);
});

test("the canvas follows its box and the pixel ratio", async (t) => {
  const page = await embed(t);
  await page.evaluate(() => (window.player.style.width = "320px"));
  assert.deepEqual((await picture(page)).at(260, 90), BLUE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 1000,
    height: 800,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await page.waitForFunction(() => window.player.shadowRoot.querySelector("canvas").width === 960);
});

test("a transparent stage shows the page, and blends with it", async (t) => {
  const solids = [{ ...SCENE.solids[0], color: "#0000ff80" }];
  const page = await embed(t, {
    scene: { ...SCENE, solids, world: { background: "transparent" } },
  });
  const { at } = await picture(page);
  assert.deepEqual([at(620, 20), at(...(await headOnScreen(page)))], [[255, 255, 0], RED]);
  for (const channel of at(520, 180)) assertNear(channel, 128, 3);
});

test("while paused it redraws after a step, a seek and a load", async (t) => {
  const page = await embed(t);
  const head = await headOnScreen(page);
  await page.evaluate(() => {
    window.player.stage.enqueue("ann", { type: "walk_to", target_position: -1.5 });
    window.player.stage.step(180);
  });
  assert.deepEqual((await picture(page)).at(...head), WHITE);
  await page.evaluate(() => window.player.stage.seek(0));
  assert.deepEqual((await picture(page)).at(...head), RED);
  await page.evaluate(() => window.player.stage.load({ world: { background: "#0000ff" } }));
  assert.deepEqual((await picture(page)).at(20, 20), BLUE);
  assert.equal(await countHeard(page, "load"), 2);
});

test("src plays a file, and sends its events to the page", async (t) => {
  const page = await embed(t, {
    attributes: 'src="scenes/finders-keepers.json" autoplay speed="4"',
  });
  await page.waitForFunction(() =>
    window.heard.some(({ detail }) => detail?.type === "prop_thrown"),
  );
  assert.ok((await countHeard(page, "frame")) > 5);
});

test("a bad scene shows where and why, as text, and leaves the running one", async (t) => {
  const page = await embed(t);
  const code = await page.evaluate(() => {
    window.player.scene = { stickmen: [{ id: "bob", position: [0, 0], facing: "<b>up</b>" }] };
    return window.player.ready.catch((error) => error.name);
  });
  assert.equal(code, "StageError");
  assert.match(await page.getByRole("alert").innerText(), /stickmen\[0\]\.facing: .*<b>up<\/b>/);
  assert.equal(await countHeard(page, "error"), 1);
  assert.deepEqual((await picture(page)).at(520, 180), BLUE);

  await page.evaluate(() => (window.player.scene = {}));
  await page.getByRole("alert").waitFor({ state: "hidden" });
});

test("a missing file is named", async (t) => {
  const page = await embed(t, { attributes: 'src="missing.json"' });
  assert.match(await page.getByRole("alert").innerText(), /missing\.json: .*404/);
});

for (const [attribute, expected] of [
  [
    "interactive",
    [
      ["clicked", "block"],
      ["key_pressed", "KeyA"],
      ["key_released", "KeyA"],
    ],
  ],
  ["", []],
]) {
  test(`clicks and keys, with ${attribute || "no attribute"}`, async (t) => {
    const page = await embed(t, { attributes: attribute });
    await page.mouse.click(20 + 520, 20 + 180);
    await page.keyboard.down("a");
    await page.keyboard.down("a");
    await page.locator("#field").click();
    await page.keyboard.type("typed");
    const events = await page.evaluate(() => {
      window.player.stage.step(3);
      return window.heard
        .map(({ detail }) => detail)
        .filter((event) => /^(click|key)/.test(event?.type));
    });
    assert.deepEqual(
      events.map(({ type, key, target }) => [type, key ?? target]),
      expected,
    );
    assert.equal(await page.locator("#field").inputValue(), "typed");
  });
}

test("a still press is a click, even though the camera moves under it", async (t) => {
  const page = await embed(t, { attributes: "interactive" });
  await page.mouse.move(20 + 520, 20 + 180);
  await page.mouse.down();
  await page.evaluate(() => {
    const { stage } = window.player;
    stage.command({ type: "set", target_id: "camera", property: "center", value: [30, 0] });
    stage.step(60);
  });
  await page.mouse.up();
  const clicked = await page.evaluate(() => {
    window.player.stage.step(2);
    return window.heard
      .filter(({ detail }) => detail?.type === "clicked")
      .map(({ detail }) => detail.target);
  });
  assert.deepEqual(clicked, ["block"]);
});

test("moved in the page, it keeps its stage and goes on drawing", async (t) => {
  const page = await embed(t);
  const tick = await page.evaluate(() => {
    const player = window.player;
    player.stage.step(7);
    document.body.append(player);
    return player.ready.then((stage) => stage.tick);
  });
  assert.equal(tick, 7);
  assert.deepEqual((await picture(page)).at(520, 180), BLUE);
});

test("moved to another document, it keeps its style and its pointer", async (t) => {
  const after = '<iframe style="width: 700px; height: 400px"></iframe>';
  const page = await embed(t, { attributes: "autoplay interactive", after });
  await page.evaluate(({ player } = window) => {
    document.querySelector("iframe").contentDocument.body.append(player);
  });
  const player = page.frameLocator("iframe").locator("stick-stage");
  assert.equal(
    await player.locator(".picture").evaluate((box) => getComputedStyle(box).position),
    "absolute",
  );
  await player.click({ position: { x: 520, y: 180 } });
  await page.waitForFunction(() => window.heard.some(({ detail }) => detail?.target === "block"));
});

test("the notice about a wrong attribute goes when that is mended", async (t) => {
  const page = await embed(t);
  const noticeAfter = (name, value) =>
    page.locator("stick-stage").evaluate(
      (player, [name, value]) => {
        player.setAttribute(name, value);
        return player.shadowRoot.querySelector("[part=error]").textContent;
      },
      [name, value],
    );
  assert.match(await noticeAfter("speed", "fast"), /^speed: /);
  assert.match(await noticeAfter("alt", "Ann"), /^speed: /);
  assert.equal(await noticeAfter("speed", "2"), "");
});
