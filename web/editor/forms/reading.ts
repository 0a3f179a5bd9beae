// What is typed into a field, as the value that is meant.
import { capitalised } from "../words/glossary.js";
import type { Form } from "./form.js";
import { workedOut } from "./formulas.js";

const NUMERAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** Here a comma may part the thousands, so it is not taken for a decimal one. */
const DOUBTFUL = /^[-+]?[1-9]\d{0,2},\d{3}$/;
const ARROWS: Record<string, string> = { "←": "Left", "→": "Right", "↑": "Up", "↓": "Down" };

/** What is not a number stays as typed: a "$variable", a formula, or a mistake for the engine to name. */
export function readNumber(text: string, form: Form): unknown {
  const typed = text.trim();
  if (form.isFixed && typed.startsWith("$(")) return workedOut(form.studio, typed);
  const plain = typed.replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).replace(/^[−–—]/, "-");
  const numeral = DOUBTFUL.test(plain) ? plain : plain.replace(",", ".");
  return NUMERAL.test(numeral) && Number.isFinite(+numeral) ? +numeral : typed || undefined;
}

export function readScalar(text: string, form: Form): unknown {
  return text === "true" || text === "false" ? text === "true" : readNumber(text, form);
}

/** Says so where a value looks like a number, and is not. */
export function textRemark(value: unknown): string {
  return typeof value === "string" && /^[^\p{L}$]*\p{N}/u.test(value) ? "text" : "";
}

/** Also as a rule's sentence has it: "Right arrow". */
export function readKey(text: string): string | undefined {
  const way = ARROWS[text.trim()] ?? /^(left|right|up|down) arrow$/i.exec(text.trim())?.[1];
  return way ? `Arrow${capitalised(way.toLowerCase())}` : text || undefined;
}
