// Clocks, rounds and the printing of results.

/** @typedef {{ rounds: number, ragdolls: number[] }} Settings */

/**
 * In milliseconds of CPU time, which other work on the machine disturbs less than the wall clock.
 * @param {() => void} work
 */
export function timed(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** @param {number[]} values */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Runs each trial in turn, round after round, and gives the median of every figure that it returns.
 * @param {number} rounds
 * @param {Record<string, () => Promise<Record<string, number>>>} trials
 * @returns {Promise<Record<string, Record<string, number>>>}
 */
export async function alternate(rounds, trials) {
  const runs = Object.entries(trials).map(([name, trial]) => ({ name, trial, results: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { trial, results } of runs) results.push(await trial());
  }
  const medians = (results) =>
    Object.fromEntries(
      Object.keys(results[0]).map((key) => [key, median(results.map((each) => each[key]))]),
    );
  return Object.fromEntries(runs.map(({ name, results }) => [name, medians(results)]));
}

/** @param {number} time */
export const ms = (time) => `${time.toPrecision(3)} ms`;
/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** @param {string} text */
export function heading(text) {
  console.log(`\n${text}`);
}

/** @param {...string} cells */
export function row(...cells) {
  const widths = [44, 24];
  console.log(`  ${cells.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("")}`.trimEnd());
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number | undefined} most Left out where there is no target.
 */
export function verdict(name, value, most, unit = "×") {
  const outcome = value <= most ? "met" : "MISSED";
  const target = most === undefined ? "" : `at most ${most}${unit}: ${outcome}`;
  row(name, `${Number(value.toPrecision(3))}${unit}`, target);
}
