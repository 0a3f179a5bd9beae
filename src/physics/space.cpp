// The step, and the touches that it reports.
#include "physics/engine.h"

#include <new>

static const int VELOCITY_ITERATIONS = 8;
static const int POSITION_ITERATIONS = 3;
static const float STRIKING_SPEED = 1; // m/s

physics *physics_create(void) {
    auto *space = new (mem_alloc(sizeof(physics))) physics;
    space->world.SetContactListener(space);
    space->world.SetContactFilter(space);
    space->world.SetDestructionListener(space);
    space->world.SetAutoClearForces(false);
    nearby_make_room(space, 0);
    return space;
}

b2Body *fixed_body(physics *space) {
    b2BodyDef fixed;
    if (space->anchor == nullptr) space->anchor = space->world.CreateBody(&fixed);
    return space->anchor;
}

static void forget_touches(physics *space) {
    while (space->touches.count > 0) mem_free(space->touches.items[--space->touches.count]);
    list_free(&space->touches);
}

void physics_destroy(physics *space) {
    forget_touches(space);
    list_free(&space->ignoring);
    nearby_free(space);
    space->~physics();
    mem_free(space);
}

void physics_set_gravity(physics *space, float gravity) {
    space->world.SetGravity(b2Vec2(0, -gravity));
    for (b2Body *body = space->world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        body->SetAwake(true);
    }
}

void physics_step(physics *space, int substeps) {
    forget_touches(space);
    space->world.SetContinuousPhysics(space->swept_count > 0);
    space->substeps = substeps;
    loads_put_on(space);
    for (int i = 0; i < substeps; i++) {
        space->world.Step(TICK / static_cast<float>(substeps), VELOCITY_ITERATIONS,
                          POSITION_ITERATIONS);
    }
    loads_take_off(space);
    space->world.ClearForces();
    stop_ignoring_when_clear(space);
}

int physics_body_count(const physics *space) {
    return space->world.GetBodyCount();
}

int physics_touch_count(const physics *space) {
    return space->touches.count;
}

const physics_touch *physics_touch_at(const physics *space, int index) {
    return static_cast<const physics_touch *>(space->touches.items[index]);
}

bool physics::ShouldCollide(b2Fixture *first, b2Fixture *second) {
    return object_of(first) != object_of(second) && b2ContactFilter::ShouldCollide(first, second);
}

void physics::BeginContact(b2Contact *contact) {
    b2Body *first = contact->GetFixtureA()->GetBody();
    b2Body *second = contact->GetFixtureB()->GetBody();
    if (object_ignores(object_of(first), object_of(second))) return;
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    b2Vec2 at = manifold.points[0];
    if (contact->GetManifold()->pointCount == 2) at = 0.5F * (at + manifold.points[1]);

    auto *touch = static_cast<physics_touch *>(mem_alloc(sizeof(physics_touch)));
    touch->objects[0] = object_of(first);
    touch->objects[1] = object_of(second);
    touch->position = from_box2d(at);
    touch->approach[0] = b2Dot(first->GetLinearVelocityFromWorldPoint(at), manifold.normal);
    touch->approach[1] = -b2Dot(second->GetLinearVelocityFromWorldPoint(at), manifold.normal);
    touch->speed = touch->approach[0] + touch->approach[1];
    list_add(&touches, touch);
}

// A prop that is struck flies off within the same step, before anyone has seen that it is fast.
static void sweep_if_struck(b2Body *struck, const b2Body *by) {
    bool is_prop = (object_of(struck)->role & (ROLE_PROP | ROLE_OBSTACLE)) != 0;
    if (!is_prop || by->GetLinearVelocity().LengthSquared() < square(STRIKING_SPEED)) return;
    body_set_swept(wrap(struck), true);
    struck->GetWorld()->SetContinuousPhysics(true);
}

void physics::PreSolve(b2Contact *contact, const b2Manifold * /*before*/) {
    b2Body *first = contact->GetFixtureA()->GetBody();
    b2Body *second = contact->GetFixtureB()->GetBody();
    if (object_ignores(object_of(first), object_of(second))) {
        contact->SetEnabled(false);
        return;
    }
    sweep_if_struck(first, second);
    sweep_if_struck(second, first);
}
