#include "director/planning/reach.h"

#include "figure/figure.h"
#include "figure/moves/set/crawl.h"
#include "figure/moves/stoop.h"
#include "world/attachments/holding.h"
#include "world/things/stickman.h"

static const char APPROACH[] = "approach";
static const char AIM[] = "aim"; // turning to it, or raising the arm to one that is not low
static const char CROUCH[] = "crouch";
static const char REACH[] = "reach";
static const char RISE[] = "rise";

// Where it likes the point to be, ahead of its feet; the others are for when that has no room.
static const float STAND_OFFS[] = {0.44F, 0.56F, 0.68F, 0.3F, 0.8F, 0.16F};
// About how long it takes to stop, crouch and reach, in which a rolling prop goes on.
static const float LEAD_SECONDS = 0.75F;
// The most that a hand covers in the reach itself; the arm goes the rest of the way beforehand.
static const float FINAL_REACH = 0.3F;
enum { REACH_TICKS = 9, CROUCH_TICKS = 24, RISE_TICKS = 45, MOST_TRIES = 6, SPOT_TICKS = 10 };
enum { PATIENCE_TICKS = 15 * TICKS_PER_SECOND };

// As seen from its own ground, which may be moving too.
static vec2 point_in(const figure *body, const reach_goal *goal, float seconds) {
    float velocity = goal->velocity.x - figure_ground_velocity(body).x;
    return v2(goal->point.x + velocity * seconds, goal->point.y);
}

static bool can_reach(const figure *body, vec2 feet, float facing, vec2 point,
                      const reach_goal *goal, posture *stoop) {
    return stoop_toward(figure_terrain(body), figure_bones(body), feet, facing, point, goal->wanted,
                        stoop);
}

// It turns only for a point that is clearly behind it.
static float facing_for(const figure *body, vec2 feet, vec2 point) {
    float facing = figure_wished_facing(body);
    return (point.x - feet.x) * facing < -0.12F * figure_scale(body) ? -facing : facing;
}

bool reach_is_possible(const stickman *man, const reach_goal *goal) {
    const figure *body = man->body;
    vec2 feet = figure_resting_place(body);
    vec2 point = point_in(body, goal, LEAD_SECONDS * 0.7F);
    posture stoop;
    return can_reach(body, feet, facing_for(body, feet, point), point, goal, &stoop);
}

static bool serves(const task *job, const reach_goal *goal, float which_side, float stand_off,
                   bool is_choosy, const terrain *land, vec2 *feet) {
    const figure *body = job->man->body;
    vec2 point = point_in(body, goal, LEAD_SECONDS);
    vec2 above = v2(point.x + which_side * (stand_off * land->scale + land->lead),
                    point.y + 0.3F * land->scale);
    physics_hit ground =
        physics_ray(land->space, above, v2(above.x, point.y - 2.2F * land->stature), ROLES_FIRM);
    *feet = ground.position;
    posture stoop;
    return ground.object && ground_bears(land, *feet) && !terrain_is_hurdle(land, *feet) &&
           (ground_is_roomy(land, *feet) && ground_is_clear_of_walls(land, *feet)) == is_choosy &&
           can_reach(body, *feet, -which_side, point, goal, &stoop) &&
           approach_has_way(job->world, job->man, *feet);
}

// It would rather go round to the other side than stand on an edge or against a wall. The best
// `failed` spots have been tried.
static bool find_spot(const task *job, const reach_goal *goal, int failed, float *which_side,
                      vec2 *feet) {
    int sides = goal->side == 0 ? 2 : 1;
    terrain land = terrain_upright(figure_terrain(job->man->body));
    for (int tries = 0; tries < 3 * sides; tries++) {
        // Last of all, it goes under a roof.
        if (tries == 2 * sides) land = terrain_lowered(&land);
        float tried = tries % sides ? -*which_side : *which_side;
        for (int i = 0; i < COUNT_OF(STAND_OFFS); i++) {
            if (!serves(job, goal, tried, STAND_OFFS[i], tries / sides != 1, &land, feet) ||
                failed-- > 0)
                continue;
            *which_side = tried;
            return true;
        }
    }
    return false;
}

