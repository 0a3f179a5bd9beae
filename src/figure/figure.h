// One body, in whichever state it is: walking as a puppet, down as a ragdoll, or getting up.
#pragma once

#include "figure/body/bones.h"
#include "figure/fall/collapse.h"
#include "figure/fall/rest_timer.h"
#include "figure/fall/rise.h"
#include "figure/moves/climb.h"
#include "figure/moves/clip_player.h"
#include "figure/moves/hang.h"
#include "figure/moves/leap.h"
#include "figure/moves/sit.h"

typedef enum figure_state { FIGURE_ANIMATED, FIGURE_RAGDOLL, FIGURE_RECOVERING } figure_state;

typedef struct figure_settings {
    const clip_library *clips;
    float mass;
    float transition_duration, rest_timeout;
    bool auto_recover;
} figure_settings;

typedef struct figure {
    figure_state state;
    physics *space;
    void *owner; // of its physics objects
    figure_settings settings;
    skeleton bones;
    pose now, before;
    vec2 joints[JOINT_COUNT]; // of `now`
    float look_before;
    float limpness; // rises and falls steadily between 0 and 1; the blend eases it

    float steer_velocity, steer_stop;
    bool backs_up; // for this tick, it goes backward rather than turn
    bool hustles;  // for this tick, a crouch does not slow it
    walker root;   // exists unless it is a ragdoll
    struct puppet puppet;
    clip_player playing;
    leap jumping;
    climb_state climbing;
    sit_state sitting;
    hang roped;
    ragdoll limp;
    bool has_just_fallen;
    collapse collapsing;
    rest_timer timer;
    bool asked_to_rise;
    bool gripped; // something outside holds it, so that it cannot get up
    rise getting_up;
} figure;

// `variety`, from 0 to 1, keeps a crowd from breathing in step.
void figure_create(figure *body, physics *space, void *owner, figure_settings settings,
                   skeleton bones, vec2 feet, float facing, float variety);
void figure_destroy(figure *body);
void figure_configure(figure *body, figure_settings settings);

// Walks at `velocity`, turning first if need be, and eases to rest at `stop_x` unless that is NaN.
void figure_steer(figure *body, float velocity, float stop_x);
// Turns to `facing` (1 or -1) as soon as it has stopped. Returns whether it has finished turning.
bool figure_face(figure *body, float facing);
// On the ground, still, and with its feet under it.
bool figure_is_settled(const figure *body);
// A clip, a climb or a seat has its legs.
bool figure_legs_are_busy(const figure *body);
// Ends any clip, leap, climb and sitting at once.
void figure_end_moves(figure *body);
// Where its feet will be if it stops now.
vec2 figure_resting_place(const figure *body);

// `variety`, from -1 to 1, decides how it crumples.
void figure_go_limp(figure *body, float variety);
void figure_ask_to_rise(figure *body);
void figure_push(figure *body, vec2 velocity);
// Not while it is getting up.
void figure_teleport(figure *body, vec2 feet);

// Before the physics. Returns whether it has landed too hard, or lost its footing while getting up.
bool figure_drive(figure *body, float gravity);
// After the physics: notes where that has taken its walker.
void figure_follow(figure *body, float gravity);
// Then makes this tick's pose. It may start or finish getting up.
void figure_pose(figure *body);
// After posing: moves a hand to a point, as near as it reaches.
void figure_force_hand(figure *body, side which, vec2 point);
// The same, but no faster than an arm moves, and not into a solid.
void figure_bring_hand(figure *body, side which, vec2 point);

// Between the feet; while it is down, under the pelvis at the level of its lowest point.
vec2 figure_position(const figure *body);
vec2 figure_velocity(const figure *body);
bounds figure_bounds(const figure *body);
// From the nearest bone to `other`. That bone goes into `nearest`, unless it is NULL.
gap figure_gap(const figure *body, const hull *other, int *nearest);
// 0 is animated, 1 is limp.
float figure_blend(const figure *body);
