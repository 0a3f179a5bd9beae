#include "figure/body/standing_room.h"

hull standing_hull(const terrain *land, vec2 feet, float bottom) {
    float top = land->top;
    hull box = hull_box(v2(2 * STANDING_HALF_WIDTH * land->scale, top - bottom));
    return hull_placed(&box, (placement){v2(feet.x, feet.y + (top + bottom) / 2), 0});
}

hull standing_body_hull(const terrain *land, vec2 feet) {
    // The physics keeps things a little apart, which must not stop it where it is found to fit.
    terrain shorter = *land;
    shorter.top -= 0.01F * land->stature;
    return standing_hull(&shorter, feet, (STEP_REACH - 0.01F) * land->scale);
}

bool standing_fits(const terrain *land, vec2 feet) {
    static const float SKIN = 0.005F;
    hull body = standing_hull(land, feet, STEP_HEIGHT * land->scale + SKIN + 0.001F);
    gap overlap;
    terrain_count_probes(land, 1);
    return !physics_nearest(land->space, &body, SKIN, ROLES_FIRM, &overlap);
}
