#include "figure/body/walker.h"

#include "figure/body/ground_walk.h"
#include "figure/body/pace.h"
#include "figure/body/standing_room.h"

// The share of a height error that the legs take up each second.
static const float HOVER_RATE = 11;
static const float TERMINAL_SPEED = 55;
// In m/s²: the pull of a rope that it holds its ground against.
static const float BRACING = 6;
// In m/s: it leaves a support that stops rising this much more sharply than it can itself.
static const float TOSSED = 0.7F;
enum { WALL_TICKS = 6 };
static const vec2 NO_LEASH = {-INFINITY, INFINITY};

float walker_braking_distance(const walker *root) {
    float speed = root->grounded ? walker_speed(root) : 0;
    float distance = 0;
    while (speed != 0) {
        speed = move_toward(speed, 0, pace_acceleration(speed) * TICK);
        distance += speed * TICK;
    }
    return distance;
}

void walker_place(walker *root, vec2 feet) {
    walker_let_go(root);
    hull body = standing_body_hull(&root->land, feet);
    vec2 spot = v2_add(feet, physics_way_out(root->land.space, &body, 1, ROLES_FIRM));
    // The body is now clear, but its legs may still be up to a step deep.
    float slack = 0.04F * root->land.scale;
    root->land.on_prop = false;
    physics_hit ground = terrain_ground(&root->land, v2(spot.x, spot.y + slack), 2.5F * slack);
    root->grounded = ground.object != NULL;
    root->ground = ground;
    root->tucked = false;
    root->land.on_prop = root->grounded && object_role(ground.object) == ROLE_PROP;
    root->position = v2(spot.x, root->grounded ? ground.position.y : spot.y);
    root->velocity = root->ground_velocity = root->pull = v2(0, 0);
    root->wanted = root->carried = 0;
    root->wall.ticks = 0;
    root->stop_x = spot.x;
    body_place(root->body, (placement){root->position, 0});
    body_set_velocity(root->body, v2(0, 0), 0);
}

void walker_create(walker *root, terrain land, physics *space, void *owner, float mass, vec2 feet) {
    *root = (walker){
        .object = object_create(space, ROLE_WALKER, owner), .land = land, .leash = NO_LEASH};
    root->body = body_create(root->object, (placement){feet, 0});
    hull outline = standing_body_hull(&land, v2(0, 0));
    body_add_hull(root->body, &outline, 0, 0);
    body_set_mass(root->body, mass);
    walker_place(root, feet);
}

void walker_set_top(walker *root, float top) {
    root->land.top = top;
    root->wall.ticks = 0;
    if (!root->body) return;
    float mass = body_mass(root->body);
    hull outline = standing_body_hull(&root->land, v2(0, 0));
    body_remove_hulls(root->body);
    body_add_hull(root->body, &outline, 0, 0);
    body_set_mass(root->body, mass);
    body_set_ghost(root->body, root->guided);
}

void walker_destroy(walker *root) {
    if (root->object) object_destroy(root->object);
    root->object = NULL;
    root->body = NULL;
    root->guided = false;
}

static float room_ahead(walker *root, float direction, float most) {
    float x = root->position.x;
    if (root->wall.ticks-- <= 0 || root->wall.direction != direction ||
        root->ground_velocity.x != 0) {
        float margin = 0.4F * root->land.scale + fabsf(root->velocity.x) * WALL_TICKS * TICK;
        vec2 feet = root->grounded ? v2(x, root->ground.position.y) : root->position;
        root->wall = (struct wall_ahead){
            ground_wall_stop(&root->land, feet, direction, most + margin), direction, WALL_TICKS};
    }
    float leash = direction < 0 ? root->leash.x : root->leash.y;
    return lesser(most, lesser((root->wall.x - x) * direction, (leash - x) * direction));
}

