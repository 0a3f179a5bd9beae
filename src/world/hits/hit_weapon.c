#include "world/hits/hit_weapon.h"

#include "base/work.h"
#include "figure/figure.h"
#include "world/hits/hit.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// The share of the body's mass that the arm puts behind the prop's own.
static const float ARM_SHARE = 0.03F;
// The picture whips through faster than one arm can drive a blow.
static const float FASTEST = 14;
// A chop glances off, and sends what it strikes away rather than into the ground.
static const float LEAST_LOFT = 0.4F;
static const float SAMPLE_SPACING = 0.02F;
enum { MOST_SAMPLES = 80 };

typedef struct contact {
    thing *struck;
    float when; // from 0 to 1 through the tick
    gap touch;
} contact;

static placement placement_during(const prop *item, float when) {
    vec2 pivot = item->holder ? prop_local_grip(item) : body_local_center(item->body);
    return placement_lerp(item->before, prop_placement(item), pivot, when);
}

static gap gap_during(const prop *weapon, const thing *item, float when) {
    gap nearest = {.distance = INFINITY};
    for (int i = 0; i < weapon->hull_count; i++) {
        hull piece = hull_placed(&weapon->hulls[i], placement_during(weapon, when));
        const prop *other = (const prop *)item;
        gap between = item->kind == THING_PROP
                          ? prop_gap(other, placement_during(other, when), &piece)
                          : thing_gap(item, &piece);
        if (between.distance < nearest.distance) nearest = between;
    }
    return nearest;
}

static bool is_fair_game(const stickman *striker, const thing *item) {
    if (item->kind == THING_STICKMAN) return item != &striker->base;
    const prop *other = (const prop *)item;
    if (other->holder)
        return other->holder != striker &&
               (other->wield > 0.5F || other->holder->swinging.parries_with == other);
    return !striker->swinging.target || item->serial == striker->swinging.target;
}

static void consider(const stickman *striker, thing *item, contact *first) {
    const prop *weapon = striker->swinging.item;
    const figure *body = striker->body;
    float own_travel = v2_length(thing_velocity(item)) * TICK;
    float travel = (v2_length(body_velocity(weapon->body)) +
                    fabsf(body_spin(weapon->body)) * weapon->outer_radius) *
                       TICK +
                   own_travel;
    bounds swept = bounds_around(prop_grip(weapon), prop_overhang(weapon) + travel);
    if (!is_fair_game(striker, item) || !bounds_overlap(swept, thing_bounds(item))) return;
    int samples = (int)clamp(ceilf(travel / SAMPLE_SPACING), 1, MOST_SAMPLES);
    for (int i = 1; i <= samples && (float)i / (float)samples < first->when; i++) {
        float when = (float)i / (float)samples;
        gap touch = gap_during(weapon, item, when);
        bool is_ahead = (touch.position.x - figure_feet(body).x) * figure_facing(body) > 0;
        if (touch.distance > 0 || !is_ahead ||
            physics_ray(figure_terrain(body)->space, figure_joint(body, JOINT_PELVIS),
                        touch.position, ROLE_SOLID)
                .object)
            continue;
        *first = (contact){item, when, touch};
    }
}

static void strike(struct world *world, stickman *striker, const contact *hit) {
    prop *weapon = striker->swinging.item;
    vec2 at = hit->touch.position;
    vec2 on_weapon = placement_to_local(placement_during(weapon, hit->when), at);
    vec2 moved = v2_sub(placement_to_world(prop_placement(weapon), on_weapon),
                        placement_to_world(weapon->before, on_weapon));
    vec2 velocity = v2_scale(moved, TICKS_PER_SECOND);
    float mass = weapon->def.mass + ARM_SHARE * striker->def.mass;
    float facing = figure_facing(striker->body);
    vec2 along = v2_direction(velocity, v2(facing, 0));
    along = v2_direction(v2(facing * greater(along.x * facing, 0.8F),
                            greater(along.y, hit->struck->kind == THING_PROP ? LEAST_LOFT : 0)),
                         along);
    float speed =
        greater(lesser(v2_length(velocity), FASTEST * sqrtf(figure_scale(striker->body))) -
                    v2_dot(thing_velocity(hit->struck), along),
                0);
    hit_resolve(world, (struct hit){HIT_BY_WEAPON, &weapon->base, hit->struck, at, speed, mass,
                                    v2_scale(along, 2.5F * mass * speed), striker});
}

void hit_weapon_detect(struct world *world, stickman *striker) {
    if (!striker->swinging.item || striker->swinging.landed || striker->swinging.dodged) return;
    contact first = {.when = INFINITY};
    uint64_t until = work_done() + WORK_PILE;
    // Props come first, so that a blade that meets a blade is parried.
    for (int kind = THING_PROP; kind >= THING_STICKMAN; kind--) {
        for (int i = 0; i < world->things[kind].count && work_done() < until; i++)
            consider(striker, world->things[kind].items[i], &first);
    }
    striker->swinging.landed = first.struck != NULL;
    if (first.struck) strike(world, striker, &first);
}
