#include "director/planning/meeting.h"

#include "director/planning/flight.h"
#include "figure/body/pace.h"
#include "figure/figure.h"
#include "navigation/passages.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// From the neck, as a share of the arm's length: where it likes to catch.
static const float EASY_REACH = 0.72F;
// For a figure of 1.8 m.
static const float DEEPEST_DIP = 0.4F;
static const float FASTEST = 5.5F;
static const float FASTEST_BACKWARD = 2.6F;
static const float TURNING_SECONDS = 0.4F;
enum { OWN_THROW_TICKS = 26 };

// How far it can get toward `direction` in that time, and whether that is by going backward.
static float ground_covered(const figure *body, float direction, float facing, float seconds,
                            bool *backs_up) {
    float root_of_scale = sqrtf(figure_scale(body));
    float speed = figure_speed(body) * direction;
    bool faces_it = direction == figure_wished_facing(body);
    *backs_up = direction != facing && figure_wished_facing(body) == facing;
    if (!faces_it && !*backs_up) seconds -= TURNING_SECONDS;
    float top = (*backs_up ? FASTEST_BACKWARD : FASTEST) * root_of_scale;
    float gain = pace_acceleration(1.2F);
    float speeding = clamp((top - speed) / gain, 0, greater(seconds, 0));
    return speed * speeding + gain * square(speeding) / 2 + top * greater(seconds - speeding, 0);
}

static meeting weigh(const figure *body, vec2 point, int ticks, float facing, vec2 ends) {
    float arm_length = figure_arm_length(body);
    float scale = figure_scale(body);
    vec2 feet = figure_feet(body);
    float up = point.y - posture_neck((posture){0}, figure_bones(body), feet, 1).y;
    float dip = greater(-up - 0.8F * arm_length, 0);
    if (up > 0.9F * arm_length || dip > DEEPEST_DIP * scale) return (meeting){INFINITY};
    float farthest = safe_sqrt(square(0.92F * arm_length) - square(up + dip));
    float easy = greater(safe_sqrt(square(EASY_REACH * arm_length) - square(up + dip)),
                         lesser(0.3F * scale, farthest));
    float ahead = (point.x - feet.x) * facing;
    bool is_easy = ahead > easy - (up > 0.25F * scale ? 0.22F : 0.12F) * scale &&
                   ahead < lesser(easy + 0.14F * scale, farthest) &&
                   fabsf(figure_speed(body)) < 0.3F;
    meeting found = {
        0,      0,  ticks, point, is_easy ? feet.x : clamp(point.x - facing * easy, ends.x, ends.y),
        facing, dip};
    float move = fabsf(found.x - feet.x);
    float can = ground_covered(body, sign_of(found.x - feet.x), facing, (float)ticks * TICK - 0.08F,
                               &found.backs_up);
    float gets_to = feet.x + sign_of(found.x - feet.x) * lesser(move, can);
    found.late = greater(fabsf(point.x - gets_to) - farthest, 0);
    found.cost = 8 * found.late + 3 * greater(move - can, 0) + move + (is_easy ? 0 : 0.6F) +
                 fabsf(up + 0.15F * scale) + 2 * dip +
                 (facing == figure_wished_facing(body) ? 0 : 0.3F);
    return found;
}

meeting meeting_find(const task *job, const prop *item, uint32_t due_at) {
    const figure *body = job->man->body;
    float sight = 20 * figure_scale(body);
    float edge = 0.15F * figure_scale(body);
    vec2 ends = v2(
        lesser(ground_walk(figure_terrain(body), figure_feet(body), figure_feet(body).x - sight).x +
                   edge,
               figure_feet(body).x),
        greater(
            ground_walk(figure_terrain(body), figure_feet(body), figure_feet(body).x + sight).x -
                edge,
            figure_feet(body).x));
    if (figure_is_guided(body)) ends = v2(figure_feet(body).x, figure_feet(body).x);
    float across = body_velocity(item->body).x;
    meeting best = {INFINITY};
    int last = flight_ticks_left(job->world, item, MEETING_HORIZON_TICKS);
    // Its own throw is still within reach as it leaves.
    int first = item->let_go_by == job->man->base.serial && body_velocity(item->body).y > 0
                    ? OWN_THROW_TICKS
                    : 1;
    for (int ticks = first; ticks <= last; ticks++) {
        vec2 point = flight_point(job->world, item, prop_local_grip(item), ticks);
        // It faces what comes at it, if there is time to turn; else it takes it over its shoulder.
        float facing = fabsf(across) > 1 && (float)ticks * TICK > 1.2F * TURNING_SECONDS
                           ? -sign_of(across)
                           : figure_wished_facing(body);
        meeting found = weigh(body, point, ticks, figure_wished_facing(body), ends);
        if (facing != figure_wished_facing(body)) found.cost += 1.5F;
        meeting turned =
            facing != figure_wished_facing(body) ? weigh(body, point, ticks, facing, ends) : found;
        if (turned.cost < found.cost &&
            fabsf(turned.x - figure_feet(body).x) < 1.5F * figure_scale(body))
            found = turned;
        if (job->world->tick + (uint32_t)ticks == due_at) found.cost -= 0.15F;
        if (found.cost < best.cost) best = found;
    }
    return best;
}

void meeting_go(figure *body, const meeting *next) {
    float distance = next->x - figure_feet(body).x;
    float seconds = greater((float)next->ticks * TICK - 0.15F, 0.05F);
    if (fabsf(distance) < 0.05F * figure_scale(body)) {
        figure_face(body, next->facing);
        return;
    }
    float top = (next->backs_up ? FASTEST_BACKWARD : FASTEST) * sqrtf(figure_scale(body));
    float speed = clamp(1.7F * fabsf(distance) / seconds, 0.9F, top);
    // With time in hand it stops there; else it takes the catch on the run.
    bool has_time =
        next->late == 0 && pace_approach_speed(fabsf(distance)) * seconds > 1.8F * fabsf(distance);
    if (!has_time) speed = lesser(1.15F * fabsf(distance) / seconds, top);
    figure_steer(body, sign_of(distance) * speed, has_time ? next->x : NAN);
    figure_request(body)->backs_up = next->backs_up;
    figure_request(body)->hustles = true;
}
