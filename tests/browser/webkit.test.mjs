// Safari's engine, as WebKitGTK, which Playwright does not drive. It speaks plain WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { encodeShare } from "stickstage/share";
import { serveDist } from "../../ci/web/server.mjs";
import { stageFor } from "../web/support.mjs";
import { findBrowser } from "./support.mjs";

const SCENE = {
  title: "Fall",
  duration: 1,
  world: { background: "#ffffff" },
  camera: { center: [0, 1], width: 6.4 },
  stickmen: [{ id: "ann", position: [0, 0], actions: [{ type: "ragdoll", velocity: [-2, 1] }] }],
  solids: [{ id: "block", position: [2, 1], size: [1, 1], color: "#0000ff" }],
  labels: [{ id: "sign", position: [-2, 2], text: "███", size: 0.4, color: "#00aa33" }],
};
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  return port;
}

/** Returns `ask(path, body)`, which sends a command to a new session. */
async function startWebKit(t) {
  const port = await freePort();
  const program = findBrowser("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  const [display] = await once(screen.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${Number(display)}` };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const send = async (method, path, body) => {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  let session = "";
  t.after(async () => {
    if (session) await send("DELETE", session).catch(() => undefined);
    driver.kill();
    screen.kill();
  });
  while (driver.exitCode === null && !(await send("GET", "/status").catch(() => false))) {
    await pause(50);
  }
  const capabilities = { alwaysMatch: { timeouts: { script: 60_000 } } };
  session = `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  return (path, body) => send(body ? "POST" : "GET", session + path, body);
}

/** In the page: the colours that a screenshot has at points of the stage. */
async function colorsAt(png, points) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const player = document.querySelector("stick-stage");
  const { left, top } = player.getBoundingClientRect();
  return points.map((point) => {
    const [x, y] = player.toScreen(point);
    return [...context.getImageData(left + x, top + y, 1, 1).data.slice(0, 3)];
  });
}

test("WebKit opens a link in the sandbox, draws it, and plays to the same hash as Node", async (t) => {
  const server = await serveDist();
  t.after(() => server.close());
  const ask = await startWebKit(t);
  const run = (work, ...args) =>
    ask("/execute/sync", { script: `return (${work})(...arguments)`, args });
  // The driver's own wait for an element can end in an error while the page is still loading.
  const find = async (value) => {
    for (const deadline = Date.now() + 60_000; ; await pause(100)) {
      try {
        return `/element/${(await ask("/element", { using: "css selector", value }))[ELEMENT]}`;
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  };

  await ask("/url", { url: server.url + (await encodeShare(SCENE)) });
  await ask(`${await find("[aria-label=Pause]")}/click`, {});
  const hash = await run(async () => {
    window.stage.seek(50);
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    return window.stage.state().hash;
  });
  const stage = await stageFor(t, SCENE);
  stage.step(50);
  assert.equal(hash, stage.state().hash);

  const points = SCENE.solids.concat(SCENE.labels).map(({ position }) => position);
  assert.deepEqual(await run(colorsAt, await ask("/screenshot"), points), [
    [0, 0, 255],
    [0, 170, 51],
  ]);
});
