// The export dialog, and what is in the files that it saves.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { colorAt, decodeGif, decodeInPage, fillIn, find, openDialog, save } from "./export.mjs";
import { useBrowser } from "./support.mjs";

const open = useBrowser();

// At 320 × 180 a metre is 40 pixels. The red puck is at x = 40 + 80 t pixels. From 1 s, by an
// input of the take, Ann has a balloon, and that is the only white in the picture.
const SCENE = {
  title: "Puck & Ann",
  world: { gravity: 0, background: "#336699" },
  camera: { center: [0, 1.5], width: 8 },
  stickmen: [{ id: "ann", position: [3, 0], color: "#000000" }],
  props: [
    {
      id: "puck",
      position: [-3, 1],
      velocity: [2, 0],
      shapes: [{ circle: 0.25 }],
      color: "#ff0000",
    },
  ],
  inputs: [{ tick: 60, actor: "ann", type: "say", text: "Look out", duration: 9 }],
};
const SMALL = { Width: 320, Height: 180 };
const isRed = (red, green, blue) => red > 170 && green < 90 && blue < 90;
const isWhite = (...channels) => channels.every((channel) => channel > 225);

function assertFrame(frame, seconds, slack) {
  assert.deepEqual([frame.width, frame.data.length], [320, 320 * 180 * 4]);
  const puck = find(frame, isRed);
  assert.ok(
    Math.hypot(puck.x - 40 - 80 * seconds, puck.y - 110) < slack,
    `${puck.x}, ${puck.y} at ${seconds} s`,
  );
  assert.equal(find(frame, isWhite).count > 300, seconds >= 0.99, `the balloon at ${seconds} s`);
}

test("a GIF has each frame of the range, with the take and its balloon", async (t) => {
  const page = await openDialog(open, t, { scene: SCENE });
  await fillIn(page, "GIF", { ...SMALL, From: 0.5, To: 1.5, "Frame rate": "25 fps" });
  assert.doesNotMatch(page.loaded.join(), /gif|video/);
  const { name, bytes } = await save(page);
  assert.doesNotMatch(page.loaded.join(), /video/);
  assert.equal(name, "puck-ann.gif");
  assert.match(await page.getByRole("status").textContent(), /^Saved puck-ann\.gif \(\d+ kB\)$/);
  const frames = decodeGif(bytes);
  assert.deepEqual(
    frames.map(({ delay }) => delay),
    Array(25).fill(4),
  );
  frames.forEach((frame, i) => assertFrame(frame, 0.5 + i / 25, 0.3));
  // The puck has passed here, and left no trail.
  for (let x = 60; x < 130; x++)
    assert.deepEqual(colorAt(frames.at(-1), x, 110), [0x33, 0x66, 0x99, 255]);
});

test("each kind of video that the browser offers plays back frame for frame", async (t) => {
  const page = await openDialog(open, t, { scene: SCENE });
  await fillIn(page, "Video", {
    ...SMALL,
    From: 0.5,
    To: 1.5,
    "Frame rate": "24 fps",
    "File type": "WebM",
  });
  for (const type of await page
    .getByRole("combobox", { name: "File type" })
    .getByRole("option")
    .allTextContents()) {
    await fillIn(page, "Video", { "File type": type });
    const { name, bytes } = await save(page);
    t.diagnostic(name);
    assert.equal(name, `puck-ann.${type.toLowerCase()}`);
    assert.ok(bytes.subarray(0, 64).includes(type === "MP4" ? "ftyp" : "webm"));
    const starts = Array.from({ length: 24 }, (_, i) => i / 24);
    const { frames, duration } = await decodeInPage(
      page,
      bytes,
      starts.map((start) => start + 0.02),
    );
    assert.ok(Math.abs(duration - 1) < 0.005, `${duration} s`);
    frames.forEach((frame, i) => assertFrame(frame, 0.5 + starts[i], 1));
  }
});

test("a browser with no video encoder says so", async (t) => {
  const page = await openDialog(
    open,
    t,
    { scene: SCENE },
    { init: () => delete window.VideoEncoder },
  );
  await fillIn(page, "Video");
  assert.match(await page.getByRole("alert").textContent(), /cannot make video/);
});

