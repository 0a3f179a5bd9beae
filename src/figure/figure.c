#include "figure/figure.h"

#include "base/arena.h"
#include "figure/down.h"
#include "figure/face.h"
#include "figure/gait/gait.h"
#include "figure/move.h"
#include "figure/puppet/layers.h"

// A drop of about 3.3 m.
static const float HARDEST_LANDING = 8;
// For so short a way back, it steps backward and does not turn.
static const float BACK_STEP = 0.25F;

// In m/s: about the fastest that it goes with a figure of its own weight on its back.
static const float BURDENED_SPEED = 1.3F;

static void settle_pose(figure *body) {
    // Nothing has moved, so the puppet's own tick of motion is thrown away.
    struct puppet puppet;
    body->now = (pose){posture_pelvis((posture){0}, &body->bones, body->root.position, 1)};
    // The arms come from straight down, no faster than arms do.
    for (int i = 0; i < 8; i++) {
        puppet = body->puppet;
        puppet_pose(&puppet, &body->root, &body->bones, &body->now);
    }
    body->before = body->now;
    body->look_before = body->puppet.facing;
    pose_joints(&body->now, &body->bones, body->joints);
}

figure *figure_create(physics *space, void *owner, figure_settings settings, skeleton bones,
                      vec2 feet, float facing, float variety) {
    figure *body = MEM_NEW(figure);
    *body = (figure){
        .space = space, .owner = owner, .settings = settings, .bones = bones, .steer_stop = NAN};
    walker_create(&body->root, terrain_for(space, &body->bones), space, owner, settings.mass, feet);
    body->puppet.legs.blend = (gait_blend){
        .clips = settings.clips, .manner = {settings.mood, settings.mood}, .idle_phase = variety};
    body->features = (face_state){.to = settings.clips->faces[settings.mood], .progress = 1};
    puppet_stand(&body->puppet, &body->root, &body->bones, facing);
    settle_pose(body);
    return body;
}

void figure_destroy(figure *body) {
    walker_destroy(&body->root);
    ragdoll_destroy(&body->limp);
    rise_end(&body->getting_up);
    moves_end(body);
    mem_free(body);
}

void figure_configure(figure *body, figure_settings settings) {
    if (settings.mass != body->settings.mass) {
        if (body->root.body) body_set_mass(body->root.body, settings.mass);
        if (body->limp.object) ragdoll_set_mass(&body->limp, &body->bones, settings.mass);
    }
    body->settings = settings;
    body->puppet.legs.blend.manner.wished = settings.mood;
}

void figure_steer(figure *body, float velocity, float stop_x) {
    body->steer_velocity = velocity;
    body->steer_stop = stop_x;
}

bool figure_face(figure *body, float facing) {
    body->puppet.wished_facing = facing;
    return !puppet_is_turning(&body->puppet);
}

void figure_go_limp(figure *body, float variety, downfall how) {
    down_begin(body, variety, how);
}

void figure_ask_to_rise(figure *body) {
    body->asked_to_rise = body->state == FIGURE_RAGDOLL;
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
        moves_end(body);
        walker_place(&body->root, feet);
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
    const pose_request *asked = &body->puppet.asked;
    float velocity = body->steer_velocity;
    float fastest = asked->burden > 0
                        ? BURDENED_SPEED * sqrtf(body->bones.scale) / (0.2F + asked->burden)
                        : INFINITY;
    velocity = clamp(velocity, -fastest, fastest);
    if (asked->nimble) return velocity;
    bool back_step = asked->backs_up || fabsf(body->steer_stop - body->root.position.x) <
                                            BACK_STEP * body->bones.scale;
    if (velocity != 0 && !back_step) figure_face(body, sign_of(velocity));
    if (puppet_is_turning(&body->puppet) || figure_legs_are_busy(body)) return 0;
    if (asked->hustles) return velocity;
    float pace = body->puppet.legs.pace;
    if (pace > 0) velocity = clamp(velocity, -pace, pace);
    // It comes up out of a crouch before it strides off.
    return velocity *
           (1 - progress_between(0.1F, 0.3F, body->puppet.crouch.value / body->bones.scale));
}

bool figure_drive(figure *body, float gravity) {
    bool limp = body->state == FIGURE_RAGDOLL;
    body->gravity = gravity;
    float duration = body->settings.transition_duration;
    body->limpness =
        move_toward(body->limpness, limp ? 1 : 0, TICK / greater(duration, TICK) * 1.0001F);
    if (limp) {
        down_drive(body);
        return false;
    }
    bool animated = body->state == FIGURE_ANIMATED;
    moves_steer(body);
    body->root.asked = body->steer_velocity;
    walker_drive(&body->root, animated ? stride_velocity(body) : 0, body->steer_stop, gravity);
    moves_before_physics(body);
    if (!animated) return !body->root.grounded;
    return body->root.landing_speed > HARDEST_LANDING * sqrtf(body->bones.scale);
}

void figure_follow(figure *body, float gravity) {
    if (body->state != FIGURE_RAGDOLL && !body->root.guided) walker_follow(&body->root, gravity);
}

void figure_pose(figure *body) {
    body->gripped =
        body->state == FIGURE_RAGDOLL && physics_grabbed(body->space) == body->limp.object;
    body->before = body->now;
    body->look_before = puppet_look(&body->puppet);
    if (body->state == FIGURE_RAGDOLL) {
        down_lie(body);
    } else if (body->state == FIGURE_ANIMATED) {
        moves_advance(body);
        puppet_pose(&body->puppet, &body->root, &body->bones, &body->now);
        moves_after_pose(body);
    } else {
        down_get_up(body);
    }
    face_advance(body);
    body->puppet.asked = (pose_request){0};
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

pose_request *figure_request(figure *body) {
    return &body->puppet.asked;
}

void figure_direct(figure *body, posture wanted, bool keep_stance) {
    puppet_direct(&body->puppet, wanted, keep_stance);
}

void figure_begin_move(figure *body, const move_type *type, const void *plan) {
    move_begin(body, type, plan);
}

void figure_step_to(figure *body, side which, float x, float seconds) {
    gait_step_to(&body->puppet.legs, &body->root, which, x, seconds);
}

void figure_plant_for_take_off(figure *body, float x, float seconds) {
    gait_plant_for_take_off(&body->puppet.legs, &body->root, x, seconds);
}

void figure_set_carrying(figure *body, side which, float bulk, bool laden) {
    body->puppet.arms[which].carrying = bulk > 0;
    body->puppet.arms[which].bulk = bulk;
    body->puppet.laden = laden;
}

void figure_flinch(figure *body, float jolt) {
    puppet_flinch(&body->puppet, jolt);
}

void figure_express(figure *body, face_role role, float seconds) {
    face_flash(&body->features, role, seconds);
}

expression figure_expression(const figure *body, float between) {
    return face_shown(&body->features, between);
}

void figure_rock(figure *body, float speed) {
    body->puppet.lean.rate += speed;
}

void figure_throw_ragdoll(figure *body, vec2 velocity, float spin, vec2 pivot) {
    ragdoll_push(&body->limp, velocity, spin, pivot);
}

void figure_whip_head(figure *body, float direction) {
    static const float WHIP = 24;
    ragdoll_whip(&body->limp, BONE_HEAD, -direction * WHIP);
}

void figure_take_pull(figure *body, vec2 force) {
    body->root.pull = v2_add(body->root.pull, force);
}

void figure_leash(figure *body, float low_x, float high_x) {
    body->root.leash = v2(low_x, high_x);
}
