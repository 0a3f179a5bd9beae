#include "figure/moves/nimble.h"

#include "figure/gait/gait.h"
#include "figure/move.h"
#include "figure/moves/air_steering.h"
#include "figure/moves/leap.h"
#include "figure/moves/skid.h"

// From rest to full speed or back takes this long, on the ground and in the air.
static const float GROUND_TICKS = 5.5F;
static const float AIR_TICKS = 5.9F;
static const float FIRST_STEP_SECONDS = 0.24F;
// A jump may still start this long after an edge, and may be asked for this long before a landing.
enum { GRACE_TICKS = 6, EARLY_TICKS = 8 };
enum { GATHER_TICKS = 2, SHOVED_TICKS = 20 };
// Letting go of the key leaves this share of the upward speed.
static const float JUMP_CUT = 0.58F;
// It lands on its feet from this much higher than it jumps.
static const float SAFE_DROP = 2.1F;

typedef struct nimble {
    nimble_wish wish;
    bool is_steered; // on this tick
    vec2 velocity;   // after the last tick: any change since then is a shove
    float speed;     // over the ground, or over what it left
    float carried;   // the velocity along x of what it last stood on
    float floor_y;   // and its height
    int shoved_ticks, grace_ticks, early_ticks, gather_ticks;
    bool is_rising; // in a jump that letting go would cut short
    skid sliding;
    float turn_to;  // the facing that waits for the skid, or 0
    int since_skid; // ticks since that began
} nimble;

static const move_type NIMBLE_MOVE;

static float rate_of(const nimble *own, const walker *root) {
    return own->wish.speed / (root->grounded ? GROUND_TICKS : AIR_TICKS);
}

static void fly(figure *body, nimble *own, float up, float gravity) {
    const walker *root = &body->root;
    float drop = greater(root->position.y - own->floor_y, 0);
    float pull = greater(gravity, 1);
    trajectory flight = {v2(root->velocity.x, up),
                         (up + sqrtf(square(up) + 2 * pull * drop)) / pull};
    move_begin(body, &LEAP_MOVE, &(leap_plan){flight, gravity});
}

static void steer_jump(figure *body, nimble *own, float gravity) {
    const walker *root = &body->root;
    if (own->wish.jump_pressed) own->early_ticks = EARLY_TICKS + 1;
    if (root->grounded) own->grace_ticks = GRACE_TICKS + 1;
    if (own->early_ticks && own->grace_ticks && !own->gather_ticks) own->gather_ticks = 1;
    own->early_ticks -= own->early_ticks > 0;
    own->grace_ticks -= own->grace_ticks > 0;

    own->is_rising &= !root->grounded && root->velocity.y > 0;
    if (own->is_rising && !own->wish.jump_held) {
        own->is_rising = false;
        fly(body, own, JUMP_CUT * root->velocity.y, gravity);
    }
    if (!own->gather_ticks) return;
    if (root->grounded && own->gather_ticks <= GATHER_TICKS) {
        if (!own->sliding.ticks_left) leap_gather(body, 0, 0.2F * (float)own->gather_ticks);
        own->gather_ticks++;
        return;
    }
    float up = sqrtf(2 * greater(gravity, 1) * own->wish.jump_height);
    own->is_rising = own->wish.jump_held;
    own->early_ticks = own->grace_ticks = own->gather_ticks = 0;
    fly(body, own, (own->is_rising ? up : JUMP_CUT * up) + greater(root->ground_velocity.y, 0),
        gravity);
}

static void steer_facing(figure *body, nimble *own, float was_heading) {
    struct puppet *puppet = &body->puppet;
    float direction = own->wish.direction;
    float pace = fabsf(own->speed) / sqrtf(body->bones.scale);
    if (direction != 0 && direction != (own->turn_to != 0 ? own->turn_to : puppet->facing)) {
        own->turn_to = direction;
        own->since_skid = 0;
        own->sliding = skid_begin(body, lerp(0.2F, 0.3F, clamp01(pace / 4)), 4 * DEGREES);
    } else if (direction == 0 && was_heading != 0 && pace > 0.5F && body->root.grounded &&
               !own->sliding.ticks_left && !own->shoved_ticks) {
        own->sliding = skid_begin(body, 0.18F, -9 * DEGREES);
    }
    if (own->turn_to != 0 && own->sliding.ticks_left <= SKID_TICKS + 1) {
        puppet->facing = own->turn_to;
        own->turn_to = 0;
    }
    if (direction != 0 || own->sliding.ticks_left) puppet->wished_facing = puppet->facing;
}

void nimble_steer(figure *body, nimble_wish wish, float gravity) {
    const walker *root = &body->root;
    if (!move_state(body, &NIMBLE_MOVE)) move_begin(body, &NIMBLE_MOVE, NULL);
    nimble *own = move_state(body, &NIMBLE_MOVE);
    float was_heading = own->wish.direction;
    own->wish = wish;
    own->is_steered = true;
    if (v2_distance(root->velocity, own->velocity) > 0.5F) {
        own->shoved_ticks = SHOVED_TICKS;
        own->is_rising = false;
    }
    if (root->grounded) {
        own->carried = root->ground_velocity.x;
        own->floor_y = root->position.y;
    }
    own->speed = root->velocity.x - own->carried;
    steer_facing(body, own, was_heading);
    steer_jump(body, own, gravity);
    body->steer_velocity = wish.direction * wish.speed;
    body->steer_stop = NAN;
    body->puppet.asked.nimble = true;
}