test("a PNG is taken at the playhead and stays see-through, where a GIF gets white", async (t) => {
  const scene = { ...SCENE, world: { gravity: 0, background: "transparent" } };
  const page = await openDialog(open, t, { scene, playhead: 1.25, seconds: 0.1 });
  await fillIn(page, "PNG", SMALL);
  const [still] = (await decodeInPage(page, (await save(page)).bytes)).frames;
  assertFrame(still, 1.25, 0.3);
  assert.equal(colorAt(still, 5, 5)[3], 0);
  await fillIn(page, "GIF");
  assert.deepEqual(colorAt(decodeGif((await save(page)).bytes)[0], 5, 5), [255, 255, 255, 255]);
});

test("a PNG is of the playhead's own tick, with or without its background", async (t) => {
  const page = await openDialog(open, t, { scene: SCENE, playhead: 61 / 60 });
  const still = async () => (await decodeInPage(page, (await save(page)).bytes)).frames[0];
  await fillIn(page, "PNG", SMALL);
  assert.deepEqual(colorAt(await still(), 5, 5), [0x33, 0x66, 0x99, 255]);
  await page.getByRole("checkbox", { name: "Transparent background" }).check();
  const clear = await still();
  assertFrame(clear, 61 / 60, 0.2);
  assert.deepEqual([colorAt(clear, 5, 5)[3], colorAt(clear, 5, 175)[3]], [0, 0]);
});

test("where the browser falsifies a canvas, a picture is refused and a page is not", async (t) => {
  const init = () => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => ({
      data: new Uint8ClampedArray(4 * width * height).map((_, i) => (i % 32) * 8),
    });
  };
  const page = await openDialog(open, t, { scene: SCENE }, { init });
  for (const format of ["GIF", "Video", "PNG"]) {
    await fillIn(page, format);
    await page.getByRole("button", { name: "Export" }).click();
    assert.match(await page.getByRole("alert").textContent(), /privacy settings hide the picture/);
  }
  await fillIn(page, "Web page");
  assert.equal((await save(page)).name, "puck-ann.html");
});

async function openFromDisk(t, page, bytes) {
  const folder = mkdtempSync(join(tmpdir(), "stickstage-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const url = pathToFileURL(join(folder, "show.html"));
  writeFileSync(url, bytes);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url.href);
  await page.evaluate(
    async () => void (window.stage = await document.querySelector("stick-stage").ready),
  );
  assert.deepEqual(requests, [url.href]);
}

test("a web page loops over its range from disk, and keeps the scene's text as text", async (t) => {
  const title = "</title></script><!--<script>window.ran = 1</script> $& 😀";
  const page = await openDialog(open, t, { scene: { ...SCENE, title } });
  await fillIn(page, "Web page", { ...SMALL, From: 1, To: 1.25 });
  const { bytes } = await save(page);
  assert.ok(bytes.includes("Erin Catto"), "the licences go with the player");
  await openFromDisk(t, page, bytes);
  const ticks = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen = [];
        window.stage.watch(() => {
          seen.push(window.stage.tick);
          if (seen.slice(0, -1).includes(75) && window.stage.tick > 60 && window.stage.tick < 75)
            resolve(seen);
        });
      }),
  );
  assert.deepEqual([Math.min(...ticks), Math.max(...ticks)], [60, 75]);
  assert.deepEqual(await page.evaluate(() => [document.title, window.ran]), [title, undefined]);
  const { width, height } = await page.locator("stick-stage").boundingBox();
  assert.deepEqual([width, height], [320, 180]);
});

test("an interactive page takes keys", async (t) => {
  const rules = [
    { when: { type: "key_pressed", key: "a" }, then: [{ type: "add_variable", name: "n" }] },
  ];
  const page = await openDialog(open, t, { scene: { rules }, seconds: 0.1, interactive: true });
  await fillIn(page, "Web page");
  await openFromDisk(t, page, (await save(page)).bytes);
  await page.waitForFunction(() => window.stage.tick > 10);
  await page.keyboard.press("a");
  await page.waitForFunction(() => window.stage.state().variables.n === 1);
});

