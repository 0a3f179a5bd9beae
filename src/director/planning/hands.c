#include "director/planning/hands.h"

#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/link.h"

reason prop_objection(const struct world *world, const prop *item) {
    if (!item) return REASON_TARGET_GONE;
    if (item->holder) return REASON_ALREADY_HELD;
    if (!item->def.grabbable || item->def.fixed || GIVEN(&item->def, pivot) ||
        links_pin(world, &item->base))
        return REASON_NOT_GRABBABLE;
    if (item->def.mass > HEAVIEST_PROP) return REASON_TOO_HEAVY;
    return item->sitters.count ? REASON_OCCUPIED : REASON_NONE;
}

reason choose_hand(const stickman *man, const prop *item, int asked, side *hand) {
    if (asked != HAND_AUTO) {
        *hand = (side)asked;
    } else if (item->def.hand != HAND_AUTO) {
        *hand = (side)item->def.hand;
    } else {
        // It is right-handed, unless the left is much nearer.
        const vec2 *joints = figure_joints(man->body);
        float saved = v2_distance(joints[JOINT_HAND_R], prop_grip(item)) -
                      v2_distance(joints[JOINT_HAND_L], prop_grip(item));
        *hand = saved > 0.4F * figure_scale(man->body) ? SIDE_LEFT : SIDE_RIGHT;
    }
    if (asked == HAND_AUTO && !hand_is_free(man, *hand)) *hand = other_side(*hand);
    bool has_enough =
        hand_is_free(man, *hand) && (!prop_is_heavy(item) || hand_is_free(man, other_side(*hand)));
    return has_enough ? REASON_NONE : REASON_HANDS_FULL;
}
