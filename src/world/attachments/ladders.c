#include "world/attachments/ladders.h"

#include "base/arena.h"
#include "base/work.h"
#include "figure/moves/set/ladder.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

enum { MOST_LADDERS = 256, FEWEST_RUNGS = 3 };
// The upward part of the flattest ladder's direction: 35° from upright.
static const float LEAST_UPRIGHT = 0.82F;
// Anything wider is climbed at its two sides.
static const float WIDEST = 0.9F;
static const float HALF_WIDTH_AT_A_SIDE = 0.2F;
static const float THICKEST_RUNG = 0.12F;
// One that starts this near the top of another goes on from it.
static const float JOINT_SLACK = 0.2F;
static const float STIR = 0.05F;

// The box of one of its shapes, with the prop turned by `angle`.
static bounds shape_box(const prop *item, int index, float angle) {
    hull turned = hull_placed(&item->hulls[index], (placement){.angle = angle});
    return hull_bounds(&turned);
}

// Rungs are its shapes that are thin, and go most of the way across.
static void find_rungs(const prop *item, float angle, bounds whole, ladder *rails) {
    float lowest = INFINITY;
    float highest = -INFINITY;
    int count = 0;
    for (int i = 0; i < item->hull_count; i++) {
        bounds box = shape_box(item, i, angle);
        vec2 size = bounds_size(box);
        if (size.y > THICKEST_RUNG || size.x < 0.6F * bounds_size(whole).x) continue;
        lowest = lesser(lowest, box.high.y);
        highest = greater(highest, box.high.y);
        count++;
    }
    if (count < FEWEST_RUNGS || highest - lowest < THICKEST_RUNG * (float)count) return;
    float tilt = (rails->top.y - rails->foot.y) / bounds_size(whole).y;
    rails->first_rung = rails->foot.y + tilt * (lowest - whole.low.y);
    rails->spacing = tilt * (highest - lowest) / (float)(count - 1);
}

static void add(ladder_list *all, ladder rails) {
    work_spend(WORK_LOOK * (uint64_t)all->count);
    for (int i = 0; i < all->count; i++) {
        ladder other = all->items[i];
        bool is_above = v2_distance(other.top, rails.foot) < JOINT_SLACK;
        if (!is_above && v2_distance(rails.top, other.foot) >= JOINT_SLACK) continue;
        vec2 top = is_above ? rails.top : other.top;
        if (is_above) rails = other;
        rails.top = top;
        all->items[i--] = all->items[--all->count];
    }
    if (all->count < MOST_LADDERS) all->items[all->count++] = rails;
}

static void add_prop(ladder_list *all, const prop *item) {
    placement at = prop_placement(item);
    // Whichever of its axes is the most upright counts as up.
    float quarters = floorf(at.angle / (PI / 2) + 0.5F) * (PI / 2);
    at.angle -= quarters;
    bounds whole = shape_box(item, 0, quarters);
    for (int i = 1; i < item->hull_count; i++)
        whole = bounds_union(whole, shape_box(item, i, quarters));
    work_spend(WORK_SHAPE * (uint64_t)item->hull_count);
    if (scalar_cos(at.angle) < LEAST_UPRIGHT || bounds_size(whole).y < 0.5F) return;
    float half = bounds_size(whole).x / 2;
    bool is_firm = item->def.obstacle && !item->def.fixed;
    bool has_two_sides = is_firm || 2 * half > WIDEST;
    float out = is_firm ? half + 0.02F : has_two_sides ? half - HALF_WIDTH_AT_A_SIDE : 0;
    for (int way = -1; way <= (has_two_sides ? 1 : -1); way += 2) {
        float x = bounds_center(whole).x + (float)way * out;
        ladder rails = {placement_to_world(at, v2(x, whole.low.y)),
                        placement_to_world(at, v2(x, whole.high.y)),
                        is_firm         ? 0.02F
                        : has_two_sides ? HALF_WIDTH_AT_A_SIDE
                                        : half};
        find_rungs(item, quarters, whole, &rails);
        add(all, rails);
    }
}

static bool is_still_there(ladder_list all, const ladder *held) {
    work_spend(WORK_LOOK * (uint64_t)all.count);
    for (int i = 0; i < all.count; i++) {
        if (v2_distance(all.items[i].foot, held->foot) + v2_distance(all.items[i].top, held->top) <
            STIR)
            return true;
    }
    return false;
}

void ladders_update(struct world *world) {
    for (int i = 0; i < world->awake_props.count; i++)
        world->ladders_are_stale |= ((const prop *)world->awake_props.items[i])->def.climbable;
    if (!world->ladders_are_stale) return;
    world->ladders_are_stale = false;
    ladder_list *all = &world->ladders;
    if (!all->items) all->items = mem_alloc(MOST_LADDERS * sizeof *all->items);
    all->count = 0;
    const list *props = &world->things[THING_PROP];
    for (int i = 0; i < props->count && all->count < MOST_LADDERS; i++) {
        const prop *item = props->items[i];
        if (item->def.climbable && !item->holder) add_prop(all, item);
    }
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        figure *body = ((stickman *)stickmen->items[i])->body;
        if (ladder_held(body) && !is_still_there(*all, ladder_held(body))) ladder_let_go(body);
    }
}
