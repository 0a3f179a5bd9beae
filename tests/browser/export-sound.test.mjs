// The sound, colours and subtitles of what the export dialog saves, as ffmpeg decodes them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fillIn, openDialog, save } from "./export.mjs";
import { ffmpeg, listen, tune, untilHeard } from "./sound.mjs";
import { useBrowser } from "./support.mjs";

const open = useBrowser();
const TINY = { Width: 32, Height: 32 };

async function saved(t, page) {
  const folder = mkdtempSync(join(tmpdir(), "stickstage-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const { name, bytes } = await save(page);
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const streamsOf = (file) =>
  JSON.parse(execFileSync("ffprobe", ["-v", "error", "-show_streams", "-of", "json", file]))
    .streams;

/** In one channel, at 8,000 a second. */
function soundOf(file) {
  const bytes = ffmpeg(["-i", file, "-af", "pan=mono|c0=c0", "-ar", "8000", "-f", "f32le", "-"]);
  return new Float32Array(Uint8Array.from(bytes).buffer);
}

const firstPixels = (file) =>
  ffmpeg(["-i", file, "-vf", "crop=2:2:0:0", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]);

async function fileTypes(page) {
  const choice = page.getByRole("combobox", { name: "File type" });
  await choice.waitFor();
  return choice.getByRole("option").allTextContents();
}

test("after five minutes, with slow motion, a sound is within a frame of its picture", async (t) => {
  const cue = ["world: set background #ffffff", "sound click"];
  const scene = {
    world: { background: "#000000" },
    script: ["slow_motion 0.07 20", "wait 34", ...cue],
  };
  const page = await openDialog(open, t, { scene });
  await fillIn(page, "Video", { ...TINY, To: 35, "Frame rate": "24 fps", "File type": "WebM" });
  page.setDefaultTimeout(240_000);
  const file = await saved(t, page);
  const seen = Math.floor(firstPixels(file).findIndex((value) => value > 128) / 12) / 24;
  const heard = soundOf(file).findIndex((value) => Math.abs(value) > 0.05) / 8000;
  t.diagnostic(`seen at ${seen} s, heard at ${heard} s`);
  assert.ok(seen > 299 && Math.abs(heard - seen) < 1 / 24);
});

test("each kind of video has the mix from its start, in limited-range BT.709", async (t) => {
  const scene = {
    world: { background: "#e04020" },
    assets: { tune: tune(1) },
    script: ["wait 1", "sound tune"],
  };
  const page = await openDialog(open, t, { scene });
  await fillIn(page, "Video", { Width: 320, Height: 180, From: 0.51, To: 2.51 });
  for (const type of await fileTypes(page)) {
    await fillIn(page, "Video", { "File type": type });
    const file = await saved(t, page);
    const [picture, { codec_name: codec }] = streamsOf(file);
    assert.deepEqual([picture.color_range, picture.color_space], ["tv", "bt709"]);
    const color = [...firstPixels(file).subarray(-3)];
    assert.ok(
      [0xe0, 0x40, 0x20].every((value, i) => Math.abs(color[i] - value) < 5),
      `${color}`,
    );
    const sound = soundOf(file);
    const onset = sound.findIndex((value) => Math.abs(value) > 0.05) / 8000;
    t.diagnostic(`${type}: ${codec}, ${sound.length / 8000} s, onset at ${onset} s`);
    assert.ok(Math.abs(onset - 0.49) < 0.01 && Math.abs(sound.length / 8000 - 2) < 1 / 30);
    assert.ok(Math.abs(Math.max(...sound.subarray(6000, 9000)) - 0.25) < 0.03);
    const isOdd = type === "MP4" && codec !== "aac";
    assert.equal(await page.getByText("cannot encode AAC").count(), Number(isOdd));
  }
});

test("where the browser cannot encode sound, the dialog says so first", async (t) => {
  const init = () => delete window.AudioEncoder;
  for (const sounds of [true, false]) {
    const page = await openDialog(open, t, { scene: { world: { sounds } } }, { init });
    await fillIn(page, "Video", TINY);
    await fileTypes(page);
    assert.equal(await page.getByText("the video will be silent").count(), Number(sounds));
    assert.equal(streamsOf(await saved(t, page)).length, 1);
  }
});

test("subtitles are those that the command line writes", async (t) => {
  const scene = JSON.parse(readFileSync("tests/scenes/subtitles.json", "utf8"));
  const page = await openDialog(open, t, { scene, seconds: 6 });
  await fillIn(page, "Subtitles", { From: 0.5 });
  const { name, bytes } = await save(page);
  assert.equal(name, "scene.vtt");
  assert.equal(bytes.toString(), readFileSync("tests/scenes/subtitles.vtt", "utf8"));
});

test("a web page plays its sound from disk", async (t) => {
  const scene = { assets: { tune: tune(9) }, script: ["sound tune"] };
  const page = await openDialog(open, t, { scene, seconds: 9 }, { init: listen });
  await fillIn(page, "Web page", { From: 5, To: 7 });
  await page.goto(pathToFileURL(await saved(t, page)).href);
  await page.locator("stick-stage canvas").waitFor();
  await page.keyboard.press("a");
  await untilHeard(page, 6);
});
