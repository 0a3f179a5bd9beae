// What passes between the page and the scout, which plays the scene ahead in a worker.
import type { Command, Point, Scene, StageEvent } from "stickstage";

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

export interface Report {
  /** How far the scout got. */
  ticks: number;
  spans: Span[];
  events: StageEvent[];
}
