// One tick of the physics, in place of b2World::Step, made from Box2D's broad phase, manifolds and
// constraints. It is made in passes. Each body that wants substeps gets a pass with what it could
// touch in this tick, and all the rest share a last one. A pass has a round for each substep: test
// the pairs, solve the islands, sweep what is fast. No order here depends on anything far away.
#pragma once

#include "physics/engine.h"

#include <dynamics/b2_contact_solver.h>

enum { VELOCITY_ITERATIONS = 8 };
// Sweeps would tear a ragdoll's joints, so no limb may go further than this in a substep. What goes
// no further in a whole tick is slow.
constexpr float LIMB_STRIDE = 0.05F;

// Beside those of base/work.h.
enum {
    WORK_ITERATION = 25, // of a constraint
    WORK_BODY = 80,
    WORK_JOINT = 150,
    WORK_NEW_PAIR = 200,
    WORK_TOUCH = 300,
    WORK_MOVE_BOX = 400,
    WORK_SWEEP = 600,
};

// Negative where they overlap.
inline float gap_between(const b2AABB &a, const b2AABB &b) {
    b2Vec2 apart = b2Max(a.lowerBound - b.upperBound, b.lowerBound - a.upperBound);
    return b2Max(apart.x, apart.y);
}

// A round prop's resistance to rolling on one thing.
struct rolling_drag {
    const b2ContactVelocityConstraint *on;
    int ball, other; // places in the island
    b2Vec2 along;    // the surface
    float arm;       // of a force on the ball's centre, about the other's
    float mass;
    float weight;            // as an impulse
    float forward, backward; // the resistance to going each way
    float impulse = 0;
};

// Where a sweep expects a pair to meet.
struct impact {
    float when; // as a share of the round
    int order;
    b2Contact *contact;
};

struct stepper {
    physics &space;
    b2World &world = space.world;
    b2ContactManager &contacts = world.m_contactManager;
    b2BroadPhase &boxes = contacts.m_broadPhase;

    // Stamps from the space's clock: of this tick, pass, round and island.
    uint64_t tick = ++space.clock, pass = 0, round = 0, island = 0;
    float h = TICK; // the length of a round
    bool is_last_pass = false;
    bool is_taking_turns = false;

    uint64_t work = 0; // not yet added to the tick's count, which is slower to reach
    uint64_t began = work_done();
    uint64_t allowance;
    uint64_t round_cost = 0; // of one round of all that is awake, as foreseen

    growing_array<b2Body *> members;  // of the pass, unless it is the last
    growing_array<int> pairs;         // their places among the watched
    int watched_seen = 0;             // those from here on are new since the pass last looked
    growing_array<b2Body *> bullets;  // that have moved in this round
    growing_array<b2Fixture *> found; // by one search of the broad phase

    // The island at hand.
    growing_array<b2Body *> bodies;
    growing_array<b2Contact *> touches;
    growing_array<b2Joint *> joints;
    growing_array<b2Position> positions;
    growing_array<b2Velocity> velocities;
    growing_array<rolling_drag> drags;

    growing_array<impact> impacts;    // a heap, the soonest first
    growing_array<b2Contact *> swept; // the pairs that have met in this round
    int impact_count = 0;

    stepper(physics &stepped, uint64_t allowed) : space(stepped), allowance(allowed) {}
    uint64_t spent() const { return work + work_done() - began; }

    // load.cpp
    static void set_mass(b2Body *body, const b2MassData &mass);

    // passes.cpp
    void step();
    void survey(growing_array<b2Body *> *hurried);
    void run_pass(b2Body *seed, uint64_t sure_rounds, uint64_t until);
    void take_turns();
    void run_last_pass();
    void run_round(bool is_first);
    void join(b2Body *body);
    bool could_touch(const b2Contact *contact) const;
    bool has_had_its_turn(const b2Body *body) const;
    void finish();

    // pairs.cpp
    void follow(b2Body *body, const b2Transform *from);
    void look_ahead(b2Body *body);
    void take_pair(int index);
    void keep_watch(b2Body *body);
    void test_all_pairs();
    void test_pairs(int first);
    void test_pair(int index);
    void tidy_pairs();

    // neighbours.cpp
    bool find_pairs(uint64_t until = UINT64_MAX);
    bool is_overfull() const;
    void find_neighbours(b2Fixture *fixture);
    void pair_up(b2Fixture *fixture);

    // islands.cpp
    void begin_island();
    void add_to_island(b2Body *body);
    void gather(b2Body *seed);
    b2ContactSolverDef constraints(float seconds, bool warm);
    int iterations_needed();
    void solve_island();
    void accelerate(b2ContactSolver &solver);
    void move(float seconds);
    void write_back();
    void consider_sleep(bool is_solved);

    // rolling.cpp
    void find_drags(const b2ContactSolver &solver);
    void apply_drags();

    // sweep.cpp
    void sweep();
    b2Sweep path_of(const b2Body *body, float from) const;
    void foresee(b2Contact *contact, float from);
    void rewind(b2Body *body, float when);
    bool meets(b2Contact *contact, float when);
    void resolve(b2Contact *contact, float when);
    void rebound(float seconds);

    static b2BodyUserData &data(b2Body *body) { return body->m_userData; }
    static bool is_dynamic(const b2Body *body) { return body->m_type == b2_dynamicBody; }
    // Of its fastest point.
    static float speed_of(b2Body *body) {
        return body->m_linearVelocity.Length() +
               fabsf(body->m_angularVelocity) * data(body).overhang;
    }
    b2Vec2 gravity_on(const b2Body *body) const {
        return is_dynamic(body) ? body->m_gravityScale * world.m_gravity : b2Vec2(0, 0);
    }
};
