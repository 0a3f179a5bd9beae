// Opening, playing and saving scenes in the sandbox.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { asFile, PHONE, useSandbox, YARD } from "./sandbox.mjs";

const openSandbox = useSandbox();
const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const readJson = (file) => JSON.parse(readFileSync(pathOf(file), "utf8"));

const examplesOf = (box) =>
  box.page.evaluate(async () => (await fetch("scenes/index.json")).json());

function runNatively(scene, ticks) {
  const options = ["run", pathOf(scene), "--ticks", String(ticks)];
  const output = execFileSync(pathOf("build/native/stickstage"), options, { encoding: "utf8" });
  return output.trim().split("\n").map(JSON.parse);
}

test("the page opens on a scene that plays as it does natively, with a hint", async (t) => {
  const box = await openSandbox(t, undefined, { reducedMotion: "no-preference" });
  await box.page.waitForFunction(() => window.stage.tick > 10);
  await box.isTitled(readJson("assets/scenes/the-cake.json").title);
  await box.button("Pause").click();
  await box.hashAt(10);
  await box.page.locator("stage-hint p").waitFor();
  assert.match(await box.page.locator("stage-hint").innerText(), /click/i);
  await box.step(300);
  await box.reads("stage-hint p");
  const [{ file }] = await examplesOf(box);
  const { tick, hash } = await box.state();
  assert.equal(hash, runNatively(`assets/scenes/${file}`, tick).pop().hash);
});

test("every example has a picture, opens, reads well and plays as its file does", async (t) => {
  const box = await openSandbox(t, YARD);
  const examples = await examplesOf(box);
  assert.ok(examples.length >= 12);
  await box.button("Scenes").click();
  await box.page
    .locator(".gallery .drawn")
    .nth(examples.length - 1)
    .waitFor();
  const shades = await box.page.locator(".gallery canvas").evaluateAll((all) =>
    all.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    }),
  );
  assert.ok(Math.min(...shades) > 50, `${shades}`);
  await box.button("Close").click();

  for (const { file, title } of examples) {
    await box.openExample(title);
    for (const tab of ["Rules", "Properties"]) {
      await box.tab(tab);
      assert.doesNotMatch(
        await box.page.locator("main").innerText(),
        /undefined|\[object|NaN/,
        file,
      );
    }
    assert.equal(await box.hashAt(120), runNatively(`assets/scenes/${file}`, 120).pop().hash, file);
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
  await box.isTitled("Yard");
});

test("a saved file is tidy, and one edit changes one line of it", async (t) => {
  const shuffled = Object.fromEntries(Object.entries(YARD).reverse());
  const box = await openSandbox(t, { ...shuffled, "x-mine": [1] });
  const before = await box.savedText();
  assert.deepEqual(JSON.parse(before), { ...YARD, "x-mine": [1] });
  await box.page.locator("summary", { hasText: "Falling" }).click();
  await box.page.getByLabel("Rest timeout").fill("5");
  const [old, now] = [before, await box.savedText()].map((text) => text.split("\n"));
  assert.deepEqual(
    now.filter((line, i) => line !== old[i]),
    ['    { "id": "ann", "position": [0, 0], "rest_timeout": 5 },'],
  );

  await box.drop("yard.json", JSON.stringify({ ...YARD, "x-mine": [1] }));
  await box.page.locator("[aria-label=Undo][aria-disabled=true]").waitFor();
  assert.equal(await box.savedText(), before);
});