bool reach_has_spot(const task *job, const reach_goal *goal) {
    vec2 feet;
    return find_spot(job, goal, 0, &(float){goal->side != 0 ? goal->side : 1}, &feet);
}

static vec2 choose_spot(const task *job, reach *state, const reach_goal *goal) {
    const figure *body = job->man->body;
    vec2 feet;
    state->has_spot = find_spot(job, goal, state->failed_spots, &state->side, &feet);
    if (state->has_spot) return feet;
    // It goes as near as it can on the level, since it may reach from there, or the thing may come.
    float x =
        point_in(body, goal, LEAD_SECONDS).x + state->side * STAND_OFFS[0] * figure_scale(body);
    feet = ground_walk(figure_terrain(body), figure_feet(body), x);
    return feet.x == x
               ? feet
               : v2(move_toward(feet.x, figure_feet(body).x, 0.12F * figure_scale(body)), feet.y);
}

static status start_approach(task *job, reach *state, const reach_goal *goal) {
    if (++state->tries > MOST_TRIES) return task_fail(job, REASON_UNREACHABLE);
    state->side =
        goal->side != 0 ? goal->side : sign_of(figure_feet(job->man->body).x - goal->point.x);
    state->spot_at = state->elapsed = 0;
    task_enter(job, APPROACH);
    return STATUS_RUNNING;
}

void reach_from_here(task *job, reach *state) {
    state->elapsed = 0;
    task_enter(job, AIM);
}

static destination find_destination(const task *job, reach *state, const reach_goal *goal) {
    const stickman *man = job->man;
    vec2 point = point_in(man->body, goal, LEAD_SECONDS);
    bool is_stale =
        job->ticks - state->spot_at >= SPOT_TICKS && v2_distance(point, state->spot_for) > 0.02F;
    if ((!state->spot_at || is_stale) && figure_is_grounded(man->body) &&
        !approach_is_committed(man, &state->way)) {
        state->spot = v2_sub(choose_spot(job, state, goal), v2(point.x, 0));
        state->spot_for = point;
        state->spot_at = job->ticks;
        state->way.planned_at = 0;
    }
    return (destination){v2(point.x + state->spot.x, state->spot.y), goal->velocity.x,
                         approach_speed(man, figure_clips(man->body)->walk)};
}

status reach_walk_up(task *job, reach *state, const reach_goal *goal) {
    if (!job->phase) start_approach(job, state, goal);
    const stickman *man = job->man;
    const figure *body = man->body;
    destination spot = find_destination(job, state, goal);
    // It bends into its last step, rather than stopping first.
    bool all_but_there = v2_distance(spot.point, figure_feet(body)) < 0.05F &&
                         fabsf(figure_speed(body)) < 0.5F && figure_is_grounded(body) &&
                         !figure_is_guided(body);
    status going = all_but_there ? STATUS_SUCCEEDED : approach_step(job, &state->way, spot);
    if (going == STATUS_RUNNING) return going;
    // Stopped short by a table or a ledge, it may still reach.
    if (reach_is_possible(man, goal) && fabsf(goal->velocity.y) < 1) return STATUS_SUCCEEDED;
    // Another spot is no help to one that was held back until its time ran out.
    if (state->has_spot && !goal->may_come_nearer && !approach_is_overdue(job, &state->way)) {
        state->way = (approach){0};
        state->failed_spots++;
        return start_approach(job, state, goal);
    }
    if (!state->way.deadline) state->way.deadline = job->ticks + PATIENCE_TICKS;
    return goal->may_come_nearer && job->ticks < state->way.deadline
               ? STATUS_RUNNING
               : task_fail(job, REASON_UNREACHABLE);
}

float reach_progress(const reach *state) {
    return (float)state->elapsed / (float)(state->ready_ticks + REACH_TICKS);
}

static void hold_out(task *job, const reach *state, const reach_goal *goal) {
    figure *body = job->man->body;
    float t = reach_progress(state);
    figure_direct(body,
                  posture_lerp(state->start, state->stoop,
                               ease_in_out(state->leans_over ? (t - 0.4F) / 0.58F : t * 1.08F)),
                  true);
    vec2 point = v2_add_scaled(goal->point, goal->velocity, TICK);
    point.y += goal->from_above * (1 - ease_in_out((t - 0.6F) / 0.4F));
    float weight = ease_in_out(state->leans_over ? t / 0.6F : t);
    figure_request(body)->arms[goal->hand] = (arm_request){weight, point};
    if (goal->both_hands)
        figure_request(body)->arms[other_side(goal->hand)] =
            (arm_request){weight, second_hand_place(job->man, point)};
}

