#include "figure/figure.h"

// A drop of about 3.3 m.
static const float HARDEST_LANDING = 8;
// For so short a way back, it steps backward and does not turn.
static const float BACK_STEP = 0.25F;
// Its joints stiffen for this long, holding how it lies, before it starts to get up.
static const float TENSING_SECONDS = 0.1F;

static const float FIRST_TICK_TRAVEL = 0.16F;

static void settle_pose(figure *body) {
    // Nothing has moved, so the puppet's own tick of motion is thrown away.
    puppet doll;
    body->now = (pose){body->root.position};
    // The arms come from straight down, no faster than arms do.
    for (int i = 0; i < 4; i++) {
        doll = body->doll;
        puppet_pose(&doll, &body->root, &body->bones, &body->now);
    }
    body->before = body->now;
    body->look_before = body->doll.facing;
    pose_joints(&body->now, &body->bones, body->joints);
}

void figure_create(figure *body, physics *space, void *owner, figure_settings settings,
                   float height, vec2 feet, float facing, float variety) {
    *body = (figure){.space = space,
                     .owner = owner,
                     .settings = settings,
                     .bones = skeleton_of_height(height),
                     .steer_stop = NAN};
    walker_create(&body->root, space, owner, body->bones.scale, settings.mass, feet);
    body->doll.legs.manner = (carriage){.clips = settings.clips, .idle_phase = variety};
    puppet_stand(&body->doll, &body->root, &body->bones, facing);
    settle_pose(body);
}

static void stop_playing(figure *body) {
    rise_end(&body->getting_up);
    recital_end(&body->playing);
}

void figure_destroy(figure *body) {
    walker_destroy(&body->root);
    ragdoll_destroy(&body->limp);
    stop_playing(body);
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
    body->doll.wished_facing = facing;
    return !puppet_is_turning(&body->doll);
}

bool figure_is_settled(const figure *body) {
    return gait_is_settled(&body->doll.legs, &body->root) && !recital_has_legs(&body->playing);
}

vec2 figure_resting_place(const figure *body) {
    const walker *root = &body->root;
    float x = root->position.x + walker_braking_distance(root);
    return v2(x, terrain_height(&root->land, root->position, x));
}

void figure_go_limp(figure *body, float variety) {
    body->asked_to_rise = false;
    body->timer = (rest){0};
    if (body->state == FIGURE_RAGDOLL) return;
    puppet *doll = &body->doll;
    doll->facing = doll->wished_facing = doll->turning = sign_of(doll->turning);
    doll->glance = (spring){0};
    bool was_standing = body->state == FIGURE_ANIMATED;
    walker_destroy(&body->root);
    stop_playing(body);
    ragdoll_create(&body->limp, body->space, body->owner, &body->bones, body->settings.mass,
                   doll->facing, &body->now, &body->before);
    body->state = FIGURE_RAGDOLL;
    body->ticks_limp = 0;
    body->faint = (swoon){0};
    if (!was_standing) return;
    body->faint = (swoon){SWOON_TICKS, variety, body->root.position, body->root.grounded};
}

void figure_ask_to_rise(figure *body) {
    body->asked_to_rise = body->state == FIGURE_RAGDOLL;
}

void figure_push(figure *body, vec2 velocity) {
    if (body->state == FIGURE_RAGDOLL) {
        ragdoll_push(&body->limp, velocity, 0, v2(0, 0));
    } else {
        walker_push(&body->root, velocity);
        puppet_flinch(&body->doll, velocity.x / 3);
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
        stop_playing(body);
        puppet_stand(&body->doll, &body->root, &body->bones, body->doll.wished_facing);
        settle_pose(body);
        return;
    }
    body->faint = (swoon){0};
    shift_ragdoll(body, v2_sub(feet, figure_position(body)));
    bounds box = figure_bounds(body);
    hull outline = hull_box(v2_sub(box.high, box.low));
    outline = hull_placed(&outline, (placement){v2_lerp(box.low, box.high, 0.5F), 0});
    shift_ragdoll(body, physics_way_out(body->space, &outline, 1, ROLE_SOLID));
}

// The velocity to walk at now, which is none until it faces the way that it is to go.
static float stride_velocity(figure *body) {
    float velocity = body->steer_velocity;
    bool back_step =
        fabsf(body->steer_stop - body->root.position.x) < BACK_STEP * body->bones.scale;
    if (velocity != 0 && !back_step) figure_face(body, sign_of(velocity));
    if (puppet_is_turning(&body->doll) || recital_has_legs(&body->playing)) return 0;
    // It comes up out of a crouch before it strides off.
    return velocity *
           (1 - progress_between(0.1F, 0.3F, body->doll.crouch.value / body->bones.scale));
}

