// A page that embeds one <stick-stage>, for the element's tests.
import { pixelsOf, useBrowser } from "./support.mjs";

const open = useBrowser();

// In a box of 640 by 360, a metre is 100 pixels and the point (0, 1) is in the middle.
export const SCENE = {
  world: { background: "#ffffff" },
  camera: { center: [0, 1], width: 6.4 },
  stickmen: [{ id: "ann", position: [0, 0], color: "#ff0000" }],
  solids: [{ id: "block", position: [2, 1], size: [1, 1], color: "#0000ff" }],
  labels: [{ id: "sign", position: [-2, 2], text: "███", size: 0.4, color: "#00aa33" }],
};

/** In the page, `player` is the element, and `heard` lists the DOM events that it has sent. */
export async function embed(t, { attributes = "", scene = SCENE, ...options } = {}) {
  const html = `<!doctype html><title>Host</title><body style="margin: 20px; background: #ffff00">
    <stick-stage id="player" style="width: 640px" ${attributes}>
      <script type="application/json">${JSON.stringify(scene)}</script>
    </stick-stage>
    <input id="field">
    <script>
      window.heard = [];
      for (const type of ["load", "error", "ended", "frame", "stage-event"]) {
        document.getElementById("player").addEventListener(type, ({ detail }) => heard.push({ type, detail }));
      }
    </script>
    <script type="module" src="element.js"></script>`;
  const page = await open(t, { html, ...options });
  await page.evaluate(() =>
    window.player.ready.then(
      () => undefined,
      () => undefined,
    ),
  );
  return page;
}

export async function picture(page) {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  return pixelsOf(page.locator("stick-stage"));
}

export const headOnScreen = (page) =>
  page.evaluate(() => window.player.toScreen(window.player.stage.state().stickmen[0].joints.head));
export const countHeard = (page, type) =>
  page.evaluate((type) => window.heard.filter((event) => event.type === type).length, type);
export const WHITE = [255, 255, 255];
export const RED = [255, 0, 0];
export const BLUE = [0, 0, 255];
