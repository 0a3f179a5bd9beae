#include "world/input.h"

#include "base/arena.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/knock_down.h"
#include "world/things/pick.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

// A limb is thin, so a press this near counts as on it.
static const float POINTER_RADIUS = 0.12F;
// A press that moves less is still a click.
static const float CLICK_SLACK = 0.1F;
enum { MOST_KEYS_DOWN = 256 };

static void grab_stickman(struct world *world, stickman *man, vec2 at) {
    stickman_fall(world, man, FALL_DRAG);
    const figure *body = man->body;
    hull point = hull_disc(at, 0);
    int grabbed = BONE_TORSO;
    gap nearest = figure_gap(body, &point, &grabbed);
    physics_grab(figure_physics_body(body, grabbed), nearest.distance < 0 ? at : nearest.position,
                 man->def.mass);
}

static void grab_prop(struct world *world, prop *item, vec2 at) {
    if (item->def.fixed) return;
    if (item->holder) hand_drop(world, item, DROP_DISARM);
    hull point = hull_disc(at, 0);
    gap between = prop_gap(item, prop_placement(item), &point);
    physics_grab(item->body, between.distance < 0 ? at : between.position, item->def.mass);
}

static void start_dragging(struct world *world) {
    pointer_state *pointer = &world->pointer;
    thing *item = world_thing(world, pointer->pressed_on);
    pointer->dragging = true;
    if (!world->def.draggable) return;
    if (item && item->kind == THING_STICKMAN)
        grab_stickman(world, (stickman *)item, pointer->pressed_at);
    if (item && item->kind == THING_PROP) grab_prop(world, (prop *)item, pointer->pressed_at);
}

static void release(struct world *world) {
    const pointer_state *pointer = &world->pointer;
    physics_grab_release(world->physics);
    if (pointer->dragging) return;
    // What was pressed on is what is clicked, even if it has moved on since.
    const thing *item = world_thing(world, pointer->pressed_on);
    const char *target = item ? item->id : world_pick(world, pointer->position, POINTER_RADIUS);
    world_emit(world,
               &(event){.type = EVENT_CLICKED, .target = target, .position = pointer->position});
}

void input_pointer(struct world *world, vec2 position, bool down) {
    pointer_state *pointer = &world->pointer;
    if (down && !pointer->down) {
        const thing *item = world_find(world, world_pick(world, position, POINTER_RADIUS));
        *pointer = (pointer_state){.pressed_at = position, .pressed_on = item ? item->serial : 0};
    }
    pointer->position = position;
    pointer->has_come = true;
    bool has_moved = v2_distance(position, pointer->pressed_at) > CLICK_SLACK;
    if (pointer->down && !pointer->dragging && has_moved) start_dragging(world);
    physics_grab_move(world->physics, position);
    if (pointer->down && !down) release(world);
    pointer->down = down;
}

static int index_of_key(const struct world *world, const char *key) {
    for (int i = 0; i < world->keys_down.count; i++) {
        if (strcmp(world->keys_down.items[i], key) == 0) return i;
    }
    return -1;
}

bool input_key_is_down(const struct world *world, const char *key) {
    return index_of_key(world, key) >= 0;
}

void input_key(struct world *world, const char *key, bool down) {
    int index = index_of_key(world, key);
    if (down == (index >= 0) || (down && world->keys_down.count == MOST_KEYS_DOWN)) return;
    if (down) {
        list_add(&world->keys_down, mem_copy_text(key));
    } else {
        mem_free(world->keys_down.items[index]);
        list_remove_at(&world->keys_down, index);
    }
    world_emit(world, &(event){.type = down ? EVENT_KEY_PRESSED : EVENT_KEY_RELEASED, .key = key});
}
