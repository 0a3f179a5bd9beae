#include "base/ballistics.h"

float launch_least_speed(vec2 offset, float gravity) {
    return safe_sqrt(gravity * (offset.y + v2_length(offset)));
}

static vec2 farthest_toward(vec2 offset, float speed, float gravity) {
    // Uphill, halfway between the slope and the vertical. Downhill, whatever lands farthest out at
    // the point's own level.
    vec2 up_and_along = v2_add(v2_direction(offset, v2(0, 1)), v2(0, 1));
    vec2 out = v2(sign_of(offset.x) * safe_sqrt(square(speed) - 2 * gravity * offset.y), speed);
    return v2_scale(v2_direction(offset.y > 0 ? up_and_along : out, v2(0, 1)), speed);
}

// Solves for the time of flight rather than for an angle, which has no trouble straight up or to
// the left: |offset + g·t²/2| = speed·t is a quadratic in t².
launch launch_at_speed(vec2 offset, float speed, float gravity, bool high) {
    double distance = v2_length(offset);
    if (distance < 1e-4 || gravity < 1e-4F) {
        bool arrives = speed > 0 || distance < 1e-4;
        return (launch){v2_scale(v2_direction(offset, v2(0, 1)), speed), arrives};
    }
    double g = gravity;
    double surplus = (double)speed * speed - g * offset.y;
    if (surplus < g * distance) return (launch){farthest_toward(offset, speed, gravity), false};
    double root = sqrt((surplus - g * distance) * (surplus + g * distance));
    double time =
        sqrt(high ? 2 * (surplus + root) / (g * g) : 2 * distance * distance / (surplus + root));
    return (launch){v2((float)(offset.x / time), (float)(offset.y / time + g * time / 2)), true};
}
