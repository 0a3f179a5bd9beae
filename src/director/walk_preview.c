// The way that a `walk_to` would go.
#include "base/ballistics.h"
#include "director/planning/walk_plan.h"
#include "director/preview.h"
#include "director/run/binding.h"
#include "figure/figure.h"
#include "navigation/route.h"
#include "world/things/stickman.h"

#include <limits.h>

enum { MOST_SHOWN = 24, FLIGHT_POINTS = 8 };
static const float SPACING = 0.1F;

static void add_point(path_preview *preview, vec2 point) {
    if (preview->count < PREVIEW_MAX_POINTS) preview->points[preview->count++] = point;
}

// Level ground needs only its two ends.
static void add_walk(path_preview *preview, const terrain *land, vec2 from, float x) {
    add_point(preview, from);
    float spacing = greater(SPACING, fabsf(x - from.x) / 400);
    for (bool was_level = false; from.x != x;) {
        vec2 next = ground_walk(land, from, move_toward(from.x, x, spacing));
        if (next.x == from.x) return;
        bool is_level = fabsf(next.y - from.y) < 0.001F;
        if (is_level && was_level) preview->count--;
        add_point(preview, next);
        was_level = is_level;
        from = next;
    }
}

static void add_passage(path_preview *preview, const passage *way, const struct world *world) {
    if (way->kind == PASSAGE_UNDER) return;
    if (way->kind == PASSAGE_LADDER) {
        const ladder *rails = &world->ladders.items[way->ladder];
        add_point(preview, v2(ladder_x_at(rails, way->from.y), way->from.y));
        add_point(preview, v2(ladder_x_at(rails, way->to.y), way->to.y));
        return;
    }
    if (way->kind == PASSAGE_CLIMB) {
        add_point(preview, v2(way->edge.x, way->from.y));
        add_point(preview, way->edge);
        return;
    }
    for (int i = 1; i < FLIGHT_POINTS; i++)
        add_point(preview, flight_position(way->from, way->flight.velocity, world->def.gravity,
                                           way->flight.seconds * (float)i / FLIGHT_POINTS));
}

reason preview_walk(const struct world *world, const command *order, path_preview *preview) {

    const thing *actor = world_find(world, order->actor);
    const thing *target = world_find(world, order->target_id);
    if (!actor || actor->kind != THING_STICKMAN || (order->target_id && !target))
        return REASON_TARGET_GONE;
    walk_to_command bound = *(const walk_to_command *)order;
    random_source rng = world->rng;
    if (!bind_numbers((binder){world, NULL, &rng}, &bound)) return REASON_BAD_VALUE;
    const stickman *man = (const stickman *)actor;
    const terrain *land = figure_terrain(man->body);
    float which_side = 0;
    vec2 goal = spot_for_walk(man, &bound, target, &which_side);
    vec2 from = figure_position(man->body);
    vec2 ground = spot_under(land, from);
    if (!isnan(ground.y)) from = ground;

    passage ways[MOST_SHOWN];
    route_search search;
    route_begin(&search, from, goal);
    int count = route_continue(&search, land, world->ladders, world->def.gravity, &(int){INT_MAX},
                               ways, MOST_SHOWN);
    preview->reaches = count >= 0;
    for (int i = 0; i < count && i < MOST_SHOWN; i++) {
        add_walk(preview, land, from, ways[i].from.x);
        add_passage(preview, &ways[i], world);
        from = ways[i].to;
    }
    add_walk(preview, land, from, count > MOST_SHOWN ? from.x : goal.x);
    return REASON_NONE;
}
