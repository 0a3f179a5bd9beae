// Sounds in the sandbox: dropped, recorded, and shown on the timeline.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const RATE = 8000;

/** Two seconds: silence, and then a tone. */
function wave() {
  const samples = Int16Array.from({ length: 2 * RATE }, (_, i) =>
    i < RATE ? 0 : 20_000 * Math.sin(i / 3),
  );
  const head = Buffer.from("RIFF....WAVEfmt ....................data....");
  for (const [at, value] of Object.entries({
    4: 36 + samples.byteLength,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: 2 * RATE,
    32: 0x100002,
    40: samples.byteLength,
  }))
    head.writeUInt32LE(value, Number(at));
  return [...head, ...new Uint8Array(samples.buffer)];
}

async function dropSound({ page }, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], fileName, { type: "audio/wav" }));
      return transfer;
    },
    [name, bytes],
  );
  await page.dispatchEvent("#surface", "drop", { dataTransfer });
}

test("a dropped sound is a card with a waveform, follows a new name, and is in the file", async (t) => {
  const box = await openSandbox(t, YARD);
  const { page } = box;
  await dropSound(box, "noise.wav", [1, 2, 3]);
  await page.getByText("Cannot use noise.wav: it is damaged").waitFor();
  await dropSound(box, "Gong.wav", wave());
  const points = (await page.locator(".is-sound .waveform polygon").getAttribute("points")).split(
    " ",
  );
  const heightAt = (share) => -points[Math.round(share * points.length)].split(",")[1];
  assert.ok(heightAt(0.25) < 0.05 && heightAt(0.75) > 0.9);
  assertNear(
    await page.locator(".is-sound").evaluate(({ style }) => parseFloat(style.width)),
    20,
    0.5,
  );
  await box.button("Undo").click();
  assert.deepEqual(await box.saved(), YARD);
  await box.button("Redo").click();

  await page.locator("#surface").press("Escape");
  await box.tab("Properties");
  await page.locator("summary", { hasText: "Assets" }).click();
  assert.equal(await box.field("Asset name", page).inputValue(), "gong2");
  await box.field("Asset name", page).fill("hum");
  const { assets, script } = await box.saved();
  assert.deepEqual(script, ["sound hum"]);
  assert.deepEqual(assets, {
    hum: { src: `data:audio/wav;base64,${Buffer.from(wave()).toString("base64")}`, duration: 2 },
  });
});

test("a line is recorded for its card, which then lasts as long, and the microphone is let go", async (t) => {
  const init = () => {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => (window.stream = await ask(wish));
  };
  const script = ['ann: say "Hello" duration=9', 'bob: say "Hi"'];
  const box = await openSandbox(t, { ...YARD, script }, { init });
  const { page } = box;
  const isLetGo = () => page.waitForFunction(() => !window.stream.active);
  await page.locator(".story .summary").first().click();
  await box.button("Record it…").click();
  await box.button("Record").click();
  await page.getByText("The microphone is blocked").waitFor();

  await page.context().grantPermissions(["microphone"]);
  await box.button("Record").click();
  await page.getByText("Recording, 1 s").waitFor();
  await box.button("Close").click();
  await isLetGo();
  await box.button("Record it…").click();
  await page.getByLabel("The recording").waitFor();
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await box.button("Keep the line").click();
  await page.locator(".is-say .waveform").waitFor();

  await box.reload();
  assert.deepEqual(await page.evaluate(() => window.stage.soundsReady), []);
  const { assets, script: lines } = await box.saved();
  assert.equal(lines[0], 'ann: say "Hello" sound=ann_line');
  assert.match(assets.ann_line.src, /^data:audio\/\w+;base64,/);
  await box.stepUntil("said");
  assertNear((await box.stepUntil("said")).tick / 60, assets.ann_line.duration, 0.5);
});
