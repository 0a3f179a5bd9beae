#include "director/actions/props/resting_place.h"

#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// As high as Box2D's skins keep a prop at rest.
static const float RESTING_GAP = 0.006F;
static const float MARGIN = 0.05F;
static const float TURN_SPACING = 5 * DEGREES;
static const float MOST_LYING_TILT = 40 * DEGREES;
static const unsigned SUPPORTS = ROLES_FIRM | ROLE_PROP;

enum { MOST_TRIED = 120, MOST_NUDGES = 25, MOST_REACHES = 6 };

static float width_of(const prop *item) {
    bounds box = prop_bounds_at(item, (placement){0});
    return box.high.x - box.low.x;
}

placement resting_placement(const prop *item, const resting_place *place) {
    bounds box = prop_bounds_at(item, (placement){v2(0, 0), place->turned});
    vec2 bottom =
        v2_rotate(v2((box.low.x + box.high.x) / 2, box.low.y - RESTING_GAP), -place->turned);
    return placement_pinning(bottom, place->foot, place->turned + place->slope);
}

bool resting_is_clear(const struct world *world, const prop *item, const resting_place *place,
                      unsigned roles) {
    placement at = resting_placement(item, place);
    gap overlap;
    for (int i = 0; i < item->hull_count; i++) {
        hull piece = hull_placed(&item->hulls[i], at);
        if (physics_nearest(world->physics, &piece, -0.004F, roles, &overlap)) return false;
    }
    return true;
}

// Looks down from `above`. Returns what it found there.
static physics_hit stand_under(const struct world *world, resting_place *place, vec2 above,
                               unsigned roles) {
    physics_hit top = physics_ray(world->physics, above, v2(above.x, -2 * WORLD_RADIUS), roles);
    if (!top.object) return top;
    const thing *under = object_owner(top.object);
    place->under = under ? under->serial : 0;
    place->under_was = under ? thing_position(under) : v2(0, 0);
    place->foot = top.position;
    place->slope = top.normal.y > 0.9F ? v2_angle(top.normal) - PI / 2 : 0;
    return top;
}

static bool lies_either_way(const prop *item) {
    bounds box = prop_bounds_at(item, (placement){0});
    return box.high.y - box.low.y < 0.45F * width_of(item) && !GIVEN(&item->def, seat) &&
           !item->def.seats.count && !prop_is_heavy(item);
}

static float height_of_centre(const prop *item, float turned) {
    return v2_rotate(body_local_center(item->body), turned).y -
           prop_bounds_at(item, (placement){v2(0, 0), turned}).low.y;
}

// Held level by a surface, a broom would rest on its bristles with its handle in the air.
static float lying_turn(const prop *item, float level) {
    const float step = 0.5F * DEGREES;
    if (bounds_size(prop_bounds_at(item, (placement){0})).y > width_of(item)) return level;
    float way =
        sign_of(height_of_centre(item, level - step) - height_of_centre(item, level + step));
    float turned = level;
    while (fabsf(turned - level) < MOST_LYING_TILT &&
           height_of_centre(item, turned + way * step) < height_of_centre(item, turned))
        turned += way * step;
    return turned;
}

// A sword or a ball need not be turned upright; a chair does.
static float resting_turn(const prop *item, float facing) {
    float held = hold_placement(item, v2(0, 0), PI / 2, facing).angle;
    if (prop_is_round(item)) return held;
    float outward = body_local_center(item->body).x - prop_local_grip(item).x;
    return lying_turn(item, lies_either_way(item) && outward * facing < -0.01F ? PI : 0);
}

void resting_turn_as_held(const prop *item, resting_place *place) {
    if (!prop_is_round(item) && lies_either_way(item))
        place->turned =
            lying_turn(item, fabsf(angle_wrap(prop_placement(item).angle)) > PI / 2 ? PI : 0);
}

// It takes the first free place from its own side; where there is none, the top of the pile.
static bool find_room_on(const task *job, const prop *item, const thing *target,
                         resting_place *place) {
    bounds top = thing_bounds(target);
    bounds own = prop_bounds_at(item, (placement){v2(0, 0), place->turned});
    float width = prop_is_round(item) ? width_of(item) : own.high.x - own.low.x;
    float middle = (top.low.x + top.high.x) / 2;
    float play = greater((top.high.x - top.low.x - width) / 2 - MARGIN, 0);
    float toward = sign_of(middle - figure_feet(job->man->body).x);
    float x = clamp(figure_feet(job->man->body).x + toward * 0.44F, middle - play, middle + play);
    if (play < 0.25F) x = middle;
    // Only where it must does it hang over the edge.
    float plays[] = {play, greater((top.high.x - top.low.x) / 2 - 3 * MARGIN, 0)};
    for (int pass = 0; pass < COUNT_OF(plays); pass++) {
        for (int i = 0; i < MOST_TRIED; i++) {
            float tried = x + toward * MARGIN * nearest_first(i);
            if (fabsf(tried - middle) > plays[pass] + 0.001F) continue;
            physics_hit found =
                stand_under(job->world, place, v2(tried, top.high.y + 0.02F), SUPPORTS);
            if (found.object && place->under == target->serial && found.normal.y > 0.9F &&
                resting_is_clear(job->world, item, place, SUPPORTS))
                return true;
        }
    }
    for (int i = 0; i < MOST_NUDGES && fabsf(MARGIN * nearest_first(i)) <= plays[1]; i++) {
        vec2 above =
            v2(middle + MARGIN * nearest_first(i), top.high.y + figure_scale(job->man->body));
        if (stand_under(job->world, place, above, SUPPORTS).object &&
            resting_is_clear(job->world, item, place, SUPPORTS))
            return true;
    }
    return false;
}

