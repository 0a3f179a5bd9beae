// Emscripten's output, which ci/web/bundle.mjs finds in build/web.
declare module "stickstage-glue" {
  export default function instantiate(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
  }): Promise<unknown>;
}
