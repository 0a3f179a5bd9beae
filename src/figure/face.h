// Chooses what a figure's face shows.
#pragma once

#include "figure/figure_types.h"
#include "figure/puppet/face_state.h"

// Once the pose is made, and before its request is cleared.
void face_advance(figure *body);
// Shows that for a moment, over all else.
void face_flash(face_state *own, face_role role, float seconds);
// `between` is 0 for a tick ago, and 1 for now.
expression face_shown(const face_state *own, float between);
