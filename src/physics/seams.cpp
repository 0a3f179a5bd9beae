// Where two solids lie flush, a shape that slides along them would catch on the corner of the next.
// There, a touch is made anew with the face alone, as if the two were one.
#include "physics/engine.h"

// Solids may be this far apart, and this far out of line, and still count as flush.
static const float WIDEST_CRACK = 0.012F;
static const float HIGHEST_LIP = 0.003F;

static bool is_in_a_solid(const physics *space, b2Vec2 point) {
    struct search {
        const physics *space;
        b2Vec2 point;
        bool found;
        int count;
        bool QueryCallback(int32 proxy) {
            found = fixture_of(boxes_of(space), proxy)->TestPoint(point);
            return !found && work_may_wade(++count);
        }
    } probe{space, point, false, 0};
    boxes_of(space).GetTree().Query(&probe, {point, point}, ROLE_SOLID);
    return probe.found;
}

static b2Vec2 corner_of(const b2PolygonShape &block, int face, int end) {
    return block.m_vertices[(face + end) % block.m_count];
}

// Along the face, and out past that end of it.
static b2Vec2 onward(const b2PolygonShape &block, int face, int end) {
    return b2Cross(end == 0 ? -1.0F : 1.0F, block.m_normals[face]);
}

// A bit for each end of each face that is open to the air, and that another solid carries on.
static unsigned seams_of(physics *space, b2Fixture *solid) {
    b2FixtureUserData &known = solid->GetUserData();
    if (known.solids_version == space->solids_version) return known.seams;
    known.solids_version = space->solids_version;
    known.seams = 0;
    const auto &block = *static_cast<b2PolygonShape *>(solid->GetShape());
    for (int i = 0; i < 2 * block.m_count; i++) {
        auto is_solid_at = [&](float along, float out) {
            b2Vec2 at = corner_of(block, i / 2, i % 2) + along * onward(block, i / 2, i % 2) +
                        out * block.m_normals[i / 2];
            work_spend(WORK_SEARCH);
            return is_in_a_solid(space, solid->GetBody()->GetWorldPoint(at));
        };
        if (is_solid_at(WIDEST_CRACK, -HIGHEST_LIP) && !is_solid_at(WIDEST_CRACK, WIDEST_CRACK) &&
            !is_solid_at(-WIDEST_CRACK, WIDEST_CRACK))
            known.seams |= 1U << i;
    }
    return known.seams;
}

// The side of `shape` that faces against `normal`, or a disc's centre. Returns the number of
// points.
static int nearest_side(const b2Shape *shape, b2Vec2 normal, b2ClipVertex side[2]) {
    if (shape->m_type == b2Shape::e_circle) {
        side[0].v = static_cast<const b2CircleShape *>(shape)->m_p;
        return 1;
    }
    const auto &polygon = *static_cast<const b2PolygonShape *>(shape);
    int best = 0;
    for (int i = 1; i < polygon.m_count; i++) {
        if (b2Dot(polygon.m_normals[i], normal) < b2Dot(polygon.m_normals[best], normal)) best = i;
    }
    for (int end = 0; end < 2; end++) {
        side[end].v = corner_of(polygon, best, end);
        side[end].id.cf.indexB = static_cast<uint8>((best + end) % polygon.m_count);
    }
    return 2;
}

static void touch_face(b2Manifold *manifold, b2Fixture *solid, int face, b2Fixture *other) {
    const auto &block = *static_cast<b2PolygonShape *>(solid->GetShape());
    b2Transform to_solid =
        b2MulT(solid->GetBody()->GetTransform(), other->GetBody()->GetTransform());
    b2Vec2 normal = block.m_normals[face];
    b2ClipVertex side[2]{};
    int count = nearest_side(other->GetShape(), b2MulT(to_solid.q, normal), side);
    for (int i = 0; i < count; i++) side[i].v = b2Mul(to_solid, side[i].v);
    for (int end = 0; end < 2 && count > 0; end++) {
        b2Vec2 out = onward(block, face, end);
        float limit = b2Dot(out, corner_of(block, face, end)) + WIDEST_CRACK;
        b2ClipVertex whole[] = {side[0], side[1]};
        if (count == 2) count = b2ClipSegmentToLine(side, whole, out, limit, face + end);
        if (count == 1 && b2Dot(out, side[0].v) > limit) count = 0;
    }
    manifold->localNormal = normal;
    manifold->localPoint = corner_of(block, face, 0);
    manifold->pointCount = 0;
    manifold->gap = 0;
    for (int i = 0; i < count; i++) {
        float height = b2Dot(normal, side[i].v - manifold->localPoint);
        if (height > block.m_radius + other->GetShape()->m_radius) continue;
        manifold->points[manifold->pointCount++] = {b2MulT(to_solid, side[i].v), 0, 0, side[i].id};
    }
}

void physics::AmendManifold(b2Contact *contact) {
    bool is_first = contact->GetFixtureA()->GetBody()->GetType() != b2_dynamicBody;
    b2Fixture *solid = is_first ? contact->GetFixtureA() : contact->GetFixtureB();
    b2Body *fixed = solid->GetBody();
    if (fixed->GetType() == b2_dynamicBody || solid->GetType() != b2Shape::e_polygon) return;
    unsigned seams = seams_of(this, solid);
    if (seams == 0) return;
    b2Fixture *other = is_first ? contact->GetFixtureB() : contact->GetFixtureA();
    const auto &block = *static_cast<b2PolygonShape *>(solid->GetShape());
    b2WorldManifold touch;
    contact->GetWorldManifold(&touch);
    b2Vec2 normal = fixed->GetLocalVector(is_first ? touch.normal : -touch.normal);
    b2Vec2 at = fixed->GetLocalPoint(touch.points[0]);
    b2Vec2 middle = fixed->GetLocalPoint(other->GetAABB(0).GetCenter());

    // Of the faces with a seam at the nearer end, the one that the shape is furthest in front of.
    int best = -1;
    float furthest = -WIDEST_CRACK;
    for (int face = 0; face < block.m_count; face++) {
        int end = b2DistanceSquared(at, corner_of(block, face, 1)) <
                  b2DistanceSquared(at, corner_of(block, face, 0));
        float height = b2Dot(block.m_normals[face], middle - corner_of(block, face, 0));
        if ((seams >> (2 * face + end) & 1) == 0 || height <= furthest) continue;
        best = face;
        furthest = height;
    }
    if (best < 0 || b2Dot(normal, block.m_normals[best]) > 0.999999F) return;
    touch_face(contact->GetManifold(), solid, best, other);
    contact->GetManifold()->type = is_first ? b2Manifold::e_faceA : b2Manifold::e_faceB;
}
