#include "world/hits/hit.h"

#include "figure/figure.h"
#include "world/attachments/knock_down.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// A body bends about a blow rather than whirl any faster, in radians a second.
static const float FASTEST_SPIN = 5;
static const float MOST_BOUNCE = 0.6F;
// A struck prop is pushed only this far from its centre toward the point of contact, or it would
// spin more than fly.
static const float LIMB_LEVER = 0.3F;
static const float WEAPON_LEVER = 0.1F;
// A prop's corners, and a body's limbs, arrive one after another; that is one hit.
enum { PROP_HIT_TICKS = 9, RAGDOLL_HIT_TICKS = 45 };

// One that is swinging back takes a weapon on what it holds, even where an arm got in the way
// first.
static prop *guard_against(const struct hit *met) {
    if (met->means != HIT_BY_WEAPON || met->struck->kind != THING_STICKMAN) return NULL;
    const stickman *man = (const stickman *)met->struck;
    return figure_facing(man->body) != figure_facing(met->striker->body)
               ? man->swinging.parries_with
               : NULL;
}

// It may turn the hit on to something else.
static hit_outcome decide(struct hit *met) {
    if (met->mass == 0) return HIT_IGNORED;
    prop *guard = guard_against(met);
    if (guard) met->struck = &guard->base;
    if (met->struck->kind == THING_PROP)
        return ((const prop *)met->struck)->holder ? HIT_BLOCKED : HIT_KNOCKED_AWAY;
    const stickman *man = (const stickman *)met->struck;
    bool stays_up = met->mass * met->speed <= man->def.toughness &&
                    figure_state_of(man->body) == FIGURE_ANIMATED;
    return stays_up ? HIT_FLINCHED : HIT_FELL;
}

static void block(const struct hit *met) {
    sweeping *guard = &((prop *)met->struck)->holder->swinging;
    met->striker->swinging.parried = guard->parried = guard->landed = true;
}

static void knock_away(const struct world *world, const struct hit *met) {
    prop *item = (prop *)met->struck;
    float reduced_mass = met->mass * item->def.mass / (met->mass + item->def.mass);
    float impulse = (1 + lesser(item->def.bounce, MOST_BOUNCE)) * reduced_mass * met->speed;
    float lever = met->means == HIT_BY_LIMB ? LIMB_LEVER : WEAPON_LEVER;
    body_apply_impulse(item->body, v2_scale(v2_direction(met->impulse, v2(0, 0)), impulse),
                       v2_lerp(body_center(item->body), met->position, lever));
    item->resting_on = 0;
    item->let_go_by = met->striker->base.serial;
    item->let_go_at = world->tick;
}

static void flinch(const struct hit *met) {
    stickman *man = (stickman *)met->struck;
    float jolt = 0.45F + 0.55F * (met->mass * met->speed) / greater(man->def.toughness, 1);
    figure_flinch(man->body, jolt * sign_of(met->impulse.x));
}

// Stiff as it still is, it takes the blow as one body, turning about its middle.
static void fell(struct world *world, const struct hit *met) {
    stickman *man = (stickman *)met->struck;
    stickman_fall(world, man, FALL_IMPACT);
    vec2 middle = figure_joint(man->body, JOINT_PELVIS);
    float inertia = man->def.mass * square(0.45F * figure_stature(man->body));
    float spin = v2_cross(v2_sub(met->position, middle), met->impulse) / inertia;
    figure_throw_ragdoll(man->body, v2_scale(met->impulse, 1 / man->def.mass),
                         clamp(spin, -FASTEST_SPIN, FASTEST_SPIN), middle);
}

static void emit(struct world *world, event_type type, const thing *source, const thing *target,
                 const struct hit *met) {
    world_emit(world, &(event){.type = type,
                               .source = source->id,
                               .target = target ? target->id : FLOOR_ID,
                               .position = met->position,
                               .speed = greater(met->speed, 0)});
}

static void report_landing(struct world *world, thing *item, const thing *on,
                           const struct hit *met) {
    if (!item || item->kind != THING_PROP || !((prop *)item)->let_go) return;
    ((prop *)item)->let_go = false;
    emit(world, EVENT_PROP_LANDED, item, on, met);
}

static void report_hit(struct world *world, const struct hit *met) {
    thing *source = met->source;
    // Each blow is a hit of its own, however soon after the last.
    if (met->striker) source->struck_at = 0;
    if (met->speed < HIT_SPEED) return;
    thing_serial serial = met->struck ? met->struck->serial : 0;
    uint32_t pause = source->kind == THING_PROP ? PROP_HIT_TICKS : RAGDOLL_HIT_TICKS;
    bool repeats =
        source->struck_at && source->struck == serial && world->tick - source->struck_at < pause;
    source->struck = serial;
    source->struck_at = world->tick;
    if (!repeats) emit(world, EVENT_HIT, source, met->struck, met);
}

void hit_resolve(struct world *world, struct hit met) {
    met.outcome = decide(&met);
    report_landing(world, met.source, met.struck, &met);
    report_hit(world, &met);
    if (met.means == HIT_BY_CONTACT) report_landing(world, met.struck, met.source, &met);
    switch (met.outcome) {
    case HIT_IGNORED:
        return;
    case HIT_BLOCKED:
        block(&met);
        break;
    case HIT_KNOCKED_AWAY:
        knock_away(world, &met);
        break;
    case HIT_FLINCHED:
        flinch(&met);
        break;
    case HIT_FELL:
        fell(world, &met);
        break;
    }
    if (met.outcome != HIT_BLOCKED && met.struck->kind == THING_STICKMAN)
        figure_express(((stickman *)met.struck)->body, FACE_WINCE,
                       met.outcome == HIT_FELL ? 0.2F : 0.5F);
    struct hit *kept = pool_alloc(world->event_memory, sizeof *kept);
    *kept = met;
    list_add(&world->hits, kept);
}