static bool is_too_high(const task *job, const prop *item, const thing *target,
                        const resting_place *place) {
    reach_goal goal = resting_reach(item, place);
    return goal.point.y - thing_bounds(target).low.y > 1.5F * figure_stature(job->man->body) &&
           !reach_has_spot(job, &goal);
}

static bool would_stay(const prop *item, float turned) {
    return height_of_centre(item, turned) < lesser(height_of_centre(item, turned - TURN_SPACING),
                                                   height_of_centre(item, turned + TURN_SPACING));
}

reason resting_find_on(const task *job, const prop *item, const thing *target,
                       resting_place *place) {
    float facing = sign_of(thing_center(target).x - figure_feet(job->man->body).x);
    place->turned = resting_turn(item, facing);
    if (!find_room_on(job, item, target, place)) return REASON_OCCUPIED;
    if (!is_too_high(job, item, target, place)) return REASON_NONE;
    // What it cannot stand up there, it lays in the nearest other way that would stay put.
    int tried = 0;
    for (int i = 1; fabsf(nearest_first(i)) * TURN_SPACING < PI && tried < MOST_REACHES; i++) {
        resting_place lying = {.turned = place->turned + facing * nearest_first(i) * TURN_SPACING};
        if (!would_stay(item, lying.turned)) continue;
        tried++;
        if (!find_room_on(job, item, target, &lying) || is_too_high(job, item, target, &lying))
            continue;
        *place = lying;
        break;
    }
    return REASON_NONE;
}

reach_goal resting_reach(const prop *item, const resting_place *place) {
    return (reach_goal){placement_to_world(resting_placement(item, place), prop_local_grip(item)),
                        .hand = item->hand, .from_above = 0.12F};
}

static bool try_point(const task *job, const prop *item, vec2 point, resting_place *place) {
    const figure *body = job->man->body;
    vec2 feet = figure_resting_place(body);
    bool on_any_level = isnan(point.y);
    // Along the ground as far as it can walk, and then on top of whatever stops it.
    if (on_any_level)
        point.y = ground_walk(figure_terrain(body), feet, point.x).y + 1.4F * figure_scale(body);
    place->turned = resting_turn(item, sign_of(point.x - feet.x));
    return stand_under(job->world, place, v2(point.x, point.y + MARGIN),
                       on_any_level ? ROLES_FIRM : SUPPORTS)
               .object &&
           resting_is_clear(job->world, item, place, ROLE_SOLID);
}

reason resting_find_at(const task *job, const prop *item, vec2 point, resting_place *place) {
    for (int i = 0; i < MOST_NUDGES; i++) {
        if (try_point(job, item, v2(point.x + MARGIN * nearest_first(i), point.y), place))
            return REASON_NONE;
    }
    return REASON_UNREACHABLE;
}

// It would neither topple off an edge nor be dropped over one.
static bool is_steady(const figure *body, const prop *item, const resting_place *place) {
    float half = width_of(item) / 2 + MARGIN;
    for (int way = -1; way <= 1; way += 2) {
        vec2 end = v2_add_scaled(place->foot, v2_heading(place->slope), (float)way * half);
        if (!terrain_between(figure_terrain(body), end, MARGIN, MARGIN).object) return false;
    }
    // Nor can it be lowered to under a platform.
    vec2 over = v2(place->foot.x, place->foot.y + 0.6F * figure_stature(body));
    hull above = hull_box(v2(2 * half, figure_stature(body)));
    above = hull_placed(&above, (placement){over, 0});
    gap overlap;
    if (physics_nearest(figure_terrain(body)->space, &above, 0, ROLE_SOLID, &overlap) &&
        place->slope == 0)
        return false;
    return place->foot.y > figure_feet(body).y - STEP_HEIGHT * figure_scale(body) ||
           ground_walk(figure_terrain(body), figure_feet(body), place->foot.x).x == place->foot.x;
}

reason resting_find_near(const task *job, const prop *item, int failed, resting_place *place) {
    const figure *body = job->man->body;
    float x = figure_resting_place(body).x;
    float facing = figure_wished_facing(body);
    float out = 0.3F * figure_scale(body) + lesser(width_of(item) / 2, 0.3F);
    int reaches = 0;
    for (int i = 9 * failed; i < MOST_TRIED && reaches < MOST_REACHES; i++) {
        // A little nearer; then behind and ahead by turns, ever further off.
        int further = (i - 3) / 2;
        float ahead = i < 3 ? out - MARGIN * (float)i
                            : (out + 2 * MARGIN * (float)further) * (i % 2 ? -1.0F : 1.0F);
        if (!try_point(job, item, v2(x + facing * ahead, NAN), place) ||
            !is_steady(body, item, place))
            continue;
        reach_goal goal = resting_reach(item, place);
        if (reach_is_possible(job->man, &goal) || reach_has_spot(job, &goal)) return REASON_NONE;
        reaches++;
    }
    return resting_find_at(job, item, v2(x + facing * out, NAN), place);
}
