// dist/embed.html, in an iframe on another origin.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { encodeShare } from "stickstage/share";
import { serveDist } from "../../ci/web/server.mjs";
import { BLUE, open, SCENE } from "./embed.mjs";
import { pixelsOf } from "./support.mjs";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

let other;
before(
  async () =>
    (other = await serveDist({ base: "/player/", headers: { "content-security-policy": POLICY } })),
);
after(() => other.close());

/** In the page, `call(method, ...args)` resolves to the reply, and `heard` lists all messages. */
async function frameAt(t, address) {
  const html = `<!doctype html><body style="margin: 0"><script>
      window.heard = [];
      addEventListener("message", ({ data }) => heard.push(data));
      window.call = (method, ...args) => new Promise((resolve) => {
        const id = Math.random();
        addEventListener("message", ({ data }) => data.id === id && resolve(data));
        frames[0].postMessage({ id, method, args }, "*");
      });
    </script>
    <iframe src="${other.url}embed.html${address}" width="640" height="360" style="border: 0"></iframe>
    <iframe srcdoc="A neighbour"></iframe>`;
  // A page that a test makes up counts as public, and needs leave to frame one on this machine.
  const page = await open(t, { html, permissions: ["local-network-access"] });
  const call = (...request) => page.evaluate((request) => window.call(...request), request);
  return { page, call, frame: page.frames().find((frame) => frame.url().includes("embed.html")) };
}

test("it plays a share link, with controls unless the query says otherwise", async (t) => {
  const { page, frame, call } = await frameAt(t, await encodeShare(SCENE));
  await frame.getByRole("slider").waitFor();
  while ((await call("state")).result.tick === 0);
  assert.deepEqual((await pixelsOf(page)).at(520, 180), BLUE);

  await frame.goto(
    `${other.url}embed.html?loop&controls=0&speed=2&alt=Ann${await encodeShare(SCENE)}`,
  );
  await frame.getByRole("img", { name: "Ann" }).waitFor();
  const names = await frame.locator("stick-stage").evaluate((player) => player.getAttributeNames());
  assert.deepEqual(names, ["loop", "speed", "alt"]);
});

test("it takes commands from its parent, and from nobody else", async (t) => {
  const { page, call } = await frameAt(t, `?autoplay&speed=4${await encodeShare(SCENE)}`);
  await call("subscribe");
  const neighbour = page.frames().find((frame) => frame.url() === "about:srcdoc");
  await neighbour.evaluate(() =>
    parent.frames[0].postMessage({ id: "stranger", method: "load", args: [{}] }, "*"),
  );
  const { result } = await call("enqueue", "ann", { type: "walk_to", target_position: 1 });
  assert.equal(result.status, "succeeded");
  const heard = await page.evaluate(() => window.heard);
  assert.ok(heard.some(({ event }) => event?.type === "arrived"));
  assert.ok(heard.every(({ id, source }) => id !== "stranger" && source === "stickstage"));

  assert.match(
    (await call("enqueue", "anne", { type: "stop" })).error.message,
    /did you mean "ann"/,
  );
  assert.equal((await call("destroy")).error.code, "unknown_method");
  assert.equal((await call("load", { titel: "x" })).error.code, "unknown_key");
  assert.equal((await call("state")).result.stickmen[0].id, "ann");
});

test("a cut-off link says so, there and to the parent, which can load another scene", async (t) => {
  const { page, frame, call } = await frameAt(t, (await encodeShare(SCENE)).slice(0, -9));
  await frame.getByText("This link is cut off").waitFor();
  await page.waitForFunction(() =>
    window.heard.some(({ error }) => error?.code === "link_cut_off"),
  );
  assert.equal((await call("load", SCENE)).error, undefined);
  await frame.getByRole("slider").waitFor();
  assert.equal(await frame.getByRole("alert").count(), 0);
});
