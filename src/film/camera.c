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
// A followed thing that moves this much further in a tick than its speed takes it was teleported.
static const float TELEPORT_DISTANCE = 0.5F;
// Of the width that a shot has to spare, the share by which it shifts the way that a figure faces.
static const float LOOK_ROOM = 0.17F;
// Of its width: how near to an edge its subjects may come.
static const float EDGE_ROOM = 0.01F;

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
    if (!is_scenery && !thing_is_pinned(item) && bounds_overlap(own, interest))
        include(action, own);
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
    for (int kind = THING_PROP; kind < THING_SCENERY; kind++) {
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
    // A tall frame has no width to spend on what lies still.
    if (!stickmen->count || world_aspect(world) >= 1) {
        extent still = still_extent(camera, world, interest);
        if (still.has_any) include(&action, still.box);
    }
    bounds box = action.box;
    if (world->def.floor && box.low.y < 6) box.low.y = 0;
    return box;
}

// 1 for the usual frame and any wider; less for a narrow one, whose margins shrink with it.
static float breadth(const struct world *world) {
    return 1 - 0.88F * clamp01(1 - world_aspect(world) / USUAL_ASPECT);
}

static bounds framed(bounds action, float breadth) {
    float middle = (action.low.x + action.high.x) / 2;
    float half = greater(action.high.x - middle + breadth * MARGIN, breadth * NARROWEST / 2);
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
    if (!placed) frame = framed(action_bounds(camera, world), breadth(world));
    if (!placed && steady) frame = steadied(camera->wanted, frame);
    if (!placed && !GIVEN(def, width)) return frame;

    float width = GIVEN(def, width) ? def->width : (NARROWEST + 2) * breadth(world);
    vec2 center = v2((frame.low.x + frame.high.x) / 2, frame.low.y + width * 0.2F);
    if (GIVEN(def, center)) center = def->center;
    if (followed) {
        bounds room = room_for(followed);
        center = v2_lerp(room.low, room.high, 0.5F);
    }
    // Most of what a narrow frame has over the usual one goes to the sky.
    if (followed || !placed)
        center.y += 0.3F * greater(width / world_aspect(world) - width / USUAL_ASPECT, 0);
    return (bounds){v2(center.x - width / 2, center.y), v2(center.x + width / 2, center.y)};
}

static void pull_edges(struct camera *camera, bounds to, float half_life) {
    float edges[] = {to.low.x, to.low.y, to.high.x, to.high.y};
    for (int i = 0; i < 4; i++) {
        if (camera->is_new || camera->is_steered) camera->edges[i] = (spring){edges[i], 0};
        spring_toward(&camera->edges[i], edges[i], half_life);
    }
}

static shot edges_shot(const struct camera *camera) {
    bounds box = {v2(camera->edges[0].value, camera->edges[1].value),
                  v2(camera->edges[2].value, camera->edges[3].value)};
    return (shot){bounds_center(box), bounds_size(box), camera->lift};
}

static void follow_action(struct camera *camera, const struct world *world) {
    camera->wanted = wanted_frame(camera, world, !camera->is_new);
    pull_edges(camera, camera->wanted, 0.3F);
    // Most of the height to spare goes to the sky, unless the scene placed the camera itself.
    camera->lift = 0.27F * clamp01(edges_shot(camera).size.y / 3);
}

// However fast they move, the subjects stay in view: it widens for them, unless its width is set.
static void keep_in_view(struct camera *camera, bounds subjects, float aspect) {
    bounds seen = shot_fitted(edges_shot(camera), aspect);
    subjects = bounds_widened(subjects, EDGE_ROOM * bounds_size(seen).x);
    vec2 needed = bounds_size(subjects);
    float lack = greater(needed.x, needed.y * aspect) - bounds_size(seen).x;
    if (lack > 0 && camera->order.width == 0) {
        float half = (bounds_size(seen).x + lack) / 2 + 0.001F;
        camera->edges[0].value = bounds_center(seen).x - half;
        camera->edges[2].value = bounds_center(seen).x + half;
        seen = shot_fitted(edges_shot(camera), aspect);
    }
    vec2 least = v2_sub(subjects.high, seen.high);
    vec2 most = v2_sub(subjects.low, seen.low);
    float shifts[] = {least.x < most.x ? clamp(0, least.x, most.x) : 0,
                      least.y < most.y ? clamp(0, least.y, most.y) : 0};
    for (int i = 0; i < 4; i++) camera->edges[i].value += shifts[i % 2];
}

