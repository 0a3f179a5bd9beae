// dist/llms.txt, the guide for language models.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createStage } from "../../dist/stickstage.js";

const guide = readFileSync("dist/llms.txt", "utf8");
const EXAMPLE = /```json\n([^]*?)```/g;
const examples = [...guide.matchAll(EXAMPLE)].map(([, text]) => JSON.parse(text));
const stage = await createStage({ record: false });

test("it is at most 15 KB", () => {
  const size = Buffer.byteLength(guide);
  assert.ok(size <= 15_000, `it is ${size} bytes`);
});

test("it names every action, and all that the library has to put on stage", () => {
  const { commands, kinds, backdrops, scenery_kinds, garments, sounds } = stage.describe();
  const actions = commands.filter(({ actor }) => actor === "stickman");
  const words = new Set(guide.match(/\w+/g));
  const names = [actions, kinds, backdrops, scenery_kinds, garments, sounds].flat();
  assert.deepEqual(
    names.filter(({ name }) => !words.has(name)),
    [],
  );
});

test("each film plays with no note, and ends soon after its script", () => {
  const films = examples.filter(({ script }) => script);
  assert.ok(films.length >= 3);
  for (const film of films) {
    stage.load(film);
    const { beats, notes } = stage.rehearse();
    assert.deepEqual(notes, [], film.title);
    const { time } = beats.find(({ text }) => text === "the script ends");
    assert.ok(film.duration - time < 3, `${film.title} ends at ${time} s`);
  }
});

test("the game can be won", () => {
  stage.load(examples.find(({ title }) => title === "Coin Dash"));
  assert.deepEqual(stage.rehearse().notes, []);
  void stage.runScript("key ArrowRight true\nwait 0.5\nkey Space true");
  stage.step(150);
  assert.equal(stage.state().captions.title, "You win!");
});

test("each line that it quotes can be read", () => {
  const quoted = [...guide.replace(EXAMPLE, "").matchAll(/`(\w+:? [^`]+)`/g)];
  const script = quoted.map(([, line]) => line).filter((line) => !line.startsWith("actor:"));
  assert.ok(script.length >= 8);
  const stickmen = ["ann", "bob"].map((id, x) => ({ id, position: [x, 0] }));
  assert.deepEqual(stage.check({ stickmen, script }), []);
});
