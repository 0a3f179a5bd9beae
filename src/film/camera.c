#include "film/camera.h"

#include "base/arena.h"
#include "figure/figure.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const float MARGIN = 1.1F;
static const float BALLOON_ROOM = 0.65F;
static const float NARROWEST = 7;
static const float LOWEST = 3.4F;
// A prop further than this from every figure has left the action.
static const float STRAY_DISTANCE = 25;
// That distance is rounded up to a multiple of this, so that it seldom changes.
static const float STRAY_GRAIN = 4;
// A wider or taller solid is scenery, which need not be seen whole.
static const float SCENERY_SIZE = 12;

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
    vec2 feet = figure_position(man->body);
    float ahead = feet.x + figure_velocity(man->body).x * 0.6F;
    float half = 0.25F * man->def.height;
    return (bounds){v2(lesser(feet.x, ahead) - half, feet.y),
                    v2(greater(feet.x, ahead) + half,
                       feet.y + man->def.height + (man->voice.text ? BALLOON_ROOM : 0))};
}

static void include(extent *action, bounds more) {
    *action = (extent){action->has_any ? bounds_union(action->box, more) : more, true};
}

static void include_thing(extent *action, const thing *item, bounds interest) {
    bounds own = room_for(item);
    vec2 size = v2_sub(own.high, own.low);
    bool is_scenery = item->kind > THING_PROP && greater(size.x, size.y) > SCENERY_SIZE;
    if (!is_scenery && bounds_overlap(own, interest)) include(action, own);
}

static vec2 rounded_down(vec2 point) {
    return v2_scale(v2(floorf(point.x / STRAY_GRAIN), floorf(point.y / STRAY_GRAIN)), STRAY_GRAIN);
}

static bounds interest_around(bounds figures) {
    bounds near = bounds_widened(figures, STRAY_DISTANCE);
    return (bounds){rounded_down(near.low),
                    v2_add(rounded_down(near.high), v2(STRAY_GRAIN, STRAY_GRAIN))};
}

static bool is_same_point(vec2 a, vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static extent still_extent(struct camera *camera, const struct world *world, bounds interest) {
    if (camera->still_version == world->still_version &&
        is_same_point(camera->still_interest.low, interest.low) &&
        is_same_point(camera->still_interest.high, interest.high))
        return camera->still;
    camera->still = (extent){0};
    camera->still_interest = interest;
    camera->still_version = world->still_version;
    for (int kind = THING_PROP; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < world->things[kind].count; i++) {
            const thing *item = world->things[kind].items[i];
            if (kind != THING_PROP || !((const prop *)item)->is_awake)
                include_thing(&camera->still, item, interest);
        }
    }
    return camera->still;
}

static bounds action_bounds(struct camera *camera, const struct world *world) {
    extent action = {0};
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) include(&action, room_for(stickmen->items[i]));
    bounds interest =
        action.has_any ? interest_around(action.box) : bounds_around(v2(0, 0), INFINITY);
    for (int i = 0; i < world->awake_props.count; i++)
        include_thing(&action, world->awake_props.items[i], interest);
    extent still = still_extent(camera, world, interest);
    if (still.has_any) include(&action, still.box);
    bounds box = action.box;
    if (world->def.floor && box.low.y < 6) box.low.y = 0;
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

static bounds wanted_frame(struct camera *camera, const struct world *world, bool steady) {
    const camera_def *def = &camera->def;
    const thing *followed = world_find(world, def->follow);
    bool placed = followed || GIVEN(def, center);
    bounds frame = {0};
    if (!placed) frame = framed(action_bounds(camera, world));
    if (!placed && steady) frame = steadied(camera->wanted, frame);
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

static void take_shot(struct camera *camera) {
    vec2 low = v2(camera->edges[0].value, camera->edges[1].value);
    vec2 high = v2(camera->edges[2].value, camera->edges[3].value);
    camera->now = (shot){v2_lerp(low, high, 0.5F), v2_sub(high, low)};
}

void camera_reset(struct camera *camera, const camera_def *def, const struct world *world) {
    mem_free(camera->def.follow);
    *camera = (struct camera){0};
    if (def) camera->def = *def;
    camera->def.follow = mem_copy_text(camera->def.follow);
    camera->wanted = wanted_frame(camera, world, false);
    float edges[] = {camera->wanted.low.x, camera->wanted.low.y, camera->wanted.high.x,
                     camera->wanted.high.y};
    for (int i = 0; i < 4; i++) camera->edges[i] = (spring){edges[i], 0};
    take_shot(camera);
    camera->before = camera->now;
}

void camera_step(struct camera *camera, const struct world *world) {
    camera->before = camera->now;
    camera->wanted = wanted_frame(camera, world, true);
    float edges[] = {camera->wanted.low.x, camera->wanted.low.y, camera->wanted.high.x,
                     camera->wanted.high.y};
    for (int i = 0; i < 4; i++) spring_toward(&camera->edges[i], edges[i], 0.3F);
    take_shot(camera);
}
