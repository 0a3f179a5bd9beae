// The worst tick and the worst frame of scenes that ask too much, against a tick of the pile of 400.
import { blindCanvas } from "./canvas.mjs";
import { HEAVY_SCENES } from "./heavy-scenes.mjs";
import { heading, megabytes, ms, row, timed } from "./measure.mjs";
import { openStage, tickTime } from "./ours.mjs";
import { PILE_TICKS, pileScene } from "./scenes.mjs";

const TICKS = 120;
const TICKS_A_FRAME = 10;
const MOST_PILES = 10;
const PORT = { width: 1280, height: 720, pixelRatio: 1, between: 1 };

async function play(scene) {
  const { stage, memoryBytes } = await openStage({ scene });
  const view = stage.createView(blindCanvas());
  const [ticks, frames] = [[], []];
  let warnings = 0;
  stage.on("warning", () => warnings++);
  for (let tick = 0; tick < TICKS; tick++) {
    ticks.push(timed(() => stage.step()));
    if (tick % TICKS_A_FRAME === 0) frames.push(timed(() => view.draw(PORT)));
  }
  const bytes = memoryBytes();
  stage.destroy();
  return { ticks, frames, warnings, bytes };
}

// Each run does the same work, so what differs between them is the machine's doing.
const worstOf = (runs) =>
  Math.max(...runs[0].map((_, i) => Math.min(...runs.map((run) => run[i]))));

/** @param {import("./measure.mjs").Settings} settings */
export async function heavy({ rounds }) {
  heading(
    `Heavy scenes: the worst of ${TICKS} ticks and of their frames, in ticks of the pile of 400`,
  );
  // A machine's speed drifts, so the pile is timed again between scenes.
  const timePile = async () => (await tickTime(pileScene(400), PILE_TICKS)).tick;
  const piles = [await timePile()];
  for (const [name, make] of Object.entries(HEAVY_SCENES)) {
    const runs = [];
    for (let round = 0; round < Math.min(rounds, 2); round++) runs.push(await play(make()));
    piles.push(await timePile());
    const pile = Math.min(...piles.slice(-2));
    const [tick, frame] = ["ticks", "frames"].map(
      (key) => worstOf(runs.map((run) => run[key])) / pile,
    );
    const outcome = Math.max(tick, frame) <= MOST_PILES ? "met" : "MISSED";
    const notes = `${megabytes(runs[0].bytes)}, ${runs[0].warnings} warnings; at most ${MOST_PILES}×: ${outcome}`;
    row(name.padEnd(52), `${tick.toFixed(1)}× and ${frame.toFixed(1)}×`, notes);
  }
  row("A tick of the pile", `${ms(Math.min(...piles))} to ${ms(Math.max(...piles))}`);
}
