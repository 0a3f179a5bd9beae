#include "figure/down.h"

#include "base/work.h"
#include "figure/move.h"
#include "figure/puppet/layers.h"

// Its joints stiffen for this long, holding how it lies, before it starts to get up.
static const float TENSING_SECONDS = 0.1F;
static const float HARDEST_CRUMPLE = 4.5F;
static const float FIRST_TICK_TRAVEL = 0.16F;

void down_begin(figure *body, float variety, downfall how) {
    bool *has_fainted = &body->features.has_fainted;
    bool was_down = body->state == FIGURE_RAGDOLL || body->moves[MOVE_BORNE].type;
    *has_fainted = how == DOWN_FAINTING || (*has_fainted && was_down);
    body->is_dazed = how == DOWN_KNOCKED && !*has_fainted;
    body->saving = !*has_fainted && body->settings.reflexes ? reflex_begin(variety) : (reflex){0};
    body->resting = (settling){0};
    body->asked_to_rise = false;
    body->timer = (rest_timer){0};
    if (body->state == FIGURE_RAGDOLL) return;
    struct puppet *puppet = &body->puppet;
    puppet->facing = puppet->wished_facing = puppet->turning = sign_of(puppet->turning);
    puppet->glance = (spring){0};
    puppet->look = (gaze){0};
    bool was_standing = body->state == FIGURE_ANIMATED;
    body->fell_while_rising = !was_standing;
    walker_destroy(&body->root);
    rise_end(&body->getting_up);
    moves_end(body);
    ragdoll_create(&body->limp, body->space, body->owner, &body->bones, body->settings.mass,
                   puppet->facing, &body->now, &body->before);
    // Braced legs take up the worst of a hard landing, which would otherwise bounce it into the
    // air.
    float excess = body->root.landing_speed - HARDEST_CRUMPLE * sqrtf(body->bones.scale);
    if (was_standing && body->saving.is_awake && excess > 0)
        ragdoll_push(&body->limp, v2(0, excess), 0, v2(0, 0));
    body->state = FIGURE_RAGDOLL;
    body->has_just_fallen = true;
    body->collapsing = (collapse){was_standing ? COLLAPSE_TICKS : 0, variety, body->root.position,
                                  body->root.grounded, !body->saving.is_awake};
}

static void start_rising(figure *body) {
    terrain land = terrain_for(body->space, &body->bones);
    vec2 spot;
    if (!rise_plan(&body->getting_up, body->settings.clips, &land, &body->bones, &body->now,
                   body->puppet.facing, &spot)) {
        // There is no room here. It looks again in a while, in case that changes.
        body->timer = (rest_timer){0};
        return;
    }

    ragdoll_destroy(&body->limp);
    if (body->getting_up.stays_low) land = terrain_lowered(&land);
    body->puppet.facing = body->puppet.wished_facing = body->getting_up.facing;
    walker_create(&body->root, land, body->space, body->owner, body->settings.mass, spot);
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
    float most = FIRST_TICK_TRAVEL * body->bones.stature;
    if (farthest <= most) return;
    vec2 pelvis = body->now.pelvis;
    body->now = pose_lerp(&body->before, &body->now, most / farthest);
    body->now.pelvis = pelvis;
}

void down_drive(figure *body) {
    collapse_advance(&body->collapsing, &body->limp, body->puppet.facing);
    float tension = (float)body->timer.tensed * TICK / TENSING_SECONDS;
    ragdoll_stiffen(&body->limp, greater(1 - ease_in_out(body->limpness), lesser(tension, 1)));
    // In the pointer's grip it only dangles.
    if (body->gripped) body->saving.effort = 0;
    if (body->gripped || tension > 0) return;
    float facing = body->puppet.facing;
    reflex_drive(&body->saving, &body->limp, body->space, &body->bones, facing, body->gravity);
    if (body->saving.effort == 0 && body->limpness > 0.8F)
        settle_drive(&body->resting, &body->limp, &body->bones, body->joints, facing);
}

