// Sound in the sandbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSandbox, YARD } from "./sandbox.mjs";
import { listen, tune, untilHeard, untilSilent } from "./sound.mjs";

const open = useSandbox();

test("the sandbox plays a scene's sound until it is muted, and New has sounds on", async (t) => {
  const scene = { ...YARD, assets: { tune: tune(20) }, script: ["sound tune"] };
  const box = await open(t, scene, { init: listen });
  await box.button("Play").click();
  await untilHeard(box.page, 1);
  await box.button("Mute").click();
  await untilSilent(box.page);
  await box.button("Mute").click();
  await box.page.waitForFunction(() => window.hear().second > 0);
  await box.button("New").click();
  await untilSilent(box.page);
  await box.page.getByText("Nothing yet.").waitFor();
  assert.equal((await box.scene()).world.sounds, true);
});
