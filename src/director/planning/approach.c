#include "director/planning/approach.h"

#include "navigation/route.h"
#include "world/things/stickman.h"

static const float ARRIVAL_DISTANCE = 0.015F;
// A spot that moves is never stood on exactly.
static const float MOVING_ARRIVAL_DISTANCE = 0.1F;
// Against a wall, this near is as good as there.
static const float WALLED_ARRIVAL_DISTANCE = 0.05F;
// Longer than it takes to stop and turn round.
enum {
    STUCK_TICKS = 75,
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
    return motion->speed * sqrtf(man->body.bones.scale);
}

bool approach_has_way(const struct world *world, const stickman *man, vec2 point) {
    const walker *root = &man->body.root;
    return route_find(&root->land, world->def.gravity, root->position, point, NULL, 0) >= 0;
}

bool approach_is_committed(const stickman *man, const approach *way) {
    return way->gathered || man->body.climbing.under_way || man->body.jumping.flight_ticks;
}

static float direction_of(const passage *way) {
    return sign_of(way->to.x - way->from.x);
}

static int time_allowed(vec2 from, const passage *ways, int count, destination goal) {
    float length = 0;
    for (int i = 0; i < count && i < MOST_TIMED_PASSAGES; i++) {
        length += fabsf(ways[i].from.x - from.x);
        from = ways[i].to;
    }
    length += fabsf(goal.point.x - from.x);
    // Stairs hold it to about this speed.
    return SPARE_TICKS + count * PASSAGE_TICKS + ticks_in(3 * length / lesser(goal.speed, 1.4F));
}

static void choose_take_off(approach *way, const walker *root, float onward_x) {
    const passage *next = &way->next;
    float direction = direction_of(next);
    float run = next->flight.velocity.x * direction;
    float speed = greater(walker_speed(root) * direction, 0);
    float room = (next->from.x - root->position.x) * direction;
    float needed = (square(0.85F * run) - square(speed)) / (2 * walker_acceleration(run / 2));
    way->runs_up =
        !next->climbs && run > 0.7F && room > 0.1F * root->land.scale + greater(needed + 0.3F, 0);
    float run_out = (1 + run * run / 12) * root->land.scale;
    way->runs_on = (onward_x - next->to.x) * direction > run_out;
}

static bool plan(task *job, approach *way, destination goal) {
    const walker *root = &job->man->body.root;
    passage ways[MOST_TIMED_PASSAGES];
    int count = route_find(&root->land, job->world->def.gravity, root->position, goal.point, ways,
                           MOST_TIMED_PASSAGES);
    bool is_same = way->planned_at && count > 0 && way->passages > 0 &&
                   v2_distance(ways[0].from, way->next.from) < 0.05F;
    if (!way->deadline)
        way->deadline =
            job->ticks + time_allowed(root->position, ways, count < 0 ? 0 : count, goal);
    if (way->passages_before && count >= way->passages_before && goal.velocity == 0)
        way->setbacks++;
    way->passages_before = 0;
    way->planned_at = job->ticks;
    way->planned_for = goal.point;
    way->passages = count;
    if (count <= 0) return count == 0;
    way->next = ways[0];
    if (!is_same) choose_take_off(way, root, count > 1 ? ways[1].from.x : goal.point.x);
    return true;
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
}

static void take_off(task *job, approach *way) {
    figure *body = &job->man->body;
    float gravity = job->world->def.gravity;
    trajectory flight;
    if (leap_find(&body->root.land, body->root.position, way->next.to, way->next.clearance, gravity,
                  &flight)) {
        leap_launch(&body->jumping, &body->puppet, &body->root, &body->bones, flight, gravity,
                    true);
    }
    set_out(way);
}

static void run_and_leap(task *job, approach *way, float speed) {
    figure *body = &job->man->body;
    const passage *next = &way->next;
    float scale = body->bones.scale;
    float direction = direction_of(next);
    float run = next->flight.velocity.x * direction;
    float room = (next->from.x - body->root.position.x) * direction;
    // It comes to the speed of the flight in time, whether that means slowing or hurrying.
    float wanted =
        room > 0.7F * scale +
                    greater(run * run - speed * speed, 0) / (2 * walker_acceleration(run / 2)) +
                    greater(speed - run, 0)
            ? speed
            : lesser(greater(speed, run), run + 1.5F * greater(room - 0.3F * scale, 0));
    figure_steer(body, direction * wanted, NAN);
    float going = walker_speed(&body->root) * direction;
    float window = RUNNING_GATHER_SECONDS * sqrtf(scale);
    if (!way->gathered && room > going * window && room > 0) return;
    if (!way->gathered)
        gait_plant_for_take_off(&body->puppet.legs, &body->root,
                                next->from.x - 0.1F * direction * scale, 0.6F * window);
    float t = (float)++way->gathered * TICK / window;
    leap_gather(&body->jumping, &body->puppet, &body->bones,
                0.35F * leap_effort(&next->flight, &body->bones), lesser(t, 1));
    if (room < going * TICK / 2 || t > 1.5F) take_off(job, way);
}

