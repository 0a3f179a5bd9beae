#include "director/minds/controls.h"

#include "base/work.h"
#include "director/minds/mind.h"
#include "director/run/queue.h"
#include "figure/figure.h"
#include "figure/moves/hang.h"
#include "figure/moves/nimble.h"
#include "figure/moves/set/crawl.h"
#include "figure/moves/sit.h"
#include "navigation/ladder_ways.h"
#include "world/attachments/holding.h"
#include "world/things/stickman.h"

#include <string.h>

const char *const USUAL_KEYS[CONTROL_COUNT][2] = {{"ArrowLeft", "KeyA"},
                                                  {"ArrowRight", "KeyD"},
                                                  {"Space", "ArrowUp"},
                                                  {"ArrowUp", "KeyW"},
                                                  {"ArrowDown", "KeyS"}};

// Held against a roof that it cannot duck under for this long, it crawls.
enum { INSISTING_TICKS = 18 };
// Having left a ladder, it does not take hold again for this long.
enum { OFF_LADDER_TICKS = 15 };

bool controls_offer(const stickman_def *def, control which) {
    return GIVEN(def, controls) && def->controls.enabled &&
           (which != CONTROL_JUMP || def->controls.jump_height > 0);
}

const char *controls_main_key(const stickman_def *def, control which) {
    const char *const *named = def->controls.keys;
    bool has_letters = which >= CONTROL_UP && named[CONTROL_LEFT] &&
                       strcmp(named[CONTROL_LEFT], USUAL_KEYS[CONTROL_LEFT][1]) == 0;
    return named[which] ? named[which] : USUAL_KEYS[which][has_letters];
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

static bool is_pressed(const keys_read *keys, const char *key) {
    for (int i = 0; i < keys->pressed_count; i++) {
        if (strcmp(keys->pressed[i], key) == 0) return true;
    }
    return false;
}

void controls_read_keys(struct world *world) {
    keys_read *keys = &world->keys;
    keys->pressed_count = 0;
    for (int i = 0; i < world->events.count && keys->pressed_count < COUNT_OF(keys->pressed); i++) {
        const event *happened = world->events.items[i];
        if (happened->type == EVENT_KEY_PRESSED && !is_pressed(keys, happened->key))
            keys->pressed[keys->pressed_count++] = happened->key;
    }
    for (int i = 0; i < 2 * CONTROL_COUNT && keys->pressed_count + world->keys_down.count; i++)
        keys->is_named[i / 2][i % 2] = is_named_by_anyone(world, USUAL_KEYS[i / 2][i % 2]);
}

// A usual key gives way to a figure that names it, so that two players can share a keyboard.
static bool works(const struct world *world, const stickman *man, control which, const char *key) {
    work_spend(WORK_GLANCE);
    if (!controls_offer(&man->def, which)) return false;
    const char *named = man->def.controls.keys[which];
    if (named) return strcmp(named, key) == 0;
    for (int i = 0; i < 2; i++) {
        if (strcmp(USUAL_KEYS[which][i], key) != 0) continue;
        // Up and down go with left: the arrows with the arrow, and W and S with A.
        return which >= CONTROL_UP ? works(world, man, CONTROL_LEFT, USUAL_KEYS[CONTROL_LEFT][i])
                                   : !world->keys.is_named[which][i];
    }
    return false;
}

// Counts from 1 in the order that the keys went down; 0 where it is not held.
static int place_held(const struct world *world, const stickman *man, control which) {
    int place = world->keys_down.count;
    while (place && !works(world, man, which, world->keys_down.items[place - 1])) place--;
    return place;
}

// A tap can be over within its tick.
static bool was_pressed(const struct world *world, const stickman *man, control which) {
    for (int i = 0; i < world->keys.pressed_count; i++) {
        if (works(world, man, which, world->keys.pressed[i])) return true;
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
static float direction_held(const struct world *world, const stickman *man, control on,
                            control back) {
    int lead = place_held(world, man, on) - place_held(world, man, back);
    if (!lead) lead = was_pressed(world, man, on) - was_pressed(world, man, back);
    return lead ? sign_of((float)lead) : 0;
}

// Returns whether it stays on. A jump or a step aside takes it off.
static bool steer_on_ladder(const struct world *world, stickman *man, nimble_wish *wish,
                            float climb) {
    wish->jump_pressed &= !was_pressed(world, man, CONTROL_UP);
    bool leaves =
        wish->jump_pressed || (wish->direction != 0 && climb == 0 && ladder_is_aloft(man->body));
    if (leaves) {
        ladder_let_go(man->body);
        man->mind->off_ladder_ticks = OFF_LADDER_TICKS;
    } else {
        ladder_steer(man->body, climb);
    }
    return !leaves;
}

// Returns whether it has taken hold of one. On the ground, it has to pull up first.
static bool take_ladder(const struct world *world, stickman *man, nimble_wish *wish, float climb) {
    figure *body = man->body;
    bool stands = figure_is_grounded(body);
    ladder_plan plan;
    if (climb == 0 || man->mind->off_ladder_ticks || crawl_is_low(body) || !has_a_free_hand(man) ||
        !ladder_plan_at_hand(figure_terrain(body), world->ladders, figure_feet(body), stands,
                             figure_facing(body), climb, &plan))
        return false;
    wish->direction = 0;
    wish->jump_pressed = false;
    if (stands && (fabsf(figure_speed(body)) > 1 || figure_is_mid_turn(body))) return false;
    figure_begin_move(body, &LADDER_MOVE, &plan);
    ladder_steer(body, climb);
    return true;
}

// Returns whether it is low, and so goes at the walker's own pace.
static bool keep_low(stickman *man, nimble_wish wish, bool crawls) {
    figure *body = man->body;
    int *insisted = &man->mind->insisting_ticks;
    bool is_held_up = figure_is_at_wall(body) || *insisted > INSISTING_TICKS;
    *insisted = wish.direction == figure_facing(body) && is_held_up && figure_is_grounded(body) &&
                        !crawl_is_under_roof(body)
                    ? *insisted + 1
                    : 0;
    if (wish.jump_pressed && crawl_straighten_up(body)) return false;
    if (figure_is_grounded(body) && (crawls || wish.direction != 0))
        crawl_ask(body,
                  (crawl_wish){crawls || *insisted > INSISTING_TICKS ? ROOFS_ANY : ROOFS_TO_DUCK,
                               crawls, true});
    if (crawl_is_low(body)) figure_steer(body, wish.direction * wish.speed, NAN);
    return crawl_is_low(body);
}

void controls_steer(const struct world *world, stickman *man) {
    figure *body = man->body;
    if (!controls_offer(&man->def, CONTROL_LEFT) || queue_in_use(man) & USES_LEGS ||
        (man->pair.partner && !man->pair.leads) || man->walk_velocity != 0)
        return;
    if (sit_phase_of(body) != SIT_NONE && controls_are_in_use(world, man)) sit_ask_to_rise(body);
    const controls_def *own = &man->def.controls;
    nimble_wish wish = {direction_held(world, man, CONTROL_RIGHT, CONTROL_LEFT), own->speed,
                        own->jump_height, was_pressed(world, man, CONTROL_JUMP),
                        place_held(world, man, CONTROL_JUMP) > 0};
    float climb = direction_held(world, man, CONTROL_UP, CONTROL_DOWN);
    man->mind->off_ladder_ticks -= man->mind->off_ladder_ticks > 0;
    if (ladder_held(body) &&
        (queue_waits_for_legs(man) || steer_on_ladder(world, man, &wish, climb)))
        return;
    // An order waits for it to stand, which a held key would put off for ever.
    if (crawl_is_ending(body) && queue_waits_for_legs(man)) return;
    if (figure_legs_are_busy(body) || figure_is_guided(body) || hang_holds(body)) return;
    if (take_ladder(world, man, &wish, climb)) return;
    bool crawls =
        climb < 0 && !man->mind->off_ladder_ticks && (wish.direction != 0 || crawl_is_low(body));
    if (keep_low(man, wish, crawls)) return;
    nimble_steer(body, wish, world->def.gravity);
}
