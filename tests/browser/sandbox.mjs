// What the sandbox's tests share. They act as a person does, and move time only by stepping.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

  /** Stops at tick 0, and forgets the events so far. */
  async rewind() {
    await this.button("Pause").click();
    await this.button("Restart").click();
    await this.forgetEvents();
  }

  async saved() {
    const download = this.page.waitForEvent("download");
    await this.button("Save").click();
    return JSON.parse(readFileSync(await (await download).path(), "utf8"));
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

  forgetEvents() {
    return this.page.evaluate(() => (window.heard = []));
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

  logs(text) {
    return this.page.locator("event-panel li").filter({ hasText: text }).first().waitFor();
  }
}

/** Returns `openSandbox(t, scene, settings)`. With a scene, it is open and paused at tick 0. */
export function useSandbox() {
  const open = useBrowser();
  return async function openSandbox(t, scene, settings = {}) {
    const page = await open(t, { init: keepEvents, ...settings });
    await page.waitForFunction(() => window.stage);
    const sandbox = new Sandbox(page);
    if (scene) {
      await sandbox.chooseFile(asFile(scene));
      await sandbox.reads(".scene-name .title", scene.title);
      await sandbox.rewind();
    }
    return sandbox;
  };
}

export function assertNear(actual, expected, tolerance) {
  const message = `${actual} is not ${expected} ± ${tolerance}`;
  assert.ok(Math.abs(actual - expected) <= tolerance, message);
}
