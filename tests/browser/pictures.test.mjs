// Sets, images and the frame: in the page, in an export and from the command line.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { embed, open, picture } from "./embed.mjs";
import { decodeInPage, fillIn, openDialog, save } from "./export.mjs";
import { ffmpeg } from "./sound.mjs";

const dataUrl = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;
const made = (source, codec) =>
  ffmpeg(["-f", "lavfi", "-i", source, "-frames:v", "1", "-c:v", codec, "-f", "image2pipe", "-"]);
const PNG = made("smptebars=s=96x64", "png");
const JPEG = made("testsrc=s=64x64", "mjpeg");
const svg = (inside) =>
  dataUrl(
    "image/svg+xml",
    `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">${inside}</svg>`,
  );
const PAIR = [
  { id: "ann", position: [-1, 0], wear: ["ponytail", "dress"] },
  { id: "bob", position: [1, 0], facing: "left" },
];

function native(scene, size, seconds = 0) {
  const words = ["render", "-", "-o", "-", "--size", size, "--at", String(seconds)];
  const { status, stdout, stderr } = spawnSync("build/native/stickstage", words, {
    input: JSON.stringify(scene),
  });
  assert.equal(status, 0, String(stderr));
  return { bytes: stdout, said: String(stderr) };
}

const decoded = async (page, bytes) => (await decodeInPage(page, bytes)).frames[0];

/** The share of the pixels that are plainly not alike. */
function unlike({ data: one }, { data: other }) {
  assert.equal(one.length, other.length);
  let count = 0;
  for (let at = 0; at < one.length; at += 4)
    count += [0, 1, 2].some((i) => Math.abs(one[at + i] - other[at + i]) > 48);
  return (4 * count) / one.length;
}

test("a scene looks the same in the page, in an export and natively", async (t) => {
  const scene = {
    aspect: "16:9",
    world: { backdrop: "street", effects: true },
    assets: {
      bars: { src: dataUrl("image/png", PNG) },
      face: { src: dataUrl("image/jpeg", JPEG) },
      logo: { src: svg('<rect width="40" height="20" rx="6" fill="#e33"/>') },
    },
    figures: { pictured: { parts: { head: [{ circle: 0.25, image: "face" }] } } },
    stickmen: [PAIR[0], { ...PAIR[1], figure: "pictured" }],
    props: [{ id: "box", position: [2.2, 0.4], shapes: [{ box: [1.2, 0.8], image: "bars" }] }],
    solids: [{ id: "wall", position: [-2.6, 0.6], size: [1.2, 1.2], look: "brick" }],
    scenery: [{ id: "logo", image: "logo", anchor: "top_right", size: 2 }],
    script: ["effect confetti ann", "fade #20004040 0", "caption Hello"],
  };
  const page = await embed(t, { scene });
  await page.evaluate(async () => {
    await window.player.stage.imagesReady;
    window.player.stage.seek(30);
  });
  await picture(page);
  const shown = await decoded(page, await page.locator("stick-stage").screenshot());
  const dialog = await openDialog(open, t, { scene, playhead: 0.5 });
  await fillIn(dialog, "PNG", { Width: 640, Height: 360 });
  const exported = await decoded(page, (await save(dialog)).bytes);
  const drawn = await decoded(page, native(scene, "640x360", 0.5).bytes);
  const without = await decoded(page, native({ ...scene, scenery: [] }, "640x360", 0.5).bytes);
  t.diagnostic([shown, exported, without].map((each) => unlike(each, drawn)).join());
  assert.ok(unlike(shown, drawn) < 0.012 && unlike(exported, drawn) < 0.012);
  assert.ok(unlike(without, drawn) > 0.02, "the comparison would miss a lost logo");
});

test("both hosts compose a scene with no aspect for a tall size", async (t) => {
  const scene = { world: { backdrop: "dojo" }, stickmen: PAIR };
  const page = await openDialog(open, t, { scene });
  await fillIn(page, "PNG", { Width: 270, Height: 480 });
  const pictures = [(await save(page)).bytes, native(scene, "270x480").bytes];
  assert.ok(unlike(await decoded(page, pictures[0]), await decoded(page, pictures[1])) < 0.01);
  assert.deepEqual(pictures[1], native({ ...scene, aspect: "9:16" }, "270x480").bytes);
});

test("the element takes the scene's shape, and leaves the rest of a box to the page", async (t) => {
  const page = await embed(t, { scene: { aspect: "1:1", world: { background: "#0000ff" } } });
  assert.equal((await picture(page)).height, 640);
  await page.evaluate(() => (window.player.style.height = "320px"));
  const { at } = await picture(page);
  assert.deepEqual(
    [150, 170, 470, 490].map((x) => at(x, 20)[2]),
    [0, 255, 255, 0],
  );
});

test("a missing, damaged or huge image is named by both hosts, and the rest plays", async (t) => {
  const causes = [
    ["nowhere.png", /HTTP 404|No such file/],
    [dataUrl("image/png", PNG.subarray(0, PNG.length / 2)), /damaged/],
    [dataUrl("image/jpeg", JPEG.subarray(0, JPEG.length - 500)), /damaged/],
    [svg("<rect"), /damaged/],
    [
      dataUrl("image/png", made("color=s=9000x2", "png")),
      /9000 by 2 pixels, and the limit is 8192/,
    ],
  ];
  const assets = Object.fromEntries(causes.map(([src], i) => [`bad${i}`, { src }]));
  const scenery = causes.map((_, i) => ({ id: `s${i}`, image: `bad${i}`, position: [i, 1] }));
  const scene = { assets, scenery, stickmen: PAIR };
  const page = await embed(t, { scene, attributes: "autoplay" });
  await page.getByRole("alert").getByText("bad4").waitFor();
  const inPage = (await page.getByRole("alert").textContent()).split("; ");
  for (const lines of [inPage, native(scene, "160x90").said.split("\n")]) {
    for (const [i, [, cause]] of causes.entries()) {
      assert.match(lines[i], new RegExp(`cannot show the image "bad${i}"`));
      assert.match(lines[i], cause);
    }
  }
  await page.waitForFunction(() => window.player.stage.tick > 10);
});

test("an SVG is only a picture: it runs no script and fetches nothing", async (t) => {
  const inside = `<script>fetch("probe")</script><image href="probe.png" width="9" height="9"/>
    <rect width="40" height="20" fill="#f00" onload="fetch('probe')"/>`;
  const scene = { assets: { art: { src: svg(inside) } }, world: { backdrop: "art" } };
  const asked = [];
  const page = await embed(t, {
    scene,
    prepare: (page) => page.on("request", (each) => asked.push(each.url())),
  });
  await page.evaluate(() => window.player.stage.imagesReady);
  assert.deepEqual((await picture(page)).at(320, 100), [255, 0, 0]);
  assert.deepEqual(
    asked.filter((url) => /probe(\.png)?$/.test(url)),
    [],
  );
});