static void stand_and_cross(task *job, approach *way, float speed) {
    figure *body = &job->man->body;
    const passage *next = &way->next;
    const walker *root = &body->root;
    float distance = next->from.x - root->position.x;
    bool is_there = fabsf(distance) < (root->at_wall ? 0.12F : 0.04F) * body->bones.scale;
    if (!way->gathered && !is_there) {
        figure_steer(body, sign_of(distance) * speed, next->from.x);
        return;
    }
    if (!way->gathered && !(figure_face(body, direction_of(next)) && figure_is_settled(body)))
        return;
    if (next->climbs) {
        climb_begin(&body->climbing, &body->puppet, root, body->now.pelvis, next->edge, next->to);
        set_out(way);
        return;
    }
    float t = (float)++way->gathered * TICK / (GATHER_SECONDS * sqrtf(body->bones.scale));
    leap_gather(&body->jumping, &body->puppet, &body->bones,
                leap_effort(&next->flight, &body->bones), lesser(t, 1));
    if (t >= 1) take_off(job, way);
}

static void close_in(const stickman *man, figure *body, destination goal) {
    float distance = goal.point.x - body->root.position.x;
    float direction = sign_of(distance);
    float fleeing = greater(goal.velocity * direction, 0);
    if (fleeing <= 0.05F) {
        figure_steer(body, direction * goal.speed, goal.point.x);
        return;
    }
    float closing = lesser(goal.speed, walker_approach_speed(fabsf(distance)));
    float fastest = greater(goal.speed, approach_speed(man, body->settings.clips->run));
    figure_steer(body, direction * lesser(fleeing + closing, fastest), NAN);
}

static bool has_arrived(const walker *root, destination goal) {
    float slack = root->at_wall                  ? WALLED_ARRIVAL_DISTANCE
                  : fabsf(goal.velocity) > 0.05F ? MOVING_ARRIVAL_DISTANCE
                                                 : ARRIVAL_DISTANCE;
    return fabsf(goal.point.x - root->position.x) <= slack &&
           fabsf(walker_speed(root)) < 0.25F + fabsf(goal.velocity);
}

static bool is_stuck(const figure *body, approach *way, float speed) {
    bool stands_still = fabsf(body->root.position.x - way->last_x) < 0.02F * speed * TICK;
    way->stuck_ticks =
        stands_still && !figure_legs_are_busy(body) && !way->gathered ? way->stuck_ticks + 1 : 0;
    way->last_x = body->root.position.x;
    // Before a passage it stands to turn and to bring its feet together.
    if (way->passages > 0) return way->stuck_ticks > 2 * STUCK_TICKS;
    return way->stuck_ticks > (body->root.at_wall ? 2 : STUCK_TICKS);
}

// Off the ground there is nothing to decide.
static status hold_on(task *job, approach *way, destination goal) {
    figure *body = &job->man->body;
    bool leaps = body->jumping.flight_ticks > 0;
    if (leaps && way->runs_on) figure_steer(body, direction_of(&way->next) * goal.speed, NAN);
    if (!leaps && !body->root.guided && way->passages == 0 && way->deadline)
        close_in(job->man, body, goal);
    way->planned_at = way->gathered = 0;
    way->lost_ticks = leaps || body->root.guided ? 0 : way->lost_ticks + 1;
    bool gives_up = way->lost_ticks > (body->roped.holds ? STUCK_TICKS : FOOTING_TICKS);
    return gives_up ? task_fail(job, REASON_UNREACHABLE) : STATUS_RUNNING;
}

status approach_step(task *job, approach *way, destination goal) {
    figure *body = &job->man->body;
    if (way->deadline && job->ticks > way->deadline) return task_fail(job, REASON_UNREACHABLE);
    if (!body->root.grounded || body->root.guided) return hold_on(job, way, goal);
    if (is_plan_due(job, way, goal)) plan(job, way, goal);
    if (way->passages < 0) {
        bool may_come_back = fabsf(goal.velocity) > 0.05F || way->lost_ticks > 0;
        return may_come_back && ++way->lost_ticks < LOST_TICKS ? STATUS_RUNNING
                                                               : task_fail(job, REASON_UNREACHABLE);
    }
    way->lost_ticks = 0;
    if (way->passages == 0 && has_arrived(&body->root, goal)) return STATUS_SUCCEEDED;
    if (is_stuck(body, way, goal.speed) || way->setbacks >= MOST_SETBACKS)
        return task_fail(job, REASON_UNREACHABLE);
    if (way->passages == 0) {
        close_in(job->man, body, goal);
    } else if (way->runs_up) {
        run_and_leap(job, way, goal.speed);
    } else {
        stand_and_cross(job, way, goal.speed);
    }
    return STATUS_RUNNING;
}
