export interface ErrorPlace {
  path?: string;
  line?: number;
  column?: number;
  subject?: string;
  script?: ScriptFault;
}

/** A fault within a script that a scene or a command holds. */
export interface ScriptFault {
  /** From 1. */
  line: number;
  column: number;
  /** The error's `detail`, without this place. */
  detail: string;
}

/** Bad input. The call that throws one has changed nothing. */
export class StageError extends Error {
  override readonly name = "StageError";
  /** Stable, such as "unknown_key". */
  readonly code: string;
  /** Such as "rules[2].then[0].actor"; empty where there is none. */
  readonly path: string;
  /** From 1, for a fault in text; otherwise 0. */
  readonly line: number;
  readonly column: number;
  /** The message without the place, to show beside a field. */
  readonly detail: string;
  /** The text that was refused, such as an unknown id; empty where there is none. */
  readonly subject: string;
  /** Only where `path` names a script. */
  readonly script: ScriptFault | undefined;

  constructor(code: string, detail: string, place: ErrorPlace = {}) {
    const { path = "", line = 0, column = 0, subject = "", script } = place;
    super([line > 0 ? `${line}:${column}` : "", path, detail].filter(Boolean).join(": "));
    this.code = code;
    this.path = path;
    this.line = line;
    this.column = column;
    this.detail = detail;
    this.subject = subject;
    this.script = script;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
