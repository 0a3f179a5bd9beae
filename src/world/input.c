#include "world/input.h"

#include "base/arena.h"
#include "world/attachments/holding.h"

#include <string.h>

// A limb is thin, so a press this near counts as on it.
static const float POINTER_RADIUS = 0.12F;
// A press that moves less is still a click.
static const float CLICK_SLACK = 0.1F;
enum { MOST_KEYS_DOWN = 256 };

static void grab_stickman(world *stage, stickman *man, vec2 at) {
    stickman_fall(stage, man, FALL_DRAG);
    const figure *body = &man->body;
    hull point = hull_disc(at, 0);
    int grabbed = BONE_TORSO;
    gap nearest = figure_gap(body, &point, &grabbed);
    physics_grab(body->limp.bodies[grabbed], nearest.distance < 0 ? at : nearest.position,
                 man->def.mass);
}

static void grab_prop(world *stage, prop *item, vec2 at) {
    if (item->holder) hand_drop(stage, item, DROP_DISARM);
    hull point = hull_disc(at, 0);
    gap between = prop_gap(item, prop_placement(item), &point);
    physics_grab(item->body, between.distance < 0 ? at : between.position, item->def.mass);
}

static void start_dragging(world *stage) {
    pointer_state *pointer = &stage->pointer;
    thing *item = world_thing(stage, pointer->pressed_on);
    pointer->dragging = true;
    if (item && item->kind == THING_STICKMAN)
        grab_stickman(stage, (stickman *)item, pointer->pressed_at);
    if (item && item->kind == THING_PROP) grab_prop(stage, (prop *)item, pointer->pressed_at);
}

static void release(world *stage) {
    const pointer_state *pointer = &stage->pointer;
    physics_grab_release(stage->physics);
    if (pointer->dragging) return;
    // What was pressed on is what is clicked, even if it has moved on since.
    const thing *item = world_thing(stage, pointer->pressed_on);
    const char *target = item ? item->id : world_pick(stage, pointer->position, POINTER_RADIUS);
    world_emit(stage,
               &(event){.type = EVENT_CLICKED, .target = target, .position = pointer->position});
}

void input_pointer(world *stage, vec2 position, bool down) {
    pointer_state *pointer = &stage->pointer;
    if (down && !pointer->down) {
        const thing *item = world_find(stage, world_pick(stage, position, POINTER_RADIUS));
        *pointer = (pointer_state){.pressed_at = position, .pressed_on = item ? item->serial : 0};
    }
    pointer->position = position;
    pointer->has_come = true;
    bool has_moved = v2_distance(position, pointer->pressed_at) > CLICK_SLACK;
    if (pointer->down && !pointer->dragging && has_moved) start_dragging(stage);
    physics_grab_move(stage->physics, position);
    if (pointer->down && !down) release(stage);
    pointer->down = down;
}

static int index_of_key(const world *stage, const char *key) {
    for (int i = 0; i < stage->keys_down.count; i++) {
        if (strcmp(stage->keys_down.items[i], key) == 0) return i;
    }
    return -1;
}

bool input_key_is_down(const world *stage, const char *key) {
    return index_of_key(stage, key) >= 0;
}

void input_key(world *stage, const char *key, bool down) {
    int index = index_of_key(stage, key);
    if (down == (index >= 0) || (down && stage->keys_down.count == MOST_KEYS_DOWN)) return;
    if (down) {
        list_add(&stage->keys_down, mem_copy_text(key));
    } else {
        mem_free(stage->keys_down.items[index]);
        list_remove_at(&stage->keys_down, index);
    }
    world_emit(stage, &(event){.type = down ? EVENT_KEY_PRESSED : EVENT_KEY_RELEASED, .key = key});
}
