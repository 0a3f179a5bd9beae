// Picking a prop up: approach, crouch, reach, and rise with it.
#include "director/approach.h"
#include "director/hands.h"
#include "figure/stoop.h"
#include "world/holding.h"

static const char APPROACH[] = "approach";
static const char AIM[] = "aim"; // turning to it, or raising the arm to one that is not low
static const char CROUCH[] = "crouch";
static const char REACH[] = "reach";
static const char RISE[] = "rise";

static const float HEAVIEST = 40;
// Where it likes a grip to be, ahead of its feet; the others are for when that has no room.
static const float STAND_OFFS[] = {0.44F, 0.56F, 0.68F, 0.3F, 0.8F};
// About how long it takes to stop, crouch and reach, in which a rolling prop goes on.
static const float LEAD_SECONDS = 0.75F;
// The most that a hand covers in the reach itself; the arm goes the rest of the way beforehand.
static const float FINAL_REACH = 0.3F;
enum { REACH_TICKS = 9, CROUCH_TICKS = 24, RISE_TICKS = 45, MOST_TRIES = 6 };
enum { PATIENCE_TICKS = 15 * TICKS_PER_SECOND };

typedef struct fetching {
    approach way;
    side hand;
    float side; // of the prop that it stands on: -1 or 1
    bool locked;
    bool leans_over; // something that the arm must get above before the trunk follows
    int ready_ticks, elapsed, tries;
    posture start, stoop;
} fetching;

static vec2 grip_in(const prop *item, float seconds) {
    return v2_add_scaled(prop_grip(item), v2(body_velocity(item->body).x, 0), seconds);
}

static bool can_reach(const figure *body, vec2 feet, float facing, vec2 grip, const prop *item,
                      posture *stoop) {
    return stoop_toward(&body->root.land, &body->bones, feet, facing, grip, item->object, stoop);
}

// It turns only for a grip that is clearly behind it.
static float facing_for(const figure *body, vec2 feet, vec2 grip) {
    float facing = body->doll.wished_facing;
    return (grip.x - feet.x) * facing < -0.12F * body->bones.scale ? -facing : facing;
}

static bool is_within_reach(const stickman *man, const prop *item, float radius) {
    const figure *body = &man->body;
    vec2 feet = figure_resting_place(body);
    vec2 grip = grip_in(item, LEAD_SECONDS * 0.7F);
    posture stoop;
    return fabsf(prop_placement(item).position.x - feet.x) <= radius + 0.001F &&
           can_reach(body, feet, facing_for(body, feet, grip), grip, item, &stoop);
}

static float spot_beside(const stickman *man, const prop *item, float which_side) {
    const figure *body = &man->body;
    vec2 grip = grip_in(item, LEAD_SECONDS);
    float scale = body->bones.scale;
    // From afar the nearest will do: the others cost a search.
    for (int i = 0; i < COUNT_OF(STAND_OFFS) && fabsf(grip.x - body->root.position.x) < 2 * scale;
         i++) {
        vec2 feet = v2(grip.x + which_side * STAND_OFFS[i] * scale, body->root.position.y);
        physics_hit ground = terrain_ground(&body->root.land, feet, 0.8F * scale);
        posture stoop;
        if (ground.object && walker_fits(&body->root.land, ground.position) &&
            can_reach(body, ground.position, -which_side, grip, item, &stoop)) {
            return feet.x;
        }
    }
    return grip.x + which_side * STAND_OFFS[0] * scale;
}

static reason choose_hand(const stickman *man, const prop *item, int asked, side *hand) {
    if (asked != HAND_AUTO) {
        *hand = (side)asked;
    } else if (item->def.hand != HAND_AUTO) {
        *hand = (side)item->def.hand;
    } else {
        // It is right-handed, unless the left is much nearer.
        const vec2 *joints = man->body.joints;
        float saved = v2_distance(joints[JOINT_HAND_R], prop_grip(item)) -
                      v2_distance(joints[JOINT_HAND_L], prop_grip(item));
        *hand = saved > 0.4F * man->body.bones.scale ? SIDE_LEFT : SIDE_RIGHT;
    }
    if (asked == HAND_AUTO && man->hands[*hand].item) *hand = other_side(*hand);
    return man->hands[*hand].item ? REASON_HANDS_FULL : REASON_NONE;
}

