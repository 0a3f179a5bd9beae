// Runs the parts of the benchmark that are named, or all of them, and prints a table for each.
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { crowd, idle } from "./crowd.mjs";
import { drawing } from "./drawing.mjs";
import { film } from "./film.mjs";
import { heavy } from "./heavy.mjs";
import { loading, memory } from "./memory.mjs";
import { pile } from "./pile.mjs";

const PARTS = { pile, crowd, idle, drawing, film, loading, memory, heavy };

function usage(cause) {
  const parts = Object.keys(PARTS).join("|");
  console.error(`error: ${cause}\nusage: ci/bench [--rounds N] [--ragdolls N]... [${parts}]...`);
  process.exit(2);
}

function count(text, flag, most) {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  return usage(`${flag} takes a whole number from 1 to ${most}, not "${text}"`);
}

function readArguments() {
  const options = {
    rounds: { type: "string", default: "5" },
    ragdolls: { type: "string", multiple: true, default: ["100", "400", "1000"] },
  };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return usage(error.message);
  }
}

const { values, positionals } = readArguments();
const stray = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (stray !== undefined) usage(`no part "${stray}"`);
const settings = {
  rounds: count(values.rounds, "--rounds", 99),
  ragdolls: values.ragdolls.map((text) => count(text, "--ragdolls", 2000)),
};

const machine = `${cpus()[0]?.model}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`;
console.log(`Node.js ${process.version}; ${machine}; medians of ${settings.rounds} rounds`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  await PARTS[name](settings);
}
