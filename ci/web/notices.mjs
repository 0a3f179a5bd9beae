// The licence notices of everything in dist/, quoted from the libraries' own sources.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const COMPILED_IN = "build/web/notices";

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} is bundled into dist/, but has no licence file to quote`);
  return join(folder, file);
}

/** `inputs` are the files that were bundled; those under node_modules name the packages. */
export function notices(inputs) {
  const files = new Map(readdirSync(COMPILED_IN).map((name) => [name, join(COMPILED_IN, name)]));
  for (const input of inputs.toSorted()) {
    const [folder, name] =
      /^(?!\(disabled\)).*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
    if (name && !files.has(name)) files.set(name, licenceOf(folder));
  }
  const sections = [...files].map(
    ([name, file]) =>
      `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(file, "utf8").trim()}\n`,
  );
  return ["This folder holds code from the libraries below.\n", ...sections].join("\n\n");
}
