// Which hand an action means.
#pragma once

#include "director/rows.h"
#include "world/prop.h"
#include "world/stickman.h"

#define HAND_FIELD(about)                                                                          \
    {                                                                                              \
        PARAMETER(hand, "hand", CHOICE), .choices = HAND_NAMES, .initial = HAND_AUTO,              \
                                         .help = (about)                                           \
    }

// The prop in that hand, or NULL. `auto` tries the right hand first.
static inline prop *held_in(const stickman *man, int hand) {
    if (hand != HAND_AUTO) return man->hands[hand].item;
    return man->hands[SIDE_RIGHT].item ? man->hands[SIDE_RIGHT].item : man->hands[SIDE_LEFT].item;
}
