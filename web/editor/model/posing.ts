// What dragging a joint does to a pose, which is a set of targets for the plain figure.
import type { Joint, Point } from "stickstage";
import {
  clamp,
  degreesOf,
  distance,
  minus,
  plus,
  pointOf,
  rounded,
  roundedPoint,
  times,
  turned,
} from "./geometry.js";
import type { Json } from "./json.js";

export type Joints = Record<Joint, Point>;

/** A pose's heights count from where a foot on the ground is drawn, half a line's width up. */
const SOLE: Point = [0, 0.031];
const ARM = 0.65;
const LEG = 0.89;
const FARTHEST_LEAN = 90;
const FARTHEST_NOD = 45;
/** Hips that are pulled this far past where the legs reach take the feet with them. */
const PULL_TO_TAKE_OFF = 0.15;
const HIGHEST_HIPS = 2;
const HAIR = 0.03;
const TORSO = 0.54;
const BEND = { least: -90, most: 110 };
const SIDES = ["l", "r"] as const;

/** Those that can be dragged. The later ones lie on top. */
export const JOINT_NAMES: [Joint, string][] = [
  ["knee_l", "Left knee"],
  ["knee_r", "Right knee"],
  ["elbow_l", "Left elbow"],
  ["elbow_r", "Right elbow"],
  ["chest", "Spine"],
  ["pelvis", "Hips"],
  ["neck", "Shoulders"],
  ["head", "Head"],
  ["foot_l", "Left foot"],
  ["foot_r", "Right foot"],
  ["hand_l", "Left hand"],
  ["hand_r", "Right hand"],
];

/** The head's is on the crown, where it leaves the face clear. */
export function handleOf(joints: Joints, joint: Joint): Point {
  return joint === "head" ? minus(times(joints.head, 2), joints.neck) : joints[joint];
}

function within(reach: number, of: Point, [x, y]: Point): Point {
  const point: Point = [x, Math.max(y, 0)];
  const share = Math.min(1, reach / distance(point, of));
  return roundedPoint(plus(of, times(minus(point, of), share)), 0.005);
}

const forwardDegrees = (from: Point, to: Point) => degreesOf([to[1] - from[1], to[0] - from[0]]);

/** Hands that have been placed keep their places on the body when it moves. */
function carried(pose: Json, move: (hand: Point) => Point): Json {
  const placed = SIDES.map((side) => `hand_${side}`).filter((key) => pose[key] != null);
  return Object.fromEntries(placed.map((key) => [key, roundedPoint(move(pointOf(pose[key])))]));
}

/** The keys that change. `drawn` is where the engine has the figure in `pose`. */
export function dragJoint(pose: Json, drawn: Joints, joint: Joint, pointer: Point): Json {
  const lowered = Object.entries(drawn).map(([name, point]) => [name, minus(point, SOLE)]);
  const [joints, to] = [Object.fromEntries(lowered) as Joints, minus(pointer, SOLE)];
  const { neck } = joints;
  const pelvis = pose.pelvis == null ? ([0, LEG] as Point) : pointOf(pose.pelvis);
  const lean = Number(pose.lean_deg ?? 0);
  if (joint === "head") {
    return {
      head_deg: rounded(
        clamp(forwardDegrees(neck, to), lean - FARTHEST_NOD, lean + FARTHEST_NOD),
        1,
      ),
    };
  }
  if (joint === "chest") {
    // An arc's middle stands off its chord by an eighth of its angle times its length.
    const [behind] = turned(minus(joints.pelvis, to), forwardDegrees(joints.pelvis, neck));
    return {
      bend_deg: rounded(clamp((((8 * behind) / TORSO) * 180) / Math.PI, BEND.least, BEND.most), 1),
    };
  }
  if (joint === "neck") {
    const lean_deg = rounded(clamp(forwardDegrees(pelvis, to), -FARTHEST_LEAN, FARTHEST_LEAN), 1);
    const head_deg = pose.head_deg == null ? undefined : Number(pose.head_deg) + lean_deg - lean;
    const swing = (hand: Point) => plus(pelvis, turned(minus(hand, pelvis), lean - lean_deg));
    return { lean_deg, head_deg, ...carried(pose, swing) };
  }
  if (joint === "pelvis") {
    const feet = SIDES.map((side) => joints[`foot_${side}`]);
    const standing = feet.reduce((point, foot) => within(LEG, foot, point), to);
    const isAloft = feet.every(([, y]) => y > HAIR) || to[1] - standing[1] > PULL_TO_TAKE_OFF;
    const moved = isAloft ? within(HIGHEST_HIPS, [0, 0], to) : standing;
    const along = (point: Point) => plus(point, minus(moved, pelvis));
    const [foot_l, foot_r] = feet.map((foot) => within(LEG, moved, along(foot)));
    return { pelvis: moved, ...(isAloft && { foot_l, foot_r }), ...carried(pose, along) };
  }
  const isArm = /^(hand|elbow)/.test(joint);
  const end = `${isArm ? "hand" : "foot"}_${joint.endsWith("l") ? "l" : "r"}` as const;
  const root = isArm ? neck : pelvis;
  // An elbow or a knee swings the whole limb, and keeps its bend.
  const swept = degreesOf(minus(to, root)) - degreesOf(minus(joints[joint], root));
  const target = joint === end ? to : plus(root, turned(minus(joints[end], root), swept));
  return { [end]: within(isArm ? ARM : LEG, root, target) };
}
