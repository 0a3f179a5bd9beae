// A script's tokens, as the engine gives them, joined to the catalogue's rows.
import type { ScriptToken } from "stickstage";
import type { Catalogue, Entry, Field } from "../model/catalogue.js";

export interface Token extends Omit<ScriptToken, "fields"> {
  command?: Entry;
  /** The fields that a value in this place can be for. */
  fields?: Field[];
}

/** A name as a script can spell it. Quotes are always right, so only the plainest go without. */
export function asWord(name: string): string {
  return /^[\p{L}_$][\p{L}\p{N}_-]*$/u.test(name) ? name : JSON.stringify(name);
}

/** Each command's tokens. A command is a line, or more where inline JSON runs on. */
export function commandsIn(catalogue: Catalogue, script: string): Token[][] {
  return catalogue.tokenize(script).map((line) => {
    const command = catalogue.member("command", line.command);
    const all = [...(command?.fields ?? []), ...catalogue.commonFields("command")];
    const named = (name: string) => all.find((field) => field.name === name) ?? [];
    return line.tokens.map(({ fields, ...token }) => ({
      ...token,
      command,
      fields: fields.length > 0 ? fields.flatMap(named) : undefined,
    }));
  });
}
