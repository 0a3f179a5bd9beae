#include "world/hits/hit_contact.h"

#include "world/things/prop.h"
#include "world/things/stickman.h"

static const float HIT_SPEED = 1;
// A prop's corners, and a body's limbs, arrive one after another; that is one hit.
enum { PROP_HIT_TICKS = 9, RAGDOLL_HIT_TICKS = 45 };

static event touch_event(event_type type, const thing *mover, const thing *struck, vec2 at,
                         float speed) {
    return (event){.type = type,
                   .source = mover->id,
                   .target = struck ? struck->id : FLOOR_ID,
                   .position = at,
                   .speed = greater(speed, 0)};
}

static void report_landing(struct world *world, thing *item, const thing *on, vec2 at,
                           float speed) {
    if (!item || item->kind != THING_PROP || !((prop *)item)->let_go) return;
    ((prop *)item)->let_go = false;
    event landed = touch_event(EVENT_PROP_LANDED, item, on, at, speed);
    world_emit(world, &landed);
}

void touches_report(struct world *world, thing *mover, const thing *struck, vec2 at, float speed) {
    report_landing(world, mover, struck, at, speed);
    if (speed < HIT_SPEED) return;
    thing_serial serial = struck ? struck->serial : 0;
    uint32_t pause = mover->kind == THING_PROP ? PROP_HIT_TICKS : RAGDOLL_HIT_TICKS;
    bool repeats =
        mover->struck_at && mover->struck == serial && world->tick - mover->struck_at < pause;
    mover->struck = serial;
    mover->struck_at = world->tick;
    event hit = touch_event(EVENT_HIT, mover, struck, at, speed);
    if (!repeats) world_emit(world, &hit);
}

// A prop that a figure turned back this tick never got as far as the physics took it.
static bool is_undone(const struct world *world, const thing *item) {
    return item && item->kind == THING_PROP && ((const prop *)item)->rebounded_at == world->tick;
}

void hit_contacts_detect(struct world *world) {
    for (int i = 0; i < physics_touch_count(world->physics); i++) {
        const physics_touch *touch = physics_touch_at(world->physics, i);
        if (!touch->objects[0]) continue;
        thing *ends[2] = {object_owner(touch->objects[0]), object_owner(touch->objects[1])};
        if (is_undone(world, ends[0]) || is_undone(world, ends[1])) continue;
        int mover = touch->approach[1] > touch->approach[0];
        if (!(object_role(touch->objects[mover]) & ROLES_LOOSE)) mover = !mover;
        if (!(object_role(touch->objects[mover]) & ROLES_LOOSE)) continue;
        // A walker that leans on an obstacle has not hit it.
        bool meets_walker = object_role(touch->objects[!mover]) == ROLE_WALKER;
        if (meets_walker && touch->approach[mover] < HIT_SPEED) continue;
        touches_report(world, ends[mover], ends[!mover], touch->position, touch->speed);
        report_landing(world, ends[!mover], ends[mover], touch->position, touch->speed);
        if (!meets_walker) continue;
        const prop *obstacle = (prop *)ends[mover];
        stickman *man = (stickman *)ends[!mover];
        // The physics has already passed most of the impulse on; the rest tips the figure.
        vec2 impulse = v2_scale(obstacle->launch, 0.2F * lesser(obstacle->def.mass, man->def.mass));
        stickman_receive(world, man, obstacle->def.mass * touch->speed, impulse, touch->position);
    }
}
