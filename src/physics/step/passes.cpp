// Which bodies move together, and in how many substeps.
#include "physics/step/stepper.h"

// Sweeps would tear a ragdoll's joints, so no limb may go further than this in a substep.
static const float LIMB_STRIDE = 0.05F;
static const int MOST_SUBSTEPS = 36;
// A drag can be sudden.
static const int GRAB_SUBSTEPS = 4;
// A prop sags under one that is this many times as heavy, unless it gets the square root of that
// in substeps.
static const float SQUEEZING_RATIO = 8;
static const float LANDING_SPEED = 0.5F;
static const float NEAR = 0.02F;

static int substeps_for(float wanted) {
    return static_cast<int>(clamp(ceilf(wanted), 1, MOST_SUBSTEPS));
}

static void squeeze(b2Body *body, float ratio, float speed) {
    body->GetUserData().squeeze = greater(body->GetUserData().squeeze, ratio);
    body_want_substeps(wrap(body), substeps_for(sqrtf(ratio) * (1 + speed)));
}

// What a heavy prop is about to land on would be driven into whatever is under that.
static void brace_for_landing(b2Body *body) {
    float falling = -body->GetLinearVelocity().y;
    for (b2ContactEdge *edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
        b2Body *under = edge->other;
        if (!is_prop(under->GetUserData().role) || under->GetUserData().flies ||
            under->GetJointList() != nullptr ||
            body->GetMass() <= SQUEEZING_RATIO * under->GetMass())
            continue;
        float apart = gap_between(edge->contact->GetFixtureA()->GetAABB(0),
                                  edge->contact->GetFixtureB()->GetAABB(0));
        if (apart > falling * TICK + NEAR) continue;
        float ratio = body->GetMass() / under->GetMass();
        squeeze(body, ratio, falling);
    }
}

void stepper::survey(growing_array<b2Body *> *hurried) {
    if (space.grab != nullptr) body_want_substeps(wrap(space.grab->GetBodyB()), GRAB_SUBSTEPS);
    for (b2Body *body : world.m_awakeBodies) {
        if (body == nullptr || !body->IsAwake() || !body->IsEnabled() || !is_dynamic(body))
            continue;
        b2BodyUserData &own = data(body);
        own.travel =
            (body->m_linearVelocity.Length() + fabsf(body->m_angularVelocity) * own.overhang) *
            TICK;
        if (own.travel > LIMB_STRIDE) {
            look_ahead(body);
            if (own.role == ROLE_RAGDOLL)
                body_want_substeps(wrap(body), substeps_for(own.travel / LIMB_STRIDE));
        }
        if (is_prop(own.role) && body->m_linearVelocity.y < -LANDING_SPEED) brace_for_landing(body);
        own.burden = own.next_burden;
        own.next_burden = 0;
        if (own.burden > SQUEEZING_RATIO * body->m_mass)
            squeeze(body, own.burden / body->m_mass, 0);
        if (own.substeps > 1) hurried->Add(body);
    }
}

bool stepper::has_had_its_turn(const b2Body *body) const {
    return body->m_userData.pass > tick && body->m_userData.pass != pass;
}

bool stepper::could_touch(const b2Contact *contact) const {
    if (contact->IsTouching()) return contact->IsEnabled();
    const b2BodyUserData &a = contact->m_fixtureA->m_body->m_userData;
    const b2BodyUserData &b = contact->m_fixtureB->m_body->m_userData;
    // What is slow can join a pass when it touches, and lose next to nothing by that.
    if (contact->m_watchIndex < 0 || greater(a.travel, b.travel) <= LIMB_STRIDE) return false;
    const b2WatchedPair &pair = contacts.m_watched.items[contact->m_watchIndex];
    float reach = a.travel + b.travel + NEAR;
    return pair.due - pair.proxyA->travel - pair.proxyB->travel < reach &&
           gap_between(pair.proxyA->aabb, pair.proxyB->aabb) < reach;
}

