// Long and damaged links, and exports from the sandbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeShare, encodeShare } from "stickstage/share";
import { decodeInPage, fillIn, find, save } from "./export.mjs";
import { useSandbox, YARD } from "./sandbox.mjs";
import { serveOnAnotherOrigin } from "./support.mjs";

const openSandbox = useSandbox();

test("from 2,000 characters a link has a warning, and is offered without its take", async (t) => {
  const inputs = Array.from({ length: 300 }, (_, i) => ({
    tick: i + 1,
    type: "pointer",
    position: [Number(Math.sin(i).toFixed(3)), 1],
    down: true,
  }));
  const permissions = ["clipboard-read", "clipboard-write"];
  const box = await openSandbox(t, { ...YARD, inputs }, { permissions });
  const { page } = box;
  await box.button("Share").click();
  const { length } = await box.field("Link", page).inputValue();
  assert.ok(length > 2000 && length < 8000, `${length} characters`);
  assert.match(await page.getByRole("note").innerText(), /some apps will cut this link off/);
  await box.button("Copy without take").click();
  await box.button("Copied").waitFor();
  const shorter = await page.evaluate(() => navigator.clipboard.readText());
  const { inputs: left, stickmen } = JSON.parse(await decodeShare(shorter));
  assert.deepEqual([left, stickmen], [undefined, YARD.stickmen]);

  await page.goto(shorter);
  await box.button("Close").click();
  await box.button("Share").click();
  await box.field("Link", page).waitFor();
  assert.equal(await page.getByRole("note").count(), 0);
});

test("a link cut inside its first word says so, and one with an escaped = opens", async (t) => {
  for (const path of ["#", "#sce"]) {
    const box = await openSandbox(t, undefined, { path });
    assert.match(await box.page.locator(".notice p").innerText(), /link is cut off/);
  }
  const path = (await encodeShare(YARD)).replace("=", "%3D");
  await (await openSandbox(t, undefined, { path })).isTitled("Yard");
});

test("an export shows the paused stage, after a rule was switched on in play", async (t) => {
  // Played from the start with the rule on, the ball would be blue.
  const paint = { type: "set", target_id: "ball", property: "color", value: "#0000ff" };
  const rule = { id: "paint", enabled: false, when: { type: "signal" }, then: [paint] };
  const props = [{ ...YARD.props[0], color: "#ff0000" }];
  const box = await openSandbox(t, { ...YARD, props, script: ["signal go"], rules: [rule] });
  const { page } = box;
  await box.playSlowly();
  await box.step(30);
  await box.tab("Rules");
  await box.rules.getByRole("switch").click();
  await page.getByLabel("Scene title").fill("Red ball");
  await box.step(31);
  await box.button("Export").click();
  await fillIn(page, "PNG");
  const { name, bytes } = await save(page, page.locator("export-dialog"));
  const [still] = (await decodeInPage(page, bytes)).frames;
  assert.ok(find(still, (red, _, blue) => red > 200 && blue < 60).count > 100);
  assert.equal(find(still, (red, _, blue) => red < 60 && blue > 200).count, 0);
  assert.equal(name, "red-ball.png");
});

test("a scene is interactive for what it answers to, and not for its words", async (t) => {
  const talk = { ...YARD, title: "A pointer", script: ['ann: say "I clicked the pointer"'] };
  const game = { ...YARD, script: ["ann: look_at pointer"] };
  for (const scene of [talk, game]) {
    const box = await openSandbox(t, scene);
    const isTicked = (name) => box.page.getByRole("checkbox", { name }).isChecked();
    await box.button("Share").click();
    assert.equal(await isTicked("Interactive"), scene === game);
    await box.button("Close").click();
    await box.button("Export").click();
    await fillIn(box.page, "Web page");
    assert.equal(await isTicked("Take the pointer"), scene === game);
  }
});

test("a game leaves its trial run out of links and pages, unless asked", async (t) => {
  const rule = {
    when: { type: "key_pressed", key: "KeyJ" },
    then: [{ type: "signal", name: "go" }],
  };
  const box = await openSandbox(t, { ...YARD, rules: [rule] });
  const { page } = box;
  const tick = (name) => page.getByRole("checkbox", { name });
  await box.playSlowly();
  await page.locator("#surface").press("j");
  await box.step(30);
  await box.button("Share").click();
  const link = box.field("Link", page);
  const before = await link.inputValue();
  assert.doesNotMatch(await decodeShare(before), /"type":"key"/);
  await tick("Include the take").check();
  await page.waitForFunction(
    ([input, old]) => input.value !== old,
    [await link.elementHandle(), before],
  );
  assert.match(await decodeShare(await link.inputValue()), /"type":"key"/);

  assert.equal(await tick("Loop").count(), 0);
  await tick("Controls").uncheck();
  await tick("Autoplay").uncheck();
  assert.match(
    await box.field("Embed snippet", page).inputValue(),
    /autoplay=0&amp;loop=0&amp;controls=1/,
  );
  assert.equal(await tick("Controls").isChecked(), true);
  await box.button("Close").click();

  await box.button("Export").click();
  await fillIn(page, "Web page");
  const exported = async () =>
    /id="show">(.*)/.exec((await save(page, page.locator("export-dialog"))).bytes)[1];
  assert.doesNotMatch(await exported(), /"type":"key"/);
  await tick("Include the take").check();
  assert.match(await exported(), /"type":"key"/);
});

test("both snippets play on another origin, on a phone, or say what is missing", async (t) => {
  const box = await openSandbox(t, YARD);
  const { page } = box;
  await box.button("Share").click();
  const frame = await box.field("Embed snippet", page).inputValue();
  await box.button("Element").click();
  const element = await box.field("Embed snippet", page).inputValue();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "stickstage.wasm" }).click();
  assert.equal((await download).suggestedFilename(), "stickstage.wasm");

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 336, height: 700 });
  await page.goto(await serveOnAnotherOrigin(t, frame + element));
  await page.waitForFunction(() => document.querySelector("stick-stage").stage?.tick > 5);
  const { width, height } = await page.locator("iframe").boundingBox();
  assert.deepEqual([width, height], [320, 180]);
  const fallback = page.getByText("Yard needs its player");
  assert.equal(await fallback.isVisible(), false);
  await page.route("**/element.js", (route) => route.abort());
  await page.reload();
  await fallback.waitFor();
});
