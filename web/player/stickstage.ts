// The package's main entry. It needs no DOM, so it runs in Node and in workers too.
import { Engine } from "./engine.js";
import { StageError } from "./error.js";
import { isRecord, jsonBytes, textBytes, wrongType } from "./input.js";
import { Stage } from "./stage.js";
import type { SceneSource } from "./types.js";
import { loadAnyWasm, loadWasm, type WasmSource } from "./wasm.js";

export { Stage, StageError };
export type { ScriptFault } from "./error.js";
export type * from "./types.js";
export type * from "./vocabulary.js";
export { fetchAsset } from "./assets.js";
export { SAMPLE_RATE } from "./sounds.js";
export { OVERLAYS } from "./view.js";
export type { Framing, Overlay, StageView, Viewport } from "./view.js";
export { useWasm, type WasmSource } from "./wasm.js";

export const TICKS_PER_SECOND = 60;

export interface StageOptions {
  /** Left out, the stage is empty. */
  scene?: SceneSource;
  /** False keeps no take. */
  record?: boolean;
  /** Left out, it is what `useWasm` was given, or else the file beside this module. */
  wasm?: WasmSource;
}

function checkOptions(options: unknown): void {
  if (!isRecord(options)) throw wrongType("", "options, such as { scene }", options);
  const stray = Object.keys(options).find((key) => !["scene", "record", "wasm"].includes(key));
  if (stray !== undefined) {
    throw new StageError("unknown_key", 'the options are "scene", "record" and "wasm"', {
      path: stray,
    });
  }
  const { record = true } = options;
  if (typeof record !== "boolean") throw wrongType("record", "true or false", record);
}

export async function createStage(options: StageOptions = {}): Promise<Stage> {
  checkOptions(options);
  // Read before the wait, in case the caller goes on to change its object.
  const scene = options.scene === undefined ? undefined : jsonBytes(options.scene, "a scene");
  const record = options.record ?? true;
  const stage = new Stage(new Engine(await loadWasm(options.wasm), record));
  if (scene) stage.load(scene);
  return stage;
}

/** A file's bytes as the text that a stage would read in them. */
export async function decodeText(bytes: ArrayBuffer | ArrayBufferView): Promise<string> {
  const copy = textBytes(bytes, "a file's bytes").slice();
  const engine = new Engine(await loadAnyWasm(), false);
  return engine.text(engine.send("decode_text", copy));
}
