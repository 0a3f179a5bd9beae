// Whatever a scene does, the sandbox can pause it and open another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HEAVY_SCENES } from "../../ci/benchmark/heavy-scenes.mjs";
import { asFile, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();

// One each that floods the physics, the events and the picture. HEAVY=all tries every one.
const CHOSEN = [
  "200 ragdolls in one spot",
  "Zones and balls spawned without end",
  "100 labels and 20 balloons of 2,000 letters",
];

for (const name of process.env.HEAVY === "all" ? Object.keys(HEAVY_SCENES) : CHOSEN) {
  test(`it can be paused and left: ${name}`, async (t) => {
    const box = await openSandbox(t, YARD);
    await box.chooseFile(asFile({ ...HEAVY_SCENES[name](), title: "Heavy" }));
    await box.isTitled("Heavy");
    await box.frames();
    await box.button("Play").click();
    await box.page.waitForFunction(() => window.stage.tick >= 30);
    await box.button("Pause").click();
    const tickNow = () => box.page.evaluate(() => window.stage.tick);
    const paused = await tickNow();
    await box.frames();
    assert.equal(await tickNow(), paused);
    await box.chooseFile(asFile(YARD));
    await box.isTitled("Yard");
  });
}
