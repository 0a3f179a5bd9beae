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
  assert.match(await page.locator(".script-fault").innerText(), /did you mean "ball"/);
  assert.equal((await box.stepUntil("prop_picked_up")).source, "bob");
  assert.deepEqual(await box.events("arrived"), []);

  await page.keyboard.press("Backspace");
  await box.reads(".script-fault");
  assert.deepEqual((await box.scene()).script, ["bob: pick_up_prop ball", "ann: walk_to ball"]);
  await page.keyboard.press("Control+z");
  await box.reads(".cm-line", "bob: pick_up_prop ball", "ann: walk_to balll");
});
