// A figure that is played from the keyboard.
#pragma once

#include "world/state/world.h"

// For each control that a figure leaves out.
extern const char *const USUAL_KEYS[CONTROL_COUNT][2];

// Whether that control does anything for it.
bool controls_offer(const stickman_def *def, control which);
// The one to show for it.
const char *controls_main_key(const stickman_def *def, control which);
// Once a tick, before the two below.
void controls_read_keys(struct world *world);
// Whether a player is holding any of its keys.
bool controls_are_in_use(const struct world *world, const stickman *man);
// After its queue has run, for a figure on its feet. An order that needs its legs comes first.
void controls_steer(const struct world *world, stickman *man);
