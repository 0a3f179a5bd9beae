#include "world/attachments/hook.h"

#include "figure/figure.h"
#include "world/attachments/anchor.h"
#include "world/things/stickman.h"

static const float HOOK_RADIUS = 0.04F;

// How far along the way the hook touches it; INFINITY for nowhere.
static float distance_to(const stickman *man, vec2 from, vec2 to) {
    hull path = hull_capsule(from, to, HOOK_RADIUS);
    if (!bounds_overlap(hull_bounds(&path), figure_bounds(man->body))) return INFINITY;
    vec2 along = v2_direction(v2_sub(to, from), v2(0, 1));
    for (float gone = 0; gone <= v2_distance(from, to);) {
        hull hook = hull_disc(v2_add_scaled(from, along, gone), HOOK_RADIUS);
        float clear = figure_gap(man->body, &hook, NULL).distance;
        if (clear <= 0) return gone;
        gone += clear + 0.005F;
    }
    return INFINITY;
}

bool hook_strike(const struct world *world, const stickman *shooter, vec2 from, vec2 to,
                 anchor *found) {
    physics_hit hit = physics_ray(world->physics, from, to, ROLES_FIRM | ROLE_PROP);
    float nearest = hit.object ? v2_distance(from, hit.position) : INFINITY;
    if (hit.object) *found = anchor_at(object_owner(hit.object), hit.position);
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count && nearest > 0; i++) {
        const stickman *man = stickmen->items[i];
        float distance = man == shooter ? INFINITY : distance_to(man, from, to);
        if (distance >= nearest) continue;
        nearest = distance;
        // Limbs are only posed, so the pull has to be on the trunk.
        vec2 point = v2_add_scaled(from, v2_direction(v2_sub(to, from), v2(0, 1)), distance);
        *found = anchor_at(&man->base, segment_nearest(figure_joint(man->body, JOINT_PELVIS),
                                                       figure_joint(man->body, JOINT_NECK), point));
    }
    return nearest < INFINITY;
}
