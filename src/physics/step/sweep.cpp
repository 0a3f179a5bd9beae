// Stops what is fast at its first touch. After a round has moved them, each bullet's pairs are
// searched for a meeting on the way. The soonest is taken back to that moment, solved, and sent on.
#include "physics/step/stepper.h"

#include <algorithm>
#include <box2d/b2_time_of_impact.h>

static const float NEVER = 2;
static const int MOST_MEETINGS = 8; // of one pair in a round
static const int MOST_TOUCHES = 32; // in one impact
static const int POSITION_ITERATIONS = 20;

static bool is_later(const impact &first, const impact &second) {
    return first.when != second.when ? first.when > second.when : first.order > second.order;
}

b2Sweep stepper::path_of(const b2Body *body, float from) const {
    b2Sweep path = body->m_sweep;
    if (is_dynamic(body) && body->m_userData.island > round) {
        if (from > path.alpha0) path.Advance(from);
    } else {
        path.c0 = path.c;
        path.a0 = path.a;
    }
    return path;
}

// Whether two moving bodies close fast enough to pass through each other. In a falling heap, few
// do.
static bool could_cross(b2Body *first, b2Body *second, float seconds) {
    const b2BodyUserData &a = first->GetUserData();
    const b2BodyUserData &b = second->GetUserData();
    float closing = b2Distance(first->GetLinearVelocity(), second->GetLinearVelocity()) +
                    fabsf(first->GetAngularVelocity()) * a.overhang +
                    fabsf(second->GetAngularVelocity()) * b.overhang;
    return closing * seconds >= lesser(a.stride, b.stride);
}

// A touch has been solved already, but a shape can still spin or be driven through a thin solid.
// Narrows the sweep to the shape's middle, and says whether that is making for the solid.
static bool narrow_to_middle(b2Contact *contact, b2TOIInput *input) {
    bool is_first = contact->GetFixtureA()->GetBody()->GetType() == b2_dynamicBody;
    b2Fixture *moving = is_first ? contact->GetFixtureA() : contact->GetFixtureB();
    const b2Sweep &path = is_first ? input->sweepA : input->sweepB;
    const b2BodyUserData &size = moving->GetBody()->GetUserData();
    b2WorldManifold touch;
    contact->GetWorldManifold(&touch);
    float sinking = (is_first ? 1.0F : -1.0F) * b2Dot(path.c - path.c0, touch.normal) +
                    fabsf(path.a - path.a0) * size.overhang;
    b2DistanceProxy &shape = is_first ? input->proxyA : input->proxyB;
    if (shape.m_count > 1)
        shape.m_vertices = &static_cast<b2PolygonShape *>(moving->GetShape())->m_centroid;
    shape.m_count = 1;
    shape.m_radius /= 2;
    return sinking > size.stride;
}

void stepper::foresee(b2Contact *contact, float from) {
    b2Body *first = contact->m_fixtureA->m_body;
    b2Body *second = contact->m_fixtureB->m_body;
    contact->m_toi = NEVER;
    work += WORK_LOOK;
    bool both_move = is_dynamic(first) && is_dynamic(second);
    if (!first->IsBullet() && !second->IsBullet()) return;
    if (both_move &&
        (contact->IsTouching() || contact->m_toiCount >= MOST_MEETINGS || spent() > allowance ||
         !could_cross(first, second, h) || object_ignores(object_of(first), object_of(second))))
        return;
    b2TOIInput input;
    input.proxyA.Set(contact->m_fixtureA->m_shape, 0);
    input.proxyB.Set(contact->m_fixtureB->m_shape, 0);
    input.sweepA = path_of(first, from);
    input.sweepB = path_of(second, from);
    input.tMax = 1;
    if (!contact->IsTouching()) {
        // Stops them as deep as they would rest. Lifting a ball from deeper would feed its bounce.
        input.proxyA.m_radius += 2 * b2_linearSlop;
    } else if (!narrow_to_middle(contact, &input)) {
        return;
    }
    b2TOIOutput output;
    b2TimeOfImpact(&output, &input);
    work += WORK_SWEEP;
    float when = lerp(from, 1, output.t);
    if (output.state != b2TOIOutput::e_touching || when > 1 - 10 * b2_epsilon) return;
    if (contact->IsTouching() && output.t == 0) return;
    contact->m_toi = when;
    impacts.Add({when, impact_count++, contact});
    std::push_heap(impacts.begin(), impacts.end(), is_later);
}

void stepper::rewind(b2Body *body, float when) {
    if (!is_dynamic(body)) return;
    bool has_moved = data(body).island > round;
    body->m_sweep = path_of(body, when);
    body->m_sweep.c = body->m_sweep.c0;
    body->m_sweep.a = body->m_sweep.a0;
    body->m_sweep.alpha0 = when;
    body->SynchronizeTransform();
    if (!has_moved) data(body).flies = false;
    if (data(body).flies) body->m_linearVelocity -= (1 - when) * h * gravity_on(body);
}

