#include "world/hits/hit.h"

#include "figure/figure.h"
#include "figure/stance/stagger.h"
#include "figure/stance/stance.h"
#include "world/attachments/knock_down.h"
#include "world/attachments/pairing.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// A body bends about a blow rather than whirl any faster, in radians a second.
static const float FASTEST_SPIN = 5;
static const float FASTEST_PUNCHED_SPIN = 2.3F;
static const float MOST_BOUNCE = 0.6F;
// A struck prop is pushed only this far from its centre toward the point of contact, or it would
// spin more than fly.
static const float LIMB_LEVER = 0.3F;
static const float WEAPON_LEVER = 0.1F;
// In m/s: a shove of less than the first takes no step, and one of more than the second fells.
static const float GENTLEST_SHOVE = 0.5F;
static const float HARDEST_SHOVE = 3;
// Arms stop a missile of up to this many times the `toughness`, and give at this many m/s.
static const float MOST_BLOCKED = 10;
static const float GIVING = 1;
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

static bool comes_from_behind(const stickman *man, const struct hit *met) {
    return v2_direction(met->impulse, v2(0, 0)).x * figure_facing(man->body) > 0.3F;
}

static bool can_stagger(const stickman *man) {
    return stance_is_possible(man->body) && !pairing_load(man);
}

static hit_outcome decide_for_figure(const stickman *man, const struct hit *met) {
    float momentum = met->mass * met->speed;
    if (figure_state_of(man->body) != FIGURE_ANIMATED) return HIT_FELL;
    if (met->means != HIT_BY_CONTACT && !comes_from_behind(man, met)) {
        if (man->defence.kind == DEFENCE_DODGE && met->striker) return HIT_DODGED;
        if (man->defence.kind == DEFENCE_BLOCK &&
            (met->striker || momentum <= MOST_BLOCKED * man->def.toughness))
            return HIT_BLOCKED;
    }
    if (momentum > man->def.toughness) return HIT_FELL;
    return momentum > man->def.toughness / 2 && can_stagger(man) ? HIT_STAGGERED : HIT_FLINCHED;
}

// It may turn the hit on to something else.
static hit_outcome decide(struct hit *met) {
    if (met->mass == 0) return HIT_IGNORED;
    prop *guard = guard_against(met);
    if (guard) met->struck = &guard->base;
    if (met->struck->kind == THING_STICKMAN)
        return decide_for_figure((const stickman *)met->struck, met);
    const stickman *holder = ((const prop *)met->struck)->holder;
    return holder && met->means == HIT_BY_WEAPON ? HIT_BLOCKED
           : holder                              ? HIT_IGNORED
                                                 : HIT_KNOCKED_AWAY;
}

static void report_defence(struct world *world, event_type type, stickman *man,
                           const thing *against, vec2 at) {
    man->defence.kind = DEFENCE_NONE;
    world_emit(
        world,
        &(event){.type = type, .source = man->base.id, .target = against->id, .position = at});
}

void hit_evade(struct world *world, stickman *man, thing *source, vec2 at) {
    if (man->defence.kind != DEFENCE_DODGE) return;
    if (source->kind == THING_STICKMAN) {
        sweeping *swing = &((stickman *)source)->swinging;
        swing->dodged = swing->target == man->base.serial || swing->item;
    }
    report_defence(world, EVENT_DODGED, man, source, at);
}

