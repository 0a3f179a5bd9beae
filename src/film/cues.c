#include "film/cues.h"

#include "base/arena.h"
#include "figure/figure.h"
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

static struct trace *trace_of(thing *item) {
    if (!item->trace) item->trace = MEM_NEW(struct trace);
    return item->trace;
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

static vec2 far_end(const prop *item) {
    vec2 grip = prop_local_grip(item);
    vec2 end = grip;
    for (int i = 0; i < item->hull_count; i++) {
        for (int k = 0; k < item->hulls[i].count; k++) {
            vec2 point = item->hulls[i].points[k];
            if (v2_distance(point, grip) > v2_distance(end, grip)) end = point;
        }
    }
    return placement_to_world(prop_placement(item), end);
}

// Returns whether it carries on from the tick before.
static bool trace_step(thing *item, uint32_t tick) {
    static const joint JOINTS[] = {JOINT_HAND_L, JOINT_HAND_R, JOINT_FOOT_L, JOINT_FOOT_R};
    struct trace *trace = trace_of(item);
    if (trace->tick == tick) return true;
    vec2 now[TRACE_POINTS] = {thing_center(item)};
    if (item->kind == THING_STICKMAN) {
        for (int i = 1; i < TRACE_POINTS; i++)
            now[i] = figure_joint(((const stickman *)item)->body, JOINTS[i - 1]);
    } else if (item->kind == THING_PROP) {
        now[1] = prop_grip((const prop *)item);
        now[2] = far_end((const prop *)item);
    }
    float stride = 0.7F + 2 * TICK * v2_length(thing_velocity(item));
    bool carries_on =
        trace->tick && trace->tick + 1 == tick && v2_distance(now[0], trace->points[0][0]) < stride;
    for (int i = TRACE_TICKS - 1; i >= 0; i--)
        memcpy(trace->points[i], i && carries_on ? trace->points[i - 1] : now, sizeof now);
    trace->tick = tick;
    return carries_on;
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
    struct trace *trace = item->trace;
    const figure *body = item->kind == THING_STICKMAN ? ((const stickman *)item)->body : NULL;
    if (!body || figure_state_of(body) == FIGURE_RAGDOLL) {
        const prop *loose = (const prop *)item;
        trace->velocity = v2(0, 0);
        bool may = body || (!loose->holder && !prop_is_round(loose));
        return may && fabsf(thing_velocity(item).x) > SKID_SPEED && slides(world, item, foot) ? 0.6F
                                                                                              : 0;
    }
    vec2 was = trace->velocity;
    bool lands = figure_is_grounded(body) && !trace->was_grounded && was.y < -LANDING_SPEED;
    *foot = figure_feet(body);
    trace->velocity = v2(figure_speed(body), figure_feet_velocity(body).y);
    trace->was_grounded = figure_is_grounded(body);
    if (lands) return lesser(0.5F - 0.12F * was.y, 1.5F);
    bool brakes =
        fabsf(was.x) > SKID_SPEED && fabsf(was.x) - fabsf(trace->velocity.x) > SKID_BRAKING * TICK;
    return trace->was_grounded && brakes ? 0.55F : 0;
}

static void watch(cue_sheet *sheet, const struct world *world, const list *things) {
    for (int i = 0; i < things->count; i++) {
        thing *item = things->items[i];
        bool carries_on = trace_step(item, world->tick);
        vec2 foot;
        float dust = dust_raised(world, item, &foot);
        if (!carries_on || dust == 0 || world->tick < item->trace->dusted_at + DUST_PAUSE_TICKS)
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