// A deep bend or a long stretch starts well before the reach proper.
static void plan_bend(task *job, reach *state, const reach_goal *goal) {
    const figure *body = job->man->body;
    float scale = figure_scale(body);
    state->start = figure_posture(body);
    float depth = greater(fabsf(state->stoop.crouch - state->start.crouch) / (0.45F * scale),
                          fabsf(state->stoop.lean - state->start.lean));
    float distance = v2_distance(figure_joint(body, hand_of(goal->hand)), goal->point) / scale;
    state->ready_ticks =
        (int)(CROUCH_TICKS * greater(sqrtf(lesser(depth, 1)), lesser(distance - FINAL_REACH, 1)));
    state->leans_over =
        state->stoop.lean > 0.2F && goal->point.y - figure_feet(body).y > 0.7F * scale;
    // What is held is not snatched at, but put with care.
    if (state->leans_over || figure_arm(body, goal->hand).carrying)
        state->ready_ticks += CROUCH_TICKS / 2;
    if (state->stoop.crouch > 0.05F * scale) task_enter(job, CROUCH);
}

// The crouch and the reach are one movement: the trunk arrives as the hand does.
static status bend_and_reach(task *job, reach *state, const reach_goal *goal) {
    figure *body = job->man->body;
    vec2 feet = figure_resting_place(body);
    if (state->elapsed == 0) {
        bool ready = figure_face(body, facing_for(body, feet, goal->point)) &&
                     figure_is_grounded(body) && fabsf(figure_speed(body)) < 0.5F &&
                     !figure_legs_are_busy(body) && !crawl_is_ending(body);
        if (!ready)
            return job->phase_ticks > PATIENCE_TICKS ? task_fail(job, REASON_UNREACHABLE)
                                                     : STATUS_RUNNING;
    }
    int left = state->elapsed ? state->ready_ticks + REACH_TICKS - state->elapsed
                              : CROUCH_TICKS + REACH_TICKS;
    posture stoop;
    if (!can_reach(body, feet, figure_facing(body), point_in(body, goal, (float)left * TICK), goal,
                   &stoop))
        return start_approach(job, state, goal);
    state->stoop = state->elapsed ? posture_lerp(state->stoop, stoop, 0.25F) : stoop;
    if (state->elapsed++ == 0) plan_bend(job, state, goal);
    if (state->elapsed == state->ready_ticks + 1) task_enter(job, REACH);
    hold_out(job, state, goal);
    return STATUS_RUNNING;
}

status reach_step(task *job, reach *state, const reach_goal *goal) {
    if (!job->phase || job->phase == APPROACH) {
        status going = reach_walk_up(job, state, goal);
        if (going != STATUS_SUCCEEDED) return going;
        reach_from_here(job, state);
    }
    return bend_and_reach(job, state, goal);
}

status reach_check(task *job, reach *state, const reach_goal *goal) {
    if (job->phase != REACH || job->phase_ticks < REACH_TICKS) return STATUS_RUNNING;
    if (v2_distance(figure_joint(job->man->body, hand_of(goal->hand)), goal->point) <= 0.04F)
        return STATUS_SUCCEEDED;
    bool goes_round = figure_arm(job->man->body, goal->hand).goes_round;
    if (job->phase_ticks < (goes_round ? 8 : 2) * REACH_TICKS) return STATUS_RUNNING;
    // Missing twice from one spot, it tries another.
    state->failed_spots += state->has_spot && state->tries % 2 == 0 && !goal->may_come_nearer;
    return start_approach(job, state, goal);
}

status reach_rise(task *job) {
    if (job->phase != RISE) task_enter(job, RISE);
    const figure *body = job->man->body;
    bool upright =
        figure_posture(body).crouch < 0.05F * figure_scale(body) && figure_stoop(body) < 0.12F;
    return upright || job->phase_ticks > RISE_TICKS ? STATUS_SUCCEEDED : STATUS_RUNNING;
}
