// Decides when a ragdoll has lain still for long enough to get up.
#pragma once

#include "figure/body/ragdoll.h"

// In ticks. A zeroed one has just fallen.
typedef struct rest {
    int still;    // the torso at rest on whatever bears it
    int in_place; // trembling, but staying by `place`
    placement place;
    int slow;   // no more than jittering or creeping
    int tensed; // since it was found ready
} rest;

void rest_watch(rest *timer, const ragdoll *limp);
// Whether it has lain for `timeout` seconds; or, where it was `asked` to, can get up at all.
bool rest_is_over(const rest *timer, float timeout, bool asked);
