// Which bodies move together, and in how many substeps.
#include "physics/step/stepper.h"

static const int MOST_SUBSTEPS = 36;
// A drag can be sudden.
static const int GRAB_SUBSTEPS = 4;
// A prop sags under one that is this many times as heavy, unless it gets the square root of that
// in substeps.
static const float SQUEEZING_RATIO = 8;
static const float LANDING_SPEED = 0.5F;
// A large heap gets fewer such substeps, since it would only be the firmer for them.
static const int MOST_FIRMING_STEPS = 2000; // of all its bodies together
// One quick limb sets the substeps for a whole heap, so among so many bodies it may go further.
static const int LARGE_HEAP = 60;
static const float HEAPED_STRIDE = 1.6F * LIMB_STRIDE;
static const float NEAR = 0.02F;
// The physics has what is left of the first once the tick's commands are done, or else the second.
static const uint64_t SHARED_ALLOWANCE = 8ULL * WORK_PILE;
static const uint64_t LEAST_ALLOWANCE = 4ULL * WORK_PILE;

// Past so many pairs they outgrow the cache, and the same work takes longer: as long again for
// each of the second number, until nearly every fetch misses.
static const float CACHED_PAIRS = 20000;
static const float SLOWING_PAIRS = 90000;
static const float MOST_SLOWING = 2.5F;

static bool can_move(const b2Body *body) {
    return body->IsAwake() && body->IsEnabled() && stepper::is_dynamic(body);
}

static int substeps_for(float wanted) {
    return static_cast<int>(clamp(ceilf(wanted), 1, MOST_SUBSTEPS));
}

static int substeps_of(b2Body *body) {
    return b2Max(body->GetUserData().substeps, body->GetUserData().firming);
}

static void squeeze(b2Body *body, float ratio, float speed) {
    body->GetUserData().squeeze = greater(body->GetUserData().squeeze, ratio);
    int &wanted = body->GetUserData().firming;
    wanted = b2Max(wanted, substeps_for(sqrtf(ratio) * (1 + speed)));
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
        if (body == nullptr || !can_move(body)) continue;
        b2BodyUserData &own = data(body);
        own.travel = speed_of(body) * TICK;
        if (own.travel > LIMB_STRIDE) {
            if (spent() < allowance / 8) look_ahead(body);
            if (own.role == ROLE_RAGDOLL)
                body_want_substeps(wrap(body), substeps_for(own.travel / LIMB_STRIDE));
        }
        if (is_prop(own.role) && body->m_linearVelocity.y < -LANDING_SPEED) brace_for_landing(body);
        own.burden = own.next_burden;
        own.next_burden = 0;
        if (own.burden > SQUEEZING_RATIO * body->m_mass)
            squeeze(body, own.burden / body->m_mass, 0);
        if (substeps_of(body) > 1) hurried->Add(body);
        int for_a_shape = WORK_COLLIDE + (body->IsBullet() ? WORK_MOVE_BOX + 2 * WORK_SWEEP : 0);
        round_cost += WORK_BODY + body->m_fixtureCount * for_a_shape;
    }
    const int for_a_constraint = WORK_TOUCH + VELOCITY_ITERATIONS * WORK_ITERATION;
    uint64_t watched = contacts.m_watched.count - contacts.m_unwatchedCount;
    uint64_t touching = space.touch_count + space.fresh_overlaps;
    uint64_t constraints = b2Min(watched, touching) + world.m_jointCount;
    round_cost += WORK_LOOK * watched + for_a_constraint * constraints;
}

bool stepper::has_had_its_turn(const b2Body *body) const {
    return body->m_userData.pass > tick && body->m_userData.pass != pass;
}

bool stepper::could_touch(const b2Contact *contact) const {
    if (contact->IsTouching()) return contact->IsEnabled();
    const b2BodyUserData &a = contact->m_fixtureA->m_body->m_userData;
    const b2BodyUserData &b = contact->m_fixtureB->m_body->m_userData;
    if (contact->m_watchIndex < 0) return false;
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
        b2Body *member = members.items[i];
        // What is slow can join a pass when it touches, and lose next to nothing by that.
        bool is_slow = data(member).travel <= LIMB_STRIDE && !is_taking_turns;
        if (!is_slow) data(member).watched_in = pass;
        for (b2ContactEdge *edge = is_slow ? member->m_touchList : member->m_contactList;
             edge != nullptr; edge = edge->next) {
            work += WORK_LOOK;
            take_pair(edge->contact->m_watchIndex);
            if (is_free(edge->other) && could_touch(edge->contact)) admit(edge->other);
        }
        for (b2JointEdge *edge = member->m_jointList; edge != nullptr; edge = edge->next) {
            if (is_free(edge->other)) admit(edge->other);
        }
    }
}

