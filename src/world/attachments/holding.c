#include "world/attachments/holding.h"

#include "figure/figure.h"
#include "world/attachments/held_collision.h"
#include "world/things/pass_through.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const float GRIP_TOLERANCE = 0.008F;
// In radians a second: a prop picked up the wrong way round is turned about no faster.
static const float WRIST_SPEED = 7;
static const float CARRYING_SPIN = 12;
static const float REGRIP_RATE = 5;
static const float FASTEST_SLIP = 5;
enum { LONGEST_TUG_TICKS = 40 };

// The second hand holds on this far behind the first, for a figure of 1.8 m.
static const float HANDS_APART = 0.11F;

// The direction from `grip` to the centre of mass, on the prop; 0 where they are one point.
static float axis_from(vec2 grip, vec2 center) {
    vec2 out = v2_sub(center, grip);
    return v2_length(out) > 0.01F ? v2_angle(out) : 0;
}

placement hold_placement(const prop *item, vec2 hand, float forearm, float turn) {
    const prop_def *def = &item->def;
    vec2 grip = prop_local_grip(item);
    vec2 center = body_local_center(item->body);
    if (prop_is_heavy(item) && item->wield == 0) return placement_pinning(grip, hand, 0);
    // A turn does not mirror a prop. What mirrors is the line from its grip to its centre of mass,
    // which swings through the nearer vertical.
    float as_defined = axis_from(prop_point(item, grip), prop_point(item, center));
    float carried = angle_wrap(def->grip.rotation_deg * DEGREES + as_defined);
    float used =
        GIVEN(&def->use_grip, rotation_deg) ? def->use_grip.rotation_deg * DEGREES + as_defined : 0;
    float from_forearm = lerp(carried, angle_near(used, carried), item->wield);
    float vertical = scalar_sin(carried) < -0.5F ? -PI / 2 : PI / 2;
    float line = vertical + angle_wrap(forearm - PI / 2 + from_forearm - vertical) * turn;
    return placement_pinning(grip, hand, line - axis_from(grip, center));
}

prop *weapon_in_hand(const stickman *man) {
    prop *left = man->hands[SIDE_LEFT].item, *right = man->hands[SIDE_RIGHT].item;
    prop *item = !right || (left && left->def.mass >= right->def.mass) ? left : right;
    return item && !prop_is_heavy(item) ? item : NULL;
}

bool hand_is_free(const stickman *man, side which) {
    return !man->hands[which].item && !(man->rope.phase != ROPE_NONE && man->rope.hand == which);
}

bool has_a_free_hand(const stickman *man) {
    return !man->pair.partner && (hand_is_free(man, SIDE_LEFT) || hand_is_free(man, SIDE_RIGHT));
}

bool hands_suit(const stickman *man, const prop *item) {
    return item->def.mass <= HEAVIEST_PROP &&
           prop_is_heavy(item) == (man->hands[other_side(item->hand)].item == item);
}

vec2 second_hand_place(const stickman *man, vec2 grip) {
    return v2(grip.x - HANDS_APART * figure_scale(man->body) * figure_turn(man->body), grip.y);
}

static void set_hands(stickman *man, const prop *item, prop *held) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        bool has_it =
            held ? which == item->hand || prop_is_heavy(item) : man->hands[which].item == item;
        if (!has_it) continue;
        man->hands[which] = (grasp){held};
        figure_set_carrying(man->body, which, held ? prop_overhang(item) : 0,
                            held && prop_is_heavy(item));
    }
}

static placement placement_in_hand(const stickman *man, side which) {
    const figure *body = man->body;
    limb_angles angles = figure_arm(body, which).angles;
    return hold_placement(man->hands[which].item, figure_joint(body, hand_of(which)),
                          angles.upper + angles.bend, figure_turn(body));
}

void hand_take(struct world *world, stickman *man, side which, prop *item) {
    grasp *hand = &man->hands[which];
    item->holder = man;
    item->hand = which;
    item->let_go = false;
    set_hands(man, item, item);
    body_set_simulated(item->body, false);
    figure_force_hand(man->body, which, prop_grip(item));
    float angle = prop_placement(item).angle;
    hand->wrist = (spring){angle_wrap(angle - placement_in_hand(man, which).angle), 0};
    body_place(item->body, placement_pinning(prop_local_grip(item),
                                             figure_joint(man->body, hand_of(which)), angle));
    body_set_velocity(item->body, v2(0, 0), 0);
    world_emit(world, &(event){.type = EVENT_PROP_PICKED_UP,
                               .source = man->base.id,
                               .target = item->base.id,
                               .hand = (int)which});
}

void hand_release(struct world *world, prop *item, vec2 velocity, float spin) {
    stickman *man = item->holder;
    set_hands(man, item, NULL);
    if (man->swinging.item == item) man->swinging.item = NULL;
    if (man->swinging.parries_with == item) man->swinging.parries_with = NULL;
    item->holder = NULL;
    item->wield = 0;
    item->let_go = true;
    item->dropped = false;
    item->passed_to = 0;
    item->let_go_at = world->tick;
    item->let_go_by = man->base.serial;
    body_set_simulated(item->body, true);
    body_set_velocity(item->body, velocity, spin);
    object_ignore_overlaps(item->object);
    pass_through_overlapping(world, item);
}

