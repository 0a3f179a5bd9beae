// The example scenes, which ci/web/bundle-editor.mjs copies from assets/scenes and lists.
import { StageError } from "stickstage";

export interface Example {
  file: string;
  /** The heading that it is under, from assets/gallery.json. */
  group: string;
  title: string;
  /** What it shows, from the scene's `note`. */
  note?: string;
}

const fetched = new Map<string, string>();

/** Throws a StageError where the file cannot be had. */
export async function exampleText(file: string): Promise<string> {
  try {
    const known = fetched.get(file);
    if (known !== undefined) return known;
    const response = await fetch(`scenes/${encodeURIComponent(file)}`);
    if (!response.ok) throw new Error(response.statusText);
    const text = await response.text();
    fetched.set(file, text);
    return text;
  } catch {
    throw new StageError("cannot_fetch", "it could not be loaded; check the connection");
  }
}

/** In the gallery's order. The first is the one that a new visitor sees. */
export async function listExamples(): Promise<Example[]> {
  return JSON.parse(await exampleText("index.json")) as Example[];
}
