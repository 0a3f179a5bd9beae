#include "director/minds/controls.h"

#include "director/run/queue.h"
#include "figure/figure.h"
#include "figure/moves/hang.h"
#include "figure/moves/nimble.h"
#include "figure/moves/sit.h"
#include "world/things/stickman.h"

#include <string.h>

const char *const USUAL_KEYS[CONTROL_COUNT][2] = {
    {"ArrowLeft", "KeyA"}, {"ArrowRight", "KeyD"}, {"Space", "ArrowUp"}};

bool controls_offer(const stickman_def *def, control which) {
    return GIVEN(def, controls) && def->controls.enabled &&
           (which != CONTROL_JUMP || def->controls.jump_height > 0);
}

static bool is_named_by_anyone(const struct world *world, const char *key) {
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        const controls_def *other = &((const stickman *)stickmen->items[i])->def.controls;
        for (control which = 0; which < CONTROL_COUNT; which++) {
            if (other->keys[which] && strcmp(other->keys[which], key) == 0) return true;
        }
    }
    return false;
}

// A usual key gives way to a figure that names it, so that two players can share a keyboard.
static bool works(const struct world *world, const stickman *man, control which, const char *key) {
    if (!controls_offer(&man->def, which)) return false;
    const char *named = man->def.controls.keys[which];
    if (named) return strcmp(named, key) == 0;
    return (strcmp(USUAL_KEYS[which][0], key) == 0 || strcmp(USUAL_KEYS[which][1], key) == 0) &&
           !is_named_by_anyone(world, key);
}

// Counts from 1 in the order that the keys went down; 0 where it is not held.
static int place_held(const struct world *world, const stickman *man, control which) {
    int place = world->keys_down.count;
    while (place && !works(world, man, which, world->keys_down.items[place - 1])) place--;
    return place;
}

// A tap can be over within its tick.
static bool was_pressed(const struct world *world, const stickman *man, control which) {
    for (int i = 0; i < world->events.count; i++) {
        const event *happened = world->events.items[i];
        if (happened->type == EVENT_KEY_PRESSED && works(world, man, which, happened->key))
            return true;
    }
    return false;
}

bool controls_are_in_use(const struct world *world, const stickman *man) {
    for (control which = 0; which < CONTROL_COUNT && GIVEN(&man->def, controls); which++) {
        if (place_held(world, man, which) || was_pressed(world, man, which)) return true;
    }
    return false;
}

// With both held, the later one counts.
static float direction_held(const struct world *world, const stickman *man) {
    int lead = place_held(world, man, CONTROL_RIGHT) - place_held(world, man, CONTROL_LEFT);
    if (!lead)
        lead = was_pressed(world, man, CONTROL_RIGHT) - was_pressed(world, man, CONTROL_LEFT);
    return lead ? sign_of((float)lead) : 0;
}

void controls_steer(const struct world *world, stickman *man) {
    figure *body = man->body;
    if (!controls_offer(&man->def, CONTROL_LEFT) || queue_in_use(man) & USES_LEGS ||
        (man->pair.partner && !man->pair.leads) || man->walk_velocity != 0)
        return;
    if (sit_phase_of(body) != SIT_NONE && controls_are_in_use(world, man)) sit_ask_to_rise(body);
    if (figure_legs_are_busy(body) || figure_is_guided(body) || hang_holds(body)) return;
    const controls_def *own = &man->def.controls;
    nimble_wish wish = {direction_held(world, man), own->speed, own->jump_height,
                        was_pressed(world, man, CONTROL_JUMP),
                        place_held(world, man, CONTROL_JUMP) > 0};
    nimble_steer(body, wish, world->def.gravity);
}