for (const format of ["GIF", "Video"]) {
  test(`${format}: progress shows, Cancel saves nothing, and the next export works`, async (t) => {
    const page = await openDialog(open, t, { scene: SCENE });
    const saved = [];
    page.on("download", (download) => saved.push(download));
    await fillIn(page, format, { ...SMALL, To: 600 });
    await page.getByRole("button", { name: "Export" }).dblclick();
    const bar = await page.getByRole("progressbar").elementHandle();
    await page.waitForFunction((shown) => shown.value > 0 && shown.value < 1, bar);
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByRole("progressbar").waitFor({ state: "hidden" });
    assert.equal(await page.getByRole("alert").count(), 0);
    await fillIn(page, format, { To: 0.2 });
    await save(page);
    assert.equal(saved.length, 1);
  });
}

test("settings that cannot work say why, and export nothing", async (t) => {
  const page = await openDialog(open, t, { scene: SCENE });
  for (const [format, fields, words] of [
    ["GIF", { Width: 5000 }, /16 to 4096/],
    ["Video", { Width: 321 }, /even/],
    ["GIF", { From: 2, To: 2 }, /after the start/],
    ["GIF", { From: -1 }, /0 to 3600/],
    ["GIF", { From: 0, To: 3000, Width: 4000, Height: 4000 }, /too much/],
  ]) {
    await fillIn(page, format, fields);
    assert.match(await page.getByRole("alert").textContent(), words);
    assert.ok(await page.getByRole("button", { name: "Export" }).isDisabled());
  }
});

test("a failure is told in the dialog", async (t) => {
  const page = await openDialog(open, t, { scene: SCENE });
  await page.route("**/standalone.js", (route) => route.fulfill({ body: "<h1>Home</h1>" }));
  await fillIn(page, "Web page");
  await page.getByRole("button", { name: "Export" }).click();
  assert.match(await page.getByRole("alert").textContent(), /failed: .*standalone\.js/);
});

test("it fits a phone, works by keyboard, keeps its keys, and satisfies axe", async (t) => {
  const page = await openDialog(
    open,
    t,
    { scene: SCENE },
    { viewport: { width: 390, height: 660 }, colorScheme: "dark" },
  );
  await page.evaluate(() => addEventListener("keydown", ({ key }) => (window.heard = key)));
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const { violations } = await page.evaluate(() => window.axe.run("export-dialog"));
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );
  assert.ok(await page.getByRole("dialog").evaluate((box) => box.scrollWidth <= box.clientWidth));

  const downloading = page.waitForEvent("download");
  for (const key of ["ArrowRight", "ArrowRight", "Tab", "Tab", "Tab", "Tab"])
    await page.keyboard.press(key);
  await page.keyboard.type("0.05");
  assert.equal(await page.getByRole("spinbutton", { name: "At" }).inputValue(), "0.05");
  await page.keyboard.press("Enter");
  assert.equal((await downloading).suggestedFilename(), "puck-ann.png");
  await page.keyboard.press("Escape");
  await page.evaluate(() => window.closing);
  assert.deepEqual(await page.evaluate(() => [window.heard, document.activeElement.textContent]), [
    undefined,
    "Open",
  ]);
});

test("the preview of a film that fades in shows its picture, and an end while that is chosen", async (t) => {
  const scene = { world: { background: "#ffffff" }, script: ["fade black 0", "fade clear 0.5"] };
  const page = await openDialog(open, t, { scene, seconds: 4 });
  const canvas = await page.getByRole("img", { name: "Preview" }).elementHandle();
  const shows = (level) =>
    page.waitForFunction(
      ([picture, wanted]) => {
        const [red, , , alpha] = picture.getContext("2d").getImageData(5, 5, 1, 1).data;
        return alpha === 255 && Math.abs(red - wanted) < 40;
      },
      [canvas, level],
    );
  await shows(255);
  await fillIn(page, "GIF", { From: 0.02 });
  await shows(0);
});
