// One body, in whichever state it is: walking as a puppet, down as a ragdoll, or getting up. The
// rest of the engine knows it by this header and those of its moves.
#pragma once

#include "figure/body/terrain.h"
#include "figure/figure_types.h"
#include "figure/pose/pose_request.h"

// `variety`, from 0 to 1, keeps a crowd from breathing in step.
figure *figure_create(physics *space, void *owner, figure_settings settings, skeleton bones,
                      vec2 feet, float facing, float variety);
void figure_destroy(figure *body);
void figure_configure(figure *body, figure_settings settings);

// ---- Asking

// Walks at `velocity`, turning first if need be, and eases to rest at `stop_x` unless that is NaN.
void figure_steer(figure *body, float velocity, float stop_x);
// Turns to `facing` (1 or -1) as soon as it has stopped. Returns whether it has finished turning.
bool figure_face(figure *body, float facing);

// `variety`, from -1 to 1, decides how it crumples. One that faints does not try to save itself.
void figure_go_limp(figure *body, float variety, downfall how);
void figure_ask_to_rise(figure *body);
void figure_push(figure *body, vec2 velocity);
// Not while it is getting up.
void figure_teleport(figure *body, vec2 feet);

// What is asked of its pose on this tick.
pose_request *figure_request(figure *body);
// Asks for a posture. With `keep_stance`, it takes no step to tidy its feet, and no turn.
void figure_direct(figure *body, posture wanted, bool keep_stance);
// The move's header says what its `plan` is.
void figure_begin_move(figure *body, const move_type *type, const void *plan);
// Takes one step, if both feet are down.
void figure_step_to(figure *body, side which, float x, float seconds);
// On the move: has a foot come down at `x` within `seconds`, to push off from.
void figure_plant_for_take_off(figure *body, float x, float seconds);
// `bulk` is how far what the hand holds reaches from it; 0 for nothing. `laden` says that both arms
// carry one heavy thing.
void figure_set_carrying(figure *body, side which, float bulk, bool laden);
// `jolt` is along x, about 1 for the hardest that leaves it standing.
void figure_flinch(figure *body, float jolt);
// Puts a passing expression on its face, over all others.
void figure_express(figure *body, face_role role, float seconds);
// Sets its back leaning forward, in radians a second.
void figure_rock(figure *body, float speed);
// For a ragdoll: adds the motion of a rigid body that turns about `pivot`.
void figure_throw_ragdoll(figure *body, vec2 velocity, float spin, vec2 pivot);
// For one that has just been felled by a blow to the head, which went along x in `direction`.
void figure_whip_head(figure *body, float direction);
// Of a rope or a link, in the last step, for its legs to brace against.
void figure_take_pull(figure *body, vec2 force);
// For this tick, it walks no further either way.
void figure_leash(figure *body, float low_x, float high_x);

// ---- A tick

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

// ---- Reading, in any state

// Between the feet; while it is down, under the pelvis at the level of its lowest point.
vec2 figure_position(const figure *body);
vec2 figure_velocity(const figure *body);
bounds figure_bounds(const figure *body);
// From the nearest bone to `other`. That bone goes into `nearest`, unless it is NULL.
gap figure_gap(const figure *body, const hull *other, int *nearest);
// 0 is animated, 1 is limp.
float figure_blend(const figure *body);
// It lies or sits on the ground, fallen or by choice.
bool figure_lies_low(const figure *body);
figure_state figure_state_of(const figure *body);
const clip_library *figure_clips(const figure *body);
const skeleton *figure_bones(const figure *body);
// Of its legs, and of its height, against the plain figure.
float figure_scale(const figure *body);
float figure_stature(const figure *body);
float figure_arm_length(const figure *body);
// On this tick, and a tick ago.
const pose *figure_pose_now(const figure *body);
const pose *figure_pose_before(const figure *body);
// Indexed by `joint`.
const vec2 *figure_joints(const figure *body);
vec2 figure_joint(const figure *body, joint which);
// The middle of the spine.
vec2 figure_chest(const figure *body);
// `between` is 0 for a tick ago, and 1 for now.
expression figure_expression(const figure *body, float between);
// What `figure_blend` eases.
float figure_limpness(const figure *body);
// That bone's while it is a ragdoll; else the one that it walks on.
physics_body *figure_physics_body(const figure *body, int bone);
// What is fastened to it moves with this. Its origin is between the feet, as it stands.
placement figure_frame(const figure *body);
// It is getting up after a try that failed.
bool figure_rises_again(const figure *body);

// ---- Reading, on its feet. A ragdoll gives what held as it fell.

typedef struct arm_report {
    limb_angles angles;
    bool carrying;
    bool reached; // on the last tick, for `aimed_at`
    vec2 aimed_at;
    float lifted;    // from 0 to 1: how far it holds its load clear of an edge
    bool goes_round; // something that it had caught on
} arm_report;

typedef struct foot_report {
    vec2 sole, target;
    bool planted, stepping;
    bool lags; // the leg has not caught up with it
} foot_report;

typedef struct gaze_report {
    gaze_request followed;
    float side;              // that the face is making for: 1 is right, -1 left
    vec2 eyes;               // the way that they look; of length 1 at most
    float face, face_before; // from -1 to 1, as drawn: now, and a tick ago
} gaze_report;

const terrain *figure_terrain(const figure *body);
// The point between its feet, and how fast that moves.
vec2 figure_feet(const figure *body);
vec2 figure_feet_velocity(const figure *body);
vec2 figure_ground_velocity(const figure *body);
// Over the ground, along x; and the velocity that it has been told to go at.
float figure_speed(const figure *body);
float figure_steering(const figure *body);
bool figure_is_grounded(const figure *body);
// A climb or a seat places it, and it collides with nothing.
bool figure_is_guided(const figure *body);
// It would go on, but cannot.
bool figure_is_at_wall(const figure *body);
// It is on its feet, and making for nowhere.
bool figure_means_to_stay(const figure *body);
bool figure_is_in_move(const figure *body, const move_type *type);
// How far it will have gone in that time, if it goes on as it is going.
vec2 figure_walk_ahead(const figure *body, float seconds);
// The ground at `x` or, where that is past an edge, the last ground on the way there.
vec2 figure_foothold(const figure *body, float x);
// 1 is right, -1 left: the way that it faces, and the way that it is to.
float figure_facing(const figure *body);
float figure_wished_facing(const figure *body);
// From -1 to 1: the facing as drawn.
float figure_turn(const figure *body);
// A turn is to come or under way; and it is under way.
bool figure_is_turning(const figure *body);
bool figure_is_mid_turn(const figure *body);
// It is nearer to facing left than right.
bool figure_shows_left(const figure *body);
posture figure_posture(const figure *body);
// Radians forward, beyond its own slouch.
float figure_stoop(const figure *body);
arm_report figure_arm(const figure *body, side which);
foot_report figure_foot(const figure *body, side which);
gaze_report figure_gaze(const figure *body);
// On the ground, still, and with its feet under it.
bool figure_is_settled(const figure *body);
// A clip, a climb or a seat has its legs.
bool figure_legs_are_busy(const figure *body);
// Where its feet will be if it stops now.
vec2 figure_resting_place(const figure *body);
