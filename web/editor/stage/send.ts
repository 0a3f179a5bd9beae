import { type Command, StageError } from "stickstage";
import type { Studio } from "../model/studio.js";

/** A key that the stage has no name for, or a point beyond its edge, is nobody's mistake. */
export function sendInput({ stage }: Studio, input: Command): boolean {
  try {
    void stage.command(input);
    return true;
  } catch (error) {
    if (error instanceof StageError) return false;
    throw error;
  }
}
