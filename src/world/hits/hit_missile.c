#include "world/hits/hit_missile.h"

#include "base/work.h"
#include "figure/figure.h"
#include "world/hits/hit.h"
#include "world/things/pass_through.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// Slower things pass behind a figure, as the props that it walks in front of do.
static const float PROP_FLYING_SPEED = 1.5F;
// Faster than a body that merely topples.
static const float RAGDOLL_FLYING_SPEED = 4;
// A body is soft, and gives back little.
static const float MOST_BOUNCE = 0.3F;
enum { MOST_SAMPLES = 100 };

typedef struct strike {
    stickman *man;
    placement clear; // the last place that the prop was in before it touched
    gap touch;       // from the prop to the bone
} strike;

static bool touches_a_bone(const prop *item, placement at, stickman *man, gap *touch) {
    hull around =
        hull_disc(placement_to_world(at, body_local_center(item->body)), item->outer_radius);
    bounds box = hull_bounds(&around);
    work_spend(BONE_COUNT * WORK_SHAPE);
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        hull part = bone_hull(figure_bones(man->body), figure_joints(man->body), bone);
        // The torso runs on up the neck, to leave no gap under the head.
        if (bone == BONE_TORSO)
            part.points[1] = v2_lerp(part.points[1], figure_joint(man->body, JOINT_HEAD), 0.2F);
        if (!bounds_overlap(box, hull_bounds(&part))) continue;
        *touch = prop_gap(item, at, &part);
        if (touch->distance < 0 && v2_dot(item->launch, touch->normal) > 0.3F * PROP_FLYING_SPEED &&
            v2_dot(v2_sub(item->launch, figure_feet_velocity(man->body)), touch->normal) > 0)
            return true;
    }
    return false;
}

static strike first_strike(const prop *item, const list *figures) {
    vec2 center = body_local_center(item->body);
    placement from = item->before;
    placement to = prop_placement(item);
    float travel =
        v2_distance(from.position, to.position) + fabsf(to.angle - from.angle) * item->outer_radius;
    int samples = (int)clamp(ceilf(travel / 0.02F), 1, MOST_SAMPLES);
    strike found = {.clear = from};
    uint64_t until = work_done() + WORK_PILE;
    for (int i = 1; i <= samples && work_done() < until; i++) {
        placement at = placement_lerp(from, to, center, (float)i / (float)samples);
        for (int k = 0; k < figures->count; k++) {
            stickman *man = figures->items[k];
            bool excused = man->base.serial == item->let_go_by ||
                           list_index(&item->passing, man) >= 0 || man->defence.is_evading ||
                           (item->let_go && item->passed_to && item->passed_to != man->base.serial);
            if (excused || !touches_a_bone(item, at, man, &found.touch)) continue;
            found.man = man;
            return found;
        }
        found.clear = at;
    }
    return found;
}

static void rebound(struct world *world, prop *item, const strike *hit) {
    stickman *man = hit->man;
    vec2 closing = v2_sub(item->launch, figure_velocity(man->body));
    float speed = v2_length(closing);
    // A thin limb gives, so the prop comes off it more squarely than its surface would send it.
    vec2 normal = v2_direction(
        v2_add_scaled(v2_direction(closing, hit->touch.normal), hit->touch.normal, 0.35F),
        hit->touch.normal);
    float reduced_mass = item->def.mass * man->def.mass / (item->def.mass + man->def.mass);
    float bounce = lesser(item->def.bounce, MOST_BOUNCE);
    vec2 impulse = v2_scale(normal, (1 + bounce) * reduced_mass * v2_dot(closing, normal));
    body_place(item->body, hit->clear);
    body_set_velocity(item->body, v2_add_scaled(item->launch, impulse, -1 / item->def.mass),
                      -0.3F * body_spin(item->body));
    item->rebounded_at = world->tick;
    // It has lost its way, and falls in front of the figure without striking every bone below.
    list_add(&item->passing, man);
    hit_resolve(world, (struct hit){HIT_BY_MISSILE, &item->base, &man->base, hit->touch.position,
                                    speed, item->def.mass, impulse});
}

void hit_missile_detect(struct world *world, prop *item) {
    if (item->holder) return;
    if (v2_length(item->launch) >= PROP_FLYING_SPEED) {
        // Furniture that is knocked does not strike one who was walking in front of it.
        if (item->was_still && object_touches(item->object, ROLES_LOOSE))
            pass_through_figures_on(world, item);
        vec2 start = placement_to_world(item->before, body_local_center(item->body));
        list figures = stickmen_standing_in(
            world, bounds_union(bounds_around(start, item->outer_radius),
                                bounds_around(body_center(item->body), item->outer_radius)));
        strike hit = figures.count ? first_strike(item, &figures) : (strike){0};
        list_free(&figures);
        if (hit.man) rebound(world, item, &hit);
    }
    if (item->rebounded_at != world->tick) pass_through_update(world, item);
    pass_through_on_the_way(world, item);
}

void hit_flying_body_detect(struct world *world, stickman *flier) {
    figure *body = flier->body;
    if (figure_state_of(body) != FIGURE_RAGDOLL) return;
    vec2 velocity = figure_velocity(body);
    if (v2_length(velocity) < RAGDOLL_FLYING_SPEED) return;
    vec2 chest = v2_lerp(figure_joint(body, JOINT_PELVIS), figure_joint(body, JOINT_NECK), 0.5F);
    hull path =
        hull_capsule(v2_add_scaled(chest, velocity, -TICK), chest, 0.25F * figure_scale(body));
    hull start = hull_disc(path.points[0], path.radius);
    list figures = stickmen_standing_in(world, hull_bounds(&path));
    for (int i = 0; i < figures.count; i++) {
        stickman *man = figures.items[i];
        hull trunk =
            hull_capsule(figure_position(man->body), figure_joint(man->body, JOINT_HEAD), 0);
        gap touch = hull_gap(&path, &trunk);
        if (touch.distance > 0 || hull_gap(&start, &trunk).distance < 0) continue;
        vec2 closing = v2_sub(velocity, figure_velocity(man->body));
        float mass = flier->def.mass;
        vec2 impulse = v2_scale(closing, mass * man->def.mass / (mass + man->def.mass));
        figure_throw_ragdoll(body, v2_scale(impulse, -1 / mass), 0, chest);
        hit_resolve(world, (struct hit){HIT_BY_MISSILE, &flier->base, &man->base, touch.position,
                                        v2_length(closing), mass, impulse});
        break;
    }
    list_free(&figures);
}
