#include "director/planning/approach.h"

#include "director/planning/wayfinding.h"
#include "figure/body/pace.h"
#include "figure/figure.h"
#include "figure/moves/climb.h"
#include "figure/moves/hang.h"
#include "figure/moves/leap.h"
#include "figure/moves/set/crawl.h"
#include "world/things/stickman.h"

static const float ARRIVAL_DISTANCE = 0.015F;
// A spot that moves is never stood on exactly.
static const float MOVING_ARRIVAL_DISTANCE = 0.1F;
// It keeps its distance from a wall, so there this near will do. For a figure of 1.8 m.
static const float WALLED_ARRIVAL_DISTANCE = 0.4F;
// Longer than it takes to stop and turn round.
enum {
    STUCK_TICKS = 75,
    RISING_TICKS = 3 * TICKS_PER_SECOND,
    TURNING_TICKS = 2 * TICKS_PER_SECOND,
    SPARE_TICKS = 20 * TICKS_PER_SECOND,
    PASSAGE_TICKS = 6 * TICKS_PER_SECOND
};
// It looks again this often, since the ground may change; and waits this long for a goal that is on
// the move to come back within reach.
enum { PLAN_TICKS = 30, MOVED_PLAN_TICKS = 10, LOST_TICKS = 2 * TICKS_PER_SECOND };
enum { MOST_SETBACKS = 3, MOST_TIMED_PASSAGES = 64 };
// From a stand and on the move.
static const float GATHER_SECONDS = 0.4F;
static const float RUNNING_GATHER_SECONDS = 0.17F;

float approach_speed(const stickman *man, const clip *motion) {
    return motion->speed * sqrtf(figure_scale(man->body));
}

bool approach_has_way(struct world *world, const stickman *man, vec2 point) {
    return way_glance(world, man, point, NULL, 0) != ROUTE_NONE;
}

bool approach_is_committed(const stickman *man, const approach *way) {
    return way->gathered || figure_is_in_move(man->body, &CLIMB_MOVE) || ladder_held(man->body) ||
           figure_is_in_move(man->body, &LEAP_MOVE);
}

bool approach_is_overdue(const task *job, const approach *way) {
    return way->deadline && job->ticks > way->deadline;
}

static float direction_of(const passage *way) {
    return sign_of(way->to.x - way->from.x);
}

static int time_allowed(vec2 from, const passage *ways, int count, destination goal) {
    float length = 0;
    for (int i = 0; i < count && i < MOST_TIMED_PASSAGES; i++) {
        length += fabsf(ways[i].from.x - from.x) + fabsf(ways[i].to.y - ways[i].from.y);
        from = ways[i].to;
    }
    length += fabsf(goal.point.x - from.x);
    // Stairs hold it to about this speed.
    return SPARE_TICKS + count * PASSAGE_TICKS + ticks_in(3 * length / lesser(goal.speed, 1.4F));
}

static void choose_take_off(approach *way, const figure *body, float onward_x) {
    const passage *next = &way->next;
    float direction = direction_of(next);
    float run = next->flight.velocity.x * direction;
    float speed = greater(figure_speed(body) * direction, 0);
    float room = (next->from.x - figure_feet(body).x) * direction;
    float needed = (square(0.85F * run) - square(speed)) / (2 * pace_acceleration(run / 2));
    way->runs_up = next->kind == PASSAGE_LEAP && !way->goes_under && run > 0.7F &&
                   room > 0.1F * figure_scale(body) + greater(needed + 0.3F, 0);
    float run_out = (1 + run * run / 12) * figure_scale(body);
    way->runs_on = (onward_x - next->to.x) * direction > run_out;
}

// The legs take it under a roof by themselves, so those are no passages to stop for. Returns how
// many others there are.
static int leave_out_roofs(passage *ways, int count) {
    int kept = 0;
    for (int i = 0; i < count && i < MOST_TIMED_PASSAGES; i++) {
        if (ways[i].kind != PASSAGE_UNDER) ways[kept++] = ways[i];
    }
    return count > MOST_TIMED_PASSAGES || count < 0 ? count : kept;
}

