import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blankPage,
  BLUE,
  countHeard,
  embed,
  frames,
  headOnScreen,
  picture,
  RED,
  WHITE,
} from "./embed.mjs";
import { pixelsOf } from "./support.mjs";

test("drawTo gives the element's picture, text and all, at any size", async (t) => {
  const page = await embed(t);
  const seen = await picture(page);
  const { small, full } = await page.evaluate(() => {
    const draw = (port) => {
      const canvas = new OffscreenCanvas(1, 1);
      window.player.stage.drawTo(canvas, port);
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    };
    const { width, height, data } = draw({ width: 640, height: 360, pixelRatio: 0.25 });
    const at = (x, y) => [...data.slice(4 * (y * width + x)).slice(0, 3)];
    return {
      small: [width, height, at(130, 45), at(30, 20)],
      full: draw({ width: 640, height: 360 }).data.join(),
    };
  });
  assert.deepEqual(small, [160, 90, BLUE, [0, 170, 51]]);
  const bytes = full.split(",");
  let differing = 0;
  for (let i = 0; i < 640 * 360; i++) {
    if (seen.at(i % 640, i / 640).some((value, c) => Math.abs(value - bytes[4 * i + c]) > 64)) {
      differing++;
    }
  }
  assert.ok(differing < 300, `${differing} pixels differ`);
});

test("text looks the same where the browser falsifies what is read from a canvas", async (t) => {
  const init = () => {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      prototype.getImageData = (_x, _y, width, height) =>
        new ImageData(
          new Uint8ClampedArray(4 * width * height).map((_, i) => (i % 32) * 8),
          width,
        );
    }
  };
  const shots = [];
  for (const options of [{ init }, {}]) {
    const page = await embed(t, options);
    await frames(page);
    shots.push(await page.locator("stick-stage").screenshot());
    if (!options.init) assert.deepEqual((await picture(page)).at(120, 80), [0, 170, 51]);
  }
  assert.ok(shots[0].equals(shots[1]));
});

test("a view shows the whole picture where the browser limits the drawing buffer", async (t) => {
  const page = await embed(t);
  const { canvas, buffer, block } = await page.evaluate(() => {
    const canvas = document.createElement("canvas");
    const view = window.player.stage.createView(canvas);
    // The block is then nine tenths of the way across.
    const framing = { center: [-2, 1], pixelsPerMetre: 4000 };
    for (let i = 0; i < 2; i++) view.draw({ width: 40_000, height: 200, framing });
    const gl = canvas.getContext("webgl");
    const buffer = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    const pixel = new Uint8Array(4);
    gl.readPixels(buffer[0] * 0.9, buffer[1] / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return { canvas: [canvas.width, canvas.height], buffer, block: [...pixel.slice(0, 3)] };
  });
  assert.ok(buffer[0] < 40_000);
  assert.deepEqual([canvas, block], [buffer, BLUE]);
});

test("framing replaces the camera, until it is taken away", async (t) => {
  const page = await embed(t);
  const corner = await page.evaluate(() => {
    window.player.framing = { center: [2, 1], pixelsPerMetre: 200 };
    return window.player.toScreen([2.5, 1.5]);
  });
  assert.deepEqual(corner, [420, 80]);
  assert.deepEqual((await picture(page)).at(410, 90), BLUE);
  await page.evaluate(() => (window.player.framing = null));
  assert.deepEqual((await picture(page)).at(410, 90), WHITE);
});

test("without WebGL it draws all the same", async (t) => {
  const init = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === "2d" ? getContext.call(this, type, options) : null;
    };
  };
  const page = await embed(t, { attributes: "autoplay", init });
  const { at } = await picture(page);
  assert.deepEqual(
    [at(...(await headOnScreen(page))), at(520, 180), at(120, 80)],
    [RED, BLUE, [0, 170, 51]],
  );
  assert.equal(await countHeard(page, "error"), 0);
});

test("it draws on after its WebGL context is lost, even while paused", async (t) => {
  const page = await embed(t);
  await picture(page);
  await page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
    return new Promise((done) => canvas.addEventListener("webglcontextlost", () => done()));
  });
  assert.deepEqual((await picture(page)).at(520, 180), BLUE);
  await page.evaluate(() => window.player.stage.load({ world: { background: "#ff0000" } }));
  assert.deepEqual((await picture(page)).at(520, 180), RED);
  assert.equal(await countHeard(page, "error"), 0);
});

test("overlays are drawn, and a wrong name is refused", async (t) => {
  const page = await embed(t);
  const rows = ({ at }) => Array.from({ length: 640 * 360 }, (_, i) => at(i % 640, i / 640)).join();
  const plain = rows(await picture(page));
  await page.evaluate(() => (window.player.overlays = "timing bodies"));
  assert.notEqual(rows(await picture(page)), plain);
  await page.evaluate(() => (window.player.overlays = "boddies"));
  assert.match(await page.getByRole("alert").innerText(), /no overlay "boddies".* bodies/);
});

test("thirty on a page all draw as they scroll into view, and the page keeps its WebGL", async (t) => {
  // Twenty are in view at once, which is more than a browser has contexts.
  const body = `<style>stick-stage { float: left; width: 160px; margin-bottom: 60px }</style>`;
  const page = await blankPage(t, { body, viewport: { width: 700, height: 750 } });
  await page.evaluate(() => {
    window.own = document.createElement("canvas").getContext("webgl");
    const players = Array.from({ length: 30 }, () => window.mount({ autoplay: "" }));
    for (const player of players.slice(20)) player.style.marginTop = "900px";
  });
  const looked = new Set();
  for (const index of [0, 20, 24, 28, 0]) {
    const shown = await page.evaluate(async (index) => {
      const players = [...document.querySelectorAll("stick-stage")];
      players[index].scrollIntoView();
      const inView = players.filter((player) => {
        const { top, bottom } = player.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      });
      const ticks = inView.map((player) => player.stage?.tick ?? 0);
      while (!inView.every((player, i) => player.stage?.tick > ticks[i])) {
        await new Promise(requestAnimationFrame);
      }
      return inView.map((player) => [players.indexOf(player), player.getBoundingClientRect()]);
    }, index);
    const { at } = await pixelsOf(page);
    for (const [number, { x, y }] of shown) {
      assert.deepEqual(at(x + 130, y + 45), BLUE, `element ${number}`);
      looked.add(number);
    }
  }
  assert.equal(looked.size, 30);
  assert.equal(await page.evaluate(() => window.own.isContextLost()), false);
});
