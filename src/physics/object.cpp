// Objects: what they touch, and what they pass through.
#include "physics/engine.h"

// More than so many in one spot are thinned out instead.
static const int MOST_IGNORED = 32;

physics_object *object_create(physics *space, physics_role role, void *owner) {
    auto *object = static_cast<physics_object *>(mem_alloc(sizeof(physics_object)));
    object->space = space;
    object->role = role;
    object->owner = owner;
    if (role == ROLE_WALKER) nearby_make_room(space, ++space->walker_count);
    return object;
}

static void forget(physics_object *object, const physics_object *other) {
    list_remove(&object->ignored, other);
    if (object->ignored.count == 0) list_remove(&object->space->ignoring, object);
}

static void stop_ignoring(physics_object *object, int index) {
    auto *other = static_cast<physics_object *>(object->ignored.items[index]);
    forget(other, object);
    forget(object, other);
}

void object_destroy(physics_object *object) {
    physics *space = object->space;
    if (physics_grabbed(space) == object) physics_grab_release(space);
    while (object->ignored.count > 0) stop_ignoring(object, 0);
    if (object->is_thinned) list_remove(&space->thinned, object);
    if (space->strain.thinned == object) space->strain.thinned = nullptr;
    work_spend(WORK_GLANCE * space->touches.count);
    for (int i = 0; i < space->touches.count; i++) {
        physics_object **ends = static_cast<physics_touch *>(space->touches.items[i])->objects;
        if (ends[0] == object || ends[1] == object) ends[0] = ends[1] = nullptr;
    }
    for (int i = 0; i < object->body_count; i++) space->world.DestroyBody(object->bodies[i]);
    if (object->role == ROLE_SOLID) space->solids_version++;
    if (object->role == ROLE_WALKER) space->walker_count--;
    list_free(&object->ignored);
    mem_free(object);
}

void object_refilter(physics_object *object) {
    for (int i = 0; i < object->body_count; i++) {
        for (b2Fixture *f = object->bodies[i]->GetFixtureList(); f != nullptr; f = f->GetNext()) {
            work_spend(WORK_SEARCH);
            f->SetFilterData(filter_for(object));
        }
    }
}

void *object_owner(const physics_object *object) {
    return object->owner;
}

physics_role object_role(const physics_object *object) {
    return object->role;
}

bool object_ignores(const physics_object *object, const physics_object *other) {
    return object->ignored.count > 0 && list_index(&object->ignored, other) >= 0;
}

static void remember(physics_object *object, physics_object *other) {
    if (object->ignored.count == 0) list_add(&object->space->ignoring, object);
    list_add(&object->ignored, other);
}

static void ignore_overlaps_of(physics_object *object, const b2Fixture *fixture) {
    hull own = hull_of(fixture);
    each_fixture_in(
        object->space, hull_bounds(&own), ROLES_LOOSE | ROLE_WALKER, [&](b2Fixture *found) {
            physics_object *other = object_of(found);
            if (b2Max(object->ignored.count, other->ignored.count) >= MOST_IGNORED) return;
            if (other == object || object_ignores(object, other)) return;
            if ((fixture->GetFilterData().maskBits & found->GetFilterData().categoryBits) == 0)
                return;
            hull theirs = hull_of(found);
            if (hull_gap(&own, &theirs).distance > -OVERLAP_DEPTH) return;
            remember(object, other);
            remember(other, object);
        });
}

void object_ignore_overlaps(physics_object *object) {
    for (int i = 0; i < object->body_count; i++) {
        for (b2Fixture *f = object->bodies[i]->GetFixtureList(); f != nullptr; f = f->GetNext()) {
            ignore_overlaps_of(object, f);
        }
    }
}

// Calls `visit` with each contact, ignored or not, in which the object touches another.
template <typename Visit> static void each_touch(const physics_object *object, Visit visit) {
    for (int i = 0; i < object->body_count; i++) {
        for (b2ContactEdge *edge = object->bodies[i]->GetTouchList(); edge != nullptr;
             edge = edge->next) {
            work_spend(2 * WORK_LOOK);
            visit(edge->contact, edge->other);
        }
    }
}

void stop_ignoring_when_clear(physics *space) {
    for (int i = space->ignoring.count - 1; i >= 0; i--) {
        if (i >= space->ignoring.count) continue;
        auto *object = static_cast<physics_object *>(space->ignoring.items[i]);
        for (int k = object->ignored.count - 1; k >= 0; k--) {
            bool overlapping = false;
            each_touch(object, [&](b2Contact * /*contact*/, b2Body *other) {
                overlapping |= object_of(other) == object->ignored.items[k];
            });
            if (!overlapping) stop_ignoring(object, k);
        }
    }
}

bool object_touches(const physics_object *object, unsigned roles) {
    bool touches = false;
    each_touch(object, [&](b2Contact *contact, b2Body *other) {
        touches |= contact->IsEnabled() && (object_of(other)->role & roles) != 0;
    });
    return touches;
}

bool object_support_velocity(const physics_object *object, vec2 *velocity) {
    vec2 sum = v2(0, 0);
    float count = 0;
    for (int i = 0; i < object->body_count; i++) {
        const b2BodyUserData &own = object->bodies[i]->GetUserData();
        sum = v2_add(sum, own.carried_at);
        count += static_cast<float>(own.supports);
    }
    *velocity = v2_scale(sum, 1 / greater(count, 1));
    return count > 0;
}