// With all that it is joined to or could touch.
void stepper::join(b2Body *body) {
    auto admit = [this](b2Body *other) {
        data(other).pass = pass;
        members.Add(other);
    };
    auto is_free = [this](b2Body *other) {
        return is_dynamic(other) && data(other).pass < tick && other->IsEnabled();
    };
    if (is_last_pass || !is_free(body)) return;
    admit(body);
    for (int i = members.count - 1; i < members.count; i++) {
        const b2Body *member = members.items[i];
        for (b2ContactEdge *edge = member->m_contactList; edge != nullptr; edge = edge->next) {
            space.work += WORK_LOOK;
            take_pair(edge->contact->m_watchIndex);
            if (is_free(edge->other) && could_touch(edge->contact)) admit(edge->other);
        }
        for (b2JointEdge *edge = member->m_jointList; edge != nullptr; edge = edge->next) {
            if (is_free(edge->other)) admit(edge->other);
        }
    }
}

void stepper::run_round() {
    round = ++space.clock;
    bullets.count = 0;
    test_pairs();
    // Solving an island may add to either list.
    const growing_array<b2Body *> &seeds = is_last_pass ? world.m_awakeBodies : members;
    for (int i = 0; i < seeds.count; i++) {
        b2Body *seed = seeds.items[i];
        if (seed == nullptr || data(seed).island > round || has_had_its_turn(seed) ||
            !seed->IsAwake() || !seed->IsEnabled() || !is_dynamic(seed))
            continue;
        gather(seed);
        solve_island();
    }
    find_pairs();
    sweep();
}

void stepper::run_pass(b2Body *seed) {
    pass = ++space.clock;
    members.count = pairs.count = 0;
    watched_seen = contacts.m_watched.count;
    join(seed);
    int substeps = data(seed).substeps;
    h = TICK / static_cast<float>(substeps);
    for (int i = 0; i < substeps; i++) run_round();
}

void stepper::run_last_pass() {
    pass = ++space.clock;
    is_last_pass = true;
    h = TICK;
    run_round();
}

// Moves the solids that have a velocity, and forgets what lasts for one tick.
void stepper::finish() {
    growing_array<b2Body *> &awake = world.m_awakeBodies;
    for (int i = 0; i < awake.count; i++) {
        b2Body *body = awake.items[i];
        if (body == nullptr || body->m_type != b2_kinematicBody || !body->IsAwake()) continue;
        body->m_sweep.c += TICK * body->m_linearVelocity;
        body->m_sweep.a += TICK * body->m_angularVelocity;
        body->SynchronizeTransform();
        follow(body, nullptr);
        space.solids_version++;
        for (b2ContactEdge *edge = body->m_touchList; edge != nullptr; edge = edge->next)
            edge->other->SetAwake(true);
    }
    int kept = 0;
    for (b2Body *body : awake) {
        if (body == nullptr) continue;
        body->m_force.SetZero();
        body->m_torque = 0;
        data(body).substeps = 1;
        data(body).travel = data(body).squeeze = 0;
        body->m_awakeIndex = body->IsAwake() ? kept : -1;
        if (body->IsAwake()) awake.items[kept++] = body;
    }
    awake.count = kept;
}

void stepper::step() {
    growing_array<b2Body *> hurried;
    tidy_pairs();
    survey(&hurried);
    find_pairs();
    // The most hurried come first, so that each pass is as fine as any of its members wants.
    for (int substeps = MOST_SUBSTEPS; substeps > 1; substeps--) {
        for (b2Body *body : hurried) {
            if (data(body).substeps == substeps && data(body).pass < tick) run_pass(body);
        }
    }
    run_last_pass();
    finish();
}

void physics_step(physics *space) {
    forget_touches(space);
    loads_put_on(space);
    stepper(*space).step();
    loads_take_off(space);
    stop_ignoring_when_clear(space);
}

void body_want_substeps(physics_body *body, int substeps) {
    int &wanted = unwrap(body)->GetUserData().substeps;
    wanted = b2Max(wanted, b2Min(substeps, MOST_SUBSTEPS));
}
