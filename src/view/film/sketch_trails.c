// Draws the streaks that fast limbs and props leave, from their traces.
#include "film/trace.h"
#include "view/film/sketch_film.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// In m/s: a trail starts at the first speed, and is at its strongest by half as much again. A
// limb's is against its own pelvis.
static const float LIMB_SPEED = 6.5F;
static const float BODY_SPEED = 5.5F;
static const float WEAPON_SPEED = 5;
static const float OPACITY = 0.4F;
enum { PIECES = 14 };

// Where a point was so many ticks ago, on a smooth curve through where it has been.
static vec2 traced(const struct trace *trace, int point, float ago) {
    int whole = (int)ago;
    float t = ago - (float)whole;
    vec2 at[4];
    for (int i = 0; i < 4; i++)
        at[i] = trace->points[(int)clamp((float)(whole + i - 1), 0, TRACE_TICKS - 1)][point];
    vec2 bend = v2_lerp(v2_sub(v2_scale(at[1], 2), v2_add(at[0], at[2])),
                        v2_sub(v2_scale(at[2], 2), v2_add(at[1], at[3])), t);
    return v2_add_scaled(v2_lerp(at[1], at[2], t), bend, whole ? t * (1 - t) / 2 : 0);
}

typedef struct streak {
    int point;
    int inner;    // a weapon's sweeps from this point to `point`; -1 for a ribbon
    float radius; // of a ribbon
    float speed;  // from which it shows
    bool is_limb;
    rgba color;
} streak;

static void sketch_streak(const sketch *page, const struct trace *trace, streak it) {
    float length = it.inner < 0 && !it.is_limb ? TRACE_TICKS - 2 : 5;
    vec2 last[2] = {{0}};
    for (int i = 0; i <= PIECES; i++) {
        float left = 1 - (float)i / PIECES;
        float ago = 1 - clamp01(page->between) + length * (1 - left);
        vec2 at = traced(trace, it.point, ago);
        vec2 moved = v2_sub(at, traced(trace, it.point, ago + 1));
        vec2 own = it.is_limb
                       ? v2_sub(moved, v2_sub(traced(trace, 0, ago), traced(trace, 0, ago + 1)))
                       : moved;
        float strength =
            progress_between(it.speed, 1.5F * it.speed, v2_length(own) * TICKS_PER_SECOND);
        vec2 across = v2_scale(v2_left(v2_direction(moved, v2(0, 0))), it.radius * left);
        vec2 edge[] = {v2_add(at, across), v2_sub(at, across)};
        if (it.inner >= 0) edge[1] = v2_lerp(at, traced(trace, it.inner, ago), 0.6F * left);
        if (i && strength > 0) {
            draw_polygon(page->list, (vec2[]){last[0], edge[0], edge[1], last[1]}, 4,
                         color_fade(it.color, OPACITY * strength * sqrtf(left + 1.0F / PIECES)));
        }
        last[0] = edge[0];
        last[1] = edge[1];
    }
}

static void sketch_trail(const sketch *page, const thing *item) {
    const struct trace *trace = item->trace;
    if (!trace || trace->tick != page->world->tick) return;
    bool is_asked = trace->trails_until > page->world->tick;
    float ease = is_asked ? 0.1F : 1;
    if (v2_distance(trace->points[0][0], trace->points[TRACE_TICKS - 1][0]) == 0 &&
        item->kind != THING_STICKMAN)
        return;
    if (item->kind == THING_STICKMAN) {
        const stickman_def *def = (const stickman_def *)item->def;
        rgba color = page->set && GIVEN(page->set, rim) ? page->set->rim : def->color;
        for (int i = 1; i < TRACE_POINTS; i++) {
            float speed = ease * LIMB_SPEED * sqrtf(def->height / 1.8F);
            sketch_streak(page, trace,
                          (streak){i, -1, 0.024F * def->height, speed, !is_asked, color});
        }
    } else if (item->kind != THING_PROP) {
        sketch_streak(page, trace, (streak){0, -1, 0.1F, ease * BODY_SPEED, false, page->paper});
    } else {
        const prop *loose = (const prop *)item;
        bool sweeps = loose->holder && loose->outer_radius > 0.25F;
        float radius = clamp(0.85F * loose->inner_radius, 0.03F, 0.3F);
        sketch_streak(page, trace,
                      (streak){sweeps ? 2 : 0, sweeps ? 1 : -1, sweeps ? 0 : radius,
                               ease * (sweeps ? WEAPON_SPEED : BODY_SPEED), false,
                               loose->def.color});
    }
}

void sketch_trails(const sketch *page) {
    if (page->port->calm || (!page->world->def.effects && !page->film->effects.count)) return;
    for (thing_kind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < page->world->things[kind].count && draw_list_can_spare(page->list, 0);
             i++)
            sketch_trail(page, page->world->things[kind].items[i]);
    }
}
