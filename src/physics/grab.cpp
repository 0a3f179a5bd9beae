// The spring by which a pointer drags a body.
#include "physics/engine.h"

static const float ANGULAR_FREQUENCY = 2 * PI * 4;
static const float STRONGEST_PULL = 120; // m/s²

void physics_grab(physics_body *body, vec2 at, float mass) {
    physics *space = object_of(unwrap(body))->space;
    physics_grab_release(space);

    b2MouseJointDef def;
    def.bodyA = fixed_body(space);
    def.bodyB = unwrap(body);
    def.target = to_box2d(at);
    def.maxForce = STRONGEST_PULL * mass;
    def.stiffness = mass * square(ANGULAR_FREQUENCY);
    def.damping = 2 * mass * ANGULAR_FREQUENCY;
    space->grab = static_cast<b2MouseJoint *>(space->world.CreateJoint(&def));
    def.bodyB->SetAwake(true);
}

void physics_grab_move(physics *space, vec2 to) {
    if (space->grab != nullptr) space->grab->SetTarget(to_box2d(to));
}

void physics_grab_release(physics *space) {
    if (space->grab != nullptr) space->world.DestroyJoint(space->grab);
    space->grab = nullptr;
}

physics_object *physics_grabbed(const physics *space) {
    return space->grab != nullptr ? object_of(space->grab->GetBodyB()) : nullptr;
}

vec2 physics_grab_point(const physics *space) {
    return from_box2d(space->grab->GetAnchorB());
}