void stepper::run_round(bool is_first) {
    round = ++space.clock;
    bullets.count = 0;
    // Nothing in the pass has moved since all pairs were tested.
    test_pairs(is_first && !is_taking_turns ? pairs.count : 0);
    // Solving an island may add to either list.
    const growing_array<b2Body *> &seeds = is_last_pass ? world.m_awakeBodies : members;
    for (int i = 0; i < seeds.count; i++) {
        b2Body *seed = seeds.items[i];
        if (seed == nullptr || data(seed).island > round || has_had_its_turn(seed) ||
            !can_move(seed))
            continue;
        gather(seed);
        solve_island();
    }
    find_pairs();
    sweep();
}

// Past the rounds that it is sure of, it stops once the step has spent `until`. What it holds has
// then moved for only a part of the tick, which is better than passing through things.
void stepper::run_pass(b2Body *seed, uint64_t sure_rounds, uint64_t until) {
    pass = ++space.clock;
    members.count = pairs.count = 0;
    if (is_taking_turns) watched_seen = contacts.m_watched.count;
    join(seed);
    int substeps = 1;
    for (b2Body *body : members) {
        int firming = b2Min(data(body).firming, MOST_FIRMING_STEPS / members.count);
        bool is_heaped =
            members.count >= LARGE_HEAP && data(body).role == ROLE_RAGDOLL && space.grab == nullptr;
        int wanted =
            is_heaped ? substeps_for(data(body).travel / HEAPED_STRIDE) : data(body).substeps;
        substeps = b2Max(substeps, b2Max(wanted, firming));
    }
    h = TICK / static_cast<float>(substeps);
    for (int i = 0; i < substeps; i++) {
        if (static_cast<uint64_t>(i) >= sure_rounds && spent() >= until) {
            space.strain.slowed = true;
            return;
        }
        run_round(i == 0);
    }
}

// For when even one round of everything would be too much. What is not reached stays as it is.
void stepper::take_turns() {
    is_taking_turns = true;
    int count = world.m_awakeBodies.count;
    for (int left = count; left > 0; left--) {
        if (spent() >= allowance * 3 / 4) {
            space.strain.slowed = true;
            return;
        }
        space.next_turn = (space.next_turn + 1) % count;
        b2Body *body = world.m_awakeBodies.items[space.next_turn];
        if (body != nullptr && data(body).pass < tick && can_move(body))
            run_pass(body, 1, allowance / 2);
    }
}

void stepper::run_last_pass() {
    pass = ++space.clock;
    is_last_pass = true;
    h = TICK;
    run_round(true);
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
        data(body).substeps = data(body).firming = 1;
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
    if (!find_pairs(allowance / 2)) {
        // Nothing may move before it is known what is in the way.
        space.strain.slowed = true;
    } else if (round_cost > allowance / 2) {
        take_turns();
    } else {
        test_all_pairs();
        uint64_t sure_rounds = allowance / 2 / (round_cost + 1);
        // The most hurried come first, so that what joins a pass later finds it fine enough.
        for (int substeps = MOST_SUBSTEPS; substeps > 1; substeps--) {
            for (b2Body *body : hurried) {
                if (substeps_of(body) == substeps && data(body).pass < tick)
                    run_pass(body, sure_rounds, allowance - round_cost * sure_rounds / 2);
            }
        }
        run_last_pass();
    }
    finish();
    work_spend(work);
}

void physics_step(physics *space) {
    physics_forget_touches(space);
    space->strain = {};
    readmit_when_clear(space);
    loads_put_on(space);
    uint64_t left = SHARED_ALLOWANCE - b2Min(work_done(), SHARED_ALLOWANCE);
    float uncached = static_cast<float>(space->world.GetContactCount()) - CACHED_PAIRS;
    float slowing = clamp(1 + uncached / SLOWING_PAIRS, 1, MOST_SLOWING);
    float allowance = static_cast<float>(b2Max(left, LEAST_ALLOWANCE)) / slowing;
    stepper(*space, static_cast<uint64_t>(allowance)).step();
    loads_take_off(space);
    stop_ignoring_when_clear(space);
}

void body_want_substeps(physics_body *body, int substeps) {
    int &wanted = unwrap(body)->GetUserData().substeps;
    wanted = b2Max(wanted, b2Min(substeps, MOST_SUBSTEPS));
}
