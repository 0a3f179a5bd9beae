// The bytes of stickstage.wasm, which ci/web/bundle-export.mjs supplies.
declare module "stickstage-wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
