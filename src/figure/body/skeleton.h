// The lengths of one figure's bones, and poses of them.
#pragma once

#include "base/hull.h"
#include "figure/body/bones.h"

typedef struct skeleton {
    float length[BONE_COUNT];
    // Every distance in this room is written for the plain figure, for which these two are 1.
    float scale;   // of its legs, and so of strides, steps and crouches
    float stature; // of its height
    float head_radius, limb_radius;
    float slouch; // radians forward that its torso leans at ease
} skeleton;

static const float PLAIN_HEIGHT = 1.8F;
static const float PLAIN_HEAD_RADIUS = 0.142F;

// With the plain figure's proportions.
skeleton skeleton_of_height(float height);
// From the joints of a figure at ease, facing right. It still has to be resized.
skeleton skeleton_measured(const vec2 joints[JOINT_COUNT]);
skeleton skeleton_resized(skeleton bones, float height);
// Drawn up straight.
float skeleton_height(const skeleton *bones);
// Of its arms, against the plain figure's.
float arm_scale(const skeleton *bones);

static inline float limb_length(const skeleton *bones, int limb) {
    return bones->length[limb] + bones->length[limb + 1];
}

// Each angle is counter-clockwise from the bone's rest direction in the world: up for the torso and
// the head, down for the limbs. So all zeros stands upright, and negating them mirrors the figure.
typedef struct pose {
    vec2 pelvis;
    float angle[BONE_COUNT];
    float
        bend; // how far the spine turns on its way up. It bows about the torso, which is its chord.
} pose;

vec2 bone_direction(int bone, float angle);
float bone_angle(int bone, vec2 direction);
void pose_joints(const pose *posed, const skeleton *bones, vec2 joints[JOINT_COUNT]);
// Cheaper than pose_joints, where only one is needed.
vec2 pose_joint(const pose *posed, const skeleton *bones, joint which);
vec2 pose_neck(const pose *posed, const skeleton *bones);
// The point on the spine, `along` from 0 at the pelvis to 1 at the neck, and the spine's angle
// there.
placement pose_spine(const pose *posed, const skeleton *bones, float along);
pose pose_lerp(const pose *from, const pose *to, float t);
// Radians forward: the curve of the back that goes with a lean, on its feet.
float bend_with_lean(float lean);
// A capsule along the bone; for the head, its disc.
hull bone_hull(const skeleton *bones, const vec2 joints[JOINT_COUNT], int bone);

// A limb as a figure facing right has it: the upper bone's angle, and the lower one's from that.
// An elbow's bend is positive and a knee's negative.
typedef struct limb_angles {
    float upper, bend;
} limb_angles;

// Two-bone IK: brings the limb's end to `offset` from its start, or as near as it can.
limb_angles limb_solve(const skeleton *bones, int limb, vec2 offset, float facing);
// The same, but from `soft_bend` on it falls a little short, and so never snaps straight.
limb_angles limb_solve_softly(const skeleton *bones, int limb, vec2 offset, float facing,
                              float soft_bend);
limb_angles limb_read(const pose *posed, int limb, float facing);
// A `facing` between -1 and 1 narrows the limb toward its rest direction, as in a turn.
void limb_write(pose *posed, int limb, limb_angles angles, float facing);
limb_angles limb_lerp(limb_angles from, limb_angles to, float t);
// Holds a limb back toward where it was a tick ago, if it has moved faster than a limb does, or
// than a `striking` one does. Returns whether it had to.
bool limb_slow_down(const skeleton *bones, pose *posed, const pose *before, int limb,
                    bool striking);