static void begin(figure *body, void *state, const void *plan) {
    (void)plan;
    ((nimble *)state)->velocity = body->root.velocity;
}

// It is at a wall by the time that it can stop, and the walker has found where that is.
static float wanted_speed(const figure *body, const nimble *own) {
    const walker *root = &body->root;
    float direction = own->wish.direction;
    float drift = root->grounded ? 0 : air_drift(body, direction == 0);
    if (direction == 0 || drift * direction < 0) return drift;
    float most = own->wish.speed;
    if (body->puppet.legs.pace > 0) most = lesser(most, 1.5F * body->puppet.legs.pace);
    float room = INFINITY;
    if (!root->grounded) {
        room = air_room(body, direction);
    } else if (!isnan(root->stop_x) && own->speed * direction >= 0) {
        room = (root->stop_x - root->position.x) * direction;
    }
    float rate = rate_of(own, root);
    float stoppable =
        safe_sqrt(square(rate / 2) + 2 * rate * greater(room - 0.002F, 0) / TICK) - rate / 2;
    return direction * lesser(most, lesser(stoppable, greater(room, 0) / TICK));
}

// In place of the walker's own gentle pace.
static void drive(figure *body, void *state) {
    nimble *own = state;
    walker *root = &body->root;
    if (!own->is_steered) return;
    float hardest =
        sqrtf(2 * body->gravity * (own->wish.jump_height + SAFE_DROP * body->bones.scale));
    if (root->landing_speed < hardest)
        root->landing_speed = lesser(root->landing_speed, 7 * sqrtf(body->bones.scale));
    if (own->shoved_ticks) {
        own->shoved_ticks--;
        return;
    }
    // Flung faster than it runs, it flies on unless it is steered back.
    bool is_flung = !root->grounded && fabsf(own->speed) > 1.05F * own->wish.speed;
    if (is_flung && own->wish.direction * own->speed >= 0) return;

    float wanted = wanted_speed(body, own);
    bool has_yet_to_turn = own->since_skid++ < SKID_TICKS && own->sliding.ticks_left &&
                           own->speed * wanted <= 0 && root->grounded;
    float speed = move_toward(own->speed, has_yet_to_turn ? 0 : wanted, rate_of(own, root));
    vec2 next = body_velocity(root->body);
    float x = (root->grounded ? root->ground_velocity.x : own->carried) + speed;
    if (root->grounded) {
        next.y -= (x - next.x) * root->ground.normal.x / greater(root->ground.normal.y, 0.5F);
        if (wanted == 0)
            root->stop_x = root->position.x + speed * fabsf(speed) / rate_of(own, root) * TICK / 2;
    }
    root->wanted = wanted;
    body_set_velocity(root->body, v2(x, next.y), 0);
    own->speed = speed;
}

// How much further it goes over the ground before its feet bite.
static float slide_to_go(const nimble *own, const walker *root) {
    float speed = own->speed;
    float to_go = 0;
    for (int i = 2; i < own->sliding.ticks_left; i++) {
        if (speed * own->wish.direction <= 0) speed = move_toward(speed, 0, rate_of(own, root));
        to_go += speed * TICK;
    }
    return to_go;
}

// The gait's own first step is a leisurely one.
static void push_off(figure *body, const nimble *own) {
    gait *legs = &body->puppet.legs;
    const walker *root = &body->root;
    float direction = own->wish.direction;
    float pace = fabsf(root->wanted) / sqrtf(body->bones.scale);
    bool is_setting_off =
        root->grounded && pace > 2 && fabsf(own->speed) < 0.5F * fabsf(root->wanted);
    if (!is_setting_off || !isnan(root->stop_x) || legs->airborne || own->shoved_ticks) return;
    float seconds = FIRST_STEP_SECONDS * sqrtf(body->bones.scale);
    float x = root->position.x + root->wanted * (seconds - 2 * TICK) +
              direction * 0.2F * body->bones.scale;
    if (fabsf(terrain_height(&root->land, root->position, x) - root->position.y) > 0.02F) return;
    gait_step_to(legs, root, gait_front_foot(legs, -direction), x, seconds);
}

static bool advance(figure *body, void *state) {
    nimble *own = state;
    struct puppet *puppet = &body->puppet;
    own->velocity = body->root.velocity;
    // A leap does not know where this one will come down.
    if (own->velocity.y <= 0) body->root.tucked = false;
    if (own->sliding.ticks_left) {
        // With the puppet's own turning, this takes it through the middle as the skid ends.
        puppet->turning = move_toward(puppet->turning, puppet->facing, 0.12F);
        skid_pose(&own->sliding, body, slide_to_go(own, &body->root));
    } else if (own->is_steered) {
        push_off(body, own);
        if (!body->root.grounded) air_keep_limbs_in(body);
    }
    // A leap's arms come down for a turn, or they would trail behind it.
    for (side which = 0; which < SIDE_COUNT && puppet->turning != puppet->facing; which++) {
        if (puppet->asked.flies && puppet->asked.arms[which].from_neck)
            puppet->asked.arms[which].reach = 0;
    }
    bool goes_on = own->is_steered;
    own->is_steered = false;
    return goes_on;
}

static const move_type NIMBLE_MOVE = {MOVE_NIMBLE, sizeof(nimble), 0,
                                      begin,       advance,        .before_physics = drive};
