#include "figure/figure.h"

#include "figure/down.h"

// A drop of about 3.3 m.
static const float HARDEST_LANDING = 8;
// For so short a way back, it steps backward and does not turn.
static const float BACK_STEP = 0.25F;

static void settle_pose(figure *body) {
    // Nothing has moved, so the puppet's own tick of motion is thrown away.
    struct puppet puppet;
    body->now = (pose){body->root.position};
    // The arms come from straight down, no faster than arms do.
    for (int i = 0; i < 4; i++) {
        puppet = body->puppet;
        puppet_pose(&puppet, &body->root, &body->bones, &body->now);
    }
    body->before = body->now;
    body->look_before = body->puppet.facing;
    pose_joints(&body->now, &body->bones, body->joints);
}

void figure_create(figure *body, physics *space, void *owner, figure_settings settings,
                   skeleton bones, vec2 feet, float facing, float variety) {
    *body = (figure){
        .space = space, .owner = owner, .settings = settings, .bones = bones, .steer_stop = NAN};
    walker_create(&body->root, terrain_for(space, &body->bones), space, owner, settings.mass, feet);
    body->puppet.legs.blend = (gait_blend){.clips = settings.clips, .idle_phase = variety};
    puppet_stand(&body->puppet, &body->root, &body->bones, facing);
    settle_pose(body);
}

void figure_destroy(figure *body) {
    walker_destroy(&body->root);
    ragdoll_destroy(&body->limp);
    rise_end(&body->getting_up);
    clip_player_end(&body->playing);
}

void figure_configure(figure *body, figure_settings settings) {
    if (settings.mass != body->settings.mass) {
        if (body->root.body) body_set_mass(body->root.body, settings.mass);
        if (body->limp.object) ragdoll_set_mass(&body->limp, &body->bones, settings.mass);
    }
    body->settings = settings;
}

void figure_steer(figure *body, float velocity, float stop_x) {
    body->steer_velocity = velocity;
    body->steer_stop = stop_x;
}

bool figure_face(figure *body, float facing) {
    body->puppet.wished_facing = facing;
    return !puppet_is_turning(&body->puppet);
}

bool figure_is_settled(const figure *body) {
    return gait_is_settled(&body->puppet.legs, &body->root) && !figure_legs_are_busy(body);
}

bool figure_legs_are_busy(const figure *body) {
    return clip_player_has_legs(&body->playing) || body->climbing.under_way ||
           body->sitting.phase != SIT_NONE;
}

void figure_end_moves(figure *body) {
    clip_player_end(&body->playing);
    body->jumping = (leap){0};
    body->climbing = (climb_state){0};
    body->sitting = (sit_state){0};
    body->roped = (hang){0};
}

vec2 figure_resting_place(const figure *body) {
    const walker *root = &body->root;
    float x = root->position.x + walker_braking_distance(root);
    return v2(x, terrain_height(&root->land, root->position, x));
}

void figure_push(figure *body, vec2 velocity) {
    if (body->state == FIGURE_RAGDOLL) {
        ragdoll_push(&body->limp, velocity, 0, v2(0, 0));
    } else {
        walker_push(&body->root, velocity);
        puppet_flinch(&body->puppet, velocity.x / 3);
    }
}

static void shift_ragdoll(figure *body, vec2 by) {
    ragdoll_shift(&body->limp, by);
    body->before = body->now = ragdoll_pose(&body->limp);
    pose_joints(&body->now, &body->bones, body->joints);
}

void figure_teleport(figure *body, vec2 feet) {
    if (body->state == FIGURE_ANIMATED) {
        walker_place(&body->root, feet);
        figure_end_moves(body);
        puppet_stand(&body->puppet, &body->root, &body->bones, body->puppet.wished_facing);
        settle_pose(body);
        return;
    }
    body->collapsing = (collapse){0};
    shift_ragdoll(body, v2_sub(feet, figure_position(body)));
    bounds box = figure_bounds(body);
    hull outline = hull_box(v2_sub(box.high, box.low));
    outline = hull_placed(&outline, (placement){v2_lerp(box.low, box.high, 0.5F), 0});
    shift_ragdoll(body, physics_way_out(body->space, &outline, 1, ROLE_SOLID));
}

