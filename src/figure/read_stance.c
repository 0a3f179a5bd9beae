// What can be read of a figure on its feet.
#include "figure/figure.h"
#include "figure/gait/gait.h"
#include "figure/move.h"

bool figure_is_settled(const figure *body) {
    return gait_is_settled(&body->puppet.legs, &body->root) && !figure_legs_are_busy(body);
}

bool figure_legs_are_busy(const figure *body) {
    return moves_in_use(body) & USES_LEGS;
}

vec2 figure_resting_place(const figure *body) {
    const walker *root = &body->root;
    float x = root->position.x + walker_braking_distance(root);
    return v2(x, terrain_height(&root->land, root->position, x));
}

const terrain *figure_terrain(const figure *body) {
    return &body->root.land;
}

vec2 figure_feet(const figure *body) {
    return body->root.position;
}

vec2 figure_feet_velocity(const figure *body) {
    return body->root.velocity;
}

vec2 figure_ground_velocity(const figure *body) {
    return body->root.ground_velocity;
}

float figure_speed(const figure *body) {
    return walker_speed(&body->root);
}

float figure_steering(const figure *body) {
    return body->steer_velocity;
}

bool figure_is_grounded(const figure *body) {
    return body->root.grounded;
}

bool figure_is_guided(const figure *body) {
    return body->root.guided;
}

bool figure_is_at_wall(const figure *body) {
    return body->root.at_wall;
}

bool figure_means_to_stay(const figure *body) {
    return body->state == FIGURE_ANIMATED && body->root.wanted == 0;
}

bool figure_is_in_move(const figure *body, const move_type *type) {
    return move_state(body, type) != NULL;
}

vec2 figure_walk_ahead(const figure *body, float seconds) {
    const walker *root = &body->root;
    float along = (root->ground_velocity.x + root->wanted) * seconds +
                  (walker_speed(root) - root->wanted) * lesser(seconds, 0.2F);
    float to_stop = root->stop_x - root->position.x;
    if (root->ground_velocity.x == 0 && along * (along - to_stop) > 0) along = to_stop;
    return v2(along, root->ground_velocity.y * seconds);
}

vec2 figure_foothold(const figure *body, float x) {
    return foothold_near(&body->root, x);
}

float figure_facing(const figure *body) {
    return body->puppet.facing;
}

float figure_wished_facing(const figure *body) {
    return body->puppet.wished_facing;
}

float figure_turn(const figure *body) {
    return puppet_turn(&body->puppet);
}

bool figure_is_turning(const figure *body) {
    return puppet_is_turning(&body->puppet);
}

bool figure_is_mid_turn(const figure *body) {
    return body->puppet.turning != body->puppet.facing;
}

bool figure_shows_left(const figure *body) {
    return body->puppet.turning < 0;
}

posture figure_posture(const figure *body) {
    return puppet_posture(&body->puppet);
}

float figure_stoop(const figure *body) {
    return body->puppet.lean.value;
}

arm_report figure_arm(const figure *body, side which) {
    const arm *limb = &body->puppet.arms[which];
    return (arm_report){limb->angles,   limb->carrying,     limb->reached,
                        limb->aimed_at, limb->lifted.value, limb->drawn_in > 0};
}

foot_report figure_foot(const figure *body, side which) {
    const gait *legs = &body->puppet.legs;
    const foot *own = &legs->feet[which];
    return (foot_report){own->position, own->target, own->planted, !own->planted && !legs->airborne,
                         own->lags};
}

gaze_report figure_gaze(const figure *body) {
    const gaze *look = &body->puppet.look;
    return (gaze_report){look->followed, look->side, look->eyes, puppet_look(&body->puppet),
                         body->look_before};
}
