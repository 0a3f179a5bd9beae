// Opening, playing and saving scenes in the sandbox.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { asFile, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const TITLE = ".scene-name .title";
const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

function runNatively(scene, ticks) {
  const options = ["run", pathOf(scene), "--ticks", String(ticks)];
  const output = execFileSync(pathOf("build/native/stickstage"), options, { encoding: "utf8" });
  return output.trim().split("\n").map(JSON.parse);
}

test("the page plays finders keepers as the native program does, and plays on", async (t) => {
  const box = await openSandbox(t);
  await box.page.waitForFunction(() => window.stage.tick > 10);
  await box.page.evaluate(() => window.stage.step(window.stage.duration * 60));
  const stepped = (await box.state()).tick;
  await box.page.waitForFunction((tick) => window.stage.tick > tick + 5, stepped);
  await box.button("Pause").click();

  const { tick, hash } = await box.state();
  const native = runNatively("assets/scenes/finders-keepers.json", tick);
  assert.equal(hash, native.pop().hash);
  assert.deepEqual(await box.page.evaluate(() => window.heard), native);
  assert.ok(native.some(({ type }) => type === "prop_thrown"));

  await box.button("Step").click();
  assert.equal((await box.state()).tick, tick + 1);
});

test("every example opens from the picker", async (t) => {
  const box = await openSandbox(t, YARD);
  const examples = await box.page.evaluate(async () => (await fetch("scenes/index.json")).json());
  assert.ok(examples.length > 0);
  for (const { title } of examples) {
    await box.page.locator(".scene-name").click();
    await box.button(title).click();
    await box.reads(TITLE, title);
    assert.equal(await box.page.evaluate(() => window.stage.save().title), title);
    assert.doesNotMatch(await box.page.locator("rules-panel").innerText(), /undefined|\[object/);
  }
});

test("a bad file shows the engine's message, and the scene runs on", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.step(100);
  await box.button("Play").click();
  const rules = [{ when: { type: "start" }, then: [{ actor: "bobb", type: "ragdoll" }] }];
  await box.chooseFile(asFile({ ...YARD, title: "Duel", rules }, "duel.json"));
  const message = 'duel.json: rules[0].then[0].actor: no stickman "bobb"; did you mean "bob"?';
  await box.reads(".notice p", message);

  await box.chooseFile(asFile('{\n  "title": "Duel",\n}', "comma.json"));
  await box.page.getByText(/^comma\.json:\d+:\d+: .*comma/).waitFor();
  const { tick } = await box.state();
  assert.ok(tick >= 100);
  await box.page.waitForFunction((earlier) => window.stage.tick > earlier, tick);
  await box.reads(TITLE, "Yard");
});

test("a dropped file asks before it replaces edits, and Save keeps them", async (t) => {
  const rule = { id: "fall", when: { type: "start" }, then: [{ actor: "bob", type: "ragdoll" }] };
  const box = await openSandbox(t, { ...YARD, rules: [rule] });
  const drop = async () => {
    const dataTransfer = await box.page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['{"title": "Bare"}'], "bare.json"));
      return transfer;
    });
    await box.page.dispatchEvent("#stage", "drop", { dataTransfer });
  };
  await box.page.getByRole("switch").uncheck();
  await drop();
  await box.button("Keep editing").click();
  await box.reads(TITLE, "Yard");

  assert.deepEqual(await box.saved(), { ...YARD, rules: [{ ...rule, enabled: false }] });
  await drop();
  await box.reads(TITLE, "Bare");
  await box.reads("cast-panel .empty", "Nobody is on stage.");
});

test("markup in a scene stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const box = await openSandbox(t, {
    title: markup,
    stickmen: [{ id: markup, position: [0, 0] }],
    rules: [{ id: markup, when: { type: "start" }, then: [{ actor: markup, type: "ragdoll" }] }],
  });
  await box.stepUntil("ragdolled");
  await box.logs(`${markup} goes limp`);
  await box.reads(".selection text", markup);
  await box.reads(".rule .words", `When the scene starts → ${markup} ragdolls`);
  await box.button("Edit").click();
  assert.equal(await box.field("Who").inputValue(), markup);
  assert.equal(await box.page.locator("img").count(), 0);
});
