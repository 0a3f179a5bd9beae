// The shapes of what goes into a stage and comes out. The engine checks every field; the
// catalogue, from `stage.describe()`, lists them.

/** Metres; x runs right and y up. */
export type Point = [x: number, y: number];
export type PointLike =
  readonly [x: number, y: number] | { readonly x: number; readonly y: number };

export interface Command {
  type: string;
  actor?: string;
  [parameter: string]: unknown;
}

export interface EventMatch {
  type: string;
  source?: string;
  target?: string;
  [field: string]: unknown;
}

export interface Condition {
  type: string;
  not?: boolean;
  [parameter: string]: unknown;
}

export interface Rule {
  id?: string;
  when: EventMatch;
  if?: Condition[];
  then: Command[];
  once?: boolean | "per_source";
  cooldown?: number;
  enabled?: boolean;
}

export interface Scene {
  title?: string;
  duration?: number;
  rules?: Rule[];
  inputs?: (Command & { tick: number })[];
  [key: string]: unknown;
}

/** Text, or the bytes of a file in UTF-8 or UTF-16. */
export type TextSource = string | ArrayBuffer | ArrayBufferView;
export type SceneSource = Scene | TextSource;

export interface StageEvent {
  tick: number;
  type: string;
  source?: string | null;
  target?: string | null;
  [field: string]: unknown;
}

export interface Outcome {
  status: "succeeded" | "failed";
  reason?: string | null;
}

export type Joint =
  "head" | "neck" | "pelvis" | `${"elbow" | "hand" | "knee" | "foot"}_${"l" | "r"}`;

export interface StickmanState {
  id: string;
  state: "animated" | "ragdoll" | "recovering";
  blend: number;
  position: Point;
  velocity: Point;
  facing: "left" | "right";
  action: string | null;
  phase: string | null;
  planted: { left: boolean; right: boolean };
  joints: Record<Joint, Point>;
  holding: { left: string | null; right: string | null };
  [field: string]: unknown;
}

export interface PropState {
  id: string;
  position: Point;
  rotation_deg: number;
  center: Point;
  grip: Point;
  velocity: Point;
  spin_deg: number;
  held_by: string | null;
  [field: string]: unknown;
}

export interface State {
  type: "state";
  tick: number;
  hash: string;
  variables: Record<string, unknown>;
  stickmen: StickmanState[];
  props: PropState[];
  [field: string]: unknown;
}

export interface WalkPreview {
  points: Point[];
  reachable: boolean;
}

export interface ThrowPreview {
  points: Point[];
  in_range: boolean;
}

export interface Expectation {
  ok: boolean;
  expected: string;
  found: string;
}

export type Catalogue = Record<string, unknown>;

/** Only the stage that made it can restore it, and only until that stage's next load. */
export interface Snapshot {
  readonly tick: number;
}

/** What has just changed a stage. A jump is a seek or a restore. */
export type StageChange = "step" | "jump" | "load" | "destroy";
