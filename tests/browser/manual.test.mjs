// Runs every snippet in the README and docs/, and follows every link between them.
// docs/building.md says how to label a snippet.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { Desk } from "./manual/desk.mjs";
import { anchorsOf, linksOf, PAGES, snippetsOf } from "./manual/markdown.mjs";
import { runSnippet } from "./manual/snippets.mjs";
import { launchBrowser } from "./support.mjs";

let browser;
const sharedBrowser = () => (browser ??= launchBrowser());
after(async () => (await browser)?.close());

function deskFor(t) {
  const desk = new Desk(sharedBrowser);
  t.after(() => desk.clear());
  return desk;
}

for (const page of PAGES) {
  test(page, async (t) => {
    const desk = deskFor(t);
    let section;
    for (const snippet of snippetsOf(page)) {
      // A reader may start at any section.
      if (snippet.section !== section) desk.forgetScene();
      section = snippet.section;
      const name = `${page}:${snippet.line} ${snippet.label}`;
      await t.test(name, { timeout: 120_000 }, () => runSnippet(snippet, desk));
    }
  });
}

test("every link leads somewhere", () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter((link) => {
        const [path, anchor] = link.split("#");
        const file = path ? join(dirname(page), path) : page;
        return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
      })
      .map((link) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test("the README lists every page", () => {
  const links = linksOf("README.md");
  const unlisted = PAGES.filter((page) => page !== "README.md" && !links.includes(page));
  assert.deepEqual(unlisted, []);
});

test("a snippet that is wrong is caught", async (t) => {
  const desk = deskFor(t);
  for (const [label, text, complaint] of [
    ["", "ann: walk_to 3", /no way to run/],
    ["json", '{"stickman": []}', /stickmen/],
    ["json", '{"expect": [{"never": {"type": "start"}}]}', /never/],
    ["stickstage", "ann: drop_prop", /not_holding/],
    ["sh", "stickstage check missing.json", /missing\.json/],
    ["sh", "ci/bild", /ci\/bild/],
    ["console", "$ echo one\ntwo", /one/],
    ["js", "console.log(1 + 1); // 3", /printed/],
    ["python from=docs/rpc_client.py", "import requests", /is not in/],
    ["stickstage from=assets/scenes/rooftop-fight.json", "ann: walk_to 99", /is not in/],
    ["html", '<stick-stage src="scene.json"></stick-stage>', /element\.js/],
  ]) {
    await assert.rejects(runSnippet({ label, text }, desk), complaint);
  }
});
