#include "world/things/pass_through.h"

#include "base/work.h"
#include "figure/figure.h"
#include "world/things/awake_props.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const float DROPPED_MARGIN = 0.6F;
// Limbs reach this far outside the body that the physics knows, for a figure of 1.8 m.
static const float SEARCH_MARGIN = 1.3F;
// The arm follows through, and could catch up with a slow throw.
enum { THROWER_GRACE_TICKS = 12 };
enum { MOST_FOUND = 64 };

typedef struct search {
    bounds area;
    list found; // of stickman, in creation order
} search;

static void note_figure(physics_object *object, void *context) {
    search *near = context;
    stickman *man = object_owner(object);
    if (near->found.count == MOST_FOUND) return;
    work_spend(WORK_LOOK);
    if (!bounds_overlap(figure_bounds(man->body), near->area)) return;
    list_add(&near->found, man);
    void **items = near->found.items;
    for (int i = near->found.count - 1; i > 0 && ((thing *)items[i - 1])->serial > man->base.serial;
         i--) {
        work_spend(WORK_GLANCE);
        items[i] = items[i - 1];
        items[i - 1] = man;
    }
}

list stickmen_standing_in(const struct world *world, bounds area) {
    search near = {area};
    bounds wider = bounds_widened(area, SEARCH_MARGIN * world->largest_scale);
    physics_each_in(world->physics, wider, ROLE_WALKER, note_figure, &near);
    return near.found;
}

void pass_through_overlapping(struct world *world, prop *item) {
    awake_props_note_change(world, &item->base);
    list_free(&item->passing);
    item->passing =
        stickmen_standing_in(world, bounds_around(body_center(item->body), item->inner_radius));
}

static void pass_those_in(const struct world *world, prop *item, bounds area, const thing *except) {
    list near = stickmen_standing_in(world, area);
    for (int i = 0; i < near.count; i++) {
        if (near.items[i] != except && list_index(&item->passing, near.items[i]) < 0)
            list_add(&item->passing, near.items[i]);
    }
    list_free(&near);
}

void pass_through_those_near(const struct world *world, prop *item, vec2 point, float within,
                             const thing *except) {
    pass_those_in(world, item, bounds_around(point, within), except);
}

void pass_through_figures_on(const struct world *world, prop *item) {
    pass_those_in(world, item, prop_bounds_at(item, item->before), NULL);
}

typedef struct excusal {
    struct world *world;
    stickman *man;
} excusal;

static void excuse(physics_object *object, void *context) {
    const excusal *from = context;
    prop *item = object_owner(object);
    awake_props_note_change(from->world, &item->base);
    if (list_index(&item->passing, from->man) < 0) list_add(&item->passing, from->man);
}

void pass_through_props_on(struct world *world, stickman *man) {
    physics_each_in(world->physics, figure_bounds(man->body), ROLE_PROP, excuse,
                    &(excusal){world, man});
}

void pass_through_update(const struct world *world, prop *item) {
    if (!item->passing.count && !item->let_go_by) return;
    if (item->let_go_by && world->tick - item->let_go_at < THROWER_GRACE_TICKS) return;
    bounds own = prop_bounds(item);
    for (int i = item->passing.count - 1; i >= 0; i--) {
        const stickman *man = item->passing.items[i];
        work_spend(WORK_SHAPE);
        if (!bounds_overlap(own, figure_bounds(man->body))) list_remove_at(&item->passing, i);
    }
    const stickman *thrower = (const stickman *)world_thing(world, item->let_go_by);
    // What was only dropped may topple back toward the feet that it fell at.
    if (item->dropped && body_is_awake(item->body)) own = bounds_widened(own, DROPPED_MARGIN);
    if (!thrower || !bounds_overlap(own, figure_bounds(thrower->body))) item->let_go_by = 0;
}

void pass_through_on_the_way(const struct world *world, prop *item) {
    // Something that it would only graze is overlapped from one of these.
    static const vec2 AROUND[] = {
        {0.04F, 0.04F}, {0.04F, -0.04F}, {-0.04F, 0.04F}, {-0.04F, -0.04F}};
    if (!item->passed_to) return;
    const stickman *catcher = (const stickman *)world_thing(world, item->passed_to);
    if (!item->let_go || !catcher || !stickman_waits_to_catch(world, catcher)) {
        item->passed_to = 0;
        return;
    }
    placement now = prop_placement(item);
    vec2 travel = v2_scale(body_velocity(item->body), TICK);
    hull near = hull_disc(body_center(item->body), item->outer_radius + v2_length(travel));
    gap overlap;
    if (physics_nearest(world->physics, &near, 0.1F, ROLE_OBSTACLE, &overlap)) return;
    for (int i = 0; i < 2 * COUNT_OF(AROUND); i++) {
        vec2 ahead = v2_add_scaled(AROUND[i / 2], travel, i % 2 ? 1 : 0.3F);
        body_place(item->body, (placement){v2_add(now.position, ahead), now.angle});
        object_ignore_overlaps(item->object);
    }
    body_place(item->body, now);
}
