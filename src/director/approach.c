#include "director/approach.h"

#include "world/stickman.h"

static const float ARRIVAL_DISTANCE = 0.015F;
// A spot that moves is never stood on exactly.
static const float MOVING_ARRIVAL_DISTANCE = 0.1F;
// Against a wall, this near is as good as there.
static const float WALLED_ARRIVAL_DISTANCE = 0.05F;
// Longer than it takes to stop and turn round.
enum { STUCK_TICKS = 75, SPARE_TICKS = 20 * TICKS_PER_SECOND };

float approach_speed(const stickman *man, const clip *motion) {
    return motion->speed * sqrtf(man->body.bones.scale);
}

status approach_step(task *job, approach *way, destination goal) {
    figure *body = &job->man->body;
    const walker *root = &body->root;
    float distance = goal.x - root->position.x;
    if (!way->deadline)
        way->deadline = job->ticks + SPARE_TICKS + ticks_in(3 * fabsf(distance) / goal.speed);
    bool moves = fabsf(goal.velocity) > 0.05F;
    float slack = root->at_wall ? WALLED_ARRIVAL_DISTANCE
                  : moves       ? MOVING_ARRIVAL_DISTANCE
                                : ARRIVAL_DISTANCE;
    bool has_slowed = fabsf(walker_speed(root)) < 0.25F + fabsf(goal.velocity);
    if (fabsf(distance) <= slack && has_slowed && root->grounded) return STATUS_SUCCEEDED;

    way->stuck_ticks = fabsf(root->position.x - way->last_x) < 0.02F * goal.speed * TICK
                           ? way->stuck_ticks + 1
                           : 0;
    if (recital_has_legs(&body->playing)) way->stuck_ticks = 0;
    way->last_x = root->position.x;
    bool walled = root->at_wall && way->stuck_ticks > 2;
    if (walled || way->stuck_ticks > STUCK_TICKS || job->ticks > way->deadline) {
        return task_fail(job, REASON_UNREACHABLE);
    }
    float direction = sign_of(distance);
    float fleeing = greater(goal.velocity * direction, 0);
    if (fleeing > 0.05F) {
        float closing = lesser(goal.speed, walker_approach_speed(fabsf(distance)));
        float speed =
            lesser(fleeing + closing,
                   greater(goal.speed, approach_speed(job->man, body->settings.clips->run)));
        figure_steer(body, direction * speed, NAN);
    } else {
        figure_steer(body, direction * goal.speed, goal.x);
    }
    return STATUS_RUNNING;
}
