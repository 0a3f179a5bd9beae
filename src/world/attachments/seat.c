#include "world/attachments/seat.h"

#include "figure/figure.h"
#include "figure/moves/sit.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// To sit down on it, and to stay.
static const float STEADY_TILT = 12 * DEGREES;
static const float MOST_TILT = 55 * DEGREES;
// A rider that has not been brought low in a turn's time, or in this, lets itself drop.
static const float LONGEST_WAIT = 30;
// In m/s: a harder stop or start throws the sitter off.
static const float HARDEST_JOLT = 6;

vec2 seat_local_point(const prop *item, int index) {
    index -= GIVEN(&item->def, seat);
    return prop_point(item,
                      index < 0 ? item->def.seat : ((const vec2 *)item->def.seats.items)[index]);
}

vec2 seat_point(const prop *item, int index) {
    return placement_to_world(prop_placement(item), seat_local_point(item, index));
}

bool seat_is_free(const prop *item, int index) {
    for (int i = 0; i < item->sitters.count; i++) {
        if (((const stickman *)item->sitters.items[i])->seat.index == index) return false;
    }
    return true;
}

static bool is_upright(const prop *item, float within) {
    return !item->holder &&
           (GIVEN(&item->def, pivot) || fabsf(angle_wrap(prop_placement(item).angle)) < within);
}

bool seat_is_usable(const prop *item) {
    return is_upright(item, STEADY_TILT);
}

float seat_direction(const prop *item, int index) {
    int facing = item->def.seat_facing;
    if (facing == SEAT_ANY) return 0;
    if (facing != SEAT_INWARD) return prop_point(item, v2(facing == SEAT_LEFT ? -1 : 1, 0)).x;
    float inward = prop_placement(item).position.x - seat_point(item, index).x;
    return fabsf(inward) < 0.05F ? 0 : sign_of(inward);
}

bool seat_goes_round(const prop *item) {
    return GIVEN(&item->def, pivot) && item->def.pivot.motor_deg != 0;
}

vec2 seat_lowest_point(const prop *item, int index) {
    vec2 hub = placement_to_world(prop_placement(item), prop_point(item, item->def.pivot.at));
    return v2(hub.x, hub.y - v2_distance(hub, seat_point(item, index)));
}

void seat_take(stickman *man, prop *item, int index) {
    vec2 seat = seat_point(item, index);
    man->seat = (seating){item, index, .velocity = body_velocity(item->body)};
    list_add(&item->sitters, man);
    figure_begin_move(man->body, &SIT_MOVE, &seat);
}

void seat_untie(stickman *man) {
    if (man->seat.item) list_remove(&man->seat.item->sitters, man);
    man->seat = (seating){0};
}

void seat_before_physics(stickman *man) {
    const prop *item = man->seat.item;
    vec2 at = seat_point(item, man->seat.index);
    // A sitter steadies a chair, which then slides rather than tips.
    if (!body_is_tied(item->body)) at.y = lesser(at.y, prop_bounds(item).low.y + 0.1F);
    body_load(item->body, ease_in_out(sit_progress(man->body)) * man->def.mass, at, v2(0, 0));
}

static void get_off(stickman *man) {
    figure *body = man->body;
    const prop *item = man->seat.item;
    float patience =
        seat_goes_round(item) ? lesser(380 / fabsf(item->def.pivot.motor_deg), LONGEST_WAIT) : 0;
    bool waits = man->seat.waited++ < ticks_in(patience);
    float above = seat_point(item, man->seat.index).y - seat_lowest_point(item, man->seat.index).y;
    if (waits && above > 0.15F) return;
    if (sit_rise(body)) return;
    sit_slip_off(body);
    seat_untie(man);
}

static bool is_thrown_off(stickman *man) {
    const prop *item = man->seat.item;
    const figure *body = man->body;
    vec2 velocity = body_velocity(item->body);
    float jolt = v2_distance(velocity, man->seat.velocity);
    man->seat.velocity = velocity;
    // Its own body collides with nothing while it sits.
    hull trunk =
        hull_capsule(figure_joint(body, JOINT_NECK), figure_joint(body, JOINT_HEAD), 0.01F);
    gap overlap;
    return !is_upright(item, MOST_TILT) || jolt > HARDEST_JOLT ||
           physics_nearest(figure_terrain(body)->space, &trunk, 0, ROLE_SOLID, &overlap);
}

bool seat_after_physics(stickman *man) {
    sit_phase phase = sit_phase_of(man->body);
    bool asked = sit_take_wish_to_rise(man->body);
    if (phase == SIT_NONE) seat_untie(man);
    if (phase == SIT_NONE || phase == SIT_RISING) return false;
    if (is_thrown_off(man)) return true;
    sit_follow_seat(man->body, seat_point(man->seat.item, man->seat.index));
    if (asked) {
        get_off(man);
    } else {
        man->seat.waited = 0;
    }
    return false;
}