void down_lie(figure *body) {
    body->now = ragdoll_pose(&body->limp);
    body->now.bend =
        lerp(body->before.bend, ragdoll_bend(&body->limp, &body->now, body->puppet.facing), 0.3F);
    if (body->has_just_fallen) soften_first_tick(body);
    body->has_just_fallen = false;
    rest_timer *timer = &body->timer;
    rest_timer_watch(timer, &body->limp);
    bool willing =
        !body->gripped &&
        (body->asked_to_rise || (body->settings.auto_recover && !body->puppet.asked.stays_down));
    if (body->gripped) *timer = (rest_timer){0};
    // Tensing may itself stir the body a little, which is no reason to start over.
    bool is_tensing = timer->tensed > 0 && timer->slow > 0;
    bool is_ready =
        is_tensing || rest_timer_is_over(timer, body->settings.rest_timeout, body->asked_to_rise);
    if (!willing || !is_ready) {
        timer->tensed = 0;
        return;
    }
    if (timer->tensed++ == 0) ragdoll_hold_pose(&body->limp);
    // Choosing a way up among solids is costly.
    if (timer->tensed >= ticks_in(TENSING_SECONDS) && work_may_take_care()) start_rising(body);
}

// It slows to a stop at its second key, where it is sitting up or on all fours.
static void await_hand(rise *getting_up) {
    float left = getting_up->keys[getting_up->key_count > 3 ? 2 : 1].time - getting_up->seconds;
    if (left > -TICK) getting_up->seconds -= TICK * (1 - clamp01(left / 0.1F));
}

static void give_hand(figure *body, const arm_request *asked) {
    int limb = arm_of(SIDE_RIGHT);
    float facing = body->getting_up.facing;
    const skeleton *bones = &body->bones;
    pose *now = &body->now;
    // The hand goes the straight way, which is over the ground.
    vec2 hand = v2_lerp(pose_joint(now, bones, limb + 1), asked->target, asked->reach);
    limb_angles reaching = limb_solve(bones, limb, v2_sub(hand, pose_neck(now, bones)), facing);
    limb_angles own = limb_read(now, limb, facing);
    own.upper = angle_near(own.upper, reaching.upper);
    limb_write(now, limb, limb_lerp(own, reaching, clamp01(4 * asked->reach)), facing);
    for (int round = 0; round < 2; round++) {
        limb_slow_down(bones, now, &body->before, limb, false);
        terrain_yield(&body->root.land, bones, now, &body->before, limb, limb + 1);
    }
    limb_slow_down(bones, now, &body->before, limb, false);
}

// Once its head is well off the ground.
static void shake_head(figure *body) {
    static const float SHAKE_SECONDS = 0.27F;
    float up = (body->now.pelvis.y - body->root.position.y) / body->bones.scale;
    float amount = progress_between(0.3F, 0.45F, up) * progress_between(0.87F, 0.8F, up);
    float wave = scalar_sin(2 * PI * body->getting_up.seconds / SHAKE_SECONDS);
    body->puppet.glance.value = amount * (0.65F + 0.65F * wave);
}

void down_get_up(figure *body) {
    // Under a roof, it may be rolling over.
    body->puppet.turning = move_toward(body->puppet.turning, body->puppet.facing, 5 * TICK);
    if (body->is_dazed && body->settings.reflexes) shake_head(body);
    if (body->puppet.asked.awaits_hand) await_hand(&body->getting_up);
    bool stands = rise_pose(&body->getting_up, &body->root.land, &body->bones, body->root.position,
                            &body->now);
    const arm_request *helped = &body->puppet.asked.arms[SIDE_RIGHT];
    if (helped->reach > 0) give_hand(body, helped);
    if (!stands) return;
    rise_end(&body->getting_up);
    puppet_take_over(&body->puppet, &body->root, &body->bones, &body->now);
    body->state = FIGURE_ANIMATED;
    body->limpness = 0;
}
