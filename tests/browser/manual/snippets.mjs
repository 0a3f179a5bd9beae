// How each kind of snippet is run.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { createStage } from "stickstage";

const MINUTE = 3600;
const SERVES = /^\S*stickstage (serve|play) /;
// These install or build, which is what has brought the tests here.
const BUILDS = /^(ci\/|np[mx] |cmake |ctest |git clone )/;

function assertReads(found, shown) {
  const parts = shown.split("…").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  assert.match(found.trim(), new RegExp(`^${parts.join("[^]*")}$`));
}

function assertPrinted(code, lines) {
  for (const [, promised] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
    assert.ok(lines.includes(promised), `it printed ${JSON.stringify(lines)}, not ${promised}`);
  }
}

/** A blow that is blocked or dodged is part of a fight. */
function isFault({ status, action, reason }) {
  return status === "failed" && !(action === "attack" && ["blocked", "missed"].includes(reason));
}

/** Plays `scene` for ten seconds, and on until whatever `direct` gives it has ended. */
async function rehearse(scene, direct = () => {}) {
  const stage = await createStage({ scene });
  try {
    const faults = [];
    stage.on("warning", (event) => faults.push(event));
    stage.on("action_finished", (event) => isFault(event) && faults.push(event));
    const outcome = direct(stage);
    stage.step(outcome ? MINUTE : 600);
    const unmet = stage.checkExpectations().filter(({ ok }) => !ok);
    if (outcome) assert.deepEqual((await outcome).reason ?? "succeeded", "succeeded");
    assert.deepEqual(faults, []);
    if (!outcome) assert.deepEqual(unmet, []);
  } finally {
    stage.destroy();
  }
}

function assertExists(command) {
  const [program, verb, script] = command.split(/\s+/);
  if (program.startsWith("ci/")) assert.ok(existsSync(program), `there is no ${program}`);
  if (program === "npm" && verb === "run") {
    assert.ok(JSON.parse(readFileSync("package.json")).scripts[script], `no script ${script}`);
  }
  const presets = JSON.parse(readFileSync("CMakePresets.json")).configurePresets;
  for (const [, wanted] of command.matchAll(/--preset (\w+)/g)) {
    assert.ok(
      presets.some(({ name }) => name === wanted),
      `there is no preset ${wanted}`,
    );
  }
}

async function runScene({ text, file }, desk) {
  await rehearse(text);
  Object.assign(desk, { scene: JSON.parse(text), sceneFile: file });
}

async function addToScene({ text }, desk) {
  for (const [key, value] of Object.entries(JSON.parse(text))) {
    desk.scene[key] = Array.isArray(value) ? [...(desk.scene[key] ?? []), ...value] : value;
  }
  if (desk.sceneFile) desk.save(desk.sceneFile, JSON.stringify(desk.scene, null, 2));
  await rehearse(desk.scene);
}

async function runShell({ text }, desk) {
  const rest = [];
  const servers = [];
  for (const line of text.replaceAll("\\\n", "").split("\n")) {
    if (BUILDS.test(line)) assertExists(line);
    else (SERVES.test(line) ? servers : rest).push(line);
  }
  const { status, output } = desk.shell(rest.join("\n"));
  assert.equal(status, 0, output);
  for (const line of servers) assertReads(await desk.serve(line), "listening on …");
}

async function runConsole({ text }, desk) {
  for (const exchange of text.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = exchange.trim().split("\n");
    if (BUILDS.test(command)) assertExists(command);
    else if (SERVES.test(command)) assertReads(await desk.serve(command), shown.join("\n"));
    else assertReads(desk.shell(command).output, shown.join("\n"));
  }
}

async function runRpc({ text }, desk) {
  desk.save("served.json", JSON.stringify(desk.scene));
  const address = await desk.serve("stickstage serve served.json --lockstep");
  const socket = connect(Number(address.split(":").at(-1)), "127.0.0.1");
  const replies = createInterface({ input: socket })[Symbol.asyncIterator]();
  try {
    for (const line of text.split("\n")) {
      if (line.startsWith("> ")) socket.write(`${line.slice(2)}\n`);
      else assertReads((await replies.next()).value, line);
    }
  } finally {
    socket.destroy();
  }
}

function runModule({ text }, desk) {
  desk.save("snippet.mjs", text);
  const { status, output } = desk.shell("node snippet.mjs");
  assert.equal(status, 0, output);
  assertPrinted(text, output.split("\n"));
}

async function assertSound(page) {
  for (const frame of page.frames()) {
    await frame.evaluate(async () => {
      for (const element of document.querySelectorAll("stick-stage")) {
        if (!customElements.get("stick-stage")) throw new Error("element.js was not loaded");
        element.scrollIntoView();
        await element.ready;
      }
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
  }
  assert.deepEqual(page.faults, []);
}

async function runInPage({ text }, { page }) {
  assert.ok(page, "an html snippet must come first");
  const content = `${text}\nwindow.snippetHasRun = true;`;
  await page.evaluate(() => (window.snippetHasRun = false));
  await page.addScriptTag({ type: "module", content });
  while (!page.faults.length && !(await page.evaluate(() => window.snippetHasRun))) {
    await page.waitForTimeout(20);
  }
  await assertSound(page);
  assertPrinted(text, page.printed);
}

async function applyStyle({ text }, { page }) {
  assert.ok(page, "an html snippet must come first");
  const style = await page.addStyleTag({ content: text });
  // The browser drops a declaration that it does not understand.
  const kept = await style.evaluate(({ sheet }) =>
    [...sheet.cssRules].map((r) => r.cssText).join(),
  );
  assert.equal(kept.split(";").length, text.split(";").length, kept);
}

const RUNNERS = {
  json: runScene,
  "json add": addToScene,
  "json rule": ({ text }, desk) =>
    rehearse(desk.scene, (stage) => stage.command({ type: "add_rule", rule: JSON.parse(text) })),
  "json command": ({ text }, desk) =>
    rehearse(desk.scene, (stage) => stage.command(JSON.parse(text))),
  stickstage: ({ text }, desk) => rehearse(desk.scene, (stage) => stage.runScript(text)),
  "stickstage refused": ({ text }, desk) =>
    assert.rejects(
      rehearse(desk.scene, (stage) => stage.runScript(text)),
      { name: "StageError" },
    ),
  sh: runShell,
  console: runConsole,
  rpc: runRpc,
  js: runModule,
  html: async ({ text }, desk) => assertSound(await desk.open(text)),
  "js page": runInPage,
  css: applyStyle,
  text: () => {},
};

export async function runSnippet({ label, text }, desk) {
  const words = label.split(" ");
  const { file, from } = Object.fromEntries(words.map((word) => word.split("=")));
  const kind = words.filter((word) => !word.includes("=")).join(" ");
  if (file) desk.save(file, `${text}\n`);
  if (from) {
    const unindented = (code) => code.replace(/^ +/gm, "");
    const whole = readFileSync(from, "utf8");
    const source = unindented(kind === "stickstage" ? JSON.parse(whole).script.join("\n") : whole);
    assert.ok(source.includes(unindented(text)), `this text is not in ${from}`);
  } else {
    assert.ok(Object.hasOwn(RUNNERS, kind), `there is no way to run a snippet labelled "${label}"`);
    await RUNNERS[kind]({ text, file }, desk);
  }
}
