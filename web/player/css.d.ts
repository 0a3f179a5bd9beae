// ci/web/modules.mjs turns such an import into the sheet's minified text.
declare module "*/shadow.css" {
  const text: string;
  export default text;
}