static void plan(task *job, approach *way, destination goal) {
    const figure *body = job->man->body;
    passage ways[MOST_TIMED_PASSAGES];
    // A way that it is already on will do until there is time to look again.
    bool can_do_without = way->planned_at && way->passages > 0;
    int count = can_do_without ? way_glance(job->world, job->man, goal.point, ways, COUNT_OF(ways))
                               : way_find(job->world, job->man, goal.point, way->is_searching, ways,
                                          COUNT_OF(ways));
    way->is_searching = count == ROUTE_UNDECIDED && !can_do_without;
    if (count == ROUTE_UNDECIDED) {
        way->planned_at = can_do_without ? job->ticks : 0;
        if (way->deadline && way->is_searching) way->deadline++;
        return;
    }
    bool went_under = way->goes_under;
    way->goes_under = count > 0 && ways[0].kind == PASSAGE_UNDER;
    count = leave_out_roofs(ways, count);
    bool is_same = way->planned_at && went_under == way->goes_under && count > 0 &&
                   way->passages > 0 && v2_distance(ways[0].from, way->next.from) < 0.05F;
    if (!way->deadline)
        way->deadline =
            job->ticks + time_allowed(figure_feet(body), ways, count < 0 ? 0 : count, goal);
    if (way->passages_before && count >= way->passages_before && goal.velocity == 0)
        way->setbacks++;
    way->passages_before = 0;
    way->planned_at = job->ticks;
    way->planned_for = goal.point;
    way->passages = count;
    if (count <= 0) return;
    way->next = ways[0];
    if (!is_same) choose_take_off(way, job->man->body, count > 1 ? ways[1].from.x : goal.point.x);
}

static bool is_plan_due(const task *job, const approach *way, destination goal) {
    int age = job->ticks - way->planned_at;
    bool has_moved = fabsf(goal.point.x - way->planned_for.x) > 0.2F ||
                     fabsf(goal.point.y - way->planned_for.y) > 0.2F;
    return !way->planned_at ||
           (!way->gathered && age >= (has_moved ? MOVED_PLAN_TICKS : PLAN_TICKS));
}

static void set_out(approach *way) {
    way->passages_before = way->passages;
    way->planned_at = way->gathered = way->stuck_ticks = 0;
    way->lifts_load = false;
}

static void take_off(task *job, approach *way) {
    figure *body = job->man->body;
    float gravity = job->world->def.gravity;
    trajectory flight;
    if (leap_find(figure_terrain(body), figure_feet(body), way->next.to, way->next.clearance,
                  gravity, &flight)) {
        figure_begin_move(body, &LEAP_MOVE,
                          &(leap_plan){flight, gravity, true, .passes_props = true});
    }
    set_out(way);
}

static void run_and_leap(task *job, approach *way, float speed) {
    figure *body = job->man->body;
    const passage *next = &way->next;
    float scale = figure_scale(body);
    float direction = direction_of(next);
    float run = next->flight.velocity.x * direction;
    float room = (next->from.x - figure_feet(body).x) * direction;
    // It comes to the speed of the flight in time, whether that means slowing or hurrying.
    float wanted =
        room > 0.7F * scale +
                    greater(run * run - speed * speed, 0) / (2 * pace_acceleration(run / 2)) +
                    greater(speed - run, 0)
            ? speed
            : lesser(greater(speed, run), run + 1.5F * greater(room - 0.3F * scale, 0));
    figure_steer(body, direction * wanted, NAN);
    // Nobody sneaks or hops up to a leap.
    if (wanted != speed || room < 2 * scale) figure_request(body)->gait = NULL;
    float going = figure_speed(body) * direction;
    float window = RUNNING_GATHER_SECONDS * sqrtf(scale);
    if (!way->gathered && room > going * window && room > 0) return;
    if (!way->gathered)
        figure_plant_for_take_off(body, next->from.x - 0.1F * direction * scale, 0.6F * window);
    float t = (float)++way->gathered * TICK / window;
    leap_gather(body, 0.35F * leap_effort(&next->flight, figure_bones(body)), lesser(t, 1));
    if (room < going * TICK / 2 || t > 1.5F) take_off(job, way);
}

// The ladder may have gone since the way was planned.
static void mount_ladder(task *job, approach *way) {
    figure *body = job->man->body;
    const passage *next = &way->next;
    ladder_list all = job->world->ladders;
    ladder_plan climb;
    if (next->ladder >= all.count ||
        fabsf(ladder_x_at(&all.items[next->ladder], next->from.y) - next->from.x) >
            1.5F * figure_scale(body) ||
        !ladder_plan_between(figure_terrain(body), &all.items[next->ladder], next->from, next->to,
                             &climb)) {
        set_out(way);
    } else if (figure_face(body, climb.facing) && figure_is_settled(body)) {
        figure_begin_move(body, &LADDER_MOVE, &climb);
        set_out(way);
    }
}

