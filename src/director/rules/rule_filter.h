// A quick way to tell that an event cannot fit a pattern. Each name in either sets one of 64 bits,
// and an event that fits a pattern has all of the pattern's.
#pragma once

#include "world/state/world.h"

uint64_t filter_bits_of_pattern(const event *pattern);
uint64_t filter_bits_of_event(const struct world *world, const event *happened);
