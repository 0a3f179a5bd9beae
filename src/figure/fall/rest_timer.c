#include "figure/fall/rest_timer.h"

static const float STILL_SPEED = 0.1F; // m/s, and rad/s
static const float JITTER_SPEED = 0.6F;
static const float JITTER_SPIN = 2;
static const float TREMBLE_DISTANCE = 0.015F;
static const float TREMBLE_ANGLE = 0.04F;
// A body that never quite stops is given this much longer.
static const float TREMBLE_SECONDS = 0.4F;
static const float JITTER_SECONDS = 2.5F;
// Longer than a bounce's turning point, so that a body in mid-air never counts as resting.
static const float SETTLE_SECONDS = 0.1F;

void rest_timer_watch(rest_timer *timer, const ragdoll *limp) {
    const physics_body *torso = limp->bodies[BONE_TORSO];
    vec2 ground;
    bool borne = object_support_velocity(limp->object, &ground);
    float speed =
        lesser(v2_distance(body_velocity(torso), ground), v2_length(body_velocity(torso)));
    float spin = fabsf(body_spin(torso));
    timer->still = borne && speed < STILL_SPEED && spin < STILL_SPEED ? timer->still + 1 : 0;
    placement at = body_placement(torso);
    bool stays = v2_distance(at.position, timer->place.position) < TREMBLE_DISTANCE &&
                 fabsf(at.angle - timer->place.angle) < TREMBLE_ANGLE;
    timer->in_place = borne && stays ? timer->in_place + 1 : 0;
    if (timer->in_place == 0) timer->place = at;
    timer->slow = borne && speed < JITTER_SPEED && spin < JITTER_SPIN ? timer->slow + 1 : 0;
}

bool rest_timer_is_over(const rest_timer *timer, float timeout, bool asked) {
    if (asked) return timer->slow > ticks_in(SETTLE_SECONDS / 2);
    return timer->still > ticks_in(timeout) ||
           timer->in_place > ticks_in(timeout + TREMBLE_SECONDS) ||
           timer->slow > ticks_in(timeout + JITTER_SECONDS);
}
