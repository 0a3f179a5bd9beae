// What the sandbox's tests share. They act as a person does, and move time only by stepping.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { encodeShare } from "../../dist/share.js";
import { useBrowser } from "./support.mjs";

export const YARD = {
  title: "Yard",
  camera: { center: [1, 1.5], width: 12 },
  stickmen: [
    { id: "ann", position: [0, 0] },
    { id: "bob", position: [-3, 0] },
  ],
  props: [{ id: "ball", kind: "ball", position: [2, 0.12] }],
  variables: { score: 0 },
};

/** As it was released: on a bare stage, with orders of Ann's own and no script. */
export const FINDERS_KEEPERS = readFileSync(
  new URL("../frozen/v1/examples/finders-keepers.json", import.meta.url),
  "utf8",
);

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function asFile(scene, name = "yard.json") {
  const text = typeof scene === "string" ? scene : JSON.stringify(scene);
  return { name, mimeType: "application/json", buffer: Buffer.from(text) };
}

/** Runs before the page's own scripts, so that no event is missed. */
function keepEvents() {
  window.heard = [];
  addEventListener("stage-event", ({ detail }) => {
    if (window.heard.length < 10_000) window.heard.push(detail);
  });
}

/** Runs in the page: storage is full for as long as `window.isFull(titles)` says so of what it would hold. */
export function limitStorage() {
  const { put } = IDBObjectStore.prototype;
  window.isFull = () => true;
  IDBObjectStore.prototype.put = function (record, ...key) {
    const request = put.call(this, record, ...key);
    if (this.name !== "scenes") return request;
    this.getAll().onsuccess = ({ target }) => {
      if (!window.isFull(target.result.map(({ scene }) => scene.title))) return;
      const error = new DOMException("No room", "QuotaExceededError");
      Object.defineProperty(this.transaction, "error", { value: error });
      this.transaction.abort();
    };
    return request;
  };
}