static void block(struct world *world, const struct hit *met) {
    bool parries = met->struck->kind == THING_PROP;
    stickman *man = parries ? ((prop *)met->struck)->holder : (stickman *)met->struck;
    if (met->means == HIT_BY_WEAPON) met->striker->swinging.parried = true;
    if (parries) man->swinging.parried = man->swinging.landed = true;
    if (man->defence.kind == DEFENCE_BLOCK && figure_is_in_move(man->body, &STANCE_MOVE))
        stance_shove(man->body, GIVING * sign_of(met->impulse.x) * sqrtf(figure_scale(man->body)));
    report_defence(world, EVENT_BLOCKED, man, met->striker ? &met->striker->base : met->source,
                   met->position);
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

static void stagger(struct world *world, const struct hit *met) {
    stickman *man = (stickman *)met->struck;
    pairing_part(man, false);
    stagger_from_blow(man->body, met->position.y, sign_of(met->impulse.x),
                      progress_between(0.5F, 1, met->mass * met->speed / man->def.toughness));
    world_emit(
        world,
        &(event){.type = EVENT_STAGGERED, .source = man->base.id, .target = met->source->id});
}

// Stiff as it still is, it takes the blow as one body, turning about its middle.
static void fell(struct world *world, const struct hit *met) {
    stickman *man = (stickman *)met->struck;
    stickman_fall(world, man, FALL_IMPACT);
    vec2 middle = figure_joint(man->body, JOINT_PELVIS);
    float inertia = man->def.mass * square(0.45F * figure_stature(man->body));
    float spin = v2_cross(v2_sub(met->position, middle), met->impulse) / inertia;
    // A fist pushes for longer than a missile does, and so turns it less.
    float most = met->means != HIT_BY_LIMB
                     ? FASTEST_SPIN
                     : FASTEST_PUNCHED_SPIN * (met->position.y > middle.y ? 1 : 1.5F);
    figure_throw_ragdoll(man->body, v2_scale(met->impulse, 1 / man->def.mass),
                         clamp(spin, -most, most), middle);
    if (met->position.y > figure_joint(man->body, JOINT_NECK).y && met->impulse.x != 0)
        figure_whip_head(man->body, sign_of(met->impulse.x));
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
    bool is_stopped = met.outcome == HIT_DODGED ||
                      (met.outcome == HIT_BLOCKED && met.struck->kind == THING_STICKMAN);
    if (!is_stopped) report_hit(world, &met);
    if (met.means == HIT_BY_CONTACT) report_landing(world, met.struck, met.source, &met);
    switch (met.outcome) {
    case HIT_IGNORED:
        return;
    case HIT_DODGED:
        hit_evade(world, (stickman *)met.struck, &met.striker->base, met.position);
        return;
    case HIT_BLOCKED:
        block(world, &met);
        break;
    case HIT_KNOCKED_AWAY:
        knock_away(world, &met);
        break;
    case HIT_FLINCHED:
        flinch(&met);
        break;
    case HIT_STAGGERED:
        stagger(world, &met);
        break;
    case HIT_FELL:
        fell(world, &met);
        break;
    }
    if (met.outcome != HIT_BLOCKED && met.struck->kind == THING_STICKMAN) {
        stickman *man = (stickman *)met.struck;
        figure_express(man->body, FACE_WINCE, met.outcome == HIT_FELL ? 0.2F : 0.5F);
        if (man->defence.kind && comes_from_behind(man, &met))
            man->defence.struck_from = -sign_of(met.impulse.x);
    }
    struct hit *kept = pool_alloc(world->event_memory, sizeof *kept);
    *kept = met;
    list_add(&world->hits, kept);
}

void hit_shove(struct world *world, stickman *man, vec2 velocity) {
    figure *body = man->body;
    // On a seat or a wall, it has no feet under it to keep.
    vec2 felt = v2(velocity.x, figure_is_guided(body) ? velocity.y : lesser(velocity.y, 0));
    if (v2_length(felt) > HARDEST_SHOVE || figure_state_of(body) == FIGURE_RECOVERING)
        stickman_fall(world, man, FALL_IMPACT);
    bool staggers =
        fabsf(velocity.x) > greater(GENTLEST_SHOVE, man->def.toughness / 2 / man->def.mass) &&
        velocity.y <= GENTLEST_SHOVE && can_stagger(man);
    if (!staggers) {
        figure_push(body, velocity);
        return;
    }
    pairing_part(man, false);
    stagger_from_shove(body, velocity.x);
    world_emit(world, &(event){.type = EVENT_STAGGERED, .source = man->base.id});
}
