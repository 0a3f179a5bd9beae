// A rehearsal's notes in the sandbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSandbox } from "./sandbox.mjs";

const open = useSandbox();
const WRONG = {
  duration: 6,
  stickmen: [{ id: "ann", position: [0, 0] }],
  labels: [{ id: "board", position: [0, 3], text: "<b>{scroe}</b>" }],
  script: ["ann: dnace", "wait 1", "ann: drop_prop"],
};

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`a note leads to its place, and goes once that is mended, on a ${device}`, async (t) => {
    const { script, ...rest } = WRONG;
    const scene = { ...rest, script: script.slice(1) };
    scene["x-set-aside"] = [{ path: "script[0]", value: script[0] }];
    const box = await open(t, scene, options);
    await box.tab("Notes");
    const notes = box.page.locator("notes-panel button");
    await notes.nth(1).waitFor();
    const [variable, drop] = await notes.allInnerTexts();
    assert.match(variable, /^board\s+the variable "scroe" is never set/);
    assert.match(drop, /^Script, line 3 · 1\.0 s\s+ann drops .*pick_up_prop/);

    await notes.nth(1).click();
    await box.page.locator("#script-panel").waitFor();
    assert.equal(await box.page.evaluate(() => window.stage.tick), 61);

    await box.tab("Notes");
    await notes.first().click();
    await box.page.locator("#surface").press("Delete");
    await box.tab("Notes");
    await notes.filter({ hasText: "scroe" }).waitFor({ state: "detached" });
    await box.button("Undo").click();
    await notes.filter({ hasText: "scroe" }).waitFor();
  });
}

test("a sound scene has none", async (t) => {
  const box = await open(t, { script: ["wait 1"] });
  await box.tab("Notes");
  await box.page.getByText("No notes").waitFor();
});
