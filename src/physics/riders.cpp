// What rides on a moving solid. Friction alone would let it slide off at a sudden start or stop.
#include "physics/engine.h"

// In m/s. What moves within this of its support rides on it, and friction sees to a lesser change.
static const float SAME_VELOCITY = 0.05F;
// Of a contact's normal: less upward than this, it leans and does not rest.
static const float LEAST_UPWARD = 0.5F;
enum { TALLEST_PILE = 32 };

// One that has been jolted no longer moves at `old`, and so is not met twice.
static void jolt_what_rests_on(b2Body *support, b2Vec2 old, b2Vec2 change, int depth) {
    for (b2ContactEdge *edge = support->GetContactList(); edge != nullptr; edge = edge->next) {
        b2Body *rider = edge->other;
        if (!edge->contact->IsTouching() || (object_of(rider)->role & ROLES_LOOSE) == 0) continue;
        b2WorldManifold touch{};
        edge->contact->GetWorldManifold(&touch);
        float upward =
            edge->contact->GetFixtureA()->GetBody() == support ? touch.normal.y : -touch.normal.y;
        if (upward < LEAST_UPWARD || (rider->GetLinearVelocity() - old).Length() > SAME_VELOCITY)
            continue;
        physics_object *whole = object_of(rider);
        for (int i = 0; i < whole->body_count; i++)
            whole->bodies[i]->SetLinearVelocity(whole->bodies[i]->GetLinearVelocity() + change);
        for (int i = 0; depth < TALLEST_PILE && i < whole->body_count; i++)
            jolt_what_rests_on(whole->bodies[i], old, change, depth + 1);
    }
}

void body_jolt_riders(physics_body *body, vec2 change) {
    if (v2_length(change) > 2 * SAME_VELOCITY)
        jolt_what_rests_on(unwrap(body), unwrap(body)->GetLinearVelocity(), to_box2d(change), 0);
}
