// The sandbox's modules that need no page, for tests in Node.
import { build } from "esbuild";

const builtPlayer = {
  name: "built-player",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^stickstage$/ }, () => ({
      path: import.meta.resolve("stickstage"),
      external: true,
    })),
};

/** All that these modules of web/editor export. */
export async function importEditor(...names) {
  const contents = names.map((name) => `export * from "./web/editor/${name}.ts";`).join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    plugins: [builtPlayer],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
