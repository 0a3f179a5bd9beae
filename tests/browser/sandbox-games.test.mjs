// The sandbox's forms take what a game is made of.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const SENTENCES = ".rule .words";

test("a rule's form takes `touched` and a formula, and shows script lines as steps", async (t) => {
  const rules = [{ when: { type: "start" }, then: ["ann: walk_to $(ball.x + score + 1)"] }];
  const script = ["bob: say $(ball.x)", "bob: teleport ($(-ball.x), $(0 * score))"];
  const box = await openSandbox(t, { ...YARD, rules, script });
  const { page } = box;
  await box.tab("Rules");
  await box.button("Add rule").click();
  await box.field("Event type").selectOption("touched");
  await box.field("Step type").selectOption("add_variable");
  await box.field("Name").fill("score");
  await box.field("Value").fill("$(10 * )");
  await box.button("Add").click();
  assert.match(await box.form.getByRole("alert").innerText(), /column 8/i);
  await box.field("Value").fill("$(10 * round($target.x))");
  await box.button("Add").click();
  await box.rules.nth(1).waitFor();
  assert.match(
    (await page.locator(SENTENCES).allTextContents()).join(),
    /ann walks to x = \$\(ball.*anyone touches/s,
  );
  assert.equal((await box.stepUntil("variable_changed")).value, 20);

  await page.evaluate(() => window.stage.seek(0));
  await box.button("Build").click();
  await box.clickAt([2, 0.12]);
  const inspector = page.locator("inspector-panel");
  await box.field("Position x", inspector).fill("$(bob.x + 4.5)");
  await box.field("Name", inspector).fill("old ball");
  await page.keyboard.press("Enter");
  const saved = await box.saved();
  assert.deepEqual(saved.props[0].position, [1.5, 0.12]);
  assert.equal(saved.rules[0].then[0].target_position, "$('old ball'.x + score + 1)");
  assert.deepEqual(saved.script, [script[0], "bob: teleport ($(-'old ball'.x), $(0 * score))"]);
});

test("a figure is given controls in its properties, and is then played by touch", async (t) => {
  const box = await openSandbox(t, YARD, { hasTouch: true });
  const { page } = box;
  const inspector = page.locator("inspector-panel");
  await box.button("Build").click();
  await box.clickAt([0, 1.2]);
  await inspector.locator("summary", { hasText: "Controls" }).click();
  await box.button("Add controls").click();
  await box.field("Speed", inspector).fill("2");
  assert.deepEqual((await box.saved()).stickmen[0].controls, { speed: 2 });
  await box.button("Direct").click();
  await box.playSlowly();
  const { x, y } = await box.button("Right arrow key").boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await box.step(20);
  assert.deepEqual((await box.thing("ann")).velocity, [2, 0]);
  await page.mouse.up();
  await page.locator("#surface").press("a");
  await box.step(20);
  assert.equal((await box.thing("ann")).facing, "left");
  await page.keyboard.press("Space");
  await box.step(10);
  assert.ok((await box.thing("ann")).position[1] > 0.1);
});
