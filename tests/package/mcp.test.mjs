// The MCP server, installed from its tarball outside the checkout, through the SDK's client.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { Canvas, loadImage } from "@napi-rs/canvas";
import { decodeShare } from "../../dist/share.js";
import { launchBrowser } from "../browser/support.mjs";

const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "stickstage-mcp-")));
const folder = join(home, "films");
fs.mkdirSync(folder);
after(() => fs.rmSync(home, { recursive: true }));

// Under `npm test`, npm's own variables would point the inner npm at the checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^npm_/.test(key)));

function npm(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync("npm", args, { cwd, env, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout.trim();
}

const tarball = npm(".", "pack", "./mcp", "--pack-destination", home);
fs.writeFileSync(join(home, "package.json"), "{}");
npm(home, "install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`);

const { command, args } = JSON.parse(fs.readFileSync("docs/examples/mcp/settings.json")).mcpServers
  .stickstage;
const PATH = join(home, "node_modules/.bin") + delimiter + env.PATH;
const installed = (...flags) => ({ command, args: flags, cwd: home, env: { PATH } });

async function connect(t, server = installed(args[0], folder)) {
  const client = new Client({ name: "test", version: "1" });
  const transport = new StdioClientTransport(server);
  await client.connect(transport);
  t.after(() => client.close());
  const call = async (name, given, options) => {
    const reply = await client.callTool({ name, arguments: given }, undefined, options);
    return { ...reply, text: reply.content.find(({ type }) => type === "text").text };
  };
  return { client, call, pid: transport.pid };
}

/** Its size, and the colour at shares of its width and height. */
async function pictureOf({ content: [image], isError, text }) {
  assert.ok(!isError, text);
  assert.equal(image.mimeType, "image/png");
  const picture = await loadImage(Buffer.from(image.data, "base64"));
  const { width, height } = picture;
  const context = new Canvas(width, height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const at = (x, y) => [...context.getImageData(x * width, y * height, 1, 1).data.slice(0, 3)];
  return { width, height, at };
}

const HELLO = {
  title: "../Hello </title>",
  duration: 4,
  stickmen: [{ id: "ann", position: [0, 0] }],
  script: ['ann: say "Hello there" 2', "fade #f00 0"],
};
const svg = (inside) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="16" height="9">${inside}</svg>`;
const withBackdrop = (src) => ({ assets: { photo: { src } }, world: { backdrop: "photo" } });
const green = new Canvas(16, 9);
Object.assign(green.getContext("2d"), { fillStyle: "#0f0" }).fillRect(0, 0, 16, 9);
for (const place of [folder, home])
  fs.writeFileSync(join(place, "green.png"), green.toBuffer("image/png"));

test("it is built and tested with the versions that it depends on", () => {
  const [own, root] = ["mcp/package.json", "package.json"].map((path) =>
    JSON.parse(fs.readFileSync(path)),
  );
  assert.equal(own.version, root.version);
  assert.equal(root.dependencies, undefined);
  for (const [name, version] of Object.entries(own.dependencies))
    assert.equal(root.devDependencies[name], version);
});

test("`npm run mcp` has the four tools, and gives the guide", async (t) => {
  const { client, call } = await connect(t, { command: "npm", args: ["run", "--silent", "mcp"] });
  assert.deepEqual(
    (await client.listTools()).tools.map(({ name }) => name),
    ["guide", "rehearse_scene", "render_scene", "share_scene"],
  );
  assert.equal((await call("guide", {})).text, fs.readFileSync("dist/llms.txt", "utf8"));
});

test("a rehearsal has the story and the notes, and calls at once each get their own", async (t) => {
  const { call } = await connect(t);
  const [sound, wrong] = await Promise.all([
    call("rehearse_scene", { scene: HELLO }),
    call("rehearse_scene", { scene: { ...HELLO, script: ["ann: drop_prop"] } }),
  ]);
  assert.match(sound.text, /^0\.0 s {2}ann says "Hello there"\n[^]*No notes\.$/);
  assert.match(wrong.text, /Notes:\n- script\[0\].*pick_up_prop/);
  assert.equal(wrong.structuredContent.notes[0].code, "action_failed");
  assert.ok(!wrong.isError);
});

test("a bad scene is a tool error that lists each place and cure", async (t) => {
  const { call } = await connect(t);
  const scene = { ...HELLO, world: { backdrop: "city" }, script: ["ann: grab ann"] };
  for (const tool of ["rehearse_scene", "render_scene", "share_scene"]) {
    const { isError, text } = await call(tool, { scene });
    assert.ok(isError);
    assert.match(text, /script: line 1.*"pick_up_prop"[^]*world\.backdrop.*"street"/);
  }
  for (const [given, words] of [
    [{ scene: "{}" }, /scene/],
    [{ scene: HELLO, frames: 500 }, /frames/],
    [{ scene: HELLO, at: 1, to: 2 }, /either/],
    [{ scene: HELLO, from: 9 }, /after the end/],
  ]) {
    const { isError, text } = await call("render_scene", given);
    assert.ok(isError);
    assert.match(text, words);
  }
});

test("a still and a filmstrip show their moments, in the scene's frame", async (t) => {
  const { call } = await connect(t);
  const scene = { ...HELLO, aspect: "9:16" };
  const still = await pictureOf(await call("render_scene", { scene, at: 3 }));
  assert.deepEqual([still.width, still.height, still.at(0.5, 0.5)], [720, 1280, [255, 0, 0]]);
  const reply = await call("render_scene", { scene, from: 1, to: 3, frames: 2 });
  const strip = await pictureOf(reply);
  assert.equal(reply.text, "At 1 s, 3 s.");
  assert.notDeepEqual(strip.at(0.25, 0.5), [255, 0, 0]);
  assert.deepEqual(strip.at(0.75, 0.5), [255, 0, 0]);
  const untimed = await call("render_scene", { scene: { script: ["wait 19"] }, frames: 2 });
  assert.equal(untimed.text, "At 5 s, 15 s.");
});

test("it draws images from its folder, and reads none outside it", async (t) => {
  const { call } = await connect(t);
  const still = (src) => call("render_scene", { scene: withBackdrop(src), at: 0 });
  const outside = join(home, "green.png");
  fs.symlinkSync(outside, join(folder, "link.png"));
  fs.writeFileSync(join(folder, "broken.png"), "no picture");
  fs.writeFileSync(
    join(folder, "peek.svg"),
    svg(`<rect width="16" height="9" fill="#00f"/>
      <image width="16" height="9" xlink:href="${outside}"/>`),
  );
  assert.deepEqual((await pictureOf(await still("green.png"))).at(0.5, 0.2), [0, 255, 0]);
  assert.deepEqual((await pictureOf(await still("peek.svg"))).at(0.5, 0.2), [0, 0, 255]);
  for (const src of ["../green.png", outside, "link.png", "missing.png", "broken.png"]) {
    const { isError, text } = await still(src);
    assert.ok(isError, src);
    assert.match(text, /assets\.photo/);
  }
});

test("a link holds the scene, and a page plays it with no network", async (t) => {
  const { call } = await connect(t);
  const scene = { ...HELLO, ...withBackdrop("green.png") };
  const { link, page: path } = (await call("share_scene", { scene })).structuredContent;
  const shared = JSON.parse(await decodeShare(link));
  assert.deepEqual(shared.script, HELLO.script);
  assert.match(shared.assets.photo.src, /^data:image\/png/);
  assert.equal(dirname(path), folder);

  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage({ offline: true });
  await page.goto(pathToFileURL(path).href);
  await page.getByText("ann: Hello there").waitFor({ state: "attached" });
  assert.equal(await page.title(), HELLO.title);

  assert.equal((await call("share_scene", { scene })).structuredContent.page, path);
  fs.writeFileSync(path, "edited");
  assert.ok((await call("share_scene", { scene })).isError);
  assert.equal(fs.readFileSync(path, "utf8"), "edited");
});

test("with no folder it gives a link, and touches no file", async (t) => {
  const { call } = await connect(t, installed("--sandbox", "https://example.org/stage/"));
  const before = fs.readdirSync(home);
  const { text } = await call("share_scene", { scene: HELLO });
  assert.match(text, /^Link: https:\/\/example\.org\/stage\/#scene=.*\nNo page/);
  assert.deepEqual(fs.readdirSync(home), before);
  assert.match((await call("render_scene", { scene: withBackdrop("green.png") })).text, /--folder/);
});

test("a call that asks too much is stopped, at its limit or on request", async (t) => {
  const stickmen = Array.from({ length: 2000 }, (_, i) => ({
    id: `s${i}`,
    position: [i / 2, 0],
    behaviors: ["wander"],
  }));
  const heavy = { scene: { duration: 600, stickmen } };
  const hasty = await connect(t, installed("--timeout", "0.5"));
  const { isError, text } = await hasty.call("rehearse_scene", heavy);
  assert.ok(isError);
  assert.match(text, /over 0\.5 s.*shorter/);

  const { call } = await connect(t, installed("--timeout", "3600"));
  await assert.rejects(call("rehearse_scene", heavy, { timeout: 500 }));
  assert.match((await call("rehearse_scene", { scene: HELLO })).text, /No notes/);
});

test("it has no socket on any network", { skip: process.platform !== "linux" }, async (t) => {
  const { call, pid } = await connect(t);
  await call("render_scene", { scene: HELLO, at: 0 });
  const open = fs
    .readdirSync(`/proc/${pid}/fd`)
    .map((fd) => /^socket:\[(\d+)/.exec(fs.readlinkSync(`/proc/${pid}/fd/${fd}`))?.[1]);
  const local = fs.readFileSync(`/proc/${pid}/net/unix`, "utf8").split(/\s+/);
  assert.deepEqual(
    open.filter((inode) => inode && !local.includes(inode)),
    [],
  );
});

test("a wrong flag is named", () => {
  for (const flags of [["--foldr"], ["--timeout", "soon"], ["--sandbox", "nowhere"]]) {
    const { status, stderr } = spawnSync(command, flags, { env: { PATH }, encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr.split("\n")[0], new RegExp(flags[0]));
  }
});