// Decides `wanted` and `stop_x`.
static void choose_course(walker *root, float velocity, float stop_x) {
    float speed = walker_speed(root);
    float x = root->position.x;
    root->wanted = velocity;
    root->at_wall = false;
    root->stop_x =
        velocity == 0 || velocity * speed < 0 ? x + walker_braking_distance(root) : stop_x;
    if (velocity == 0 && speed == 0) {
        root->wall.ticks = 0;
        return;
    }

    float direction = sign_of(fabsf(speed) > 0.05F || velocity == 0 ? speed : velocity);
    float sight = 1.5F * root->land.scale + square(speed) / (2 * PACE_BRAKING);
    float room = room_ahead(root, direction, sight);
    float to_stop = isnan(root->stop_x) ? INFINITY : (root->stop_x - x) * direction;
    if (room < sight - 0.001F && room + WALL_SQUEEZE * root->land.scale < to_stop) {
        to_stop = greater(room, 0);
        root->stop_x = x + direction * to_stop;
        root->at_wall = room < 0.01F && velocity * direction > 0;
    }
    if (velocity * direction > 0) {
        root->wanted = direction * lesser(fabsf(velocity), pace_approach_speed(to_stop - 0.002F));
    }
}

static bool rides_a_prop(const walker *root) {
    return root->grounded && object_role(root->ground.object) != ROLE_SOLID;
}

static void weigh_on_support(walker *root) {
    const physics_hit *ground = &root->ground;
    vec2 carried = body_velocity_at(ground->body, ground->position);
    root->on_support = placement_to_local(body_placement(ground->body), ground->position);
    vec2 landing = v2(0, root->landing_speed > 0 ? lesser(root->velocity.y - carried.y, 0) : 0);
    body_load(ground->body, body_mass(root->body), ground->position, landing);
    if (v2_length(carried) > 0.01F) root->ground_velocity = carried;
}

static vec2 walk_on(walker *root) {
    const physics_hit *ground = &root->ground;
    float speed = walker_speed(root);
    bool sticks = root->sticking_ticks > 0 && speed * (speed - root->wanted) > 0;
    if (root->sticking_ticks > 0) root->sticking_ticks--;
    speed = move_toward(speed, root->wanted, (sticks ? STICKING : pace_acceleration(speed)) * TICK);
    float height = ground->position.y - root->position.y;
    float slope = -ground->normal.x / greater(ground->normal.y, 0.5F);
    float climb = fabsf(height) < 1e-4F ? 0 : height * HOVER_RATE;
    if (root->landing_speed > 0) climb = lesser(height / TICK, climb);

    root->ground_velocity =
        rides_a_prop(root) ? v2(0, 0) : body_velocity_at(ground->body, ground->position);
    if (rides_a_prop(root)) weigh_on_support(root);
    // It leans against the pull that it felt last; a little less, so that a strain dies away.
    float braced = clamp(0.95F * root->pull.x / body_mass(root->body), -BRACING, BRACING);
    // Straining at a load that does not give, it does not tread on the spot.
    if (braced * root->wanted < 0 && fabsf(braced) > 0.7F * BRACING &&
        fabsf(walker_speed(root)) < 0.04F) {
        root->wanted = 0;
        root->at_wall = true;
    }
    return v2_add(root->ground_velocity, v2(speed - braced * TICK, speed * slope + climb));
}

static void find_ground(walker *root, float gravity) {
    float rising = root->velocity.y;
    bool lifted = root->pull.y > 0.9F * gravity * body_mass(root->body) && root->pull.y > 0;
    bool stands = root->grounded && !lifted;
    // On stairs the body lags behind the ground that it last stood on.
    vec2 feet = v2(root->position.x, root->ground.position.y + root->ground_velocity.y * TICK);
    if (fabsf(feet.y - root->position.y) > STEP_REACH * root->land.scale) feet = root->position;
    root->ground =
        stands ? terrain_footing(&root->land, feet, (STEP_HEIGHT + 0.02F) * root->land.scale)
               : terrain_ground(&root->land, root->position, greater(-rising * TICK, 0) + 0.005F);
    bool supported = root->ground.object && (stands || rising <= 0) &&
                     !(root->tucked && root->ground.position.y > root->position.y);
    root->landing_speed = supported && !root->grounded ? greater(-rising, 0.001F) : 0;
    root->grounded = supported;
    root->land.on_prop = supported && object_role(root->ground.object) == ROLE_PROP;
}