bool figure_drive(figure *body, float gravity) {
    bool limp = body->state == FIGURE_RAGDOLL;
    float duration = body->settings.transition_duration;
    body->limpness =
        move_toward(body->limpness, limp ? 1 : 0, TICK / greater(duration, TICK) * 1.0001F);
    if (limp) {
        swoon_advance(&body->faint, &body->limp, body->doll.facing);
        float tension = (float)body->timer.tensed * TICK / TENSING_SECONDS;
        ragdoll_stiffen(&body->limp, greater(1 - figure_blend(body), lesser(tension, 1)));
        return false;
    }
    bool animated = body->state == FIGURE_ANIMATED;
    walker_drive(&body->root, animated ? stride_velocity(body) : 0, body->steer_stop, gravity);
    if (!animated) return !body->root.grounded;
    return body->root.landing_speed > HARDEST_LANDING * sqrtf(body->bones.scale);
}

static void start_rising(figure *body) {
    terrain land = {body->space, body->bones.scale};
    vec2 spot;
    if (!rise_plan(&body->getting_up, body->settings.clips, &land, &body->bones, &body->now,
                   body->doll.facing, &spot)) {
        // There is no room here. It looks again in a while, in case that changes.
        body->timer = (rest){0};
        return;
    }

    ragdoll_destroy(&body->limp);
    walker_create(&body->root, body->space, body->owner, body->bones.scale, body->settings.mass,
                  spot);
    body->getting_up.drift = v2_sub(spot, body->root.position);
    body->state = FIGURE_RECOVERING;
}

// Flung into the ground, a limb can fold a long way in its first tick. The picture takes two.
static void soften_first_tick(figure *body) {
    float farthest = 0;
    vec2 joints[JOINT_COUNT];
    pose_joints(&body->now, &body->bones, joints);
    vec2 carried = v2_sub(body->now.pelvis, body->before.pelvis);
    for (int i = 0; i < JOINT_COUNT; i++)
        farthest = greater(farthest, v2_distance(v2_sub(joints[i], carried), body->joints[i]));
    float most = FIRST_TICK_TRAVEL * body->bones.scale;
    if (farthest <= most) return;
    vec2 pelvis = body->now.pelvis;
    body->now = pose_lerp(&body->before, &body->now, most / farthest);
    body->now.pelvis = pelvis;
}

static void lie(figure *body) {
    body->now = ragdoll_pose(&body->limp);
    if (body->ticks_limp++ == 0) soften_first_tick(body);
    rest *timer = &body->timer;
    rest_watch(timer, &body->limp);
    bool willing = !body->gripped && (body->asked_to_rise || body->settings.auto_recover);
    if (body->gripped) *timer = (rest){0};
    if (!willing || !rest_is_over(timer, body->settings.rest_timeout, body->asked_to_rise)) {
        // Tensing may itself stir the body a little, which is no reason to start over.
        if (!willing || timer->slow == 0 || timer->tensed == 0) {
            timer->tensed = 0;
            return;
        }
    }
    if (timer->tensed++ == 0) ragdoll_hold_pose(&body->limp);
    if (timer->tensed >= ticks_in(TENSING_SECONDS)) start_rising(body);
}

static void get_up(figure *body) {
    if (!rise_pose(&body->getting_up, &body->root.land, &body->bones, body->root.position,
                   &body->now))
        return;
    stop_playing(body);
    puppet_take_over(&body->doll, &body->root, &body->bones, &body->now);
    body->state = FIGURE_ANIMATED;
    body->limpness = 0;
}

void figure_pose(figure *body) {
    body->before = body->now;
    body->look_before = puppet_look(&body->doll);
    if (body->state == FIGURE_RAGDOLL) {
        lie(body);
    } else {
        walker_follow(&body->root);
        if (body->state == FIGURE_ANIMATED) {
            recital_advance(&body->playing, &body->doll, &body->root, &body->bones);
            puppet_pose(&body->doll, &body->root, &body->bones, &body->now);
        } else {
            get_up(body);
        }
    }
    pose_joints(&body->now, &body->bones, body->joints);
}

void figure_force_hand(figure *body, side which, vec2 point) {
    puppet_force_hand(&body->doll, &body->bones, &body->now, &body->before, which, point);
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
