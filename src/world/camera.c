#include "world/camera.h"

#include "world/prop.h"
#include "world/stickman.h"

static const float MARGIN = 1.1F;
static const float BALLOON_ROOM = 0.65F;
static const float NARROWEST = 7;
static const float LOWEST = 3.4F;
// A prop further than this from every figure has left the action.
static const float STRAY_DISTANCE = 25;
// A wider or taller solid is scenery, which need not be seen whole.
static const float SCENERY_SIZE = 12;

static bounds include(bounds box, bool *empty, bounds more) {
    bounds result = *empty ? more : bounds_union(box, more);
    *empty = false;
    return result;
}

// Where a thing is, and where it is about to be. A figure counts at its full height, so that the
// picture does not breathe with its pose.
static bounds room_for(const thing *item) {
    if (item->kind == THING_PROP) {
        const prop *loose = (const prop *)item;
        vec2 at = body_center(loose->body);
        vec2 velocity = loose->holder ? v2(0, 0) : body_velocity(loose->body);
        vec2 ahead = v2(at.x + velocity.x * 0.45F, at.y + greater(velocity.y, 0) * 0.25F);
        return bounds_union(bounds_around(at, lesser(loose->outer_radius, 0.3F)),
                            bounds_around(ahead, 0));
    }
    if (item->kind != THING_STICKMAN) return thing_bounds(item);
    const stickman *man = (const stickman *)item;
    vec2 feet = figure_position(&man->body);
    float ahead = feet.x + figure_velocity(&man->body).x * 0.6F;
    float half = 0.25F * man->def.height;
    return (bounds){v2(lesser(feet.x, ahead) - half, feet.y),
                    v2(greater(feet.x, ahead) + half,
                       feet.y + man->def.height + (man->voice.text ? BALLOON_ROOM : 0))};
}

static bounds action_bounds(const world *stage) {
    bounds box = bounds_around(v2(0, 0), 0);
    bounds interest = bounds_around(v2(0, 0), INFINITY);
    bool empty = true;
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < stage->things[kind].count; i++) {
            bounds own = room_for(stage->things[kind].items[i]);
            vec2 size = v2_sub(own.high, own.low);
            bool is_scenery = kind > THING_PROP && greater(size.x, size.y) > SCENERY_SIZE;
            if (!is_scenery && bounds_overlap(own, interest)) box = include(box, &empty, own);
        }
        if (kind == THING_STICKMAN && !empty) {
            interest = bounds_widened(box, STRAY_DISTANCE);
        }
    }
    if (stage->def.floor && box.low.y < 6) box.low.y = 0;
    return box;
}

static bounds framed(bounds action) {
    float middle = (action.low.x + action.high.x) / 2;
    float half = greater(action.high.x - middle + MARGIN, NARROWEST / 2);
    float bottom = action.low.y - MARGIN / 2;
    return (bounds){v2(middle - half, bottom),
                    v2(middle + half, greater(action.high.y + MARGIN / 2, bottom + LOWEST))};
}

// The frame opens at once for what would leave it, and closes in only when much of it is empty.
static bounds steadied(bounds held, bounds needed) {
    bounds both = bounds_union(held, needed);
    vec2 size = v2_sub(both.high, both.low);
    vec2 least = v2_sub(needed.high, needed.low);
    if (size.x > 1.35F * least.x) {
        float spare = 0.35F * least.x;
        float left = needed.low.x - both.low.x;
        float right = both.high.x - needed.high.x;
        both.low.x = needed.low.x - spare * left / (left + right);
        both.high.x = needed.high.x + spare * right / (left + right);
    }
    both.low.y = needed.low.y;
    both.high.y = lesser(both.high.y, needed.high.y + 0.35F * least.y);
    return both;
}

static bounds wanted_frame(const camera *lens, const world *stage, bool steady) {
    const camera_def *def = &lens->def;
    const thing *followed = world_find(stage, def->follow);
    bool placed = followed || GIVEN(def, center);
    bounds frame = {0};
    if (!placed)
        frame = steady ? steadied(lens->wanted, framed(action_bounds(stage)))
                       : framed(action_bounds(stage));
    if (!placed && !GIVEN(def, width)) return frame;

    float width = GIVEN(def, width) ? def->width : NARROWEST + 2;
    vec2 center = v2((frame.low.x + frame.high.x) / 2, frame.low.y + width * 0.2F);
    if (GIVEN(def, center)) center = def->center;
    if (followed) {
        bounds room = room_for(followed);
        center = v2_lerp(room.low, room.high, 0.5F);
    }
    return (bounds){v2(center.x - width / 2, center.y), v2(center.x + width / 2, center.y)};
}

static void take_shot(camera *lens) {
    vec2 low = v2(lens->edges[0].value, lens->edges[1].value);
    vec2 high = v2(lens->edges[2].value, lens->edges[3].value);
    lens->now = (shot){v2_lerp(low, high, 0.5F), v2_sub(high, low)};
}

void camera_cut(camera *lens, const world *stage) {
    lens->wanted = wanted_frame(lens, stage, false);
    float edges[] = {lens->wanted.low.x, lens->wanted.low.y, lens->wanted.high.x,
                     lens->wanted.high.y};
    for (int i = 0; i < 4; i++) lens->edges[i] = (spring){edges[i], 0};
    take_shot(lens);
    lens->before = lens->now;
}

void camera_step(camera *lens, const world *stage) {
    lens->before = lens->now;
    lens->wanted = wanted_frame(lens, stage, true);
    float edges[] = {lens->wanted.low.x, lens->wanted.low.y, lens->wanted.high.x,
                     lens->wanted.high.y};
    for (int i = 0; i < 4; i++) spring_toward(&lens->edges[i], edges[i], 0.3F);
    take_shot(lens);
}
