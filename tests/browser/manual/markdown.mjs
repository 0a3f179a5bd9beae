// The pages of the manual, and their snippets, links and headings.
import { readdirSync, readFileSync } from "node:fs";

const FENCE = /^( *)```(.*)\n([^]*?)\n *```$/gm;

export const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith(".md"),
);

/** `label` is all that follows the opening fence, and `section` counts the `##` headings above. */
export function snippetsOf(page) {
  const source = readFileSync(page, "utf8");
  return [...source.matchAll(FENCE)].map(({ 1: indent, 2: label, 3: text, index }) => ({
    label,
    text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
    line: source.slice(0, index).split("\n").length,
    section: source.slice(0, index).split("\n## ").length,
  }));
}

const proseOf = (page) => readFileSync(page, "utf8").replace(FENCE, "");

/** Those within the checkout. */
export function linksOf(page) {
  const links = proseOf(page).match(/(?<=\]\()[^)\s]+(?=\))|(?<=<img [^>]*src=")[^"]+/g) ?? [];
  return links.filter((link) => !/^[a-z]+:/.test(link));
}

/** As GitHub makes them from headings. */
export function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}
