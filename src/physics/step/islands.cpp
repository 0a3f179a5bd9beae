// An island is the bodies that touch or are joined to each other. Each is solved by itself.
#include "physics/step/stepper.h"

static const int POSITION_ITERATIONS = 3;
static const float MOST_SOLVES = 800; // of an island's constraints in a round, unless it is large
static const int HEAP = 60;           // bodies in one island
static const float TOP_SPEED = 120;
// In a round. A sweep cannot tell which way a shape went round if it turns by more.
static const float MOST_TURN = PI / 2;
// With no friction to hold it, a prop must be this much stiller before it sleeps: a pendulum is
// slow at each end of its swing, and so is a ball as it starts down a slope.
static const float UNHELD_STILLNESS = 0.05F;
// In m/s. In a heap, some limb is always creeping.
static const float STILL_LIMB = 0.04F;
// In m/s: a change of no more than this is the solver's rounding.
static const float UNDISTURBED = 1e-4F;

void stepper::begin_island() {
    island = ++space.clock;
    bodies.count = touches.count = joints.count = positions.count = velocities.count = 0;
}

void stepper::add_to_island(b2Body *body) {
    if (data(body).island == island) return;
    data(body).island = island;
    body->m_islandIndex = bodies.count;
    bodies.Add(body);
    positions.Add({body->m_sweep.c, body->m_sweep.a, body->m_sweep.a, body->m_xf.q});
    velocities.Add({body->m_linearVelocity, body->m_angularVelocity});
}

void stepper::gather(b2Body *seed) {
    begin_island();
    add_to_island(seed);
    for (int i = 0; i < bodies.count; i++) {
        b2Body *body = bodies.items[i];
        if (!is_dynamic(body)) continue;
        if (data(body).pass != pass) join(body);
        if (!body->IsAwake()) body->Wake();
        // Whether the tie to `other` is new to the island.
        auto leads_on = [this, i](b2Body *other) {
            if (has_had_its_turn(other) || !other->IsEnabled()) return false;
            add_to_island(other);
            return other->m_islandIndex > i || !is_dynamic(other);
        };
        for (b2ContactEdge *edge = body->m_touchList; edge != nullptr; edge = edge->next) {
            if (edge->contact->IsEnabled() && leads_on(edge->other)) touches.Add(edge->contact);
        }
        for (b2JointEdge *edge = body->m_jointList; edge != nullptr; edge = edge->next) {
            if (leads_on(edge->other)) joints.Add(edge->joint);
        }
    }
}

b2ContactSolverDef stepper::constraints(float seconds, bool warm) {
    work += WORK_BODY * static_cast<uint64_t>(bodies.count) +
            WORK_TOUCH * static_cast<uint64_t>(touches.count) +
            WORK_JOINT * static_cast<uint64_t>(joints.count);
    b2TimeStep step{seconds, 1 / seconds, 1, VELOCITY_ITERATIONS, POSITION_ITERATIONS, warm};
    return {step,
            touches.items,
            touches.count,
            positions.items,
            velocities.items,
            &world.m_stackAllocator};
}

// A wall beside a body, or something lying on it, holds nothing up.
static void note_support(const b2ContactVelocityConstraint &touch, b2Body *first, b2Body *second) {
    if (fabsf(touch.normal.y) < 0.1F) return;
    bool is_second_above = touch.normal.y > 0;
    const b2Body *under = is_second_above ? first : second;
    b2Vec2 arm = is_second_above ? touch.points[0].rA : touch.points[0].rB;
    b2BodyUserData &borne = (is_second_above ? second : first)->GetUserData();
    borne.supports++;
    borne.carried_at =
        v2_add(borne.carried_at,
               from_box2d(under->GetLinearVelocity() + b2Cross(under->GetAngularVelocity(), arm)));
}

// Comes after the bounces have been worked out, which gravity must not add to. What bounces is
// taken to do so at once, and to fly for the rest of the round.
void stepper::accelerate(b2ContactSolver &solver) {
    for (int i = 0; i < bodies.count; i++) {
        b2Body *body = bodies.items[i];
        if (!is_dynamic(body)) continue;
        velocities.items[i].v += h * (gravity_on(body) + body->m_invMass * body->m_force);
        velocities.items[i].w += h * body->m_invI * body->m_torque;
        data(body).flies = false;
        data(body).supports = 0;
        data(body).carried_at = {0, 0};
    }
    for (int i = 0; i < touches.count; i++) {
        b2ContactVelocityConstraint &touch = solver.m_velocityConstraints[i];
        b2Body *first = bodies.items[touch.indexA];
        b2Body *second = bodies.items[touch.indexB];
        b2Body *moving = is_dynamic(first) ? first : second;
        note_support(touch, first, second);
        for (int k = 0; k < touch.pointCount; k++) {
            b2VelocityConstraintPoint &point = touch.points[k];
            point.normalImpulse *= h / data(moving).last_round;
            point.tangentImpulse *= h / data(moving).last_round;
            if (point.velocityBias <= 0) continue;
            float pull = h * b2Dot(touch.normal, gravity_on(second) - gravity_on(first));
            point.velocityBias = greater(point.velocityBias + pull, 0);
            data(moving).flies |= pull < 0 && point.velocityBias > 0;
        }
    }
}

