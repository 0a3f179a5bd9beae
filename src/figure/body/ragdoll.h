// A figure that is down: ten bodies, hinged within human limits.
#pragma once

#include "figure/body/skeleton.h"
#include "physics/physics.h"

typedef struct ragdoll {
    physics_object *object;
    physics_body *bodies[BONE_COUNT];
    physics_hinge *hinges[BONE_COUNT]; // each bone's to its parent; the torso has none
    float held[BONE_COUNT];            // the angles that stiff joints make for
    float giving[BONE_COUNT];          // how far they give from there as they loosen
    float coasting[BONE_COUNT];        // the joints' own motion, which they keep up at first
    float freshness;                   // and the share of it that is left
    float strength;                    // its torques, against those of 70 kg and 1.8 m
} ragdoll;

// At the pose `now`, moving as it has since `before`, a tick ago.
void ragdoll_create(ragdoll *limp, physics *space, void *owner, const skeleton *bones, float mass,
                    float facing, const pose *now, const pose *before);
void ragdoll_destroy(ragdoll *limp);
void ragdoll_set_mass(ragdoll *limp, const skeleton *bones, float mass);
// Its spine is straight.
pose ragdoll_pose(const ragdoll *limp);
// The curve that its hips and its head give the spine, in the pose that it is in.
float ragdoll_bend(const ragdoll *limp, const pose *posed, float facing);

// Has stiff joints hold the pose that it is in now.
void ragdoll_hold_pose(ragdoll *limp);
// Has them give at the knees and the waist, as in a faint, by an `amount` of up to 1.
// `variety` is from -1 to 1.
void ragdoll_buckle(ragdoll *limp, float facing, bool forward, float amount, float variety);
// 1 holds the pose, 0 leaves only friction.
void ragdoll_stiffen(ragdoll *limp, float stiffness);
// After that, to take one joint over. Angles are from its parent, as a figure facing right has
// them, and the torque is in N·m for 70 kg. The first is as quick as a reflex, and the second
// gentle.
void ragdoll_make_for(ragdoll *limp, int bone, float facing, float angle, float torque);
void ragdoll_ease_to(ragdoll *limp, int bone, float facing, float angle, float torque);
float ragdoll_joint_angle(const ragdoll *limp, int bone, float facing);

// Adds the motion of a rigid body that turns about `pivot`.
void ragdoll_push(ragdoll *limp, vec2 velocity, float spin, vec2 pivot);
// Sets one joint of a new one turning, in radians a second. Its muscles go along with that at
// first.
void ragdoll_whip(ragdoll *limp, int bone, float spin);
// Moves it whole, and brings it to rest.
void ragdoll_shift(ragdoll *limp, vec2 by);
vec2 ragdoll_center(const ragdoll *limp);
// Of its centre of mass.
vec2 ragdoll_velocity(const ragdoll *limp);
