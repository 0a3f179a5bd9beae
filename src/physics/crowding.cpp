// Things in one spot cost by the pair. So one that is deep among many is thinned out: it meets only
// solids until it is clear of the rest. Queries still find it.
#include "physics/engine.h"

static const int RECHECKS_A_TICK = 16;

b2Filter filter_for(const physics_object *object) {
    unsigned role = object->role;
    b2Filter filter;
    filter.categoryBits = role | (object->is_thinned ? 0 : colliding(role));
    filter.maskBits = colliding(ROLE_SOLID);
    if (role == ROLE_SOLID) {
        filter.maskBits = ROLES_LOOSE | ROLE_WALKER;
    } else if (role == ROLE_WALKER) {
        filter.maskBits = colliding(ROLES_FIRM);
    } else if (!object->is_thinned) {
        filter.maskBits |= colliding(ROLES_LOOSE | (role == ROLE_OBSTACLE ? ROLE_WALKER : 0));
    }
    return filter;
}

bool is_deep_in(b2Fixture *shape, b2Fixture *other) {
    const b2AABB &own = shape->GetAABB(0);
    const b2AABB &theirs = other->GetAABB(0);
    // A crate is not crowded by the marbles in it.
    if (!b2TestOverlap(own, theirs) || 4 * theirs.GetPerimeter() < own.GetPerimeter()) return false;
    hull first = hull_of(shape);
    hull second = hull_of(other);
    float depth = lesser(OVERLAP_DEPTH, shape->GetBody()->GetUserData().stride);
    return hull_gap(&first, &second).distance < -depth;
}

void thin_out(physics_object *object) {
    physics *space = object->space;
    object->is_thinned = true;
    list_add(&space->thinned, object);
    if (space->strain.thinned == nullptr) space->strain.thinned = object;
    object_refilter(object);
}

static bool is_clear(physics_object *object) {
    struct search {
        const physics *space;
        b2Fixture *of;
        int count;
        bool is_clear;
        bool QueryCallback(int32 proxy) {
            b2Fixture *other = fixture_of(boxes_of(space), proxy);
            is_clear = work_may_wade(count++) && !is_deep_in(of, other);
            return is_clear;
        }
    } near{object->space, nullptr, 0, true};
    for (int i = 0; i < object->body_count; i++) {
        near.of = object->bodies[i]->GetFixtureList();
        // A held prop has no place in the broad phase.
        for (; near.of != nullptr && near.is_clear && object->bodies[i]->IsEnabled();
             near.of = near.of->GetNext()) {
            near.count = 0;
            work_spend(WORK_SEARCH);
            boxes_of(near.space)
                .GetTree()
                .Query(&near, near.of->GetAABB(0), colliding(ROLES_LOOSE));
        }
    }
    return near.is_clear;
}

void readmit_when_clear(physics *space) {
    list *all = &space->thinned;
    for (int left = b2Min(all->count, RECHECKS_A_TICK); left > 0; left--) {
        if (space->next_thinned >= all->count) space->next_thinned = 0;
        auto *object = static_cast<physics_object *>(all->items[space->next_thinned]);
        if (!is_clear(object)) {
            space->next_thinned++;
            continue;
        }
        list_remove_at(all, space->next_thinned);
        object->is_thinned = false;
        object_refilter(object);
    }
}
