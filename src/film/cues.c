#include "film/cues.h"

#include "figure/figure.h"
#include "film/trace.h"
#include "world/hits/hit.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

static const uint8_t LIFE_TICKS[EFFECT_KIND_COUNT] = {
    [EFFECT_DUST] = 32,        [EFFECT_FLASH] = 11,    [EFFECT_SPARKS] = 22,
    [EFFECT_CONFETTI] = 170,   [EFFECT_SMOKE] = 110,   [EFFECT_TRAIL] = 120,
    [EFFECT_STARS] = 120,      [EFFECT_HEARTS] = 130,  [EFFECT_SWEAT] = 90,
    [EFFECT_EXCLAMATION] = 70, [EFFECT_QUESTION] = 90, [EFFECT_SLEEP] = 200,
};
// In m/s: slower landings and slides raise no dust.
static const float LANDING_SPEED = 2.4F;
static const float SKID_SPEED = 1.8F;
// In m/s²: a runner that brakes harder than this skids.
static const float SKID_BRAKING = 6;
// What `world.effects` cues leaves this many free for the `effect` command.
enum { SPARE_CUES = 16, DUST_PAUSE_TICKS = 5, DAZED_TICKS = 20 };

// Where the sheet is full, the oldest gives way.
static effect_cue *add(cue_sheet *sheet, const struct world *world, effect_kind kind, vec2 place,
                       float size) {
    if (sheet->count == MAX_CUES)
        memmove(sheet->cues, sheet->cues + 1, (size_t)--sheet->count * sizeof(effect_cue));
    effect_cue *added = &sheet->cues[sheet->count++];
    *added = (effect_cue){kind, place, size, 0, world->tick, world->tick + LIFE_TICKS[kind]};
    return added;
}

static void notice(cue_sheet *sheet, const struct world *world, effect_kind kind, vec2 place,
                   float size) {
    if (sheet->count < MAX_CUES - SPARE_CUES) add(sheet, world, kind, place, size);
}

static float size_of(const thing *item) {
    if (item->kind == THING_STICKMAN) return figure_stature(((const stickman *)item)->body);
    if (item->kind != THING_PROP) return 1;
    return clamp(0.3F + 1.5F * ((const prop *)item)->outer_radius, 0.4F, 3);
}

void cue_effect(cue_sheet *sheet, const struct world *world, effect_kind kind, thing *on,
                vec2 place) {
    if (on) place = thing_center(on);
    if (on && kind == EFFECT_DUST) place.y = thing_bounds(on).low.y;
    float size = on ? size_of(on) : 1;
    effect_cue *added =
        add(sheet, world, kind, place, on && on->kind == THING_STICKMAN ? size : greater(size, 1));
    if (on && kind >= EFFECT_TRAIL) added->on = on->serial;
    if (on && kind == EFFECT_TRAIL) trace_of(on)->trails_until = added->end;
}

static bool slides(const struct world *world, const thing *item, vec2 *foot) {
    vec2 center = thing_center(item);
    *foot = v2(center.x, thing_bounds(item).low.y - 0.02F);
    physics_hit ground = physics_peek(world->physics, center, *foot, ROLE_SOLID);
    return ground.object &&
           fabsf(thing_velocity(item).x - body_velocity(ground.body).x) > SKID_SPEED;
}

// Returns the size of the dust that it raises at `foot`, against its own; or 0.
static float dust_raised(const struct world *world, thing *item, vec2 *foot) {
    const struct trace *trace = item->trace;
    const figure *body = item->kind == THING_STICKMAN ? ((const stickman *)item)->body : NULL;
    if (!body || figure_state_of(body) == FIGURE_RAGDOLL) {
        const prop *loose = (const prop *)item;
        bool may = body || (!loose->holder && !prop_is_round(loose));
        return may && fabsf(thing_velocity(item).x) > SKID_SPEED && slides(world, item, foot) ? 0.6F
                                                                                              : 0;
    }
    vec2 was = trace->velocity_before;
    *foot = figure_feet(body);
    if (trace->landing_speed > LANDING_SPEED)
        return lesser(0.5F + 0.12F * trace->landing_speed, 1.5F);
    bool brakes =
        fabsf(was.x) > SKID_SPEED && fabsf(was.x) - fabsf(trace->velocity.x) > SKID_BRAKING * TICK;
    return trace->is_grounded && brakes ? 0.55F : 0;
}

static void watch(cue_sheet *sheet, const struct world *world, const list *things) {
    for (int i = 0; i < things->count; i++) {
        thing *item = things->items[i];
        vec2 foot;
        float dust = dust_raised(world, item, &foot);
        if (!item->trace->carries_on || dust == 0 ||
            world->tick < item->trace->dusted_at + DUST_PAUSE_TICKS)
            continue;
        item->trace->dusted_at = world->tick;
        notice(sheet, world, EFFECT_DUST, foot, dust * size_of(item));
    }
}

static void notice_hits(cue_sheet *sheet, const struct world *world) {
    for (int i = 0; i < world->hits.count; i++) {
        const struct hit *met = world->hits.items[i];
        bool rings = met->outcome == HIT_BLOCKED && met->means == HIT_BY_WEAPON;
        float size = rings || met->outcome == HIT_FELL ? 1 : 0.65F;
        if (rings) notice(sheet, world, EFFECT_SPARKS, met->position, size);
        if (met->speed >= HIT_SPEED)
            notice(sheet, world, EFFECT_FLASH, met->position, rings ? 0.5F : size);
    }
    for (int i = 0; i < world->events.count; i++) {
        const event *happened = world->events.items[i];
        bool dazes = happened->type == EVENT_RAGDOLLED &&
                     (happened->cause == FALL_IMPACT || happened->cause == FALL_LANDING);
        thing *source =
            dazes || happened->type == EVENT_HIT ? world_find(world, happened->source) : NULL;
        if (!source || sheet->count >= MAX_CUES - SPARE_CUES) continue;
        const thing *struck = world_find(world, happened->target);
        if (dazes) {
            cue_effect(sheet, world, EFFECT_STARS, source, v2(0, 0));
        } else if ((!struck || struck->kind == THING_SOLID) && happened->speed > LANDING_SPEED) {
            add(sheet, world, EFFECT_DUST, happened->position, size_of(source));
        }
    }
}

void cues_step(cue_sheet *sheet, const struct world *world) {
    int kept = 0;
    for (int i = 0; i < sheet->count; i++) {
        effect_cue it = sheet->cues[i];
        thing *on = world_thing(world, it.on);
        if (world->tick >= it.end || (it.on && !on)) continue;
        if (on && it.kind == EFFECT_TRAIL) trace_step(on, world->tick);
        // Stars go round for as long as it lies there.
        if (on && it.kind == EFFECT_STARS && on->kind == THING_STICKMAN &&
            figure_state_of(((const stickman *)on)->body) == FIGURE_RAGDOLL &&
            it.end < world->tick + DAZED_TICKS && it.end < it.tick + 5 * TICKS_PER_SECOND) {
            it.end++;
        }
        sheet->cues[kept++] = it;
    }
    sheet->count = kept;
    if (!world->def.effects) return;
    watch(sheet, world, &world->things[THING_STICKMAN]);
    watch(sheet, world, &world->awake_props);
    notice_hits(sheet, world);
}
