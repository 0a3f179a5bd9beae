#include "world/things/zones.h"

#include "base/arena.h"
#include "base/work.h"
#include "figure/figure.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// A figure that breathes or bobs at a zone's edge must get this far out before it has left.
static const float LEAVING_MARGIN = 0.02F;
enum { MOST_MEMBERS = 1000000 };

static bool is_within(const zone *area, vec2 point, float margin) {
    vec2 offset = v2_sub(point, area->def.thing.position);
    return fabsf(offset.x) <= area->def.size.x / 2 + margin &&
           fabsf(offset.y) <= area->def.size.y / 2 + margin;
}

bool zone_contains(const zone *area, vec2 point) {
    return is_within(area, point, 0);
}

// Where its centre was as this tick's motion began, which is after any teleport.
static vec2 center_before(const thing *item) {
    if (item->kind == THING_STICKMAN)
        return figure_pose_before(((const stickman *)item)->body)->pelvis;
    const prop *loose = (const prop *)item;
    return placement_to_world(loose->before, body_local_center(loose->body));
}

static bool path_crosses(const zone *area, vec2 from, vec2 to) {
    vec2 half = v2_scale(area->def.size, 0.5F);
    vec2 travel = v2_scale(v2_sub(to, from), 0.5F);
    vec2 middle = v2_sub(v2_add(from, travel), area->def.thing.position);
    return fabsf(middle.x) < half.x + fabsf(travel.x) &&
           fabsf(middle.y) < half.y + fabsf(travel.y) &&
           fabsf(v2_cross(travel, middle)) < half.x * fabsf(travel.y) + half.y * fabsf(travel.x);
}

typedef struct mover {
    thing *item;
    vec2 from, to;
} mover;

typedef struct roll_call {
    struct world *world;
    const mover *movers;
    int count;
} roll_call;

static void report_crossing(struct world *world, event_type type, const thing *item,
                            const zone *area) {
    world_emit(world, &(event){.type = type, .source = item->id, .target = area->base.id});
}

static bool comes_before(const thing *item, const thing *other) {
    return item->kind != other->kind ? item->kind < other->kind : item->serial < other->serial;
}

// Whatever is not among the movers stays where it was.
static void update_zone(void *item, int index, void *context) {
    (void)index;
    zone *area = item;
    const roll_call *call = context;
    struct world *world = call->world;
    work_spend(WORK_GLANCE * (uint64_t)(call->count + area->inside.count));
    bool has_room = world->zone_members < MOST_MEMBERS;
    if (!has_room) world_warn_of(world, OVERLOAD_ZONE_MEMBERS, area->base.id);
    list was_inside = area->inside;
    area->inside = (list){0};
    int next = 0;
    for (const mover *each = call->movers; each < call->movers + call->count; each++) {
        while (next < was_inside.count && comes_before(was_inside.items[next], each->item))
            list_add(&area->inside, was_inside.items[next++]);
        bool was = next < was_inside.count && was_inside.items[next] == each->item;
        if (!was && !has_room) continue;
        bool is = is_within(area, each->to, was ? LEAVING_MARGIN : 0);
        next += was;
        if (is) list_add(&area->inside, each->item);
        if (area->is_opening) continue;
        // Something fast can be in and out again within one tick.
        bool entered = !was && (is || path_crosses(area, each->from, each->to));
        if (entered) report_crossing(world, EVENT_ZONE_ENTERED, each->item, area);
        if ((was || entered) && !is) report_crossing(world, EVENT_ZONE_LEFT, each->item, area);
    }
    while (next < was_inside.count) list_add(&area->inside, was_inside.items[next++]);
    world->zone_members += area->inside.count - was_inside.count;
    world->zones_behind -= world->zones_behind > 0;
    area->is_opening = false;
    list_free(&was_inside);
}

void zones_update(struct world *world) {
    const list *zones = &world->things[THING_ZONE];
    if (!zones->count) return;
    if (world->zoned_version != world->still_version) world->zones_behind = zones->count;
    world->zoned_version = world->still_version;
    const list *groups[] = {&world->things[THING_STICKMAN],
                            world->zones_behind ? &world->things[THING_PROP] : &world->awake_props};
    int count = groups[0]->count + groups[1]->count;
    mover *movers = mem_alloc((size_t)count * sizeof *movers);
    mover *next = movers;
    for (int group = 0; group < COUNT_OF(groups); group++) {
        for (int i = 0; i < groups[group]->count; i++) {
            thing *item = groups[group]->items[i];
            *next++ = (mover){item, center_before(item), thing_center(item)};
        }
    }
    roll_call call = {world, movers, count};
    if (!list_visit_in_turns(zones, &world->turns.zones, 2 * WORK_PILE, update_zone, &call))
        world_warn_of(world, OVERLOAD_ZONES, NULL);
    mem_free(movers);
}

void zones_open(struct world *world) {
    const list *zones = &world->things[THING_ZONE];
    for (int i = 0; i < zones->count; i++) ((zone *)zones->items[i])->is_opening = true;
    zones_update(world);
}

void zones_forget(struct world *world, thing *item) {
    if (item->kind == THING_ZONE) {
        world->zone_members -= ((zone *)item)->inside.count;
        list_free(&((zone *)item)->inside);
    }
    const list *zones = &world->things[THING_ZONE];
    for (int i = 0; item->kind <= THING_PROP && i < zones->count; i++) {
        list *inside = &((zone *)zones->items[i])->inside;
        int index = list_index(inside, item);
        work_spend(WORK_LOOK);
        if (index < 0) continue;
        list_remove_at(inside, index);
        world->zone_members--;
    }
}
