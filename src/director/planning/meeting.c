#include "director/planning/meeting.h"

#include "director/planning/flight.h"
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
    float root_of_scale = sqrtf(body->bones.scale);
    float speed = walker_speed(&body->root) * direction;
    bool faces_it = direction == body->puppet.wished_facing;
    *backs_up = direction != facing && body->puppet.wished_facing == facing;
    if (!faces_it && !*backs_up) seconds -= TURNING_SECONDS;
    float top = (*backs_up ? FASTEST_BACKWARD : FASTEST) * root_of_scale;
    float gain = walker_acceleration(1.2F);
    float speeding = clamp((top - speed) / gain, 0, greater(seconds, 0));
    return speed * speeding + gain * square(speeding) / 2 + top * greater(seconds - speeding, 0);
}

static meeting weigh(const figure *body, vec2 point, int ticks, float facing, vec2 ends) {
    float arm_length = limb_length(&body->bones, JOINT_ELBOW_R);
    float scale = body->bones.scale;
    vec2 feet = body->root.position;
    float up = point.y - posture_neck((posture){0}, &body->bones, feet, 1).y;
    float dip = greater(-up - 0.8F * arm_length, 0);
    if (up > 0.9F * arm_length || dip > DEEPEST_DIP * scale) return (meeting){INFINITY};
    float farthest = safe_sqrt(square(0.92F * arm_length) - square(up + dip));
    float easy = greater(safe_sqrt(square(EASY_REACH * arm_length) - square(up + dip)),
                         lesser(0.3F * scale, farthest));
    float ahead = (point.x - feet.x) * facing;
    bool is_easy = ahead > easy - (up > 0.25F * scale ? 0.22F : 0.12F) * scale &&
                   ahead < lesser(easy + 0.14F * scale, farthest) &&
                   fabsf(walker_speed(&body->root)) < 0.3F;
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
                 (facing == body->puppet.wished_facing ? 0 : 0.3F);
    return found;
}

meeting meeting_find(const task *job, const prop *item, uint32_t due_at) {
    const figure *body = &job->man->body;
    const walker *root = &body->root;
    float sight = 20 * body->bones.scale;
    float edge = 0.15F * body->bones.scale;
    vec2 ends =
        v2(lesser(ground_walk(&root->land, root->position, root->position.x - sight).x + edge,
                  root->position.x),
           greater(ground_walk(&root->land, root->position, root->position.x + sight).x - edge,
                   root->position.x));
    if (root->guided) ends = v2(root->position.x, root->position.x);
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
                           : body->puppet.wished_facing;
        meeting found = weigh(body, point, ticks, body->puppet.wished_facing, ends);
        if (facing != body->puppet.wished_facing) found.cost += 1.5F;
        meeting turned =
            facing != body->puppet.wished_facing ? weigh(body, point, ticks, facing, ends) : found;
        if (turned.cost < found.cost &&
            fabsf(turned.x - root->position.x) < 1.5F * body->bones.scale)
            found = turned;
        if (job->world->tick + (uint32_t)ticks == due_at) found.cost -= 0.15F;
        if (found.cost < best.cost) best = found;
    }
    return best;
}

void meeting_go(figure *body, const meeting *next) {
    float distance = next->x - body->root.position.x;
    float seconds = greater((float)next->ticks * TICK - 0.15F, 0.05F);
    if (fabsf(distance) < 0.05F * body->bones.scale) {
        figure_face(body, next->facing);
        return;
    }
    float top = (next->backs_up ? FASTEST_BACKWARD : FASTEST) * sqrtf(body->bones.scale);
    float speed = clamp(1.7F * fabsf(distance) / seconds, 0.9F, top);
    // With time in hand it stops there; else it takes the catch on the run.
    bool has_time = next->late == 0 &&
                    walker_approach_speed(fabsf(distance)) * seconds > 1.8F * fabsf(distance);
    if (!has_time) speed = lesser(1.15F * fabsf(distance) / seconds, top);
    figure_steer(body, sign_of(distance) * speed, has_time ? next->x : NAN);
    body->backs_up = next->backs_up;
    body->hustles = true;
}