void walker_drive(walker *root, float velocity, float stop_x, float gravity) {
    vec2 next = v2(0, 0);
    if (!root->guided) {
        find_ground(root, gravity);
        choose_course(root, velocity, stop_x);
        if (root->grounded) {
            next = walk_on(root);
        } else {
            root->ground_velocity = v2(0, 0);
            next =
                v2_limit(v2(root->velocity.x, root->velocity.y - gravity * TICK), TERMINAL_SPEED);
        }
    }
    root->pull = v2(0, 0);
    root->leash = NO_LEASH;
    root->carried = 0;
    body_set_swept(root->body, v2_length(next) * TICK > STANDING_HALF_WIDTH * root->land.scale);
    body_set_velocity(root->body, next, 0);
}

void walker_carry(walker *root, float speed, bool on_foot) {
    vec2 next = body_velocity(root->body);
    float change = root->ground_velocity.x + speed - next.x;
    float slope = -root->ground.normal.x / greater(root->ground.normal.y, 0.5F);
    root->carried = on_foot ? 0 : speed;
    root->wanted = speed - root->carried;
    if (root->wanted != 0) root->stop_x = NAN;
    body_set_swept(root->body, fabsf(speed) * TICK > STANDING_HALF_WIDTH * root->land.scale);
    body_set_velocity(root->body, v2_add(next, v2(change, change * slope)), 0);
}

// The support may have sped up or slowed in the step. The legs go with it, but cannot hold on to
// it.
static void keep_up_with_support(walker *root, float gravity) {
    vec2 now = placement_to_world(body_placement(root->ground.body), root->on_support);
    vec2 change = v2_sub(v2_scale(v2_sub(now, root->ground.position), TICKS_PER_SECOND),
                         root->ground_velocity);
    if (v2_length(v2_add(change, root->ground_velocity)) < 0.02F) return;
    if (root->ground_velocity.y > 2 * TOSSED && change.y < -TOSSED - gravity * TICK) {
        root->grounded = false;
        return;
    }
    vec2 feet = v2_add_scaled(root->position, change, TICK);
    if (!standing_fits(&root->land, feet)) return;
    root->position = feet;
    root->velocity = v2_add(root->velocity, change);
    root->ground_velocity = v2_add(root->ground_velocity, change);
    body_place(root->body, (placement){feet, 0});
}

void walker_follow(walker *root, float gravity) {
    root->position = body_placement(root->body).position;
    root->velocity = body_velocity(root->body);
    if (rides_a_prop(root)) keep_up_with_support(root, gravity);
}

void walker_push(walker *root, vec2 velocity) {
    if (root->guided) return;
    root->velocity = v2_add(root->velocity, velocity);
    if (velocity.y > 0.5F) root->grounded = false;
}

void walker_guide(walker *root, vec2 feet) {
    if (!root->guided) body_set_ghost(root->body, true);
    root->guided = root->grounded = true;
    root->velocity = root->ground_velocity =
        v2_scale(v2_sub(feet, root->position), TICKS_PER_SECOND);
    root->position = root->ground.position = feet;
    root->wall.ticks = 0;
    root->stop_x = feet.x;
    root->wanted = root->landing_speed = 0;
    root->at_wall = false;
    body_place(root->body, (placement){feet, 0});
}

void walker_let_go(walker *root) {
    if (!root->guided) return;
    body_set_ghost(root->body, false);
    root->guided = false;
    root->ground_velocity = v2(0, 0);
}