static reason objection(const task *job, const prop *item, side *hand) {
    if (!item) return REASON_TARGET_GONE;
    if (item->holder) return REASON_ALREADY_HELD;
    if (!item->def.grabbable) return REASON_NOT_GRABBABLE;
    if (item->def.mass > HEAVIEST) return REASON_TOO_HEAVY;
    return choose_hand(job->man, item, job->order.hand, hand);
}

static status start_approach(task *job, fetching *fetch, const prop *item) {
    if (++fetch->tries > MOST_TRIES) return task_fail(job, REASON_UNREACHABLE);
    fetch->side = sign_of(job->man->body.root.position.x - prop_grip(item).x);
    task_enter(job, APPROACH);
    return STATUS_RUNNING;
}

static void start_aim(task *job, fetching *fetch) {
    fetch->elapsed = 0;
    task_enter(job, AIM);
}

static status walk_up(task *job, fetching *fetch, const prop *item) {
    const stickman *man = job->man;
    vec2 velocity = body_velocity(item->body);
    destination spot = {spot_beside(man, item, fetch->side), velocity.x,
                        approach_speed(man, man->body.settings.clips->walk)};
    // It bends into its last step, rather than stopping first.
    const walker *root = &man->body.root;
    bool all_but_there =
        fabsf(spot.x - root->position.x) < 0.05F && fabsf(walker_speed(root)) < 0.5F;
    status going = all_but_there ? STATUS_SUCCEEDED : approach_step(job, &fetch->way, spot);
    if (going == STATUS_RUNNING) return going;
    // Stopped short by a table or a ledge, it may still reach.
    if (is_within_reach(man, item, INFINITY) && fabsf(velocity.y) < 1) {
        start_aim(job, fetch);
        return STATUS_RUNNING;
    }
    bool may_come_nearer =
        v2_length(velocity) > 0.05F || !object_touches(item->object, ROLE_SOLID | ROLES_LOOSE);
    if (job->stage->def.gravity == 0 && v2_length(velocity) < 0.05F) may_come_nearer = false;
    if (!fetch->way.deadline) fetch->way.deadline = job->ticks + PATIENCE_TICKS;
    return may_come_nearer && job->ticks < fetch->way.deadline ? STATUS_RUNNING
                                                               : task_fail(job, REASON_UNREACHABLE);
}

static void hold_out(task *job, const fetching *fetch, const prop *item, float t) {
    puppet *doll = &job->man->body.doll;
    puppet_direct(doll,
                  posture_lerp(fetch->start, fetch->stoop,
                               ease_in_out(fetch->leans_over ? (t - 0.4F) / 0.58F : t * 1.08F)),
                  true);
    doll->arms[fetch->hand].asked =
        (arm_request){ease_in_out(fetch->leans_over ? t / 0.6F : t),
                      v2_add_scaled(prop_grip(item), body_velocity(item->body), TICK)};
}

// A deep bend or a long stretch starts well before the reach proper.
static void plan_bend(task *job, fetching *fetch, const prop *item) {
    const figure *body = &job->man->body;
    fetch->start = puppet_posture(&body->doll);
    float depth =
        greater(fabsf(fetch->stoop.crouch - fetch->start.crouch) / (0.45F * body->bones.scale),
                fabsf(fetch->stoop.lean - fetch->start.lean));
    float distance =
        v2_distance(body->joints[hand_of(fetch->hand)], prop_grip(item)) / body->bones.scale;
    fetch->ready_ticks =
        (int)(CROUCH_TICKS * greater(sqrtf(lesser(depth, 1)), lesser(distance - FINAL_REACH, 1)));
    fetch->leans_over = fetch->stoop.lean > 0.2F &&
                        prop_grip(item).y - body->root.position.y > 0.7F * body->bones.scale;
    if (fetch->leans_over) fetch->ready_ticks += CROUCH_TICKS / 2;
    if (fetch->stoop.crouch > 0.05F * body->bones.scale) task_enter(job, CROUCH);
}

