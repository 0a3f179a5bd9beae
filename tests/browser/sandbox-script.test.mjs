// The sandbox's script tab.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();

test("the editor loads on demand, completes from the catalogue and marks faults", async (t) => {
  const box = await openSandbox(t, YARD);
  const { page } = box;
  const fetched = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => /editor-editor/.test(name))
          .length,
    );
  const offered = (label) => page.getByRole("option").filter({ hasText: label });
  assert.equal(await fetched(), 0);
  await box.tab("Script");
  await page.getByRole("textbox", { name: "Script" }).click();
  assert.equal(await fetched(), 1);

  await page.keyboard.type("bo");
  await offered("bob").click();
  await offered("pick_up_prop").click();
  await box.reads(".cm-completionLabel", "ball", "hand=", "target_prop_id=");
  await offered("ball").click();
  await page.keyboard.type("\nann: walk_to balll");
  await box.reads(".cm-lintRange-error", "balll");
  assert.match(
    await page.locator("[data-fault]").getAttribute("data-fault"),
    /did you mean "ball"/,
  );
  assert.equal((await box.stepUntil("prop_picked_up")).source, "bob");
  assert.deepEqual(await box.events("arrived"), []);

  await page.keyboard.press("Backspace");
  await box.reads("[data-fault]");
  assert.deepEqual((await box.scene()).script, ["bob: pick_up_prop ball", "ann: walk_to ball"]);
  await page.keyboard.press("Control+z");
  await box.reads(".cm-line", "bob: pick_up_prop ball", "ann: walk_to balll");
});

async function openScript(t, script) {
  const box = await openSandbox(t, { ...YARD, script });
  await box.tab("Script");
  await box.page.locator(".cm-line").first().click();
  await box.page.keyboard.press("End");
  return box;
}

// CodeMirror ignores Enter for a moment after a list opens.
async function listOpens({ page }) {
  await page.locator(".cm-completionLabel").first().waitFor();
  await page.waitForTimeout(150);
}

test("typing at the end of a faulty line leaves the next line alone", async (t) => {
  const box = await openScript(t, ["ann: pick_up_prop ball", "bob: walk_to 1"]);
  const { keyboard } = box.page;
  await keyboard.press("Backspace");
  await box.reads(".cm-lintRange-error", "bal");
  await keyboard.type("l");
  await box.reads(".cm-line", "ann: pick_up_prop ball", "bob: walk_to 1");

  await keyboard.type(" x");
  await box.page.locator("[data-fault]").waitFor();
  await keyboard.press("Escape");
  await keyboard.type("y\nbob: ragdoll");
  await box.reads(".cm-line", "ann: pick_up_prop ball xy", "bob: ragdoll", "bob: walk_to 1");
});

test("Enter finishes a half-typed word, and otherwise starts a new line", async (t) => {
  const box = await openScript(t, ["# Start"]);
  const { keyboard } = box.page;
  const enter = async (text) => {
    await keyboard.type(text);
    await listOpens(box);
    await keyboard.press("Enter");
  };
  await enter("\nann: pick_up_prop ball");
  await enter("bob: ragd");
  await enter("");
  await enter("ann: say d");
  await enter("ann: recover");
  await keyboard.type("bob: walk_to 1 gait=");
  await listOpens(box);
  await keyboard.press("ArrowDown");
  const chosen = await box.page.locator(".cm-tooltip [aria-selected]").innerText();
  await keyboard.press("Enter");
  assert.deepEqual(await box.page.locator(".cm-line").allTextContents(), [
    "# Start",
    "ann: pick_up_prop ball",
    "bob: ragdoll ",
    "ann: say d",
    "ann: recover",
    `bob: walk_to 1 gait=${chosen}`,
  ]);
});
