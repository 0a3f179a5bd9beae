// Loads the WebAssembly module. It is compiled once, and each stage gets an instance of its own.
import instantiate from "stickstage-glue";
import { messageOf, StageError } from "./error.js";
import type { Images } from "./images.js";
import type { Rasteriser } from "./rasteriser.js";
import type { Canvas2d } from "./canvas2d.js";

/** An address in the instance's memory; 0 is NULL. */
export type Address = number;
/** A C bool: 0 is false. */
type Flag = number;
type Reader = (stage: Address) => number;
type Taker = (stage: Address, bytes: Address, size: number) => number;

/** See stickstage.h, and the headers in src/hosts/wasm. */
export interface Wasm {
  /** Replaced whenever memory grows, so never keep it across a call. */
  HEAPU8: Uint8Array;
  UTF8ToString(text: Address): string;
  gl?: WebGLRenderingContext;
  rasteriser?: Rasteriser;
  images: Images;
  canvas2d?: Canvas2d;

  _malloc(size: number): Address;
  _free(block: Address): void;
  _stickstage_destroy(stage: Address): void;
  _stickstage_load: Taker;
  _stickstage_command: Taker;
  _stickstage_run_script: Taker;
  _stickstage_add_rule: Taker;
  _stickstage_restore: Taker;
  _stickstage_preview_throw: Taker;
  _stickstage_preview_walk: Taker;
  _stickstage_resolve: Taker;
  _stickstage_tokenize: Taker;
  _stickstage_decode_text: Taker;
  _stickstage_check: Taker;
  _stickstage_rehearse: Reader;
  _stickstage_uses: Reader;
  _stickstage_save: Reader;
  _stickstage_duration: Reader;
  _stickstage_aspect: Reader;
  _stickstage_screen_time: Reader;
  _stickstage_screen_tick: Reader;
  _stickstage_step: Reader;
  _stickstage_tick: Reader;
  _stickstage_events: Reader;
  _stickstage_outcomes: Reader;
  _stickstage_state: Reader;
  _stickstage_rules: Reader;
  _stickstage_firings: Reader;
  _stickstage_describe: Reader;
  _stickstage_check_expectations: Reader;
  _stickstage_sounds: Reader;
  _stickstage_set_recording(stage: Address, asset: number, samples: Address, frames: number): Flag;
  _stickstage_mix(stage: Address, frames: Address): Address;
  _stickstage_seek(stage: Address, tick: number): Flag;
  _stickstage_snapshot(stage: Address, size: Address): Address;
  _stickstage_pick(stage: Address, x: number, y: number, radius: number): Address;

  _bridge_create(record: Flag): Address;
  _bridge_error_code: Reader;
  _bridge_error_path: Reader;
  _bridge_error_message: Reader;
  _bridge_error_line: Reader;
  _bridge_error_column: Reader;
  _bridge_error_cause: Reader;
  _bridge_error_subject: Reader;
  _bridge_error_script_line: Reader;
  _bridge_error_script_column: Reader;
  _bridge_asset_name(stage: Address, index: number): Address;
  _bridge_asset_src(stage: Address, index: number): Address;
  _bridge_asset_duration(stage: Address, index: number): number;
  _bridge_synthesise(name: Address): Address;
  _bridge_viewport(...numbers: number[]): Address;
  _bridge_framing(stage: Address, port: Address): Address;

  _stickstage_draw(stage: Address, port: Address): Address;
  _canvas2d_play(list: Address, scale: number): void;
  _screen_open(): Address;
  _screen_close(screen: Address): void;
  _screen_draw(screen: Address, list: Address, width: number, height: number, scale: number): Flag;
  _SDL_GetError(): Address;
}

interface NodeProcess {
  getBuiltinModule?(name: "fs/promises"): { readFile(url: URL): Promise<BufferSource> };
}

async function download(url: URL): Promise<BufferSource> {
  // Node's fetch reads no files. Unlike an import, this leaves bundlers nothing to resolve.
  const files = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.(
    "fs/promises",
  );
  if (files && url.protocol === "file:") return files.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const bytes = await response.arrayBuffer();
  // Some hosts answer every unknown address with their front page.
  if (new Uint8Array(bytes)[0] !== 0) throw new Error("the server sent something else");
  return bytes;
}

/** The address of stickstage.wasm, or its bytes. */
export type WasmSource = string | URL | BufferSource;

let usualSource: WasmSource | undefined;
let lastModule: WebAssembly.Module | undefined;
const compiledByAddress = new Map<string, Promise<WebAssembly.Module>>();
const compiledByBytes = new WeakMap<BufferSource, Promise<WebAssembly.Module>>();

/** Says where later stages get stickstage.wasm, in place of from beside this module. */
export function useWasm(source: WasmSource): void {
  usualSource = source;
}

function compileOnce<Key>(
  cache: Pick<Map<Key, Promise<WebAssembly.Module>>, "get" | "delete"> & {
    set(key: Key, module: Promise<WebAssembly.Module>): unknown;
  },
  key: Key,
  read: () => Promise<BufferSource>,
): Promise<WebAssembly.Module> {
  // From bytes rather than from the response, so that the server's MIME type does not matter.
  const module = cache.get(key) ?? read().then((bytes) => WebAssembly.compile(bytes));
  cache.set(key, module);
  module.catch(() => cache.delete(key));
  return module;
}

function start(module: WebAssembly.Module): Promise<Wasm> {
  lastModule = module;
  return new Promise((resolve, reject) => {
    instantiate({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => receive(instance, module))
          .catch(reject);
        return {};
      },
    }).then((wasm) => resolve(wasm as Wasm), reject);
  });
}

function besideModule(): string {
  // Bundlers look for this very expression, and copy the file.
  const { href } = new URL("./stickstage.wasm", import.meta.url);
  // Before version 8, Vite's dev server moves the module and leaves the file behind.
  return href.replace("/node_modules/.vite/deps/", "/node_modules/stickstage/dist/");
}

export async function loadWasm(given = usualSource): Promise<Wasm> {
  const source = given ?? besideModule();
  const isAddress = typeof source === "string" || source instanceof URL;
  try {
    if (!isAddress) {
      return await start(await compileOnce(compiledByBytes, source, () => Promise.resolve(source)));
    }
    const url = new URL(source, globalThis.document?.baseURI ?? globalThis.location?.href);
    return await start(await compileOnce(compiledByAddress, url.href, () => download(url)));
  } catch (error) {
    const what = isAddress ? String(source) : "the WebAssembly";
    throw new StageError("no_engine", `cannot load ${what}: ${messageOf(error)}`);
  }
}

/** For a call that takes no `wasm`, in a program that may have given one only to its stages. */
export const loadAnyWasm = (): Promise<Wasm> => (lastModule ? start(lastModule) : loadWasm());
