// The pointer and the keys: clicks, drags and key events.
#pragma once

#include "world/state/world.h"

void input_pointer(struct world *world, vec2 position, bool down);
// Pressing a key that is already down does nothing.
void input_key(struct world *world, const char *key, bool down);
bool input_key_is_down(const struct world *world, const char *key);
