// Asks what is where, without changing anything.
#include "physics/engine.h"

static const int CRUSHED_RAY_TESTS = 4;

hull hull_of(const b2Fixture *fixture) {
    const b2Transform &at = fixture->GetBody()->GetTransform();
    if (fixture->GetType() == b2Shape::e_circle) {
        const auto *disc = static_cast<const b2CircleShape *>(fixture->GetShape());
        return hull_disc(from_box2d(b2Mul(at, disc->m_p)), disc->m_radius);
    }
    const auto *polygon = static_cast<const b2PolygonShape *>(fixture->GetShape());
    hull outline{};
    outline.count = polygon->m_count;
    for (int i = 0; i < outline.count; i++) {
        outline.points[i] = from_box2d(b2Mul(at, polygon->m_vertices[i]));
    }
    return outline;
}

static physics_hit hit_on(b2Fixture *fixture, const b2RayCastInput &ray,
                          const b2RayCastOutput &found) {
    return {object_of(fixture), wrap(fixture->GetBody()),
            from_box2d((1 - found.fraction) * ray.p1 + found.fraction * ray.p2),
            from_box2d(found.normal)};
}

static physics_hit ray_through_tree(const physics *space, vec2 from, vec2 to, unsigned roles) {
    struct nearest {
        const physics *space;
        physics_hit hit;
        int count;
        float RayCastCallback(const b2RayCastInput &ray, int32 proxy) {
            if (!work_may_wade(count++)) return 0;
            b2Fixture *fixture = fixture_of(boxes_of(space), proxy);
            b2RayCastOutput found;
            work_spend(WORK_SHAPE);
            bool is_hit = fixture->RayCast(&found, ray, 0);
            if (is_hit) hit = hit_on(fixture, ray, found);
            // In a crush a near hit will do, since each walker casts rays by the dozen.
            if (hit.object != nullptr && count >= CRUSHED_RAY_TESTS && work_has_cut_a_search())
                return 0;
            return is_hit ? found.fraction : -1;
        }
    } found{space, {}, 0};
    b2RayCastInput ray{to_box2d(from), to_box2d(to), 1};
    work_spend(WORK_SEARCH + work_of_nodes(boxes_of(space).GetTree().RayCast(&found, ray, roles)));
    return found.hit;
}

static bool has_length(vec2 from, vec2 to) {
    return b2DistanceSquared(to_box2d(from), to_box2d(to)) > square(1e-5F);
}

physics_hit physics_peek(const physics *space, vec2 from, vec2 to, unsigned roles) {
    return has_length(from, to) ? ray_through_tree(space, from, to, roles) : physics_hit{};
}

physics_hit physics_ray(const physics *space, vec2 from, vec2 to, unsigned roles) {
    physics_hit hit{};
    b2RayCastInput ray{to_box2d(from), to_box2d(to), 1};
    if (!has_length(from, to)) return hit;
    b2AABB area{b2Min(ray.p1, ray.p2), b2Max(ray.p1, ray.p2)};
    work_spend(WORK_SHAPE);
    const nearby_cell *cell = nearby_find(space, area, roles);
    if (cell == nullptr) return ray_through_tree(space, from, to, roles);
    for (int i = 0; i < cell->count; i++) {
        b2Fixture *fixture = cell->found[i].fixture;
        b2RayCastOutput found;
        if (!is_wanted(cell->found[i], area, roles) || !fixture->RayCast(&found, ray, 0)) continue;
        ray.maxFraction = found.fraction;
        hit = hit_on(fixture, ray, found);
    }
    return hit;
}

void physics_each_awake(const physics *space, unsigned roles,
                        void (*visit)(physics_object *object, void *context), void *context) {
    for (b2Body *body : space->world.GetAwakeBodies()) {
        if (body != nullptr && body->IsAwake() && (object_of(body)->role & roles) != 0)
            visit(object_of(body), context);
    }
}

void physics_each_in(const physics *space, bounds area, unsigned roles,
                     void (*visit)(physics_object *object, void *context), void *context) {
    each_fixture_in(space, area, roles,
                    [=](b2Fixture *found) { visit(object_of(found), context); });
}

physics_object *physics_nearest(const physics *space, const hull *outline, float within,
                                unsigned roles, gap *found) {
    hull widened = *outline;
    widened.radius += greater(within, 0);
    physics_object *nearest = nullptr;
    found->distance = within;
    each_fixture_in(space, hull_bounds(&widened), roles, [&](b2Fixture *fixture) {
        hull theirs = hull_of(fixture);
        gap between = hull_gap(&theirs, outline);
        if (between.distance >= found->distance) return;
        *found = between;
        nearest = object_of(fixture);
    });
    return nearest;
}

static bool deepest_overlap(const physics *space, const hull *outlines, int count, vec2 shift,
                            unsigned roles, gap *deepest) {
    // Box2D lets things that rest on each other overlap by nearly this much.
    const float tolerance = -2 * b2_linearSlop;
    deepest->distance = tolerance;
    for (int i = 0; i < count; i++) {
        hull moved = hull_placed(&outlines[i], {shift, 0});
        physics_nearest(space, &moved, deepest->distance, roles, deepest);
    }
    return deepest->distance < tolerance;
}

vec2 physics_way_out(const physics *space, const hull *outlines, int count, unsigned roles) {
    const int direct_tries = 4;
    vec2 shift = v2(0, 0);
    gap overlap{};
    uint64_t until = work_done() + (work_has_cut_a_search() ? WORK_THING : WORK_PILE / 10);
    for (int i = 0; i < 100 && work_done() < until &&
                    deepest_overlap(space, outlines, count, shift, roles, &overlap);
         i++) {
        if (i < direct_tries) {
            shift = v2_add_scaled(shift, overlap.normal, -overlap.distance);
        } else {
            shift.y += 0.03F * static_cast<float>(i) - overlap.distance;
        }
    }
    return shift;
}
