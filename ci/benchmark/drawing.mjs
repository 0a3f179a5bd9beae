// What a frame of a hundred figures costs before it reaches the graphics card.
import { createStage } from "../../dist/stickstage.js";
import { blindCanvas } from "./canvas.mjs";
import { alternate, heading, ms, row, timed, verdict } from "./measure.mjs";
import { PILE_TICKS, pileScene } from "./scenes.mjs";

// The scene's own camera keeps every figure in the picture.
const PORT = { width: 1920, height: 1080, pixelRatio: 2, between: 0.5 };

async function drawPile() {
  const stage = await createStage({ scene: pileScene(100) });
  const canvas = blindCanvas();
  const view = stage.createView(canvas);
  const totals = { tick: 0, frame: 0, calls: 0 };
  for (let tick = 0; tick < PILE_TICKS; tick++) {
    canvas.drawCalls = 0;
    totals.tick += timed(() => stage.step()) / PILE_TICKS;
    totals.frame += timed(() => view.draw(PORT)) / PILE_TICKS;
    totals.calls = Math.max(totals.calls, canvas.drawCalls);
  }
  stage.destroy();
  return totals;
}

/** @param {import("./measure.mjs").Settings} settings */
export async function drawing({ rounds }) {
  heading("Drawing the pile of 100");
  await drawPile();
  const { pile } = await alternate(rounds, { pile: () => drawPile() });
  row("The tick", ms(pile.tick));
  row("The draw list, and its triangles", ms(pile.frame));
  verdict("Drawing against the tick", pile.frame / pile.tick, 1);
  verdict("Draw calls, in the worst frame", pile.calls, 8, "");
}
