// The highest that it lifts itself, and the fastest that it leaves the ground along it.
#include "figure/body/leap_path.h"

#include "base/ballistics.h"
#include "figure/body/standing_room.h"

static const float HIGHEST_JUMP = 1.55F;
static const float FASTEST_TAKE_OFF = 6;
// A little under the landing that fells it.
static const float FASTEST_LANDING = 7.75F;
// In mid-flight its soles are drawn up, and may pass this far below the top of something.
static const float TUCK = 0.2F;
// In less, a flight would last for minutes.
static const float LEAST_GRAVITY = 0.1F;

trajectory leap_between(vec2 from, vec2 to, float clearance, float gravity) {
    float top = greater(from.y, to.y) + clearance;
    float up = sqrtf(2 * gravity * (top - from.y));
    float seconds = (up + sqrtf(2 * gravity * (top - to.y))) / gravity;
    return (trajectory){v2((to.x - from.x) / seconds, up), seconds};
}

static bool is_clear(const terrain *land, vec2 from, const trajectory *flight, float gravity) {
    float length =
        fabsf(flight->velocity.x) * flight->seconds + gravity * square(flight->seconds) / 4;
    int samples = (int)clamp(length / (0.1F * land->scale), 8, 60);
    vec2 last = v2(from.x, from.y + 0.01F);
    for (int i = 1; i < samples; i++) {
        float t = (float)i / (float)samples;
        vec2 feet = flight_position(from, flight->velocity, gravity, t * flight->seconds);
        // Ground that it comes down on, it lands on.
        if (feet.y < last.y &&
            physics_ray(land->space, last, feet, ROLES_FIRM).normal.y > WALKABLE_NORMAL)
            return false;
        last = feet;
        float bottom = lerp(STEP_HEIGHT + 0.02F, TUCK, clamp01(6 * lesser(t, 1 - t)));
        hull body = standing_hull(land, feet, bottom * land->scale);
        gap overlap;
        terrain_count_probes(land, 1);
        if (physics_nearest(land->space, &body, 0.03F * land->scale, ROLES_FIRM, &overlap))
            return false;
    }
    return true;
}

bool leap_find(const terrain *land, vec2 from, vec2 to, float clearance, float gravity,
               trajectory *found) {
    float root_of_scale = sqrtf(land->scale);
    for (int i = 0; gravity >= LEAST_GRAVITY; i++) {
        float above = clearance + 0.1F * (float)i * land->scale;
        *found = leap_between(from, to, above, gravity);
        bool too_high = greater(to.y - from.y, 0) + above > HIGHEST_JUMP * land->scale;
        if (too_high ||
            gravity * found->seconds - found->velocity.y > FASTEST_LANDING * root_of_scale)
            return false;
        if (fabsf(found->velocity.x) <= FASTEST_TAKE_OFF * root_of_scale &&
            is_clear(land, from, found, gravity))
            return true;
    }
    return false;
}

float leap_effort(const trajectory *flight, const skeleton *bones) {
    return progress_between(0.5F, 4, flight->velocity.y / sqrtf(bones->scale));
}