void hand_drop(struct world *world, prop *item, drop_cause cause) {
    const stickman *man = item->holder;
    // Carrying keeps the body's velocity up to date with the hand's.
    vec2 velocity =
        cause == DROP_DISARM ? body_velocity(item->body) : figure_feet_velocity(man->body);
    if (cause == DROP_SNAGGED || cause == DROP_PLACED) velocity = v2(0, 0);
    // The picture of a swing is faster than its blow.
    if (item->wield > 0) velocity = v2_limit(velocity, FASTEST_SLIP);
    hand_release(world, item, velocity, cause == DROP_DISARM ? body_spin(item->body) : 0);
    item->dropped = true;
    world_emit(world, &(event){.type = EVENT_PROP_DROPPED,
                               .source = man->base.id,
                               .target = item->base.id,
                               .cause = (int)cause});
}

void hands_disarm(struct world *world, stickman *man) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (man->hands[which].item) hand_drop(world, man->hands[which].item, DROP_DISARM);
    }
}

// Where the prop would go this tick, were nothing in its way. Sets `wished` to the angle that the
// wrist wants, which it may be too far from to reach at once.
static placement next_in_hand(stickman *man, side which, float *wished) {
    grasp *hand = &man->hands[which];
    float turned = hand->wrist.value;
    spring_toward(&hand->wrist, 0, 0.09F);
    hand->wrist.value = move_toward(turned, hand->wrist.value, WRIST_SPEED * TICK);
    *wished = placement_in_hand(man, which).angle + hand->wrist.value;
    float from = prop_placement(hand->item).angle;
    float most = figure_arm(man->body, which).reached ? PI : CARRYING_SPIN * TICK;
    // From where it is, so that it cannot flip when the two angles are half a turn apart.
    if (hand->steering > 0)
        *wished = lerp(from, angle_near(hand->steered_to, from), hand->steering);
    return placement_pinning(prop_local_grip(hand->item), figure_joint(man->body, hand_of(which)),
                             move_toward(from, angle_near(*wished, from), most));
}

// Returns how far the hand is left from the grip.
static float follow_with_hand(stickman *man, side which, placement at) {
    vec2 grip = placement_to_world(at, prop_local_grip(man->hands[which].item));
    const vec2 *palm = &figure_joints(man->body)[hand_of(which)];
    if (v2_distance(grip, *palm) > 0.001F) figure_force_hand(man->body, which, grip);
    return v2_distance(grip, *palm);
}

// Moves the prop with the hand. Returns how far the hand is left from the grip.
static float slide_along(const struct world *world, stickman *man, side which, placement *to) {
    const prop *item = man->hands[which].item;
    *to = held_prop_sweep(world, item, prop_placement(item), *to);
    float stray = follow_with_hand(man, which, *to);
    // At full stretch, the arm drags it along whatever it has caught on.
    for (int i = 0; i < 3 && stray > 0.001F; i++) {
        *to =
            held_prop_sweep(world, item, *to,
                            placement_pinning(prop_local_grip(item),
                                              figure_joint(man->body, hand_of(which)), to->angle));
        stray = follow_with_hand(man, which, *to);
    }
    return stray;
}

// Returns whether it still has hold of it.
static bool work_free(const struct world *world, stickman *man, side which, placement *to) {
    grasp *hand = &man->hands[which];
    placement freed;
    if (++hand->caught_ticks > LONGEST_TUG_TICKS ||
        !held_prop_work_free(world, hand->item, figure_joint(man->body, hand_of(which)), &freed))
        return false;
    *to = freed;
    if (held_prop_is_clear(world, hand->item, freed)) hand->caught_ticks = 0;
    return true;
}

static void carry(struct world *world, stickman *man, side which) {
    grasp *hand = &man->hands[which];
    prop *item = hand->item;
    float wished = 0;
    item->wield = move_toward(item->wield, hand->wield, REGRIP_RATE * TICK);
    placement from = prop_placement(item);
    placement to = next_in_hand(man, which, &wished);
    if (hand->caught_ticks) to = from;
    bool is_caught = hand->caught_ticks || slide_along(world, man, which, &to) > GRIP_TOLERANCE;
    bool is_snagged = is_caught && !work_free(world, man, which, &to);
    if (fabsf(angle_wrap(to.angle - wished)) > 0.001F ||
        fabsf(angle_wrap(placement_in_hand(man, which).angle + hand->wrist.value - wished)) >
            0.001F) {
        hand->wrist.value = angle_wrap(to.angle - placement_in_hand(man, which).angle);
    }

    vec2 center = body_center(item->body);
    body_place(item->body, to);
    body_set_velocity(item->body,
                      v2_scale(v2_sub(body_center(item->body), center), TICKS_PER_SECOND),
                      angle_wrap(to.angle - from.angle) * TICKS_PER_SECOND);
    hand->steering = hand->wield = 0;
    if (prop_is_heavy(item))
        figure_bring_hand(man->body, other_side(which), second_hand_place(man, prop_grip(item)));
    if (is_snagged) hand_drop(world, item, DROP_SNAGGED);
}

void hands_carry(struct world *world, stickman *man) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        const prop *item = man->hands[which].item;
        if (item && item->hand == which) carry(world, man, which);
    }
}

void hands_bring_along(struct world *world, stickman *man) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        prop *item = man->hands[which].item;
        if (!item || item->hand != which) continue;
        man->hands[which].wrist = (spring){0};
        prop_place(world, item, placement_in_hand(man, which));
        body_set_simulated(item->body, false);
        figure_force_hand(man->body, which, prop_grip(item));
        if (v2_distance(prop_grip(item), figure_joint(man->body, hand_of(which))) >
            GRIP_TOLERANCE) {
            hand_drop(world, item, DROP_SNAGGED);
        }
    }
}
