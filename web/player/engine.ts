// One C stage: moves bytes and text across, and turns its refusals into StageErrors.
import type { Asset } from "./assets.js";
import { StageError } from "./error.js";
import { Images } from "./images.js";
import type { Address, Wasm } from "./wasm.js";

type Taker =
  | "load"
  | "check"
  | "command"
  | "run_script"
  | "add_rule"
  | "restore"
  | "preview_throw"
  | "preview_walk"
  | "resolve"
  | "tokenize"
  | "decode_text";
type Reader = "save" | "state" | "rules" | "firings" | "describe" | "uses" | "sounds" | "rehearse";
type LineReader = "events" | "outcomes" | "check_expectations";

// Browsers round their clocks, so only an average over many ticks says anything.
const TIMED_TICKS = 30;

function outOfMemory(): StageError {
  return new StageError("out_of_memory", "there is not enough memory");
}

export class Engine {
  readonly wasm: Wasm;
  readonly stage: Address;
  /** What a step has lately taken. */
  tickMs = 0;

  constructor(wasm: Wasm, record: boolean) {
    this.wasm = wasm;
    wasm.images = new Images();
    this.stage = wasm._bridge_create(Number(record));
    if (!this.stage) throw outOfMemory();
  }

  /** Passes a C result on, unless it is the 0 that means a refusal. */
  check(result: number): number {
    if (result) return result;
    const { wasm, stage } = this;
    const script = {
      line: wasm._bridge_error_script_line(stage),
      column: wasm._bridge_error_script_column(stage),
      detail: this.text(wasm._bridge_error_cause(stage)),
    };
    throw new StageError(
      this.text(wasm._bridge_error_code(stage)),
      this.text(wasm._bridge_error_message(stage)),
      {
        path: this.text(wasm._bridge_error_path(stage)),
        line: wasm._bridge_error_line(stage),
        column: wasm._bridge_error_column(stage),
        subject: this.text(wasm._bridge_error_subject(stage)),
        script: script.line > 0 ? script : undefined,
      },
    );
  }

  step(): void {
    const start = performance.now();
    this.check(this.wasm._stickstage_step(this.stage));
    this.tickMs += (performance.now() - start - this.tickMs) / TIMED_TICKS;
  }

  text(address: Address): string {
    return this.wasm.UTF8ToString(address);
  }

  json(address: Address): unknown {
    return JSON.parse(this.text(address));
  }

  jsonLines(address: Address): unknown[] {
    const lines = this.text(address).split("\n");
    return lines.filter(Boolean).map((line): unknown => JSON.parse(line));
  }

  send(name: Taker, bytes: Uint8Array): number {
    return this.#withBlock(bytes.length, (block) => {
      this.wasm.HEAPU8.set(bytes, block);
      return this.check(this.wasm[`_stickstage_${name}`](this.stage, block, bytes.length));
    });
  }

  read(name: Reader): unknown {
    return this.json(this.check(this.wasm[`_stickstage_${name}`](this.stage)));
  }

  readLines(name: LineReader): unknown[] {
    return this.jsonLines(this.check(this.wasm[`_stickstage_${name}`](this.stage)));
  }

  assets(): Asset[] {
    const { wasm, stage } = this;
    const assets: Asset[] = [];
    for (let i = 0, name; (name = wasm._bridge_asset_name(stage, i)); i++) {
      const src = this.text(wasm._bridge_asset_src(stage, i));
      assets.push({ name: this.text(name), src, duration: wasm._bridge_asset_duration(stage, i) });
    }
    return assets;
  }

  /** One of the library's sounds; empty for any other name. It lasts until the next call. */
  synthesise(name: string): Int16Array {
    const bytes = new TextEncoder().encode(`${name}\0`);
    const made = this.#withBlock(bytes.length, (block) => {
      this.wasm.HEAPU8.set(bytes, block);
      return this.wasm._bridge_synthesise(block);
    });
    const { buffer } = this.wasm.HEAPU8;
    const [samples, frames] = new Uint32Array(buffer, made, 2);
    return new Int16Array(buffer, samples, frames);
  }

  mix(): Float32Array<ArrayBuffer> {
    return this.#withBlock(Uint32Array.BYTES_PER_ELEMENT, (framesAt) => {
      const start = this.check(this.wasm._stickstage_mix(this.stage, framesAt));
      const { buffer } = this.wasm.HEAPU8;
      return new Float32Array(buffer, start, 2 * new Uint32Array(buffer, framesAt)[0]!).slice();
    });
  }

  snapshot(): Uint8Array {
    return this.#withBlock(Uint32Array.BYTES_PER_ELEMENT, (sizeAt) => {
      const start = this.check(this.wasm._stickstage_snapshot(this.stage, sizeAt));
      const size = new DataView(this.wasm.HEAPU8.buffer).getUint32(sizeAt, true);
      return this.wasm.HEAPU8.slice(start, start + size);
    });
  }

  allocate(size: number): Address {
    const block = size < 2 ** 31 ? this.wasm._malloc(size) : 0;
    if (!block) throw outOfMemory();
    return block;
  }

  #withBlock<T>(size: number, use: (block: Address) => T): T {
    const block = this.allocate(size);
    try {
      return use(block);
    } finally {
      this.wasm._free(block);
    }
  }
}
