// A page that embeds one <stick-stage>, for the element's tests.
import { pixelsOf, useBrowser } from "./support.mjs";

export const open = useBrowser();

// In a box of 640 by 360, a metre is 100 pixels and the point (0, 1) is in the middle.
export const SCENE = {
  world: { background: "#ffffff" },
  camera: { center: [0, 1], width: 6.4 },
  stickmen: [{ id: "ann", position: [0, 0], color: "#ff0000" }],
  solids: [{ id: "block", position: [2, 1], size: [1, 1], color: "#0000ff" }],
  labels: [{ id: "sign", position: [-2, 2], text: "███", size: 0.4, color: "#00aa33" }],
};

/** In the page, `player` is the element, and `heard` lists the DOM events that it has sent. */
export async function embed(t, { attributes = "", scene = SCENE, after = "", ...options } = {}) {
  const html = `<!doctype html><title>Host</title><body style="margin: 20px; background: #ffff00">
    <stick-stage id="player" style="width: 640px" ${attributes}>
      <script type="application/json">${JSON.stringify(scene)}</script>
    </stick-stage>
    <input id="field">${after}
    <script>
      window.heard = [];
      for (const type of ["load", "error", "ended", "frame", "stage-event"]) {
        document.getElementById("player").addEventListener(type, ({ detail }) => heard.push({ type, detail }));
      }
    </script>
    <script type="module" src="element.js"></script>`;
  const page = await open(t, { html, ...options });
  await page.evaluate(async () => {
    await window.player.ready.catch(() => undefined);
    // By now the element's own observers know where it is.
    await new Promise((done) => new IntersectionObserver(done).observe(window.player));
  });
  return page;
}

export const frames = (page, count = 2) =>
  page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  }, count);

export async function picture(page) {
  await frames(page);
  return pixelsOf(page.locator("stick-stage"));
}

/** A page with no element yet. `mount(attributes)` in it adds one, with SCENE, and returns it. */
export async function blankPage(t, { body = "", ...options } = {}) {
  const html = `<!doctype html><title>Host</title><body style="margin: 0">${body}
    <script type="module">
      import "./element.js";
      window.mount = (attributes = {}) => {
        const player = document.createElement("stick-stage");
        for (const name in attributes) player.setAttribute(name, attributes[name]);
        player.scene = ${JSON.stringify(SCENE)};
        return document.body.appendChild(player);
      };
    </script>`;
  return open(t, { html, ...options });
}

export const tickOf = (page) => page.evaluate(() => window.player.stage.tick);
export const eventsHeard = (page, type) =>
  page.evaluate(
    (type) => window.heard.map(({ detail }) => detail).filter((event) => event?.type === type),
    type,
  );
/** The back of the head, clear of the eyes. */
export const headOnScreen = (page) =>
  page.evaluate(({ player } = window) => {
    const [x, y] = player.stage.state().stickmen[0].joints.head;
    return player.toScreen([x - 0.09, y]);
  });
export const countHeard = (page, type) =>
  page.evaluate((type) => window.heard.filter((event) => event.type === type).length, type);
export const WHITE = [255, 255, 255];
export const RED = [255, 0, 0];
export const BLUE = [0, 0, 255];
