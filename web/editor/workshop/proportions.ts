// A figure's build as a few shares, any mix of which the engine allows, and the rest pose that it makes.
import type { Range } from "../forms/controls.js";
import { clamp, distance, pointOf, rounded } from "../model/geometry.js";
import { isObject, type Json } from "../model/json.js";

/** Each but `height` is a share of the body: a leg and the torso together. */
export type Build = Record<"height" | "legs" | "arms" | "head" | "limbs", number>;

export const PLAIN_BUILD: Build = { height: 1.8, legs: 0.625, arms: 0.45, head: 0.1, limbs: 0.022 };
export const BUILD_RANGES: Record<keyof Build, Range & { label: string }> = {
  height: { label: "Height", min: 0.6, max: 4, step: 0.05 },
  legs: { label: "Legs", min: 0.4, max: 0.725, step: 0.005 },
  arms: { label: "Arms", min: 0.41, max: 0.8, step: 0.01 },
  head: { label: "Head", min: 0.06, max: 0.28, step: 0.005 },
  limbs: { label: "Thickness", min: 0.01, max: 0.046, step: 0.002 },
};
/** From the neck to the head's centre, in the head's radii. */
const NECK = 1.34;

export function restPoseOf({ height, legs, arms, head, limbs }: Build): Json {
  const body = height / (limbs + 1 + (NECK + 1) * head);
  const at = (share: number) => [0, rounded((limbs + share) * body)];
  return {
    pelvis: at(legs),
    neck: at(1),
    head: at(1 + NECK * head),
    elbow: at(1 - arms / 2),
    hand: at(1 - arms),
    knee: at(legs / 2),
    foot: at(0),
    head_radius: rounded(head * body),
    limb_radius: rounded(limbs * body),
  };
}

/** As near as the sliders go. */
export function buildOf(rest: unknown, height: number): Build {
  if (!isObject(rest)) return { ...PLAIN_BUILD, height };
  const length = (...joints: string[]) =>
    joints
      .slice(1)
      .reduce((sum, to, i) => sum + distance(pointOf(rest[joints[i]!]), pointOf(rest[to])), 0);
  const leg = length("pelvis", "knee", "foot");
  const body = leg + length("pelvis", "neck");
  const build: Build = {
    height,
    legs: leg / body,
    arms: length("neck", "elbow", "hand") / body,
    head: Number(rest.head_radius ?? length("neck", "head") / NECK) / body,
    limbs: Number(rest.limb_radius ?? PLAIN_BUILD.limbs * body) / body,
  };
  for (const [name, { min, max }] of Object.entries(BUILD_RANGES))
    build[name as keyof Build] = clamp(build[name as keyof Build], min, max);
  return build;
}
