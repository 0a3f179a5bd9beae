// Hands a finished file to the browser.

const LONGEST_NAME = 50;
// A browser may still be reading the file well after the click.
const KEPT_MILLISECONDS = 60_000;

/** Letters and digits of the title, in any script. */
export function fileName(title: string | undefined, extension: string): string {
  const words = (title ?? "").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["scene"];
  return `${[...words.join("-")].slice(0, LONGEST_NAME).join("")}.${extension}`;
}

/** Returns a sentence that says what was saved. */
export function offerFile(file: Blob, name: string): string {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MILLISECONDS);
  const size =
    file.size < 1e6 ? `${Math.ceil(file.size / 1e3)} kB` : `${(file.size / 1e6).toFixed(1)} MB`;
  return `Saved ${name} (${size})`;
}
