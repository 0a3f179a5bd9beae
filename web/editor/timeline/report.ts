// What passes between the page and the scout, which plays the scene ahead in a worker.
import type { Command, Point, Scene, StageEvent } from "stickstage";

export const emptyReport = (): Report => ({ ticks: 0, spans: [], falls: [], events: [] });

export interface Errand {
  scene: Scene;
  ticks: number;
}

/** One action of one figure. */
export interface Span {
  actor: string;
  order: Command;
  from: number;
  /** Undefined if it is still running at the end. */
  to?: number;
  /** Its index in the figure's `actions`. */
  card?: number;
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
  spans: Span[];
  falls: Fall[];
  events: StageEvent[];
}
