// Which hand an action means.
#pragma once

#include "director/run/command.h"
#include "director/run/rows.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#define HAND_FIELD(owner, about)                                                                   \
    { PARAMETER(owner, hand, CHOICE), .choices = HAND_NAMES, .initial = HAND_AUTO, .help = (about) }

// The prop in that hand, or NULL. `auto` tries the right hand first.
static inline prop *held_in(const stickman *man, int hand) {
    if (hand != HAND_AUTO) return man->hands[hand].item;
    return man->hands[SIDE_RIGHT].item ? man->hands[SIDE_RIGHT].item : man->hands[SIDE_LEFT].item;
}

// What an action set out with, or NULL once that has left the hand.
static inline prop *still_held(const stickman *man, side hand, thing_serial serial) {
    prop *item = man->hands[hand].item;
    return item && item->base.serial == serial ? item : NULL;
}

// Why a loose prop cannot be taken in hand, whoever tries.
reason prop_objection(const struct world *world, const prop *item);
// The hand that a stickman would take it in. `asked` is a hand_choice.
reason choose_hand(const stickman *man, const prop *item, int asked, side *hand);
