// Runs rounds of the monkey test, and keeps the scene of each that fails.
// Usage: run-monkey.mjs AUDIT TICKS FIRST_SEED
import { mkdirSync, writeFileSync } from "node:fs";
import { Round, TICKS_A_ROUND } from "./monkey.mjs";

const FOLDER = "build/monkey";
const [audit, ...numbers] = process.argv.slice(2);
const [ticks, firstSeed] = numbers.map(Number);
const rounds = Math.ceil(ticks / TICKS_A_ROUND);
const tally = {};
let failures = 0;

for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
  const round = new Round(seed, tally);
  try {
    await round.run(audit);
  } catch (error) {
    failures++;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(`${FOLDER}/${seed}.json`, JSON.stringify(round.scene));
    const cause = error.code === "ERR_ASSERTION" ? error.message : error.stack;
    console.log(`not ok - seed ${seed}, kept as ${FOLDER}/${seed}.json: ${cause}`);
  }
  const done = seed - firstSeed + 1;
  if (done % 100 === 0) console.log(`# ${done} of ${rounds} rounds`);
}

for (const [type, counts] of Object.entries(tally).sort()) {
  const results = Object.entries(counts).sort(([, a], [, b]) => b - a);
  console.log(`${type}: ${results.map(([result, count]) => `${count} ${result}`).join(", ")}`);
}
console.log(`${rounds * TICKS_A_ROUND} ticks in ${rounds} rounds, of which ${failures} failed`);
process.exitCode = failures > 0 || !(rounds > 0) ? 1 : 0;
