// Riders. For the length of a step, each is part of the mass of what bears it: a joint between a
// person and a light chair would sag and jitter.
#include "physics/step/stepper.h"

struct load {
    b2Body *body;
    float mass;
    b2Vec2 at, velocity; // the latter against the body
    b2MassData unladen;
};

void body_load(physics_body *body, float mass, vec2 at, vec2 velocity) {
    auto *added = static_cast<load *>(mem_alloc(sizeof(load)));
    *added = {unwrap(body), mass, to_box2d(at), to_box2d(velocity), {}};
    list_add(&object_of(added->body)->space->loads, added);
}

// A force that has been applied keeps its line of action, though the centre moves.
void stepper::set_mass(b2Body *body, const b2MassData &mass) {
    b2Vec2 before = body->GetWorldCenter();
    body->SetMassData(&mass);
    body->m_torque += b2Cross(before - body->GetWorldCenter(), body->m_force);
}

void loads_put_on(physics *space) {
    for (int i = 0; i < space->loads.count; i++) {
        auto *each = static_cast<load *>(space->loads.items[i]);
        each->body->GetMassData(&each->unladen);
        const b2MassData &own = each->unladen;
        b2Vec2 at = each->body->GetLocalPoint(each->at);
        float mass = own.mass + each->mass;
        b2MassData laden{mass, 1 / mass * (own.mass * own.center + each->mass * at),
                         own.I + each->mass * b2Dot(at, at)};
        laden.I = greater(laden.I, mass * (b2Dot(laden.center, laden.center) * 1.0001F + 1e-6F));
        stepper::set_mass(each->body, laden);
        each->body->ApplyLinearImpulse(each->mass * each->velocity, each->at, true);
    }
}

void loads_take_off(physics *space) {
    while (space->loads.count > 0) {
        auto *each = static_cast<load *>(space->loads.items[--space->loads.count]);
        each->body->SetMassData(&each->unladen);
        mem_free(each);
    }
    list_free(&space->loads);
}