// The velocity to walk at now, which is none until it faces the way that it is to go.
static float stride_velocity(figure *body) {
    float velocity = body->steer_velocity;
    bool back_step = body->backs_up || fabsf(body->steer_stop - body->root.position.x) <
                                           BACK_STEP * body->bones.scale;
    if (velocity != 0 && body->sitting.phase != SIT_NONE) body->sitting.asked_to_rise = true;
    if (velocity != 0 && !back_step) figure_face(body, sign_of(velocity));
    if (puppet_is_turning(&body->puppet) || figure_legs_are_busy(body)) return 0;
    if (body->jumping.gathering || body->hustles) return velocity;
    float pace = body->puppet.legs.pace;
    if (pace > 0) velocity = clamp(velocity, -pace, pace);
    // It comes up out of a crouch before it strides off.
    return velocity *
           (1 - progress_between(0.1F, 0.3F, body->puppet.crouch.value / body->bones.scale));
}

bool figure_drive(figure *body, float gravity) {
    bool limp = body->state == FIGURE_RAGDOLL;
    float duration = body->settings.transition_duration;
    body->limpness =
        move_toward(body->limpness, limp ? 1 : 0, TICK / greater(duration, TICK) * 1.0001F);
    if (limp) {
        down_drive(body);
        return false;
    }
    bool animated = body->state == FIGURE_ANIMATED;
    body->root.asked = body->steer_velocity;
    walker_drive(&body->root, animated ? stride_velocity(body) : 0, body->steer_stop, gravity);
    body->backs_up = body->hustles = false;
    hang_pump(&body->roped, &body->root, &body->bones, body->steer_velocity, gravity);
    if (!animated) return !body->root.grounded;
    return body->root.landing_speed > HARDEST_LANDING * sqrtf(body->bones.scale);
}

static void pose_on_its_feet(figure *body) {
    struct puppet *puppet = &body->puppet;
    walker *root = &body->root;
    const skeleton *bones = &body->bones;
    climb_advance(&body->climbing, puppet, root, bones);
    leap_advance(&body->jumping, puppet, root, bones);
    clip_player_advance(&body->playing, puppet, root, bones);
    sit_advance(&body->sitting, puppet, root, bones, body->now.pelvis);
    hang_advance(&body->roped, puppet, root, bones);
    puppet_pose(puppet, root, bones, &body->now);
    hang_keep_hold(&body->roped, puppet, root, bones, &body->now, &body->before);
}

void figure_follow(figure *body, float gravity) {
    if (body->state != FIGURE_RAGDOLL && !body->root.guided) walker_follow(&body->root, gravity);
}

void figure_pose(figure *body) {
    body->before = body->now;
    body->look_before = puppet_look(&body->puppet);
    if (body->state == FIGURE_RAGDOLL) {
        down_lie(body);
    } else if (body->state == FIGURE_ANIMATED) {
        pose_on_its_feet(body);
    } else {
        down_get_up(body);
    }
    pose_joints(&body->now, &body->bones, body->joints);
}

void figure_force_hand(figure *body, side which, vec2 point) {
    puppet_force_hand(&body->puppet, &body->bones, &body->now, &body->before, which, point);
    pose_joints(&body->now, &body->bones, body->joints);
}

void figure_bring_hand(figure *body, side which, vec2 point) {
    puppet_bring_hand(&body->puppet, &body->root, &body->bones, &body->now, &body->before, which,
                      point);
    pose_joints(&body->now, &body->bones, body->joints);
}

bounds figure_bounds(const figure *body) {
    bounds box = bounds_around(body->joints[JOINT_HEAD], body->bones.head_radius);
    for (int i = 0; i < JOINT_COUNT; i++) {
        box = bounds_union(box, bounds_around(body->joints[i], body->bones.limb_radius));
    }
    return box;
}

gap figure_gap(const figure *body, const hull *other, int *nearest) {
    gap least = {.distance = INFINITY};
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        hull part = bone_hull(&body->bones, body->joints, bone);
        gap between = hull_gap(&part, other);
        if (between.distance >= least.distance) continue;
        least = between;
        if (nearest) *nearest = bone;
    }
    return least;
}

vec2 figure_position(const figure *body) {
    if (body->state == FIGURE_ANIMATED) return body->root.position;
    return v2(body->now.pelvis.x, figure_bounds(body).low.y);
}

vec2 figure_velocity(const figure *body) {
    return body->state == FIGURE_RAGDOLL ? ragdoll_velocity(&body->limp) : body->root.velocity;
}

float figure_blend(const figure *body) {
    return ease_in_out(body->limpness);
}
