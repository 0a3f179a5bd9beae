#include "figure/pose/pelvis.h"

#include "figure/pose/posture.h"

// In metres a tick. It binds only as the figure leaves the ground or lands.
static const float FASTEST_HEAVE = 0.035F;
static const float LOWEST_SAG = 0.5F;

// Walking, the body vaults over the bearing leg, and is lowest with the feet apart. The knee gives
// as it takes the weight, and is nearly straight once the body has passed over it.
static float vault(const gait *legs, const walker *root, const skeleton *bones) {
    float apart = fabsf(legs->feet[0].position.x - legs->feet[1].position.x) / 2;
    for (side which = 0; which < SIDE_COUNT; which++) {
        const foot *bearing = &legs->feet[which];
        if (!bearing->planted || gait_both_planted(legs)) continue;
        float behind = (root->position.x - bearing->position.x) * sign_of(walker_speed(root));
        float swung = legs->feet[other_side(which)].progress;
        apart = lerp(apart, fabsf(behind),
                     (behind > 0 ? 0.9F : 0.5F) * ease_in_out(6 * lesser(swung, 1 - swung)));
    }
    apart = lesser(apart, 0.45F * bones->scale);
    return pelvis_height_over(bones, sqrtf(square(apart) + square(0.05F * bones->scale))) -
           pelvis_standing_height(bones);
}

static float excess_over(const skeleton *bones, vec2 pelvis, vec2 sole, float share) {
    return pelvis.y - sole.y - pelvis_height_over(bones, (sole.x - pelvis.x) * share);
}

// Over steps, the ground under the body jumps. This is the line from one foothold to the next.
static float level_of_feet(const gait *legs, const walker *root) {
    vec2 holds[SIDE_COUNT];
    for (side which = 0; which < SIDE_COUNT; which++) {
        const foot *each = &legs->feet[which];
        const foot *other = &legs->feet[other_side(which)];
        bool has_passed =
            (root->position.x - other->position.x) * (each->target.x - each->start.x) > 0;
        holds[which] = each->planted ? each->position : has_passed ? each->target : each->start;
    }
    if (fabsf(holds[0].x - holds[1].x) < 0.05F) return lesser(holds[0].y, holds[1].y);
    float t = progress_between(holds[0].x, holds[1].x, root->position.x);
    // It keeps nearer to the lower one, which the legs must reach.
    return lerp(holds[0].y, holds[1].y, t) - fabsf(holds[0].y - holds[1].y) * t * (1 - t);
}

static float rise_over_steps(gait *legs, const walker *root) {
    bool careful = !legs->airborne && walker_speed(root) != 0 &&
                   (legs->feet[0].rough.chosen || legs->feet[1].rough.chosen);
    spring_toward(&legs->care, careful ? 1 : 0, 0.08F);
    if (legs->care.value < 0.001F || legs->airborne) {
        legs->level =
            (spring){legs->care.value < 0.001F ? root->position.y
                                               : legs->level.value + root->velocity.y * TICK,
                     root->velocity.y};
    } else {
        spring_toward(&legs->level, level_of_feet(legs, root), 0.045F);
    }
    return legs->care.value * (legs->level.value - root->position.y);
}

vec2 pelvis_ride(gait *legs, const walker *root, const skeleton *bones, vec2 posed, float bob) {
    posed.y += rise_over_steps(legs, root);
    float vaulting = clamp01(legs->blend.moving.value) * (1 - gait_blend_flight(&legs->blend));
    float heave = legs->airborne ? 0 : lerp(bob, lesser(bob, vault(legs, root, bones)), vaulting);
    legs->heave = move_toward(legs->heave, heave, FASTEST_HEAVE * bones->scale);
    posed.y += legs->heave;
    float needed = 0;
    float coming = 0;
    for (side which = 0; which < SIDE_COUNT && !legs->airborne; which++) {
        const foot *each = &legs->feet[which];
        if (each->planted) {
            needed = greater(needed, excess_over(bones, posed, each->position, 1));
            continue;
        }
        // A swinging foot's claim grows as it comes down.
        float early = 1 - each->progress;
        vec2 sole = v2(each->position.x, each->target.y);
        coming = greater(coming, excess_over(bones, posed, sole, 1 - early) -
                                     square(early) * 0.9F * bones->scale);
    }
    needed = greater(needed, lesser(coming, legs->sag.value + 0.05F * bones->scale));
    // A foot that has been left far behind is dragged rather than knelt for.
    needed = lesser(needed, greater(posed.y - root->position.y - LOWEST_SAG * bones->scale,
                                    0.15F * bones->scale));
    spring_toward(&legs->sag, needed, 0.05F);
    if (legs->sag.value < needed) legs->sag = (spring){needed, 0};
    return v2(posed.x, posed.y - legs->sag.value);
}
