#include "world/attachments/held_collision.h"

#include "base/work.h"
#include "figure/figure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// No part moves further between two checks, which is too little to get through the thinnest wall.
static const float STRIDE = 0.012F;
// Outside Box2D's skin, so that a prop let go against a solid is not pushed off it.
static const float CLEARANCE = 0.006F;
static const float TOLERANCE = 0.003F;
// In m²: the wrist gives sooner than the arm does.
static const float WRIST_INERTIA = 0.04F;
// A hand pushed any nearer to its shoulder would flip the elbow over. For a figure of 1.8 m.
static const float SHOULDER_ROOM = 0.24F;
enum { MOST_STRIDES = 200, MOST_PUSHES = 12 };

typedef struct hold {
    vec2 grip;
    float angle;
} hold;

static bool nearest_solid(const struct world *world, const prop *item, hold at, gap *nearest) {
    placement placed = placement_pinning(prop_local_grip(item), at.grip, at.angle);
    nearest->distance = CLEARANCE - TOLERANCE;
    bool found = false;
    for (int i = 0; i < item->hull_count && work_may_take_care(); i++) {
        hull piece = hull_placed(&item->hulls[i], placed);
        found |=
            physics_nearest(world->physics, &piece, nearest->distance, ROLE_SOLID, nearest) != NULL;
    }
    return found;
}

static void keep_from_shoulder(const prop *item, hold *at) {
    const figure *body = item->holder->body;
    vec2 out = v2_sub(at->grip, figure_joint(body, JOINT_NECK));
    float lack = SHOULDER_ROOM * arm_scale(figure_bones(body)) - v2_length(out);
    if (lack > 0)
        at->grip = v2_add_scaled(at->grip, v2_direction(out, v2(0, -1)), lesser(lack, STRIDE));
}

// Returns how deep it still is, having done what it can.
static float push_clear(const struct world *world, const prop *item, hold *at, bool may_turn) {
    gap nearest;
    for (int i = 0; nearest_solid(world, item, *at, &nearest); i++) {
        if (i == MOST_PUSHES) return -nearest.distance;
        float lever = may_turn ? v2_cross(v2_sub(nearest.position, at->grip), nearest.normal) : 0;
        float push = (CLEARANCE - nearest.distance) / (1 + square(lever) / WRIST_INERTIA);
        at->grip = v2_add_scaled(at->grip, nearest.normal, push);
        at->angle += clamp(lever * push / WRIST_INERTIA, -0.1F, 0.1F);
        keep_from_shoulder(item, at);
    }
    return -CLEARANCE;
}

placement held_prop_sweep(const struct world *world, const prop *item, placement from,
                          placement to) {
    vec2 grip = prop_local_grip(item);
    hold at = {placement_to_world(from, grip), from.angle};
    vec2 travel = v2_sub(placement_to_world(to, grip), at.grip);
    float turn = angle_wrap(to.angle - from.angle);
    float radius = prop_overhang(item);
    hull path = hull_capsule(at.grip, v2_add(at.grip, travel), radius);
    gap nearest;
    if (!physics_nearest(world->physics, &path, CLEARANCE, ROLE_SOLID, &nearest)) return to;

    int strides =
        (int)clamp(ceilf((v2_length(travel) + fabsf(turn) * radius) / STRIDE), 1, MOST_STRIDES);
    for (int i = 0; i < strides; i++) {
        hold next = {v2_add_scaled(at.grip, travel, 1 / (float)strides),
                     at.angle + turn / (float)strides};
        if (push_clear(world, item, &next, !prop_is_heavy(item)) > 0) {
            // Wedged: it may still slide out, if it does not turn.
            next = (hold){v2_add_scaled(at.grip, travel, 1 / (float)strides), at.angle};
            if (push_clear(world, item, &next, false) > 0) break;
        }
        at = next;
    }
    return placement_pinning(grip, at.grip, at.angle);
}

bool held_prop_is_clear(const struct world *world, const prop *item, placement at) {
    gap nearest;
    hold held = {placement_to_world(at, prop_local_grip(item)), at.angle};
    return !nearest_solid(world, item, held, &nearest) || nearest.distance > -TOLERANCE;
}

static bool has_centre_clear(const struct world *world, const prop *item, placement at) {
    vec2 centre = placement_to_world(at, body_local_center(item->body));
    // The hand itself may be grazing the solid.
    vec2 past_hand = v2_lerp(placement_to_world(at, prop_local_grip(item)), centre, 0.4F);
    hull inner = hull_capsule(past_hand, centre, 0);
    gap overlap;
    return !physics_nearest(world->physics, &inner, -TOLERANCE, ROLE_SOLID, &overlap);
}

bool held_prop_work_free(const struct world *world, const prop *item, vec2 hand, placement *to) {
    static const float TURN = 0.2F; // radians a tick
    vec2 grip = prop_local_grip(item);
    float from = prop_placement(item).angle;
    for (int i = 0; fabsf(nearest_first(i)) * TURN < PI; i++) {
        float clear = from + nearest_first(i) * TURN;
        *to = placement_pinning(grip, hand, move_toward(from, clear, TURN));
        if (has_centre_clear(world, item, *to) &&
            held_prop_is_clear(world, item, placement_pinning(grip, hand, clear)))
            return true;
    }
    // The next step may make room.
    for (int i = 0; i < 3; i++) {
        *to = placement_pinning(grip, hand, from + nearest_first(i) * TURN);
        if (has_centre_clear(world, item, *to)) return true;
    }
    return false;
}
