// A quick way to tell that an event cannot fit a pattern. Each name in either sets one of 64 bits,
// and an event that fits a pattern has all of the pattern's.
#pragma once

#include "world/state/world.h"

uint64_t filter_bits_of_rule(const event *pattern, const char *id);
uint64_t filter_bits_of_event(const struct world *world, const event *happened);

// What a rule waits for, or an event offers. They lie side by side, so that passing over a thousand
// takes a microsecond.
typedef struct trigger {
    uint64_t filter_bits;
    event_types type_bit; // 0 for a rule that is not enabled
} trigger;
