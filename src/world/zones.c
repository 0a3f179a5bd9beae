#include "world/zones.h"

// A figure that breathes or bobs at a zone's edge must get this far out before it has left.
static const float LEAVING_MARGIN = 0.02F;

static bool is_within(const zone *area, vec2 point, float margin) {
    vec2 offset = v2_sub(point, area->def.thing.position);
    return fabsf(offset.x) <= area->def.size.x / 2 + margin &&
           fabsf(offset.y) <= area->def.size.y / 2 + margin;
}

hull zone_hull(const zone *area) {
    hull box = hull_box(area->def.size);
    return hull_placed(&box, (placement){area->def.thing.position, 0});
}

bool zone_contains(const zone *area, vec2 point) {
    return is_within(area, point, 0);
}

static void update_zone(world *stage, zone *area, bool report) {
    list was_inside = area->inside;
    area->inside = (list){0};
    int next = 0;
    for (thing_kind kind = THING_STICKMAN; kind <= THING_PROP; kind++) {
        for (int i = 0; i < stage->things[kind].count; i++) {
            thing *item = stage->things[kind].items[i];
            bool was = next < was_inside.count && was_inside.items[next] == item;
            bool is = is_within(area, thing_center(item), was ? LEAVING_MARGIN : 0);
            next += was;
            if (is) list_add(&area->inside, item);
            if (is == was || !report) continue;
            world_emit(stage, &(event){.type = is ? EVENT_ZONE_ENTERED : EVENT_ZONE_LEFT,
                                       .source = item->id,
                                       .target = area->base.id});
        }
    }
    list_free(&was_inside);
}

void zones_update(world *stage, bool report) {
    const list *zones = &stage->things[THING_ZONE];
    for (int i = 0; i < zones->count; i++) update_zone(stage, zones->items[i], report);
}

void zones_forget(world *stage, const thing *item) {
    const list *zones = &stage->things[THING_ZONE];
    for (int i = 0; i < zones->count; i++) list_remove(&((zone *)zones->items[i])->inside, item);
}
