// The tarball from `npm pack`, installed outside the checkout and used as the examples use it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { publint } from "publint";
import { build, createServer, preview } from "vite";
import { launchBrowser } from "../browser/support.mjs";

const app = realpathSync(mkdtempSync(join(tmpdir(), "stickstage-package-")));
after(() => rmSync(app, { recursive: true }));

function run(command, args, cwd = app) {
  // Under `npm test`, these would point the inner npm at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

const node = (code) => run(process.execPath, ["--input-type=module", "--eval", code]);
const tsc = (...args) => run(resolve("node_modules/.bin/tsc"), args);

// dist/ is built already, and other tests may be reading it.
const tarball = run("npm", ["pack", "--ignore-scripts", "--pack-destination", app], ".").trim();
writeFileSync(join(app, "package.json"), "{}");
run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${tarball}`]);

cpSync("docs/examples/react", app, { recursive: true });
// The lock file's versions stand in for an install from the network.
mkdirSync(join(app, "node_modules/@types"));
for (const name of ["react", "react-dom", "@types/react", "@types/react-dom"]) {
  symlinkSync(resolve("node_modules", name), join(app, "node_modules", name));
}

test("publint has nothing to say", async () => {
  const pack = { tarball: new Uint8Array(readFileSync(join(app, tarball))).buffer };
  assert.deepEqual((await publint({ pack, strict: true })).messages, []);
});

test("it holds the player and its notices, and nothing of the sandbox", () => {
  const files = run("tar", ["-tf", tarball]);
  assert.match(files, /dist\/NOTICES\.txt/);
  assert.match(files, /dist\/embed\.html/);
  assert.doesNotMatch(files, /editor|standalone|index\.html|\/src\//);
});

test("the Node example runs", () => {
  cpSync("docs/examples/node/throw.mjs", join(app, "throw.mjs"));
  assert.equal(run(process.execPath, ["throw.mjs"]), "ball landed at x = 8\nthe throw succeeded\n");
});

test("a server can import every module, which adds no global", () => {
  const added = node(`
    const before = new Set(Reflect.ownKeys(globalThis));
    for (const name of ["", "/element", "/react", "/share"]) await import("stickstage" + name);
    console.log(Reflect.ownKeys(globalThis).filter((key) => !before.has(key)));`);
  assert.equal(added, "[]\n");
});

test("the wasm and the schema are exports, and the engine's version is the package's", () => {
  const printed = node(`
    import { readFileSync } from "node:fs";
    import { createStage } from "stickstage";
    const read = (name) => readFileSync(new URL(import.meta.resolve("stickstage/" + name)));
    const stage = await createStage({ wasm: read("stickstage.wasm") });
    console.log(JSON.parse(read("schema.json")).title, stage.describe().engine);`);
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  assert.equal(printed, `Stickstage scene ${version}\n`);
});

test("it finds the wasm from where Vite 7's dev server puts the module", () => {
  const moved = "./old/node_modules/.vite/deps/stickstage.mjs";
  cpSync(join(app, "node_modules/stickstage"), join(app, "old/node_modules/stickstage"), {
    recursive: true,
  });
  cpSync("dist/stickstage.js", join(app, moved));
  assert.equal(
    node(`import { createStage } from "${moved}"; console.log((await createStage()).tick);`),
    "0\n",
  );
});

test("the types take the examples and scenes, and make a wrong name an error", () => {
  cpSync("tests/package/usage.ts", join(app, "usage.ts"));
  cpSync("docs/examples/html/scene.json", join(app, "scene.json"));
  cpSync("docs/examples/node/throw.mjs", join(app, "throw.mjs"));
  const scenes = readdirSync("assets/scenes").map((file) => readFileSync(`assets/scenes/${file}`));
  writeFileSync(join(app, "scenes.ts"), `[${scenes}] satisfies import("stickstage").Scene[];`);
  tsc("--checkJs", "--allowJs", "--module", "NodeNext", "--moduleResolution", "NodeNext");
});

async function assertPlays(t, server) {
  t.after(() => server.close());
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByText("ann: Hello, React").waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Trip Ann" }).click();
  await page.getByText("Falls: 1").waitFor();
  assert.equal(await page.getByText("Hello, React").count(), 1, "it played once");
  assert.deepEqual(faults, []);
}

const address = { host: "127.0.0.1", port: 0 };
const vite = { root: app, base: "/app/", logLevel: "warn", server: address, preview: address };

test("the React example plays in Vite's dev server, under StrictMode", async (t) => {
  await assertPlays(t, await (await createServer(vite)).listen());
});

test("the React example plays when built", async (t) => {
  await build({ ...vite, mode: "production" });
  await assertPlays(t, await preview(vite));
});
