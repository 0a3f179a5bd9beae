// Stickstage, through its public API.
import { execFileSync } from "node:child_process";
import { createStage } from "../../dist/stickstage.js";
import { timed } from "./measure.mjs";

/**
 * The player keeps its instance to itself, so this watches it being made.
 * @param {object} [options] For `createStage`.
 */
export async function openStage(options) {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
  try {
    return { stage: await createStage(options), memoryBytes: () => memory.buffer.byteLength };
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}

/**
 * The mean of `ticks` ticks, with the take and checkpoints on, after `settling` that do not count.
 * @param {object} scene
 * @param {number} ticks
 * @param {(state: object) => void} [check] Given the last state; throws if that is the wrong work.
 */
export async function tickTime(scene, ticks, settling = 0, check = undefined) {
  const stage = await createStage({ scene });
  stage.step(settling);
  const tick = timed(() => stage.step(ticks)) / ticks;
  check?.(stage.state());
  stage.destroy();
  return { tick };
}

/**
 * The API shows a ragdoll as it is drawn, with no gaps. The native build computes the same bits,
 * as its hash confirms, and can look at the joints themselves.
 * @param {object} scene
 * @param {number} ticks
 * @returns {{ gap: number, hash: string }}
 */
export function widestGap(scene, ticks) {
  const input = JSON.stringify(scene);
  return JSON.parse(execFileSync("build/native/joint_gap", [String(ticks)], { input }));
}
