#include "figure/walker.h"

static const float HALF_WIDTH = 0.16F;
static const float TOP = 1.78F;
// At each height, it stops this far from a wall: room for its toes, its hands and a raised elbow.
static const struct {
    float height, clearance;
} FEELERS[] = {{STEP_HEIGHT + 0.03F, 0.25F}, {1.1F, 0.28F}, {1.45F, 0.36F}, {TOP - 0.02F, 0.28F}};
// It goes this much nearer for a spot that it was sent to.
static const float SQUEEZE = 0.07F;
// The share of a height error that the legs take up each second.
static const float HOVER_RATE = 11;
static const float TERMINAL_SPEED = 55;
static const float BRAKING = 3;

float walker_acceleration(float speed) {
    return 3.2F + 0.8F * fabsf(speed);
}

float walker_approach_speed(float distance) {
    // Below about this speed it closes in exponentially, which rounds off the stop.
    static const float CREEP = 0.2F;
    return safe_sqrt(2 * BRAKING * greater(distance, 0) + CREEP * CREEP) - CREEP;
}

float walker_braking_distance(const walker *root) {
    float speed = root->grounded ? walker_speed(root) : 0;
    float distance = 0;
    while (speed != 0) {
        speed = move_toward(speed, 0, walker_acceleration(speed) * TICK);
        distance += speed * TICK;
    }
    return distance;
}

static hull body_hull(float scale, vec2 feet) {
    float bottom = STEP_HEIGHT + 0.02F;
    hull box = hull_box(v2(2 * HALF_WIDTH * scale, (TOP - bottom) * scale));
    return hull_placed(&box, (placement){v2(feet.x, feet.y + (TOP + bottom) / 2 * scale), 0});
}

bool walker_fits(const terrain *land, vec2 feet) {
    hull body = body_hull(land->scale, feet);
    gap overlap;
    return !physics_nearest(land->space, &body, 0.005F, ROLES_FIRM, &overlap);
}

void walker_place(walker *root, vec2 feet) {
    hull body = body_hull(root->land.scale, feet);
    vec2 spot = v2_add(feet, physics_way_out(root->land.space, &body, 1, ROLES_FIRM));
    // The body is now clear, but its legs may still be up to a step deep.
    float slack = 0.04F * root->land.scale;
    root->land.on_prop = false;
    physics_hit ground = terrain_ground(&root->land, v2(spot.x, spot.y + slack), 2.5F * slack);
    root->grounded = ground.object != NULL;
    root->land.on_prop = root->grounded && object_role(ground.object) == ROLE_PROP;
    root->position = v2(spot.x, root->grounded ? ground.position.y : spot.y);
    root->velocity = root->ground_velocity = v2(0, 0);
    root->wanted = 0;
    root->stop_x = spot.x;
    body_place(root->body, (placement){root->position, 0});
    body_set_velocity(root->body, v2(0, 0), 0);
}

void walker_create(walker *root, physics *space, void *owner, float scale, float mass, vec2 feet) {
    *root = (walker){.object = object_create(space, ROLE_WALKER, owner), .land = {space, scale}};
    root->body = body_create(root->object, (placement){feet, 0});
    hull outline = body_hull(scale, v2(0, 0));
    body_add_hull(root->body, &outline, 0, 0);
    body_set_mass(root->body, mass);
    walker_place(root, feet);
}

void walker_destroy(walker *root) {
    if (root->object) object_destroy(root->object);
    root->object = NULL;
    root->body = NULL;
}

static float room_ahead(const walker *root, float direction, float most) {
    float scale = root->land.scale;
    for (size_t i = 0; i < sizeof FEELERS / sizeof *FEELERS; i++) {
        vec2 from = v2(root->position.x, root->position.y + FEELERS[i].height * scale);
        float clearance = FEELERS[i].clearance * scale;
        most = terrain_room(&root->land, from, direction, greater(most + clearance, 0)) - clearance;
    }
    return most;
}

// Decides `wanted` and `stop_x`.
static void choose_course(walker *root, float velocity, float stop_x) {
    float speed = walker_speed(root);
    float x = root->position.x;
    root->wanted = velocity;
    root->at_wall = false;
    root->stop_x =
        velocity == 0 || velocity * speed < 0 ? x + walker_braking_distance(root) : stop_x;
    if (velocity == 0 && speed == 0) return;

    float direction = sign_of(fabsf(speed) > 0.05F || velocity == 0 ? speed : velocity);
    float sight = 1.5F * root->land.scale + square(speed) / (2 * BRAKING);
    float room = room_ahead(root, direction, sight);
    float to_stop = isnan(root->stop_x) ? INFINITY : (root->stop_x - x) * direction;
    if (room < sight - 0.001F && room + SQUEEZE * root->land.scale < to_stop) {
        to_stop = greater(room, 0);
        root->stop_x = x + direction * to_stop;
        root->at_wall = room < 0.01F && velocity * direction > 0;
    }
    if (velocity * direction > 0) {
        root->wanted = direction * lesser(fabsf(velocity), walker_approach_speed(to_stop - 0.002F));
    }
}

static vec2 walk_on(walker *root, const physics_hit *ground, float gravity) {
    float speed = walker_speed(root);
    speed = move_toward(speed, root->wanted, walker_acceleration(speed) * TICK);
    float height = ground->position.y - root->position.y;
    float slope = -ground->normal.x / greater(ground->normal.y, 0.5F);
    float climb = fabsf(height) < 1e-4F ? 0 : height * HOVER_RATE;
    if (root->landing_speed > 0) climb = lesser(height / TICK, climb);

    root->ground_velocity = v2(0, 0);
    if (object_role(ground->object) != ROLE_SOLID) {
        vec2 carried = body_velocity_at(ground->body, ground->position);
        if (v2_length(carried) > 0.01F) root->ground_velocity = carried;
        body_apply_force(ground->body, v2(0, -gravity * body_mass(root->body)), ground->position);
    }
    return v2_add(root->ground_velocity, v2(speed, speed * slope + climb));
}

void walker_drive(walker *root, float velocity, float stop_x, float gravity) {
    vec2 next = root->velocity;
    float depth =
        root->grounded ? STEP_HEIGHT * root->land.scale : greater(-next.y * TICK, 0) + 0.005F;
    physics_hit ground = terrain_ground(&root->land, root->position, depth);
    bool rising_clear = !root->grounded && next.y > 0;
    bool supported = ground.object && !rising_clear;
    root->landing_speed = supported && !root->grounded ? greater(-next.y, 0.001F) : 0;
    root->grounded = supported;
    root->land.on_prop = supported && object_role(ground.object) == ROLE_PROP;

    choose_course(root, velocity, stop_x);
    if (supported) {
        next = walk_on(root, &ground, gravity);
    } else {
        root->ground_velocity = v2(0, 0);
        next = v2_limit(v2(next.x, next.y - gravity * TICK), TERMINAL_SPEED);
    }
    body_set_swept(root->body, v2_length(next) * TICK > HALF_WIDTH * root->land.scale);
    body_set_velocity(root->body, next, 0);
}

void walker_follow(walker *root) {
    root->position = body_placement(root->body).position;
    root->velocity = body_velocity(root->body);
}

void walker_push(walker *root, vec2 velocity) {
    root->velocity = v2_add(root->velocity, velocity);
    if (velocity.y > 0.5F) root->grounded = false;
}
