// Decides when a ragdoll has lain still for long enough to get up.
#pragma once

#include "figure/body/ragdoll.h"

// In ticks. A zeroed one has just fallen.
typedef struct rest_timer {
    int still;    // the torso at rest on whatever bears it
    int in_place; // trembling, but staying by `place`
    placement place;
    int slow;   // no more than jittering or creeping
    int tensed; // since it was found ready
} rest_timer;

void rest_timer_watch(rest_timer *timer, const ragdoll *limp);
// Whether it has lain for `timeout` seconds; or, where it was `asked` to, can get up at all.
bool rest_timer_is_over(const rest_timer *timer, float timeout, bool asked);
