// A read-only listing of what is simulated, for debug views.
#pragma once

#include "physics/physics.h"

#ifdef __cplusplus
extern "C" {
#endif

// Visits each shape, as a disc or a polygon, then each joint's two anchors. All are in world
// coordinates.
void physics_debug_shapes(const physics *space,
                          void (*shape)(const void *context, const hull *outline, bool awake),
                          void (*joint)(const void *context, vec2 first, vec2 second),
                          const void *context);

#ifdef __cplusplus
}
#endif
