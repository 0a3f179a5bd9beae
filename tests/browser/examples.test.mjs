// The pages in docs/examples/html, as dist/ serves them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support.mjs";

const open = useBrowser();

async function hurry(page) {
  await page.locator("stick-stage").evaluate(async (player) => {
    await player.ready;
    player.speed = 8;
    window.fallen = [];
    player.stage.on("ragdolled", ({ source }) => window.fallen.push(source));
  });
}

test("in the plain page, the ball fells Bob", async (t) => {
  const page = await open(t, { path: "examples/plain.html" });
  await hurry(page);
  await page.waitForFunction(() => window.fallen.includes("bob"));
});

test("the page's buttons enqueue actions, and its menu edits a rule", async (t) => {
  const page = await open(t, { path: "examples/buttons.html" });
  await hurry(page);
  await page.getByRole("button", { name: "Throw it" }).click();
  await page.getByText("throw_prop failed not_holding").waitFor();
  await page.getByRole("combobox").selectOption("faints");
  await page.getByRole("button", { name: "Fetch the ball" }).click();
  await page.getByRole("button", { name: "Throw it" }).click();
  await page.getByText("throw_prop succeeded").waitFor();
  assert.deepEqual(await page.evaluate(() => window.fallen), ["bob"]);
});