// The crouch and the reach are one movement: the trunk arrives as the hand closes.
static status bend_and_reach(task *job, fetching *fetch, const prop *item) {
    figure *body = &job->man->body;
    vec2 feet = figure_resting_place(body);
    if (fetch->elapsed == 0) {
        bool ready = figure_face(body, facing_for(body, feet, prop_grip(item))) &&
                     body->root.grounded && fabsf(walker_speed(&body->root)) < 0.5F &&
                     !recital_has_legs(&body->playing);
        if (!ready)
            return job->phase_ticks > PATIENCE_TICKS ? task_fail(job, REASON_UNREACHABLE)
                                                     : STATUS_RUNNING;
    }
    int left = fetch->elapsed ? fetch->ready_ticks + REACH_TICKS - fetch->elapsed
                              : CROUCH_TICKS + REACH_TICKS;
    posture stoop;
    if (!can_reach(body, feet, body->doll.facing, grip_in(item, (float)left * TICK), item,
                   &stoop)) {
        return start_approach(job, fetch, item);
    }
    fetch->stoop = fetch->elapsed ? posture_lerp(fetch->stoop, stoop, 0.25F) : stoop;
    if (fetch->elapsed++ == 0) plan_bend(job, fetch, item);
    if (fetch->elapsed == fetch->ready_ticks + 1) task_enter(job, REACH);
    float t = (float)fetch->elapsed / (float)(fetch->ready_ticks + REACH_TICKS);
    hold_out(job, fetch, item, t);
    return STATUS_RUNNING;
}

static status rise_with_it(task *job) {
    if (job->phase != RISE) task_enter(job, RISE);
    const figure *body = &job->man->body;
    bool upright =
        body->doll.crouch.value < 0.05F * body->bones.scale && body->doll.lean.value < 0.12F;
    return upright || job->phase_ticks > RISE_TICKS ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

static status pick_up_step(task *job) {
    fetching *fetch = task_memory(job, sizeof *fetch);
    if (fetch->locked) return rise_with_it(job);
    const prop *item = (const prop *)task_target(job, REFER_PROP);
    side hand = SIDE_RIGHT;
    reason refused = objection(job, item, &hand);
    if (refused != REASON_NONE) return task_fail(job, refused);
    if (!job->phase || job->phase == APPROACH || fetch->elapsed == 0) fetch->hand = hand;

    if (!job->phase && is_within_reach(job->man, item, job->man->def.reach_radius))
        start_aim(job, fetch);
    if (!job->phase) start_approach(job, fetch, item);
    if (job->phase == APPROACH) {
        status going = walk_up(job, fetch, item);
        if (job->phase == APPROACH) return going;
    }
    return bend_and_reach(job, fetch, item);
}

static status lock_on(task *job) {
    if (job->phase != REACH || job->phase_ticks < REACH_TICKS) return STATUS_RUNNING;
    fetching *fetch = job->memory;
    prop *item = (prop *)task_target(job, REFER_PROP);
    if (!item) return task_fail(job, REASON_TARGET_GONE);
    if (item->holder) return task_fail(job, REASON_ALREADY_HELD);
    if (v2_distance(job->man->body.joints[hand_of(fetch->hand)], prop_grip(item)) > 0.04F) {
        return job->phase_ticks < 2 * REACH_TICKS ? STATUS_RUNNING
                                                  : start_approach(job, fetch, item);
    }
    hand_take(job->stage, job->man, fetch->hand, item);
    fetch->locked = true;
    return STATUS_RUNNING;
}

static const field PICK_UP_FIELDS[] = {
    {PARAMETER(target_id, "target_prop_id", REFERENCE), .accepts = REFER_PROP,
     .flags = FIELD_REQUIRED, .help = "The prop."},
    HAND_FIELD("`auto` takes the better free hand."),
};
const command_type PICK_UP_PROP_COMMAND = {
    {COMMAND("pick_up_prop", "picks up {target_prop_id}",
             "Walks to a prop of up to 40 kg if need be, and takes it in hand."),
     FIELDS(PICK_UP_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = pick_up_step,
    .after_pose = lock_on};
