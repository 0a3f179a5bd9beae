// The pointer and the keys: clicks, drags and key events.
#pragma once

#include "world/state/world.h"

void input_pointer(world *stage, vec2 position, bool down);
// Pressing a key that is already down does nothing.
void input_key(world *stage, const char *key, bool down);
bool input_key_is_down(const world *stage, const char *key);
