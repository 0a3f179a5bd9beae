// Blows that are aimed: where on its target an attack lands, and the hit that it then is.
#pragma once

#include "figure/body/bones.h"
#include "world/state/world.h"

// The point at about `height` where a blow that goes along x in `direction` first meets a figure or
// a prop. Arms are in its way only where they block.
vec2 attack_mark(const thing *target, float height, float direction);
// The height on the target that answers to `height` on the plain figure.
float attack_height(const thing *target, float height);
// After the figures are posed, on the tick of contact. Returns false where the hand or foot is not
// at the target.
bool hit_attack_land(struct world *world, stickman *striker, thing *target, joint with,
                     bool is_heavy);