static void stand_and_cross(task *job, approach *way, float speed) {
    figure *body = job->man->body;
    const passage *next = &way->next;
    float distance = next->from.x - figure_feet(body).x;
    bool is_there =
        fabsf(distance) < (figure_is_at_wall(body) ? 0.15F : 0.04F) * figure_scale(body);
    if (!way->gathered && !is_there) {
        figure_steer(body, sign_of(distance) * speed, next->from.x);
        return;
    }
    if (crawl_is_low(body)) return;
    if (next->kind == PASSAGE_LADDER) {
        mount_ladder(job, way);
        return;
    }
    if (!way->gathered && !(figure_face(body, direction_of(next)) && figure_is_settled(body)))
        return;
    if (next->kind == PASSAGE_CLIMB) {
        figure_begin_move(body, &CLIMB_MOVE, &(climb_plan){next->edge, next->to});
        set_out(way);
        return;
    }
    float t = (float)++way->gathered * TICK / (GATHER_SECONDS * sqrtf(figure_scale(body)));
    leap_gather(body, leap_effort(&next->flight, figure_bones(body)), lesser(t, 1));
    if (t >= 1) take_off(job, way);
}

static bool has_load_to_lift(const figure *body) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        arm_report arm = figure_arm(body, which);
        if (arm.carrying && arm.lifted < 0.85F) return true;
    }
    return false;
}

// Held as usual, a load would meet the wall or go under a platform. Returns whether the figure is
// too near to raise it, and so is backing off.
static bool lift_load_in_time(figure *body, approach *way, float speed) {
    const passage *next = &way->next;
    float direction = direction_of(next);
    float distance = (next->edge.x - figure_feet(body).x) * direction;
    float room = figure_arm_length(body) + figure_terrain(body)->lead + 0.15F;
    if (distance > room + 0.6F + 0.7F * fabsf(figure_speed(body))) return false;
    figure_request(body)->gait = NULL;
    bool is_high = next->edge.y > figure_joint(body, JOINT_NECK).y - 0.7F * figure_arm_length(body);
    vec2 back = ground_walk(figure_terrain(body), next->from, next->edge.x - direction * room);
    back.x = move_toward(back.x, next->from.x, 0.1F * figure_scale(body));
    bool is_too_near = (figure_feet(body).x - back.x) * direction > 0.05F;
    if (is_high && is_too_near && has_load_to_lift(body) && !way->lifts_load &&
        way->stuck_ticks < STUCK_TICKS / 2 && fabsf(back.y - next->from.y) < 0.1F) {
        figure_steer(body, -direction * lesser(speed, 1), back.x);
        figure_request(body)->backs_up = figure_facing(body) == direction;
        return true;
    }
    way->lifts_load = figure_request(body)->lifts_load = true;
    figure_request(body)->load_above = next->edge.y;
    return is_high && has_load_to_lift(body) &&
           distance < room + 0.3F * fabsf(figure_speed(body)) && figure_face(body, direction);
}

static void close_in(const stickman *man, figure *body, destination goal) {
    float distance = goal.point.x - figure_feet(body).x;
    float direction = sign_of(distance);
    float fleeing = greater(goal.velocity * direction, 0);
    if (fleeing <= 0.05F) {
        figure_steer(body, direction * goal.speed, goal.point.x);
        return;
    }
    float closing = lesser(goal.speed, pace_approach_speed(fabsf(distance)));
    float fastest = greater(goal.speed, approach_speed(man, figure_clips(body)->run));
    figure_steer(body, direction * lesser(fleeing + closing, fastest), NAN);
}

static bool has_arrived(const figure *body, destination goal) {
    float slack = figure_is_at_wall(body)
                      ? WALLED_ARRIVAL_DISTANCE * figure_scale(body) + figure_terrain(body)->lead
                  : fabsf(goal.velocity) > 0.05F ? MOVING_ARRIVAL_DISTANCE
                                                 : ARRIVAL_DISTANCE;
    return fabsf(goal.point.x - figure_feet(body).x) <= slack &&
           fabsf(figure_speed(body)) < 0.25F + fabsf(goal.velocity);
}

