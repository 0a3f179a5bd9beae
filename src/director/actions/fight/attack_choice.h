// Which clip an attack is made with.
#pragma once

#include "director/actions/fight/fight.h"
#include "figure/clips/clip.h"
#include "world/state/world.h"

// `auto`, then the library's moves. It ends with NULL.
extern const char *const ATTACK_NAMES[];

// The one that the order names, or one that suits the target and differs from the last.
const clip *attack_choose(struct world *world, stickman *man, const thing *target,
                          const attack_command *order);
