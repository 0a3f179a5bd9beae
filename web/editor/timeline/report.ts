// What passes between the page and the scout, which plays the scene ahead in a worker.
import type { Command, Point, Scene, StageEvent } from "stickstage";

export const emptyReport = (): Report => ({ ticks: 0, spans: [], falls: [], events: [] });

export interface Errand {
  scene: Scene;
  /** It goes on past these for as long as the script does. */
  ticks: number;
}

/** One action of one figure, or one of the script's commands for the stage. */
export interface Span {
  actor: string;
  order: Command;
  from: number;
  /** Undefined if it is still running at the end. */
  to?: number;
  /** Its index in the figure's `actions`. */
  card?: number;
  /** Its place among the script's commands, and the tick on which the script came to it. */
  line?: number;
  issued?: number;
  /** Why it failed. */
  reason?: string;
  /** Where the figure went. */
  path: Point[];
  /** Where the prop that it threw went, until it landed or was caught. */
  flight?: Point[];
  isOutOfRange?: boolean;
}

/** From going limp to standing again. */
export interface Fall {
  actor: string;
  from: number;
  to?: number;
}

export interface Report {
  /** How far the scout got. */
  ticks: number;
  /** Whether that was as far as it meant to go. */
  isWhole?: boolean;
  spans: Span[];
  falls: Fall[];
  events: StageEvent[];
}