static bool is_stuck(const figure *body, approach *way, float speed) {
    bool stands_still = fabsf(figure_feet(body).x - way->last_x) < 0.02F * speed * TICK;
    // Astride a step, or at a giant's pace, a turn takes several steps on the spot.
    way->turning_ticks = figure_is_turning(body) ? way->turning_ticks + 1 : 0;
    bool is_busy = figure_legs_are_busy(body) || way->gathered || crawl_is_getting_down(body) ||
                   (way->turning_ticks > 0 && way->turning_ticks < TURNING_TICKS);
    way->stuck_ticks = stands_still && !is_busy ? way->stuck_ticks + 1 : 0;
    way->last_x = figure_feet(body).x;
    // Before a passage it stands to turn and to bring its feet together.
    if (way->passages > 0) return way->stuck_ticks > 2 * STUCK_TICKS;
    return way->stuck_ticks > (figure_is_at_wall(body) ? 2 : STUCK_TICKS);
}

// Having crawled to a spot at a roof's mouth, it shuffles clear to stand up, and is not called back
// until it has.
static bool is_left_to_rise(const figure *body, approach *way, destination goal) {
    bool is_near = fabsf(goal.point.x - figure_feet(body).x) < 0.3F * figure_scale(body);
    bool begins = is_near && crawl_is_coming_out(body) && !goal.crawls && way->passages == 0;
    if (!crawl_is_low(body)) way->rising_ticks = 0;
    if (begins || way->rising_ticks) way->rising_ticks++;
    return way->rising_ticks && way->rising_ticks < RISING_TICKS;
}

// Off the ground there is nothing to decide.
static status hold_on(task *job, approach *way, destination goal) {
    figure *body = job->man->body;
    bool leaps = figure_is_in_move(body, &LEAP_MOVE);
    if (leaps && way->runs_on) figure_steer(body, direction_of(&way->next) * goal.speed, NAN);
    if (!leaps && !figure_is_guided(body) && way->passages == 0 && way->deadline)
        close_in(job->man, body, goal);
    way->planned_at = way->gathered = 0;
    way->is_searching = false;
    way->lost_ticks = leaps || figure_is_guided(body) ? 0 : way->lost_ticks + 1;
    bool gives_up = way->lost_ticks > (hang_holds(body) ? STUCK_TICKS : FOOTING_TICKS);
    return gives_up ? task_fail(job, REASON_UNREACHABLE) : STATUS_RUNNING;
}

status approach_step(task *job, approach *way, destination goal) {
    figure *body = job->man->body;
    // What rides on the same ground is not getting away.
    if (goal.velocity != 0) goal.velocity -= figure_ground_velocity(body).x;
    if (approach_is_overdue(job, way)) return task_fail(job, REASON_UNREACHABLE);
    if (!figure_is_grounded(body) || figure_is_guided(body)) return hold_on(job, way, goal);
    if (is_plan_due(job, way, goal)) plan(job, way, goal);
    if (way->is_searching) {
        if (way->deadline && way->passages == 0) close_in(job->man, body, goal);
        return STATUS_RUNNING;
    }
    if (way->passages < 0) {
        bool may_come_back = fabsf(goal.velocity) > 0.05F || way->lost_ticks > 0;
        return may_come_back && ++way->lost_ticks < LOST_TICKS ? STATUS_RUNNING
                                                               : task_fail(job, REASON_UNREACHABLE);
    }
    way->lost_ticks = 0;
    if (way->passages == 0 && has_arrived(body, goal)) return STATUS_SUCCEEDED;
    if (is_left_to_rise(body, way, goal)) return STATUS_RUNNING;
    if (is_stuck(body, way, goal.speed) || way->setbacks >= MOST_SETBACKS)
        return task_fail(job, REASON_UNREACHABLE);
    // It is on its feet in time for a passage.
    float to_passage = way->passages > 0 ? fabsf(way->next.from.x - figure_feet(body).x) : INFINITY;
    bool crawls = goal.crawls && to_passage > (way->runs_up ? 3 : 1.2F) * figure_scale(body);
    if (way->goes_under || crawls)
        crawl_ask(body, (crawl_wish){way->goes_under ? ROOFS_ANY : ROOFS_NONE, crawls,
                                     goal.speed > 2 * sqrtf(figure_scale(body)) ||
                                         (crawls && goal.speed > CRAWLING_SPEED *
                                                                     sqrtf(figure_scale(body)))});
    if (way->passages > 0 && way->next.kind == PASSAGE_CLIMB &&
        lift_load_in_time(body, way, goal.speed))
        return STATUS_RUNNING;
    if (way->passages == 0) {
        close_in(job->man, body, goal);
    } else if (way->runs_up && !crawl_is_low(body)) {
        run_and_leap(job, way, goal.speed);
    } else {
        stand_and_cross(job, way, goal.speed);
    }
    return STATUS_RUNNING;
}