class Sandbox {
  constructor(page) {
    this.page = page;
    this.form = page.locator("rule-form");
    this.rules = page.locator(".rule");
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  field(name, within = this.form) {
    return within.getByLabel(name, { exact: true });
  }

  group(name, within = this.form) {
    return within.getByRole("group", { name, exact: true });
  }

  async chooseFile(file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Open").click();
    await (await chooser).setFiles(file);
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  choose(name) {
    return this.page.getByRole("menuitem", { name, exact: true }).click();
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], fileName));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("#surface", "drop", { dataTransfer });
  }

  async openExample(title) {
    await this.button("Scenes").click();
    await this.button(title, this.page.getByRole("region", { name: "Examples" })).click();
    await this.isTitled(title);
  }

  isTitled(title) {
    return this.page.waitForFunction(
      (text) => document.querySelector(".title")?.value === text,
      title,
    );
  }

  /** Plays, but so slowly that time still moves only by stepping. */
  async playSlowly() {
    await this.page.evaluate(() => (document.querySelector("stick-stage").speed = 1e-6));
    await this.button("Play").click();
    await this.frames();
  }

  frames() {
    return this.page.evaluate(async () => {
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    });
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForFunction(() => window.stage);
  }

  /** The records in one of the database's stores. */
  stored(store = "scenes") {
    return this.inDatabase(store, "getAll");
  }

  inDatabase(store, method, argument) {
    return this.page.evaluate(
      async ([name, call, given]) => {
        const done = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await done(indexedDB.open("stickstage"));
        const result = await done(
          database.transaction(name, "readwrite").objectStore(name)[call](given),
        );
        database.close();
        return result;
      },
      [store, method, argument],
    );
  }

  async hasStored(title) {
    const isThere = async () => (await this.stored()).some(({ scene }) => scene.title === title);
    for (let tries = 0; tries < 400 && !(await isThere()); tries++)
      await this.page.waitForTimeout(25);
    assert.ok(await isThere(), `${title} is stored`);
  }

  /** Another tab of the same browser. */
  async newTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    await page.waitForFunction(() => window.stage);
    return new Sandbox(page);
  }

  /** The scene that the stage has loaded, and its take. */
  scene() {
    return this.page.evaluate(() => window.stage.save());
  }

  async hashAt(tick) {
    return this.page.evaluate((at) => (window.stage.seek(at), window.stage.state().hash), tick);
  }

  async sharedLink() {
    await this.button("Share").click();
    const link = await this.field("Link", this.page).inputValue();
    await this.button("Close").click();
    return link;
  }

  /** Each end is a point on the stage, or an element. `beforeRelease` runs with the button down. */
  async drag(from, to, beforeRelease) {
    const { mouse } = this.page;
    const pixelOf = async (end) => {
      if (Array.isArray(end)) return this.pixelOf(end);
      const { x, y, width, height } = await end.boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const [start, end] = [await pixelOf(from), await pixelOf(to)];
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...end, { steps: 3 });
    await this.frames();
    await beforeRelease?.();
    await mouse.up();
  }

  async scrubTo(seconds) {
    const ticks = Number(
      await this.page.getByRole("slider", { name: "Timeline" }).getAttribute("aria-valuemax"),
    );
    const { x, y, width } = await this.page.locator(".ruler .track").boundingBox();
    await this.page.mouse.click(x + (width * seconds * 60) / ticks, y + 5);
    await this.frames();
  }

  async saved(save) {
    return JSON.parse(await this.savedText(save));
  }

  async savedText(save = () => this.button("Save").click()) {
    const download = this.page.waitForEvent("download");
    await save();
    return readFileSync(await (await download).path(), "utf8");
  }

  step(ticks) {
    return this.page.evaluate((count) => window.stage.step(count), ticks);
  }

  /** Steps until the next event of a type, and returns it. */
  async stepUntil(type) {
    const event = await this.page.evaluate((wanted) => {
      let found;
      const off = window.stage.on(wanted, (each) => (found ??= each));
      for (let tick = 0; tick < 1200 && !found; tick++) window.stage.step();
      off();
      return found;
    }, type);
    assert.ok(event, `no ${type} within 20 s`);
    return event;
  }

  events(type) {
    return this.page.evaluate((wanted) => window.heard.filter((e) => e.type === wanted), type);
  }

  state() {
    return this.page.evaluate(() => window.stage.state());
  }

  async thing(id) {
    const { stickmen, props } = await this.state();
    return [...stickmen, ...props].find((each) => each.id === id);
  }

  /** Where a world point is in the window. */
  pixelOf(point) {
    return this.page.evaluate((world) => {
      const player = document.querySelector("stick-stage");
      const { left, top } = player.getBoundingClientRect();
      const [x, y] = player.toScreen(world);
      return [left + x, top + y];
    }, point);
  }

  worldOf(pixel) {
    return this.page.evaluate(([x, y]) => {
      const player = document.querySelector("stick-stage");
      const { left, top } = player.getBoundingClientRect();
      return player.toWorld([x - left, y - top]);
    }, pixel);
  }

  async clickAt(point) {
    await this.page.mouse.click(...(await this.pixelOf(point)));
  }

  async pointAt(point) {
    await this.page.mouse.move(...(await this.pixelOf(point)));
  }

  /** Waits until the elements that match read just so, in order. */
  async reads(selector, ...texts) {
    const read = () => this.page.locator(selector).allTextContents();
    const tidy = (all) => all.map((text) => text.trim().replace(/\s+/g, " "));
    for (let tries = 0; tries < 400; tries++) {
      if (tidy(await read()).join("\n") === texts.join("\n")) break;
      await this.page.waitForTimeout(25);
    }
    assert.deepEqual(tidy(await read()), texts);
  }

  async logs(text) {
    await this.tab("Events");
    await this.page.locator("event-panel li").filter({ hasText: text }).first().waitFor();
  }
}

/** Returns `openSandbox(t, scene, settings)`. A scene is opened by link, and paused at tick 0. */
export function useSandbox({ hasGpu = false } = {}) {
  // An emulated GPU takes most of a test's time, and without one the player draws in 2D.
  const graphics = hasGpu ? [] : ["--disable-gpu", "--disable-3d-apis"];
  const open = useBrowser([...graphics, "--use-fake-device-for-media-stream"]);
  return async function openSandbox(t, scene, settings = {}) {
    const path = scene ? await encodeShare(scene) : "";
    // The page then opens every scene paused.
    const reducedMotion = "reduce";
    const page = await open(t, { init: keepEvents, path, reducedMotion, ...settings });
    await page.waitForFunction(() => window.stage);
    return new Sandbox(page);
  };
}

export function assertNear(actual, expected, tolerance) {
  const message = `${actual} is not ${expected} ± ${tolerance}`;
  assert.ok(Math.abs(actual - expected) <= tolerance, message);
}
