// What the files of this room share: the structs behind the C handles, and conversions.
#pragma once

#include "base/list.h"
#include "base/work.h"
#include "physics/nearby_table.h"
#include "physics/physics.h"

#include <box2d/box2d.h>

enum { OBJECT_MAX_BODIES = 10 };
// Beside those of base/work.h: visiting one node of the broad phase's tree.
enum { WORK_NODE = 6 };

// Resting on something is not overlapping it.
constexpr float OVERLAP_DEPTH = 0.015F;

struct physics_object {
    physics *space;
    physics_role role;
    void *owner;
    b2Body *bodies[OBJECT_MAX_BODIES];
    int body_count;
    list ignored;    // objects that it passes through; each lists this one too
    bool is_thinned; // see crowding.cpp
};

struct physics final : b2ContactListener, b2ContactFilter, b2DestructionListener {
    b2World world{b2Vec2(0, 0)};
    list touches{};  // of physics_touch
    list ignoring{}; // the objects whose `ignored` is not empty
    list loads{};
    // Figures look a stride or two ahead for what is firm, and for props only straight down.
    mutable nearby_table nearby[2] = {{ROLES_FIRM, 2, {1.5F, 1.5F}}, {ROLE_PROP, 1, {0.01F, 0.5F}}};
    int walker_count = 0;
    uint64_t clock = 0;          // gives out stamps, each greater than the last
    uint32_t solids_version = 1; // goes up as any comes, goes or moves
    int touch_count = 0;         // of pairs of shapes
    int fresh_overlaps = 0;      // pairs that are not yet tested, and will likely touch
    list thinned{};              // of objects
    int next_thinned = 0;        // the place there of the next to be checked
    int next_turn = 0;           // among the awake bodies, while they take turns
    physics_strain strain{};
    b2Body *anchor = nullptr;
    b2MouseJoint *grab = nullptr;

    bool ShouldCollide(b2Fixture *first, b2Fixture *second) override;
    void AmendManifold(b2Contact *contact) override;
    void BeginContact(b2Contact *contact) override;
    void EndContact(b2Contact * /*contact*/) override { touch_count--; }
    void PreSolve(b2Contact *contact, const b2Manifold *before) override;
    void SayGoodbye(b2Joint *joint) override;
    void SayGoodbye(b2Fixture * /*fixture*/) override {}
};

inline b2Vec2 to_box2d(vec2 v) {
    return {v.x, v.y};
}
inline vec2 from_box2d(b2Vec2 v) {
    return v2(v.x, v.y);
}
inline b2Body *unwrap(physics_body *body) {
    return reinterpret_cast<b2Body *>(body);
}
inline const b2Body *unwrap(const physics_body *body) {
    return reinterpret_cast<const b2Body *>(body);
}
inline physics_body *wrap(b2Body *body) {
    return reinterpret_cast<physics_body *>(body);
}
inline physics_object *object_of(b2Body *body) {
    return body->GetUserData().object;
}
inline physics_object *object_of(b2Fixture *fixture) {
    return object_of(fixture->GetBody());
}

inline bool is_prop(unsigned role) {
    return (role & (ROLE_PROP | ROLE_OBSTACLE)) != 0;
}
inline const b2BroadPhase &boxes_of(const physics *space) {
    return space->world.GetContactManager().m_broadPhase;
}
inline b2Fixture *fixture_of(const b2BroadPhase &boxes, int32 proxy) {
    return static_cast<b2FixtureProxy *>(boxes.GetUserData(proxy))->fixture;
}

// What a search of the broad phase costs beyond WORK_SEARCH. An ordinary one counts the same
// whatever shape the tree has, since that depends on things far away.
inline uint64_t work_of_nodes(int visited) {
    const int ordinary = 50;
    return WORK_NODE * static_cast<uint64_t>(b2Max(visited - ordinary, 0));
}

// A shape's categories are its role, by which queries find it, and this, by which others meet it.
constexpr unsigned colliding(unsigned roles) {
    return roles << 8;
}
b2Filter filter_for(const physics_object *object);
// Gives its shapes that filter.
void object_refilter(physics_object *object);
bool is_deep_in(b2Fixture *shape, b2Fixture *other);
void thin_out(physics_object *object);
void readmit_when_clear(physics *space);

// Whether it is a tie that is being driven.
bool is_motor(b2Joint *joint);
// A joint to a fixed point needs a second body.
b2Body *fixed_body(physics *space);
// Before and after a step.
void loads_put_on(physics *space);
void loads_take_off(physics *space);
// In world coordinates.
hull hull_of(const b2Fixture *fixture);
bool object_ignores(const physics_object *object, const physics_object *other);
// Ends the passing-through of each pair of objects that no longer overlaps.
void stop_ignoring_when_clear(physics *space);

// Allocates, unlike a query.
void nearby_make_room(physics *space, int walkers);
void nearby_free(physics *space);
// Every fixture with one of the roles whose box meets `area`, and perhaps others. NULL where the
// broad phase must be asked.
const nearby_cell *nearby_find(const physics *space, const b2AABB &area, unsigned roles);

inline bool is_wanted(const nearby_fixture &near, const b2AABB &area, unsigned roles) {
    return b2TestOverlap(near.box, area) &&
           (near.fixture->GetFilterData().categoryBits & roles) != 0;
}

// Calls `visit` with each fixture that has one of the roles and whose box meets `area`, or in a
// crush with some of them.
template <typename Visit>
void each_fixture_in(const physics *space, bounds area, unsigned roles, Visit visit) {
    b2AABB box{to_box2d(area.low), to_box2d(area.high)};
    work_spend(WORK_COLLIDE);
    if (const nearby_cell *known = nearby_find(space, box, roles)) {
        // A visit may itself ask, and so replace the cell.
        nearby_cell cell = *known;
        for (int i = 0; i < cell.count; i++) {
            if (is_wanted(cell.found[i], box, roles)) visit(cell.found[i].fixture);
        }
        return;
    }
    struct finder {
        const physics *space;
        Visit visit;
        int count;
        bool QueryCallback(int32 proxy) {
            visit(fixture_of(boxes_of(space), proxy));
            return work_may_wade(++count);
        }
    } found{space, visit, 0};
    work_spend(WORK_SEARCH + work_of_nodes(boxes_of(space).GetTree().Query(&found, box, roles)));
}
