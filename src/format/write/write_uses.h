// What a scene has a use for besides the clock: which input it answers to, and whether anything
// in it acts unbidden.
#pragma once

#include "base/list.h"
#include "director/director.h"
#include "format/json/buffer.h"

// Writes {"keys", "any_key", "clicks", "pointer", "behaviors"}, in the current arena. `rules`, of
// rule_def, stand in place of the scene's own.
void write_uses(buffer *out, const struct director *director, const scene_def *scene,
                const list *rules);
