// The ragdoll of src/figure/body/ragdoll.c and bones.c, for the other engines: its shapes, masses and limits.
import { createStage } from "../../dist/stickstage.js";
import { pilePlaces } from "./scenes.mjs";

export const GRAVITY = 9.81;
export const FRICTION = 0.8;
export const FLOOR_FRICTION = 0.6;
export const HEAD_RADIUS = 0.142;
const LIMB_RADIUS = 0.032;
const MASS = 70;
// As one of ours turns when it faints in the air, in radians a second.
const TUMBLE = 1.3;

// Its end, its parent, its share of the mass, its limits in degrees, friction in N·m, and girth.
const BONES = [
  ["neck", -1, 0.36, 0, 0, 0, 1.9],
  ["head", 0, 0.08, -50, 40, 0.8, 1],
  ["elbow_l", 0, 0.045, -60, 185, 0.5, 3],
  ["hand_l", 2, 0.035, 12, 145, 0.25, 1],
  ["elbow_r", 0, 0.045, -60, 185, 0.5, 1],
  ["hand_r", 4, 0.035, 12, 145, 0.25, 1],
  ["knee_l", 0, 0.12, -20, 120, 2, 2.4],
  ["foot_l", 6, 0.08, -135, 0, 1.2, 1],
  ["knee_r", 0, 0.12, -20, 120, 2, 1],
  ["foot_r", 8, 0.08, -135, 0, 1.2, 1],
];

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {object} Part A body, whose origin is the joint that holds it to its parent.
 * @property {Point} at
 * @property {number} angle
 * @property {Point} velocity Of its centre.
 * @property {number} spin
 * @property {number} mass
 * @property {Point} tip The far end, which for the head is its centre.
 * @property {Point[] | null} corners Null for the head.
 * @property {number} area
 * @property {number} parent Its index in the doll; -1 for the torso.
 * @property {Point} anchor The origin, in the parent's coordinates.
 * @property {number} low
 * @property {number} high
 * @property {number} friction
 */

function cornersOf(length, upward, girth) {
  const r = LIMB_RADIUS;
  const [low, high, below, above] = upward
    ? [0, length + r, r, r * girth]
    : [-length, 0, r * girth, r];
  const cut = 0.42 * r;
  const right = [
    { x: cut, y: low - r },
    { x: below, y: low },
    { x: above, y: high },
    { x: cut, y: high + r },
  ];
  return [...right, ...right.map(({ x, y }) => ({ x: -x, y })).reverse()];
}

const areaOf = (corners) =>
  corners.reduce((sum, a, i) => sum + a.x * corners.at(i - 7).y - a.y * corners.at(i - 7).x, 0) / 2;

function partOf(joints, bone, [x, y], spin) {
  const [end, parent, share, low, high, friction, girth] = BONES[bone];
  const onPelvis = parent < 0 || end.startsWith("knee");
  const [from, to] = [joints[onPelvis ? "pelvis" : BONES[parent][0]], joints[end]];
  const sign = bone < 2 ? 1 : -1;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const corners = end === "head" ? null : cornersOf(length, sign > 0, girth);
  const arm = [0, 1].map((axis) => (from[axis] + to[axis]) / 2 - joints.pelvis[axis]);
  return {
    at: { x: x + from[0], y: y + from[1] },
    angle: Math.atan2(-sign * (to[0] - from[0]), sign * (to[1] - from[1])),
    velocity: { x: -spin * arm[1], y: spin * arm[0] },
    spin,
    mass: MASS * share,
    tip: { x: 0, y: sign * length },
    corners,
    area: corners ? areaOf(corners) : Math.PI * HEAD_RADIUS ** 2,
    parent,
    onPelvis,
    low: (low * Math.PI) / 180,
    high: (high * Math.PI) / 180,
    friction,
  };
}

/**
 * The pile's dolls, each in the pose that one of ours starts from.
 * @param {number} count
 * @returns {Promise<Part[][]>}
 */
export async function pileDolls(count) {
  const stage = await createStage({ scene: { stickmen: [{ id: "model", position: [0, 0] }] } });
  const { joints } = stage.state().stickmen[0];
  stage.destroy();
  return pilePlaces(count).map((place, i) => {
    const spin = (i * 0.618) % 1 < 0.65 ? -TUMBLE : TUMBLE;
    const parts = BONES.map((_, bone) => partOf(joints, bone, place, spin));
    return parts.map(({ onPelvis, ...part }) => ({
      ...part,
      anchor: onPelvis ? { x: 0, y: 0 } : parts[part.parent].tip,
    }));
  });
}

/**
 * @param {Part[][]} dolls
 * @param {Float32Array} poses For each body in turn: x, y and its angle.
 */
export function widestGapIn(dolls, poses) {
  let widest = 0;
  dolls.forEach((parts, doll) => {
    parts.forEach(({ parent, anchor }, bone) => {
      if (parent < 0) return;
      const [own, its] = [bone, parent].map((index) => 3 * (doll * parts.length + index));
      const [cos, sin] = [Math.cos(poses[its + 2]), Math.sin(poses[its + 2])];
      const x = poses[its] + cos * anchor.x - sin * anchor.y - poses[own];
      const y = poses[its + 1] + sin * anchor.x + cos * anchor.y - poses[own + 1];
      widest = Math.max(widest, Math.hypot(x, y));
    });
  });
  return widest;
}