// With its last velocity, a body would fall short of the true parabola, by an amount that depends
// on the substeps. One that flies moves with its mean velocity.
void stepper::move(float seconds) {
    for (int i = 0; i < bodies.count; i++) {
        b2Body *body = bodies.items[i];
        b2Velocity &velocity = velocities.items[i];
        if (velocity.v.LengthSquared() > square(TOP_SPEED))
            velocity.v *= TOP_SPEED / velocity.v.Length();
        if (data(body).overhang > 0 && fabsf(velocity.w) * seconds > MOST_TURN)
            velocity.w = sign_of(velocity.w) * MOST_TURN / seconds;
        positions.items[i].c += seconds * velocity.v;
        positions.items[i].a += seconds * velocity.w;
        if (data(body).flies) positions.items[i].c -= square(seconds) / 2 * gravity_on(body);
    }
}

void stepper::write_back() {
    for (int i = 0; i < bodies.count; i++) {
        b2Body *body = bodies.items[i];
        if (!is_dynamic(body)) continue;
        b2Transform from = body->m_xf;
        body->m_sweep.c = positions.items[i].c;
        body->m_sweep.a = positions.items[i].a;
        body->m_linearVelocity = velocities.items[i].v;
        body->m_angularVelocity = velocities.items[i].w;
        body->SynchronizeTransform();
        follow(body, body->IsBullet() ? &from : nullptr);
        if (!is_last_pass && speed_of(body) * TICK > LIMB_STRIDE) keep_watch(body);
    }
}

void stepper::consider_sleep(bool is_solved) {
    bool is_grounded = false;
    for (b2Body *body : bodies) is_grounded |= data(body).role == ROLE_SOLID;
    float least = INFINITY;
    for (b2Body *body : bodies) {
        if (!is_dynamic(body)) continue;
        const b2BodyUserData &own = data(body);
        bool is_held = !is_prop(own.role) || (is_grounded && !(own.radius > 0 && own.rolling == 0));
        float share = is_held ? 1 : UNHELD_STILLNESS;
        bool is_still =
            fabsf(body->m_angularVelocity) <= share * b2_angularSleepTolerance &&
            body->m_linearVelocity.LengthSquared() <= square(share * b2_linearSleepTolerance);
        if (own.role == ROLE_RAGDOLL) is_still = speed_of(body) <= STILL_LIMB;
        body->m_sleepTime = is_still ? body->m_sleepTime + h : 0;
        least = lesser(least, body->m_sleepTime);
    }
    if (least < b2_timeToSleep || !is_solved) return;
    for (b2Joint *joint : joints) {
        if (is_motor(joint)) return;
    }
    for (b2Body *body : bodies) {
        if (is_dynamic(body)) body->SetAwake(false);
    }
}

// Each carries only a light body's worth of a heavy one's weight down a stack, and until all of it
// has got there, the stack is a spring.
int stepper::iterations_needed() {
    float squeeze = 0;
    for (b2Body *body : bodies) squeeze = greater(squeeze, data(body).squeeze);
    int constraints = touches.count + joints.count;
    float wanted = lesser(2 * squeeze, MOST_SOLVES / static_cast<float>(constraints + 1));
    // In a heap, substeps do the work of some.
    int least = bodies.count < HEAP ? VELOCITY_ITERATIONS : is_last_pass ? 6 : 4;
    int iterations = b2Max(static_cast<int>(wanted), least);
    work += WORK_ITERATION * static_cast<uint64_t>(constraints * iterations);
    return iterations;
}

void stepper::solve_island() {
    b2ContactSolverDef def = constraints(h, true);
    b2SolverData state{def.step, positions.items, velocities.items};
    b2ContactSolver solver(&def);
    solver.InitializeVelocityConstraints();
    accelerate(solver);
    solver.WarmStart();
    for (b2Joint *joint : joints) {
        state.step.dtRatio = h / joint->m_userData.last_round;
        joint->m_userData.last_round = h;
        joint->InitVelocityConstraints(state);
    }
    find_drags(solver);
    for (int i = iterations_needed(); i > 0; i--) {
        for (b2Joint *joint : joints) joint->SolveVelocityConstraints(state);
        apply_drags();
        solver.SolveVelocityConstraints();
    }
    solver.StoreImpulses();

    for (int i = 0; i < bodies.count; i++) {
        b2Body *body = bodies.items[i];
        if (!is_dynamic(body)) continue;
        b2BodyUserData &own = data(body);
        b2Vec2 pushed = velocities.items[i].v - body->m_linearVelocity - h * gravity_on(body);
        own.flies = is_prop(own.role) && body->m_jointList == nullptr &&
                    (own.flies || pushed.LengthSquared() < square(UNDISTURBED));
        own.last_round = h;
        body->m_sweep.c0 = body->m_sweep.c;
        body->m_sweep.a0 = body->m_sweep.a;
        body->m_sweep.alpha0 = 0;
        if (body->IsBullet()) bullets.Add(body);
    }
    move(h);

    bool is_solved = false;
    for (int i = 0; i < POSITION_ITERATIONS && !is_solved; i++) {
        is_solved = solver.SolvePositionConstraints();
        for (b2Joint *joint : joints) is_solved &= joint->SolvePositionConstraints(state);
    }
    write_back();
    consider_sleep(is_solved);
}
