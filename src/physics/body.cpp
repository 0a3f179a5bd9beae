// Bodies and the hinges between them.
#include "physics/engine.h"

// Half of Box2D's usual skin, so that a box rests 5 mm above the floor and not 15. Two skins must
// still span the gap at which a sweep stops, or it would find no contact there.
static const float POLYGON_SKIN = b2_linearSlop;

static physics_body *create(physics_object *object, placement at, b2BodyType type) {
    b2BodyDef def;
    def.type = type;
    def.position = to_box2d(at.position);
    def.angle = at.angle;
    def.userData.object = object;
    def.userData.role = object->role;
    // A walker's own spring and legs decide its fall.
    def.fixedRotation = object->role == ROLE_WALKER;
    def.gravityScale = object->role == ROLE_WALKER ? 0 : 1;
    b2Body *body = object->space->world.CreateBody(&def);
    object->bodies[object->body_count++] = body;
    return wrap(body);
}

physics_body *body_create(physics_object *object, placement at) {
    return create(object, at, object->role == ROLE_SOLID ? b2_staticBody : b2_dynamicBody);
}

physics_body *body_create_moving(physics_object *object, placement at) {
    return create(object, at, b2_kinematicBody);
}

static void add_fixture(b2Body *body, b2FixtureDef def, const b2Shape &shape) {
    physics *space = object_of(body)->space;
    def.shape = &shape;
    def.userData.serial = ++space->clock;
    body->CreateFixture(&def);
    work_spend(WORK_THING / 2);
    if (object_of(body)->role == ROLE_SOLID) space->solids_version++;
}

static void add_disc(b2Body *body, const b2FixtureDef &def, vec2 center, float radius) {
    b2CircleShape disc;
    disc.m_p = to_box2d(center);
    disc.m_radius = radius;
    add_fixture(body, def, disc);
}

// Filled in directly, because Box2D's own Set would weld a small polygon's corners together.
static void add_polygon(b2Body *body, const b2FixtureDef &def, const vec2 *corners, int count) {
    b2PolygonShape polygon;
    polygon.m_count = count;
    polygon.m_radius = POLYGON_SKIN;
    for (int i = 0; i < count; i++) {
        vec2 along = v2_direction(v2_sub(corners[(i + 1) % count], corners[i]), v2(1, 0));
        polygon.m_vertices[i] = to_box2d(corners[i]);
        polygon.m_normals[i].Set(along.y, -along.x);
        polygon.m_centroid += 1 / static_cast<float>(count) * polygon.m_vertices[i];
    }
    add_fixture(body, def, polygon);
}

void body_add_hull(physics_body *body, const hull *outline, float friction, float bounce) {
    b2Body *inner = unwrap(body);
    b2FixtureDef def;
    def.friction = friction;
    def.restitution = bounce;
    def.filter = filter_for(object_of(inner));
    const vec2 *points = outline->points;
    if (outline->count > 2) {
        add_polygon(inner, def, points, outline->count);
        return;
    }
    for (int i = 0; i < outline->count; i++) add_disc(inner, def, points[i], outline->radius);
    if (outline->count == 1) return;
    vec2 along = v2_direction(v2_sub(points[1], points[0]), v2(1, 0));
    vec2 out = v2_scale(v2_left(along), outline->radius);
    vec2 middle[] = {v2_sub(points[0], out), v2_sub(points[1], out), v2_add(points[1], out),
                     v2_add(points[0], out)};
    add_polygon(inner, def, middle, 4);
}

void body_remove_hulls(physics_body *body) {
    while (b2Fixture *first = unwrap(body)->GetFixtureList()) unwrap(body)->DestroyFixture(first);
}

static void measure_for_sweeps(b2Body *body) {
    b2BodyUserData &size = body->GetUserData();
    vec2 center = from_box2d(body->GetWorldCenter());
    for (b2Fixture *f = body->GetFixtureList(); f != nullptr; f = f->GetNext()) {
        hull piece = hull_of(f);
        hull middle = hull_disc(v2(0, 0), 0);
        for (int i = 0; i < piece.count; i++) {
            middle.points[0] = v2_add_scaled(middle.points[0], piece.points[i],
                                             1 / static_cast<float>(piece.count));
            size.overhang = greater(size.overhang, v2_distance(piece.points[i], center));
        }
        size.stride = lesser(size.stride, -hull_gap(&piece, &middle).distance / 2);
    }
}

// Box2D takes the inertia about the origin. For a small piece far from it, rounding could leave
// none about the centre, hence the floor.
void body_set_mass(physics_body *body, float mass) {
    b2Body *inner = unwrap(body);
    b2MassData pieces{0, b2Vec2(0, 0), 0};
    for (b2Fixture *f = inner->GetFixtureList(); f != nullptr; f = f->GetNext()) {
        b2MassData piece;
        f->GetShape()->ComputeMass(&piece, 1);
        pieces.mass += piece.mass;
        pieces.center += piece.mass * piece.center;
        pieces.I += piece.I;
    }
    b2Vec2 center = 1 / pieces.mass * pieces.center;
    float about_origin = mass * b2Dot(center, center);
    float inertia = greater(pieces.I * mass / pieces.mass, about_origin * 1.0001F + mass * 1e-6F);
    b2MassData whole{mass, center, inertia};
    inner->SetMassData(&whole);
    measure_for_sweeps(inner);
}

