// The world's share of the state's hash.
#pragma once

#include "world/state/world.h"

// Adds what another room keeps for a stickman.
typedef void stickman_hasher(const struct world *world, const stickman *man, uint64_t *hash);

void world_hash(const struct world *world, stickman_hasher *hash_more, uint64_t *hash);
