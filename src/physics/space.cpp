// The space, and what it makes of each touch.
#include "physics/engine.h"

#include <new>

static const float STRIKING_SPEED = 1; // m/s
// A touch at this speed always bounces, and one that would leave at less than the other never does.
static const float SURE_BOUNCE = 1;
static const float LEAST_REBOUND = 0.01F;
// A limb's, which is too little to matter at a low speed.
static const float DULL = 0.05F;

physics *physics_create(void) {
    auto *space = new (mem_alloc(sizeof(physics))) physics;
    space->world.SetContactListener(space);
    space->world.SetContactFilter(space);
    space->world.SetDestructionListener(space);
    nearby_make_room(space, 0);
    return space;
}

b2Body *fixed_body(physics *space) {
    b2BodyDef fixed;
    if (space->anchor == nullptr) space->anchor = space->world.CreateBody(&fixed);
    return space->anchor;
}

void physics_forget_touches(physics *space) {
    while (space->touches.count > 0) mem_free(space->touches.items[--space->touches.count]);
    list_free(&space->touches);
}

void physics_destroy(physics *space) {
    physics_forget_touches(space);
    list_free(&space->ignoring);
    list_free(&space->thinned);
    nearby_free(space);
    space->~physics();
    mem_free(space);
}

void physics_set_gravity(physics *space, float gravity) {
    space->world.SetGravity(b2Vec2(0, -gravity));
    for (b2Body *body = space->world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        work_spend(WORK_SHAPE);
        body->SetAwake(true);
    }
}

physics_strain physics_strain_of(const physics *space) {
    return space->strain;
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
    touch_count++;
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    b2Vec2 at = manifold.points[0];
    if (contact->GetManifold()->pointCount == 2) at = 0.5F * (at + manifold.points[1]);

    auto *touch = static_cast<physics_touch *>(mem_alloc(sizeof(physics_touch)));
    touch->objects[0] = object_of(first);
    touch->objects[1] = object_of(second);
    touch->is_passing = object_ignores(object_of(first), object_of(second));
    touch->position = from_box2d(at);
    touch->approach[0] = b2Dot(first->GetLinearVelocityFromWorldPoint(at), manifold.normal);
    touch->approach[1] = -b2Dot(second->GetLinearVelocityFromWorldPoint(at), manifold.normal);
    touch->speed = touch->approach[0] + touch->approach[1];
    list_add(&touches, touch);
}

// A prop that is struck flies off within the same step, before anyone has seen that it is fast.
static void sweep_if_struck(b2Body *struck, const b2Body *by) {
    if (is_prop(struck->GetUserData().role) &&
        by->GetLinearVelocity().LengthSquared() >= square(STRIKING_SPEED))
        struck->SetBullet(true);
}

static b2Vec2 normal_of(const b2Contact *contact) {
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    return manifold.normal;
}

// A fresh touch bounces if the hop would outlast two ticks, and so a dropped ball comes to rest.
static float slowest_bounce(b2Contact *contact, b2Vec2 gravity) {
    const b2Manifold &manifold = *contact->GetManifold();
    for (int i = 0; i < manifold.pointCount; i++) {
        if (manifold.points[i].normalImpulse > 0) return SURE_BOUNCE;
    }
    float rebound = greater(fabsf(b2Dot(gravity, normal_of(contact))) * TICK, LEAST_REBOUND);
    return lesser(rebound / contact->GetRestitution(), SURE_BOUNCE);
}

static void pass_weight_down(b2Contact *contact, b2Body *first, b2Body *second) {
    float rise = normal_of(contact).y;
    if (fabsf(rise) < 0.3F) return;
    b2Body *upper = rise > 0 ? second : first;
    float &burden = (rise > 0 ? first : second)->GetUserData().next_burden;
    burden = greater(burden, greater(upper->GetMass(), upper->GetUserData().burden));
}

void physics::PreSolve(b2Contact *contact, const b2Manifold * /*before*/) {
    b2Body *first = contact->GetFixtureA()->GetBody();
    b2Body *second = contact->GetFixtureB()->GetBody();
    if (object_ignores(object_of(first), object_of(second))) {
        contact->SetEnabled(false);
        return;
    }
    unsigned roles = first->GetUserData().role | second->GetUserData().role;
    if (!is_prop(roles)) return;
    sweep_if_struck(first, second);
    sweep_if_struck(second, first);
    if ((roles & ROLE_WALKER) == 0 && contact->GetRestitution() > DULL)
        contact->SetRestitutionThreshold(slowest_bounce(contact, world.GetGravity()));
    if ((roles & ~(ROLE_PROP | ROLE_OBSTACLE)) == 0) pass_weight_down(contact, first, second);
}