test("markup in a scene stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const title = `"></iframe></script>${markup}`;
  const box = await openSandbox(t, {
    title,
    stickmen: [{ id: markup, position: [0, 0], actions: [{ type: "say", text: markup }] }],
    rules: [{ id: markup, when: { type: "start" }, then: [{ actor: markup, type: "ragdoll" }] }],
  });
  await box.stepUntil("ragdolled");
  await box.logs(`${markup} goes limp`);
  await box.reads(".selection text", markup);
  await box.tab("Rules");
  await box.reads(".rule .words", `When the scene starts → ${markup} ragdolls`);
  await box.button("Edit").click();
  assert.equal(await box.field("Who").inputValue(), markup);
  await box.page.getByLabel("Scene title").fill(`${title}!`);
  await box.button("Scenes").click();
  await box.button(`${title}!`).click();
  assert.equal(await box.page.locator("img[onerror]").count(), 0);

  await box.button("Share").click();
  for (const kind of ["Iframe", "Element"]) {
    await box.button(kind).click();
    const tags = await box.page.getByLabel("Embed snippet").evaluate(({ value }) => {
      const { body } = new DOMParser().parseFromString(`<body>${value}`, "text/html");
      return [...body.querySelectorAll("*")].map(({ localName }) => localName);
    });
    assert.deepEqual(
      tags,
      kind === "Iframe" ? ["iframe"] : ["script", "stick-stage", "script", "p"],
    );
  }
});

test("a scene in any spelling that the engine reads can be edited", async (t) => {
  const text = `{"Title": "Sloppy", "STICKMEN": [{"ID": "Ann", " Position ": {"x": "1", "y": 0}, "mass": null}],
    "Rules": [{"When": {"Type": "START"}, "Then": [{"Actor": "ANN", "TYPE": "Ragdoll"}]}]}`;
  const box = await openSandbox(t, YARD);
  await box.chooseFile({ ...asFile(""), buffer: Buffer.from(`\ufeff${text}`, "utf16le") });
  await box.isTitled("Sloppy");
  await box.button("Build").click();
  await box.drag([1, 1.2], [2, 1.2]);
  await box.field("Name", box.page).fill("cy");
  await box.tab("Rules");
  await box.reads(".rule .words", "When the scene starts → cy ragdolls");
  assert.deepEqual((await box.thing("cy")).position, [2, 0]);
});

for (const [device, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${device}, the gallery has every example once, under its heading`, async (t) => {
    const groups = readJson("assets/gallery.json");
    const files = Object.values(groups).flatMap((names) => names.map((name) => `${name}.json`));
    assert.deepEqual(files.toSorted(), readdirSync(pathOf("assets/scenes")).toSorted());

    const box = await openSandbox(t, YARD, settings);
    await box.button("Scenes").click();
    await box.reads("[aria-label=Examples] h3", ...Object.keys(groups));
    for (const [name, members] of Object.entries(groups)) {
      const cards = box.page.getByRole("list", { name, exact: true }).getByRole("button");
      const titles = members.map((member) => readJson(`assets/scenes/${member}.json`).title);
      assert.deepEqual(await cards.allInnerTexts(), titles);
    }
    const { x, y, width, height } = await box.button("Finders keepers").boundingBox();
    const view = box.page.viewportSize();
    assert.ok(x + width <= view.width && y + height <= view.height, "it needs no scrolling");
    await box.button("Playground").click();
    await box.isTitled("Playground");
  });
}

test("Finders keepers opens as story cards, and its rule still drops Bob", async (t) => {
  const box = await openSandbox(t, YARD);
  await box.openExample("Finders keepers");
  await box.tab("Story");
  await box.page.locator(".story .card", { hasText: "picks up sword" }).waitFor();
  assert.equal(await box.button("Add to these").count(), 0);
  assert.equal((await box.stepUntil("ragdolled")).source, "bob");
});

test("a pasted scene opens, out of a chat's answer too, and a bad one says why", async (t) => {
  const box = await openSandbox(t, YARD, { permissions: ["clipboard-read", "clipboard-write"] });
  const paste = async (text) => {
    await box.page.evaluate((given) => navigator.clipboard.writeText(given), text);
    await box.page.keyboard.press("Control+v");
  };
  const scene = { ...YARD, title: "Answer", script: ["ann: play wave"] };
  await paste(`Here it is:\n\n\`\`\`json\n${JSON.stringify(scene, null, 2)}\n\`\`\`\nEnjoy!`);
  await box.hasStored("Answer");
  await paste(JSON.stringify({ ...scene, title: "Wrong", script: ["ann: wlak_to 1"] }));
  await box.page.getByText(/pasted scene.*did you mean "walk_to"/).waitFor();
  assert.deepEqual(await box.saved(), scene);
});
