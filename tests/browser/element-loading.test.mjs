import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { blankPage, BLUE, countHeard, embed, frames, open, picture, SCENE } from "./embed.mjs";
import { pixelsOf } from "./support.mjs";

const WASM = readFileSync(new URL("../../dist/stickstage.wasm", import.meta.url));

/** A route that answers only once `release` is called. */
function heldBack(response) {
  const held = {};
  const released = new Promise((resolve) => (held.release = resolve));
  held.handle = (route) => released.then(() => route.fulfill(response)).catch(() => undefined);
  return held;
}

test("it takes the properties that were set before it was defined", async (t) => {
  const html = `<!doctype html><stick-stage id="player" src="missing.json"></stick-stage><script>
    Object.assign(player, { scene: { title: "Early" }, speed: 2, autoplay: true, alt: "Named" });
  </script><script type="module" src="element.js"></script>`;
  const page = await open(t, { html });
  const found = await page.evaluate(async ({ player } = window) => {
    const stage = await player.ready;
    return [stage.save().title, player.getAttribute("speed"), player.paused, player.alt];
  });
  assert.deepEqual(found, ["Early", "2", false, "Named"]);
});

test("when src changes quickly, the newest wins", async (t) => {
  const page = await embed(t);
  const slow = heldBack({ json: { title: "Slow" } });
  await page.route("**/slow.json", slow.handle);
  await page.route("**/quick.json", (route) => route.fulfill({ json: { title: "Quick" } }));
  const asked = page.waitForRequest("**/slow.json");
  await page.evaluate(() => (window.player.src = "slow.json"));
  await asked;
  await page.evaluate(async ({ player } = window) => {
    player.src = "missing.json";
    player.src = "quick.json";
    await player.ready;
  });
  slow.release();
  await frames(page, 5);
  assert.equal(await page.evaluate(() => window.player.stage.save().title), "Quick");
  assert.deepEqual([await countHeard(page, "load"), await countHeard(page, "error")], [2, 0]);
});

test("a missing wasm is named, and wasm-url mends it, whatever the MIME type", async (t) => {
  const prepare = async (page) => {
    await page.route("**/stickstage.wasm", (route) => route.fulfill({ status: 404 }));
    await page.route("**/front.wasm", (route) => route.fulfill({ body: "<!doctype html>" }));
    await page.route("**/moved.bin", (route) =>
      route.fulfill({ body: WASM, contentType: "text/plain" }),
    );
  };
  const page = await embed(t, { prepare });
  const alert = page.getByRole("alert");
  assert.match(await alert.innerText(), /^cannot load http.*stickstage\.wasm: HTTP 404/);
  assert.equal(await countHeard(page, "error"), 1);

  const retry = (address) =>
    page.evaluate(async (address) => {
      window.player.setAttribute("wasm-url", address);
      await window.player.ready.catch(() => undefined);
    }, address);
  await retry("front.wasm");
  assert.match(await alert.innerText(), /front\.wasm: the server sent something else/);
  await retry("elsewhere/moved.bin");
  assert.deepEqual((await picture(page)).at(520, 180), BLUE);
  assert.equal(await alert.count(), 0);
});

test("the poster shows until the first frame, and not through a transparent stage", async (t) => {
  const wasm = heldBack({ body: WASM });
  const poster = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 9'><path fill='red' d='M0 0h16v9H0z'/></svg>`;
  const page = await blankPage(t, { prepare: (page) => page.route("**/*.wasm", wasm.handle) });
  await page.evaluate((poster) => {
    window.player = window.mount({ poster, style: "width: 640px; background: blue" });
    window.player.scene = { world: { background: "transparent" } };
    return window.player.shadowRoot.querySelector("img").decode();
  }, poster);
  assert.deepEqual((await picture(page)).at(20, 20), [255, 0, 0]);
  wasm.release();
  await page.evaluate(() => window.player.ready);
  assert.deepEqual((await picture(page)).at(20, 20), BLUE);
});

test("it fetches nothing until it is near the viewport, or is asked for", async (t) => {
  const page = await blankPage(t, { body: '<div style="height: 3000px"></div>' });
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  await page.evaluate(() => {
    window.player = window.mount({ style: "margin-bottom: 3000px" });
    window.player.src = "scenes/mascot.json";
    window.last = window.mount();
  });
  await frames(page, 10);
  assert.deepEqual(asked, []);
  await page.evaluate(() => scrollTo(0, 3000 - innerHeight - 100));
  await page.waitForFunction(() => window.player.stage);
  assert.deepEqual(asked.sort(), ["mascot.json", "stickstage.wasm"]);
  assert.equal(await page.evaluate(() => window.last.stage), undefined);
  assert.equal(await page.evaluate(async () => (await window.last.ready).tick), 0);
});

test("it has a shape of its own, until the page gives it one", async (t) => {
  const page = await blankPage(t);
  const sizes = await page.evaluate(() => {
    const sizeOf = (style) => {
      const { width, height } = window.mount({ style }).getBoundingClientRect();
      return [Math.round(width), Math.round(height)];
    };
    return ["width: 320px", "width: 100px; height: 200px", "float: left"].map(sizeOf);
  });
  assert.deepEqual(sizes, [
    [320, 180],
    [100, 200],
    [300, 169],
  ]);
});

test("it plays under a strict content security policy, and asks no other origin", async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const asked = [];
  const prepare = async (page) => {
    page.on("request", (request) => asked.push(request.url()));
    await page.route("**/strict.html", (route) =>
      route.fulfill({
        contentType: "text/html",
        headers: { "content-security-policy": `${policy}; require-trusted-types-for 'script'` },
        body: `<!doctype html><script type="module" src="element.js"></script>
          <stick-stage id="player" autoplay controls interactive src="strict.json"></stick-stage>`,
      }),
    );
    await page.route("**/strict.json", (route) => route.fulfill({ json: SCENE }));
  };
  const init = () => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(event.violatedDirective),
    );
  };
  const page = await open(t, {
    path: "strict.html",
    prepare,
    init,
    viewport: { width: 656, height: 400 },
  });
  await page.waitForFunction(() => window.player.stage?.tick > 5);
  assert.deepEqual((await pixelsOf(page)).at(528, 188), BLUE);
  assert.deepEqual(await page.evaluate(() => window.violations), []);
  const folder = new URL(".", page.url()).href;
  assert.deepEqual(asked.map((url) => url.replace(folder, "")).sort(), [
    "element.js",
    "stickstage.js",
    "stickstage.wasm",
    "strict.html",
    "strict.json",
  ]);
});