namespace {
struct motion {
    b2Sweep path;
    b2Transform at;
    b2Vec2 velocity;
};
} // namespace

// Takes its two bodies back to that moment. If they touch there, adds them to the island at hand.
bool stepper::meets(b2Contact *contact, float when) {
    b2Body *ends[] = {contact->m_fixtureA->m_body, contact->m_fixtureB->m_body};
    motion was[2];
    for (int i = 0; i < 2; i++) {
        was[i] = {ends[i]->m_sweep, ends[i]->m_xf, ends[i]->m_linearVelocity};
        if (data(ends[i]).island != island) rewind(ends[i], when);
    }
    work += WORK_COLLIDE;
    contact->Update(&space);
    bool touch = contact->IsTouching() && contact->IsEnabled();
    for (int i = 0; i < 2; i++) {
        if (touch) {
            ends[i]->SetAwake(true);
            join(ends[i]);
            add_to_island(ends[i]);
        } else {
            ends[i]->m_sweep = was[i].path;
            ends[i]->m_xf = was[i].at;
            ends[i]->m_linearVelocity = was[i].velocity;
        }
    }
    if (touch) touches.Add(contact);
    return touch;
}

// Solves the island at hand, whose first two bodies are those that met, and moves it for `seconds`.
void stepper::rebound(float seconds) {
    b2ContactSolverDef def = constraints(h, false);
    b2ContactSolver solver(&def);
    for (int i = 0; i < POSITION_ITERATIONS && !solver.SolveTOIPositionConstraints(0, 1); i++) {
    }
    for (int i = 0; i < 2; i++) {
        bodies.items[i]->m_sweep.c0 = positions.items[i].c;
        bodies.items[i]->m_sweep.a0 = positions.items[i].a;
    }
    solver.InitializeVelocityConstraints();
    for (int i = 0; i < VELOCITY_ITERATIONS; i++) solver.SolveVelocityConstraints();
    // What has landed would be pulled into its support.
    for (int i = 0; i < touches.count; i++) {
        const b2ContactVelocityConstraint &touch = solver.m_velocityConstraints[i];
        float pull = seconds * b2Dot(touch.normal, world.m_gravity);
        if (touch.points[0].velocityBias < fabsf(pull))
            data(bodies.items[pull < 0 ? touch.indexB : touch.indexA]).flies = false;
    }
    for (int i = 0; i < bodies.count; i++) {
        if (data(bodies.items[i]).flies)
            velocities.items[i].v += seconds * gravity_on(bodies.items[i]);
    }
    move(seconds);
    write_back();
}

void stepper::resolve(b2Contact *contact, float when) {
    bool is_spent = spent() > allowance;
    if (is_spent && is_dynamic(contact->m_fixtureA->m_body) &&
        is_dynamic(contact->m_fixtureB->m_body))
        return;
    if (contact->m_toiCount++ == 0) swept.Add(contact);
    begin_island();
    if (!meets(contact, when)) return;
    for (int i = 0; i < 2 && !is_spent; i++) {
        b2Body *body = bodies.items[i];
        if (!is_dynamic(body)) continue;
        for (b2ContactEdge *edge = body->m_contactList;
             edge != nullptr && touches.count < MOST_TOUCHES; edge = edge->next) {
            b2Body *other = edge->other;
            work += WORK_LOOK;
            bool is_known = edge->contact == contact ||
                            (i == 1 && other == bodies.items[0] && is_dynamic(other));
            if (!is_known && (!is_dynamic(other) || body->IsBullet() || other->IsBullet()))
                meets(edge->contact, when);
        }
    }
    // What keeps meeting a solid is wedged, and goes no further. Nor does what there is no
    // allowance left to follow.
    bool is_wedged = contact->m_toiCount > MOST_MEETINGS || is_spent;
    rebound(is_wedged ? 0 : (1 - when) * h);
    find_pairs();
    for (b2Body *body : bodies) {
        if (!is_dynamic(body)) continue;
        for (b2ContactEdge *edge = body->m_contactList; edge != nullptr; edge = edge->next) {
            if (is_wedged) edge->contact->m_toi = NEVER;
            if (!is_wedged) foresee(edge->contact, when);
        }
    }
}

void stepper::sweep() {
    for (b2Body *bullet : bullets) {
        for (b2ContactEdge *edge = bullet->m_contactList; edge != nullptr; edge = edge->next) {
            const b2Body *other = edge->other;
            bool is_theirs = other->IsBullet() && other->m_userData.island > round &&
                             edge->contact->m_fixtureA->m_body == other;
            if (!is_theirs) foresee(edge->contact, 0);
        }
    }
    while (impacts.count > 0) {
        std::pop_heap(impacts.begin(), impacts.end(), is_later);
        impact next = impacts.items[--impacts.count];
        // An earlier impact may have changed the way of either body.
        if (next.contact->m_toi != next.when) continue;
        next.contact->m_toi = NEVER;
        resolve(next.contact, next.when);
    }
    for (b2Contact *contact : swept) contact->m_toiCount = 0;
    swept.count = 0;
}
