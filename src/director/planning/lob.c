#include "director/planning/lob.h"

#include "director/planning/flight.h"
#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "world/things/measure.h"
#include "world/things/pass_through.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const float MARGIN = 0.12F;
// A figure on the move may speed up, climb or jump, and so gets a wider berth.
static const float MOVING_MARGIN = 0.45F;
static const float FASTEST_BYSTANDER = 4;
static const float ARC_SPACING = 0.08F;
enum { MOST_ARCS = 22, SAMPLES = 40 };

typedef struct arc {
    const struct world *world;
    const prop *item;
    const thing *target;
    vec2 start, velocity;
    float seconds;
} arc;

static vec2 point_on(const arc *path, int sample) {
    return flight_position(path->start, path->velocity, path->world->def.gravity,
                           path->seconds * (float)sample / SAMPLES);
}

static bool meets_figure(const arc *path, const stickman *man, float caution) {
    if (man == path->item->holder || &man->base == path->target) return false;
    vec2 feet = figure_position(man->body);
    bool is_beside = fabsf(feet.x - path->start.x) < LOB_BESIDE ||
                     fabsf(feet.x - thing_position(path->target).x) < 1.5F * LOB_BESIDE;
    if (is_beside && caution == 0) return false;
    bool moves = !figure_means_to_stay(man->body) || !figure_is_grounded(man->body) ||
                 (man->tasks.count && !stickman_waits_to_catch(path->world, man));
    bounds box = figure_bounds(man->body);
    box.high.y = greater(box.high.y, feet.y + man->def.height);
    box = bounds_widened(box, path->item->outer_radius + MARGIN + (moves ? caution : 0));
    if (moves) box.high.y += caution;
    for (int i = 1; i < SAMPLES; i++) {
        float ahead = figure_walk_ahead(man->body, path->seconds * (float)i / SAMPLES).x;
        vec2 point = point_on(path, i);
        // It may go on, or stop anywhere on the way.
        if (point.y < box.high.y && point.y > box.low.y &&
            point.x > box.low.x + (caution > 0 ? lesser(ahead, 0) : ahead) &&
            point.x < box.high.x + (caution > 0 ? greater(ahead, 0) : ahead))
            return true;
    }
    return false;
}

// The two may be standing in front of furniture, which the prop then passes.
static bool meets_solid(const arc *path) {
    const physics *space = path->world->physics;
    hull held = hull_disc(path->start, path->item->inner_radius);
    gap touch;
    const physics_object *passed = physics_nearest(space, &held, 0, ROLE_PROP, &touch);
    for (int i = 0; i < SAMPLES - 2; i++) {
        hull swept =
            hull_capsule(point_on(path, i), point_on(path, i + 1), path->item->outer_radius);
        bool is_caught = v2_distance(swept.points[0], thing_aim_point(path->target)) < LOB_BESIDE;
        const physics_object *met =
            physics_nearest(space, &swept, 0.02F, ROLES_FIRM | (is_caught ? 0 : ROLE_PROP), &touch);
        if (met && met != passed && i > 0) return true;
    }
    return false;
}

static bool is_clear(const arc *path, const list *figures, float caution) {
    for (int i = 0; i < figures->count; i++) {
        if (meets_figure(path, figures->items[i], caution)) return false;
    }
    bool is_pass = path->target->kind == THING_STICKMAN &&
                   stickman_waits_to_catch(path->world, (const stickman *)path->target);
    return !is_pass || !meets_solid(path);
}

// What is in front of its hand cannot be lobbed over, and one who stands there has no time to
// catch.
static bool has_room_to_pass(const struct world *world, const stickman *man, vec2 feet,
                             float facing) {
    float scale = figure_scale(man->body);
    float ahead = figure_arm_length(man->body) + 0.45F * scale + LOB_BESIDE;
    bounds area =
        bounds_union(bounds_around(v2(feet.x + 0.3F * scale * facing, feet.y + 0.4F * scale), 0),
                     bounds_around(v2(feet.x + ahead * facing, feet.y + 1.7F * scale), 0));
    hull box = hull_box(v2_sub(area.high, area.low));
    box = hull_placed(&box, (placement){v2_lerp(area.low, area.high, 0.5F), 0});
    gap overlap;
    if (physics_nearest(world->physics, &box, 0, ROLES_FIRM | ROLE_PROP, &overlap)) return false;
    list near = stickmen_standing_in(world, area);
    list_remove(&near, man);
    bool is_free = near.count == 0;
    list_free(&near);
    return is_free;
}

float lob_standpoint(const struct world *world, const stickman *man, const stickman *catcher,
                     float facing) {
    enum { SPOTS = 21 };
    const terrain *land = figure_terrain(man->body);
    vec2 feet = figure_resting_place(man->body);
    for (int i = 0; i < SPOTS; i++) {
        float aside = 0.3F * greater(land->scale, 1) * facing * -nearest_first(i);
        vec2 spot = v2(feet.x + aside, feet.y);
        if ((figure_feet(catcher->body).x - spot.x) * facing > 0 &&
            has_room_to_pass(world, man, spot, facing) &&
            (i == 0 || ground_room(land, feet, sign_of(aside), fabsf(aside), true) == fabsf(aside)))
            return spot.x;
    }
    return NAN;
}

launch lob_over(const struct world *world, const prop *item, const thing *target, vec2 start,
                launch direct, float direct_seconds) {
    float gravity = world->def.gravity;
    if (!direct.in_range || gravity < 1) return direct;
    vec2 offset = v2_sub(thing_aim_point(target), start);
    list figures = stickmen_standing_in(
        world, bounds_widened(
                   bounds_union(bounds_around(start, 0), bounds_around(thing_aim_point(target), 0)),
                   2 * FASTEST_BYSTANDER));
    launch found = direct;
    // It first keeps clear of wherever they may go, and failing that of where they are going.
    for (int i = 0; i < 2 * MOST_ARCS; i++) {
        arc path = {world,           item,
                    target,          start,
                    direct.velocity, direct_seconds + ARC_SPACING * (float)(i % MOST_ARCS)};
        if (i % MOST_ARCS > 0) {
            vec2 led = v2_add(offset, thing_travel(world, target, path.seconds));
            path.velocity =
                v2(led.x / path.seconds, led.y / path.seconds + gravity * path.seconds / 2);
        }
        if (!is_clear(&path, &figures, i < MOST_ARCS ? MOVING_MARGIN : 0)) continue;
        found.velocity = path.velocity;
        break;
    }
    list_free(&figures);
    return found;
}
