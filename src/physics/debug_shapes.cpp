#include "physics/debug_shapes.h"

#include "physics/engine.h"

void physics_debug_shapes(const physics *space,
                          void (*shape)(const void *context, const hull *outline, bool awake),
                          void (*joint)(const void *context, vec2 first, vec2 second),
                          const void *context) {
    for (const b2Body *body = space->world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        if (!body->IsEnabled()) continue;
        for (const b2Fixture *f = body->GetFixtureList(); f != nullptr; f = f->GetNext()) {
            hull outline = hull_of(f);
            shape(context, &outline, body->IsAwake());
        }
    }
    for (const b2Joint *it = space->world.GetJointList(); it != nullptr; it = it->GetNext()) {
        joint(context, from_box2d(it->GetAnchorA()), from_box2d(it->GetAnchorB()));
    }
}
