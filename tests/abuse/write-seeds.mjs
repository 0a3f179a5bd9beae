// Writes what the fuzzers start from: a dictionary of the catalogue's words, and sound inputs.
// Usage: write-seeds.mjs FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { createStage } from "stickstage";
import { Dice } from "./dice.mjs";
import { EXAMPLES, readScene } from "./examples.mjs";
import { Inventor, scriptLine } from "./inventor.mjs";

const SEEDS = 150;
const SYNTAX = ["$source", "$target", "$spawned", "$n", "{n}", "kind:", "tag:", "x-", "note"];
const REQUESTS = [
  ...["state", "status 1", "subscribe", "subscribe hit said", "unsubscribe", "step", "step 20"],
  ...["load", 'load {"seed": 2}', "snapshot", "snapshot a", "restore", "restore a", "auth secret"],
  ...[
    "quit",
    '{"id": "s", "type": "step", "ticks": 5}',
    '{"type": "subscribe", "events": ["hit"]}',
  ],
];

const folder = process.argv[2];
const stage = await createStage();
const catalogue = stage.describe();
const yard = readScene("tests/abuse/yard.json");

function write(reader, name, text) {
  mkdirSync(`${folder}/${reader}`, { recursive: true });
  writeFileSync(`${folder}/${reader}/seed-${name}`, text);
}

function loads(scene) {
  try {
    stage.load(JSON.stringify(scene));
    return true;
  } catch {
    return false;
  }
}

const words = new Set([...SYNTAX, "null", "true", "\\\\u0000", "\\\\ud83c", "\\xef\\xbb\\xbf"]);
JSON.stringify(catalogue, (key, value) => {
  if (key === "name" || key === "choices") for (const word of [value].flat()) words.add(word);
  return value;
});
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/dictionary`, [...words].map((word) => `"${word}"\n`).join(""));

EXAMPLES.forEach((path, i) => write("scene", `example-${i}`, JSON.stringify(readScene(path))));
for (let seed = 0; seed < SEEDS; seed++) {
  const dice = new Dice(seed);
  const inventor = new Inventor(catalogue, dice, dice.pick([0, 0.2]));
  if (seed % 3 === 0) write("scene", seed, JSON.stringify(inventor.scene({}, loads)));

  const { name } = catalogue.commands[seed % catalogue.commands.length];
  const commands = [name, undefined, undefined].map((type) => {
    inventor.meet(yard);
    return inventor.command(type);
  });
  const script = commands.map(scriptLine).filter((line) => loads({ ...yard, script: line }));
  write("script", seed, [dice.pick(["ann: pick_up_prop ball", "# (1, 2)"]), ...script].join("\n"));
  const lines = [...script.map((line, i) => `${i} ${line}`), JSON.stringify(commands[0])];
  write("rpc", seed, lines.map((line) => `${line}\n${dice.pick(REQUESTS)}\n`).join(""));
}