void body_set_friction(physics_body *body, float friction) {
    for (b2Fixture *f = unwrap(body)->GetFixtureList(); f != nullptr; f = f->GetNext())
        f->SetFriction(friction);
    for (b2ContactEdge *edge = unwrap(body)->GetContactList(); edge != nullptr; edge = edge->next)
        edge->contact->ResetFriction();
}

void body_set_rolling(physics_body *body, float radius, float resistance) {
    unwrap(body)->GetUserData().radius = radius;
    unwrap(body)->GetUserData().rolling = resistance;
}

float body_mass(const physics_body *body) {
    return unwrap(body)->GetMass();
}

vec2 body_local_center(const physics_body *body) {
    return from_box2d(unwrap(body)->GetLocalCenter());
}

vec2 body_center(const physics_body *body) {
    return from_box2d(unwrap(body)->GetWorldCenter());
}

placement body_placement(const physics_body *body) {
    return {from_box2d(unwrap(body)->GetPosition()), unwrap(body)->GetAngle()};
}

void body_place(physics_body *body, placement at) {
    unwrap(body)->SetTransform(to_box2d(at.position), at.angle);
    unwrap(body)->SetAwake(true);
}

vec2 body_velocity(const physics_body *body) {
    return from_box2d(unwrap(body)->GetLinearVelocity());
}

vec2 body_velocity_at(const physics_body *body, vec2 point) {
    return from_box2d(unwrap(body)->GetLinearVelocityFromWorldPoint(to_box2d(point)));
}

float body_spin(const physics_body *body) {
    return unwrap(body)->GetAngularVelocity();
}

void body_set_velocity(physics_body *body, vec2 velocity, float spin) {
    unwrap(body)->SetLinearVelocity(to_box2d(velocity));
    unwrap(body)->SetAngularVelocity(spin);
}

void body_apply_impulse(physics_body *body, vec2 impulse, vec2 point) {
    unwrap(body)->ApplyLinearImpulse(to_box2d(impulse), to_box2d(point), true);
}

void body_apply_force(physics_body *body, vec2 force, vec2 point) {
    unwrap(body)->ApplyForce(to_box2d(force), to_box2d(point), true);
}

void body_wake(physics_body *body) {
    unwrap(body)->SetAwake(true);
}

bool body_is_awake(const physics_body *body) {
    return unwrap(body)->IsAwake();
}

void body_set_simulated(physics_body *body, bool simulated) {
    physics_object *object = object_of(unwrap(body));
    if (!simulated) body_set_swept(body, false);
    if (!simulated && physics_grabbed(object->space) == object) physics_grab_release(object->space);
    for (b2Fixture *f = unwrap(body)->GetFixtureList(); f != nullptr; f = f->GetNext())
        work_spend(2 * WORK_SEARCH);
    unwrap(body)->SetEnabled(simulated);
    unwrap(body)->SetAwake(true);
}

void body_set_swept(physics_body *body, bool swept) {
    unwrap(body)->SetBullet(swept);
}

void body_set_ghost(physics_body *body, bool ghost) {
    b2Filter filter = filter_for(object_of(unwrap(body)));
    if (ghost) filter.maskBits = 0;
    for (b2Fixture *f = unwrap(body)->GetFixtureList(); f != nullptr; f = f->GetNext())
        f->SetFilterData(filter);
}

void body_rest_on(physics_body *body, const physics_body *support, placement local) {
    b2Body *inner = unwrap(body);
    placement under = body_placement(support);
    inner->SetTransform(to_box2d(placement_to_world(under, local.position)),
                        under.angle + local.angle);
    if (!body_is_awake(support)) {
        inner->SetAwake(false);
        return;
    }
    // Setting a velocity that is not zero keeps a body awake, so a support's last tremors are not
    // copied.
    vec2 velocity = body_velocity_at(support, body_center(body));
    bool moves = v2_length(velocity) > b2_linearSleepTolerance;
    body_set_velocity(body, moves ? velocity : v2(0, 0), moves ? body_spin(support) : 0);
}

physics_hinge *hinge_create(physics_body *parent, physics_body *child, vec2 at, float low,
                            float high) {
    b2RevoluteJointDef def;
    def.Initialize(unwrap(parent), unwrap(child), to_box2d(at));
    def.referenceAngle = 0;
    def.enableLimit = true;
    def.lowerAngle = low;
    def.upperAngle = high;
    def.enableMotor = true;
    return reinterpret_cast<physics_hinge *>(unwrap(parent)->GetWorld()->CreateJoint(&def));
}

void hinge_drive(physics_hinge *hinge, float speed, float torque) {
    auto *inner = reinterpret_cast<b2RevoluteJoint *>(hinge);
    inner->SetMotorSpeed(speed);
    inner->SetMaxMotorTorque(torque);
}
