#include "figure/moves/air_steering.h"

#include "figure/body/standing_room.h"
#include "figure/figure_internal.h"

// It draws its feet up on to a ledge that is this far above them.
static const float LEDGE_HELP = 0.22F;
// It keeps this far from a wall, as it does on the ground.
static const float WALL_ROOM = 0.27F;
static const float DRIFT_SPEED = 2;

// Of the body from `low` above its soles upward.
static float room_from(const walker *root, float direction, float low) {
    const terrain *land = &root->land;
    float room = 2 * land->scale;
    for (int i = 0; i <= 4; i++) {
        float height = lerp(low, STANDING_TOP * land->stature, (float)i / 4);
        room = terrain_room(land, v2_add(root->position, v2(0, height)), direction, room);
    }
    return room - WALL_ROOM * land->scale;
}

float air_room(const figure *body, float direction) {
    const walker *root = &body->root;
    return room_from(root, direction,
                     LEDGE_HELP * root->land.scale + lesser(root->velocity.y, 0) * 2 * TICK);
}

float air_drift(const figure *body, bool seeks_footing) {
    const walker *root = &body->root;
    float overlap = lesser(air_room(body, 1), 0) - lesser(air_room(body, -1), 0);
    if (fabsf(overlap) > 0.02F * root->land.scale)
        return clamp(overlap / (3 * TICK), -DRIFT_SPEED, DRIFT_SPEED);
    float reach = STANDING_HALF_WIDTH * root->land.scale;
    for (int way = -1; way <= 1 && seeks_footing && root->velocity.y <= 0; way += 2) {
        if (terrain_room(&root->land, root->position, (float)way, reach) < reach)
            return (float)way * DRIFT_SPEED;
    }
    return 0;
}

void air_keep_limbs_in(figure *body) {
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    float scale = root->land.scale;
    float heading = greater(root->velocity.x * puppet->facing, 0);
    float low = LEDGE_HELP * scale + lesser(root->velocity.y, 0) * 8 * TICK;
    // Its own ground is no wall, so a fall may look below its soles.
    float room = room_from(root, puppet->facing, low) - heading * 6 * TICK;
    float near = 1 - progress_between(0.1F * scale, 0.4F * scale, room);
    if (near == 0) return;
    if (!puppet->asked.flies) near = 1;
    puppet->asked.flies = true;
    for (side which = 0; which < SIDE_COUNT; which++) {
        vec2 hanging = v2((which == SIDE_LEFT ? -0.06F : -0.25F) * puppet->facing,
                          which == SIDE_LEFT ? 0.03F : 0.12F);
        puppet->asked.in_air[which] =
            v2_lerp(puppet->asked.in_air[which], v2_scale(hanging, scale), near);
    }
    puppet->asked.posture.lean *= 1 - 0.25F * near;
}
