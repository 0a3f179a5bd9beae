import { StageError } from "stickstage";

/** For work whose refusal by the engine needs no word, such as a drag beyond a limit. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof StageError) return undefined;
    throw error;
  }
}