static void follow_aim(struct camera *camera, const struct world *world, const thing *first) {
    composition made;
    if (!shot_compose(&camera->order, world, &made)) return;
    float aspect = world_aspect(world);
    float width = camera->order.width;
    bounds frame = made.frame;
    if (width > 0) {
        frame = shot_fitted((shot){bounds_center(frame), v2(width, 0)}, aspect);
        float spare = greater(width / aspect - bounds_size(made.frame).y, 0);
        frame = bounds_moved(frame, v2(0, made.lift * spare));
        frame.low.y = frame.high.y = bounds_center(frame).y;
        made.lift = 0;
    }
    if (camera->is_new) camera->look_room = (spring){made.looking, 0};
    spring_toward(&camera->look_room, made.looking, 0.5F);
    vec2 size = bounds_size(frame);
    float spare = greater(greater(size.x, size.y * aspect) - bounds_size(made.subjects).x, 0);
    vec2 shift = v2(LOOK_ROOM * spare * camera->look_room.value, 0);
    // It aims ahead by as much as it lags.
    if (first && camera->order.targets.count == 1 && !camera->is_new)
        shift.x += thing_velocity(first).x * made.half_life;
    camera->lift = made.lift;
    pull_edges(camera, bounds_moved(frame, shift), made.half_life);
    keep_in_view(camera, made.subjects, aspect);
}

static bool has_teleported(struct camera *camera, const thing *subject) {
    thing_serial last = camera->subject;
    camera->subject = subject ? subject->serial : 0;
    if (!subject) return false;
    float moved = v2_distance(thing_center(subject), camera->subject_at);
    camera->subject_at = thing_center(subject);
    return last == subject->serial &&
           moved > TELEPORT_DISTANCE + 2 * TICK * v2_length(thing_velocity(subject));
}

void camera_step(struct camera *camera, const struct world *world) {
    const list *targets = &camera->order.targets;
    const thing *subject = world_find(world, targets->count ? targets->items[0] : NULL);
    if (!camera->is_aimed) subject = world_find(world, camera->def.follow);
    camera->is_new |= has_teleported(camera, subject);
    if (camera->is_aimed) {
        follow_aim(camera, world, subject);
    } else {
        follow_action(camera, world);
    }
    camera->before = camera->now;
    camera->now = edges_shot(camera);
    if (camera->moved_ticks < camera->move_ticks) {
        float share = ease_in_out((float)++camera->moved_ticks / (float)camera->move_ticks);
        camera->now = shot_lerp(camera->moving_from, camera->now, share);
    } else if (camera->is_new) {
        camera->before = camera->now;
    }
    camera->is_new = camera->is_steered = false;
}

void camera_drop_aim(struct camera *camera) {
    list *targets = &camera->order.targets;
    for (int i = 0; i < targets->count; i++) mem_free(targets->items[i]);
    list_free(targets);
    camera->order = (shot_order){0};
    camera->is_aimed = false;
}

void camera_aim(struct camera *camera, const shot_order *order, int ticks) {
    camera_drop_aim(camera);
    mem_free(camera->def.follow);
    camera->def = (camera_def){0};
    if (order) camera->order = *order;
    camera->is_aimed = order != NULL;
    camera->moving_from = camera->now;
    camera->move_ticks = ticks;
    camera->moved_ticks = 0;
    camera->is_new = true;
}

void camera_reset(struct camera *camera, const camera_def *def, const struct world *world) {
    camera_aim(camera, NULL, 0);
    *camera = (struct camera){.is_new = true};
    if (def) camera->def = *def;
    camera->def.follow = mem_copy_text(camera->def.follow);
    camera_step(camera, world);
}
