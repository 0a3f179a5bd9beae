// The shapes of what goes into a stage and comes out, other than those that the catalogue gives.
import type { Command, Reason, Rule, Scene } from "./vocabulary.js";

/** Metres; x runs right and y up. */
export type Point = [x: number, y: number];
export type PointLike =
  readonly [x: number, y: number] | { readonly x: number; readonly y: number };

/** Text, or the bytes of a file in UTF-8 or UTF-16. */
export type TextSource = string | ArrayBuffer | ArrayBufferView;
export type SceneSource = Scene | TextSource;

/** A rule as the engine gives it back: with an id, and with commands in place of script lines. */
export type ReadRule = Omit<Rule, "then"> & { id: string; then: Command[] };

export interface Outcome {
  status: "succeeded" | "failed";
  reason?: Reason | null;
}

export type Joint =
  "head" | "neck" | "chest" | "pelvis" | `${"elbow" | "hand" | "knee" | "foot"}_${"l" | "r"}`;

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
  seat: string | null;
  /** The figure that it has over its shoulder. */
  carrying: string | null;
  rope: { anchor: Point; length: number } | null;
  speech: string | null;
  mood: "neutral" | "happy" | "sad" | "angry" | "afraid" | "surprised" | "tired" | "proud";
  focus: string | null;
  attention: string[];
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

/** A sound that is playing. */
export interface Voice {
  id: number;
  name: string;
  /** Slow motion deepens effects, and music ducks under speech. */
  role: "effect" | "music" | "speech";
  /** It is the scene's own, rather than the library's. */
  asset: boolean;
  /** `world.sounds` began it. */
  automatic: boolean;
  loop: boolean;
  /** Seconds into it, counting on through a loop's repeats. */
  offset: number;
  /** 0 for an asset that gives none. */
  duration: number;
  /** Its seconds for each on the screen's clock. */
  rate: number;
  gain: number;
  /** -1 is left and 1 right. */
  pan: number;
}

export interface State {
  type: "state";
  tick: number;
  hash: string;
  variables: Record<string, unknown>;
  stickmen: StickmanState[];
  props: PropState[];
  screen_time: number;
  /** Metres; for the scene's `aspect`, or else 16:9. */
  camera: { center: Point; width: number; height: number };
  labels: { id: string; text: string; position: Point; anchor?: string }[];
  captions: { caption?: string; title?: string; lower_third?: string };
  sounds: Voice[];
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

/** Something that plays, but probably not as it was meant to. */
export interface Note {
  /** Such as "action_failed", "never_started", "unset_variable" or "off_screen". */
  code: string;
  /** Seconds on the stage's clock. */
  time: number;
  /** Its place in the scene, such as "script[2]". */
  path: string;
  message: string;
}

export interface Rehearsal {
  beats: { time: number; text: string }[];
  notes: Note[];
}

export type ThingSort = "stickman" | "prop" | "solid" | "zone" | "label" | "scenery";

export interface Uses {
  /** The codes of the keys that a rule, a condition or a wait names. */
  keys: string[];
  /** The same, without the second keys of a figure's `controls`: what a touch screen needs. */
  buttons: string[];
  /** One of those takes any key. */
  any_key: boolean;
  clicks: boolean;
  /** Something looks at, follows or flees the pointer. */
  pointer: boolean;
  /** The pointer can drag figures and props. */
  draggable: boolean;
  /** A command takes a shot, shakes or fades. */
  shots: boolean;
  /** Something can be heard. */
  sounds: boolean;
  /** Something acts without orders. */
  behaviors: boolean;
}

export interface ScriptToken {
  /** Indices in the script's string. */
  from: number;
  to: number;
  /** Without its quotes. */
  text: string;
  form: "word" | "quoted" | "number" | "point" | "json" | "comment" | "mark";
  role?: "actor" | "command" | "key" | "value";
  /** The fields that a value in this place can be for. */
  fields: string[];
}

/** One command, which inline JSON may carry over several lines, or a comment. */
export interface ScriptLine {
  /** Null where it names no known command. */
  command: string | null;
  /** What the line comes to, unchecked and with its bare words as text. Null where it does not parse. */
  order: Record<string, unknown> | null;
  tokens: ScriptToken[];
}

export type Shelf = "faces" | "backdrops" | "scenery_kinds" | "garments" | "assets" | "sounds";

export interface CatalogueField {
  name: string;
  type: string;
  help: string;
  unit?: string;
  min?: number;
  /** Of text or a list, the greatest length. */
  max?: number;
  default?: unknown;
  required: boolean;
  /** Stands in for the field before it. */
  alternative: boolean;
  /** `set` may change it. */
  changes: boolean;
  /** In its entry's `phrase`, the words for it where it is left out. */
  left_out?: string;
  /** Replaces its entry's `phrase` where it is given. */
  phrase?: string;
  choices?: string[];
  /** What a reference may name. */
  accepts?: string[];
  /** A reference may also be a list of them. */
  several?: boolean;
  /** Of an `entry`: the list of the catalogue that has its names. */
  shelf?: Shelf;
  /** The entry in `objects` that describes it, or its items. */
  of?: string;
  family?: "command" | "trigger" | "condition";
}

/** A command, a trigger, a condition or a kind of object. */
export interface CatalogueEntry {
  name: string;
  help: string;
  phrase?: string;
  actor?: "none" | "stickman" | "optional" | "target";
  queued?: boolean;
  fields: CatalogueField[];
}

export interface Catalogue
  extends
    Record<"commands" | "triggers" | "conditions" | "objects", CatalogueEntry[]>,
    Record<"command_fields" | "condition_fields", CatalogueField[]>,
    Record<
      "kinds" | "poses" | "clips" | "figures" | Shelf,
      { name: string; [key: string]: unknown }[]
    > {
  version: number;
  engine: string;
  limits: Record<string, number>;
}

/** Only the stage that made it can restore it, and only until that stage's next load. */
export interface Snapshot {
  readonly tick: number;
}

/** What has just changed a stage. A jump is a seek or a restore. */
export type StageChange = "step" | "jump" | "load" | "destroy";
