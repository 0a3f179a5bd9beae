// The story's cards are the script: they read from it and write to it with nothing lost.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Dice } from "../abuse/dice.mjs";
import { importEditor } from "./editor.mjs";
import { stageFor } from "./support.mjs";

const { Catalogue, lineOf, putIn, readScript, startOf, takeOut, writeScript } = await importEditor(
  "story/cards",
  "story/lines",
  "model/catalogue",
);
const catalogueFor = async (t) => new Catalogue(await stageFor(t), () => ({}));
const written = (script) => writeScript(script).lines.join("\n");

const BY_HAND = `# A header

  bob: walk_to  -3 gait=run &   # hurry
ann: say 'Watch # this' &
join # both
ball: set color #d33
ann: throw_prop (6, 1.5) &
# above the cue
wait_for {"type": "prop_landed",
  "source": "ball"} timeout=5
ann: sya oops &
signal done &
# the end
`;

test("a script comes back letter for letter, and its cards say when they start", async (t) => {
  const catalogue = await catalogueFor(t);
  const script = readScript(catalogue, BY_HAND);
  assert.equal(written(script), BY_HAND);
  assert.deepEqual(script.cards.map(startOf), ["after", "with", "after", "after", "when", "after"]);
  assert.deepEqual(script.cards[2].main.order, {
    type: "set",
    target_id: "ball",
    property: "color",
    value: "#d33",
  });
  assert.deepEqual(script.cards[4].cue.lines, [8, 9]);
});

test("the examples' scripts mean the same when every line is written anew", async (t) => {
  const catalogue = await catalogueFor(t);
  const [old, anew] = [await stageFor(t), await stageFor(t)];
  let count = 0;
  for (const file of readdirSync("assets/scenes")) {
    const scene = JSON.parse(readFileSync(`assets/scenes/${file}`, "utf8"));
    if (!scene.script) continue;
    const script = readScript(catalogue, [scene.script].flat().join("\n"));
    for (const { main } of script.cards) main.text = lineOf(catalogue, main.order);
    old.load(scene);
    anew.load({ ...scene, script: written(script) });
    const [before, after] = [old, anew].map((stage) => (stage.step(420), stage.state().stickmen));
    assert.deepEqual(after, before, file);
    count++;
  }
  assert.ok(count >= 5);
});

test("a command is written as a person would, and any text or name survives", async (t) => {
  const catalogue = await catalogueFor(t);
  for (const [order, line] of [
    [{ actor: "ann", type: "walk_to", target_position: 3, gait: "run" }, "ann: walk_to 3 gait=run"],
    [{ actor: "old man", type: "walk_to", target_id: "3" }, '"old man": walk_to "3"'],
    [{ type: "shot", target_id: ["ann", "bob"] }, 'shot ["ann", "bob"]'],
    [{ type: "set", target_id: "ball", property: "mass", value: 2 }, "ball: set mass 2"],
  ]) {
    assert.equal(lineOf(catalogue, order), line);
  }
  for (const text of [
    '“Hi” # & "you"',
    "null",
    "12",
    "a\nb",
    "a\u2028b",
    "\\",
    "’",
    "$(1 + 1)",
    "😀.",
  ]) {
    for (const order of [
      { actor: text, type: "say", text },
      { type: "signal", name: text, note: text },
    ]) {
      const { cards } = readScript(catalogue, lineOf(catalogue, order));
      assert.deepEqual(
        cards.map(({ main }) => main.order),
        [order],
      );
    }
  }
});

test("whatever is moved, removed or regrouped, a card starts when all before its group have ended", async (t) => {
  const catalogue = await catalogueFor(t);
  const stage = await stageFor(t);
  for (let seed = 1; seed <= 40; seed++) {
    const dice = new Dice(seed);
    const any = (count) => dice.pick([...Array(count).keys()]);
    let text = Array.from(
      { length: 7 },
      (_, id) => `wait ${(1 + any(5)) / 10} id=${id} # c${id}`,
    ).join("\n");
    for (let edit = 0; edit < 8; edit++) {
      const script = readScript(catalogue, text);
      const { cards } = script;
      const index = 1 + any(cards.length - 1);
      if (edit % 2) Object.assign(cards[index], { overlaps: true, joins: false });
      else {
        const taken = takeOut(script, [...new Set([index, any(cards.length)])]);
        putIn(script, any(cards.length + 1), edit === 4 ? taken.slice(1) : taken);
      }
      text = written(script);
    }
    const ends = new Map();
    const stop = stage.on("action_finished", ({ id, tick }) => ends.set(id, tick));
    stage.load({ script: text });
    stage.step(300);
    stop();
    let [groupStart, lastEnd] = [0, 0];
    for (const card of readScript(catalogue, text).cards) {
      const { id, duration } = card.main.order;
      if (startOf(card) === "after") groupStart = lastEnd;
      assert.ok(Math.abs(ends.get(id) - duration * 60 - groupStart) <= 1, text);
      assert.equal(card.main.comment, ` # c${id}`);
      lastEnd = Math.max(lastEnd, ends.get(id));
    }
  }
});
