#include "figure/stance/instinct.h"

#include "figure/body/ground_walk.h"
#include "figure/move.h"
#include "figure/moves/clip_player.h"
#include "figure/stance/overlay.h"

// With less than the first to go it does not start to flail, and with less than the second it
// braces.
static const float LONG_FALL_SECONDS = 0.55F;
static const float BRACING_SECONDS = 0.25F;
// For a figure of 1.8 m. It has been going at the first speed, and is down to the second.
static const float BRISK = 0.9F;
static const float STOPPING = 0.35F;
static const float BRINK = 0.24F;
static const float FRIGHTENING_DROP = 0.9F;
static const float EASING_SECONDS = 0.14F;
// In m/s, after a drop of about 1.8 m. It rolls once its knees have given for so long.
static const float ROLLING_LANDING = 6;
enum { GIVING_TICKS = 4 };

typedef struct instinct {
    instinct_role role;
    float time, weight;
    clip_frame from; // the last frame of the clip before
    float blended;
} instinct;

static const move_type INSTINCT_MOVE;

static bool lands_within(const figure *body, float seconds) {
    const walker *root = &body->root;
    vec2 from = v2_add(root->position, v2(0, 0.05F));
    vec2 to = v2_add_scaled(root->position, root->velocity, seconds);
    to.y -= body->gravity * square(seconds) / 2;
    physics_hit ground = physics_ray(body->space, from, to, ROLES_FIRM | ROLE_PROP);
    if (ground.object && ground.normal.y > WALKABLE_NORMAL) return true;
    // A wall in the way leaves it to fall straight down.
    return ground.object &&
           physics_ray(body->space, from, v2(from.x, to.y), ROLES_FIRM | ROLE_PROP).object;
}

static bool is_in_the_air(instinct_role role) {
    return role == INSTINCT_FLAIL || role == INSTINCT_BRACE;
}

static clip_frame frame_of(const figure *body, const instinct *own) {
    const clip *motion = body->settings.clips->instincts[own->role];
    float time = own->time;
    if (motion->profile == PROFILE_IDLE) time -= floorf(time / motion->duration) * motion->duration;
    clip_frame rest = frame_with_bearings(REST_FRAME);
    clip_frame frame = overlay_sample(motion, time, &rest);
    return frame_lerp(&own->from, &frame, ease_in_out(own->blended));
}

static void begin(figure *body, void *state, const void *plan) {
    *(instinct *)state =
        (instinct){*(const instinct_role *)plan, .from = overlay_capture(body, SIDE_LEFT)};
}

static bool goes_on(const figure *body, instinct *own) {
    const walker *root = &body->root;
    if (own->role == INSTINCT_FLAIL && lands_within(body, BRACING_SECONDS))
        *own = (instinct){INSTINCT_BRACE, .weight = own->weight, .from = frame_of(body, own)};
    if (body->puppet.asked.directed || root->guided) return false;
    // One that has something to say has got over its knock.
    if (own->role == INSTINCT_CLEAR_HEAD && body->puppet.asked.cycle) return false;
    if (is_in_the_air(own->role)) return !root->grounded && root->velocity.y < 0;
    bool stays = root->wanted == 0 && !puppet_is_turning(&body->puppet);
    return root->grounded && (stays || own->role == INSTINCT_CLEAR_HEAD || own->time < 0.2F) &&
           own->time < overlay_length(body->settings.clips->instincts[own->role]);
}

static void pedal(figure *body, const clip_frame *frame) {
    const walker *root = &body->root;
    pose_request *asked = &body->puppet.asked;
    float room = 0.5F * root->land.scale;
    vec2 knees = v2_add(root->position, v2(0, 0.3F * root->land.scale));
    // Beside a wall, it keeps its legs in.
    if (asked->flies || terrain_room(&root->land, knees, 1, room) < room ||
        terrain_room(&root->land, knees, -1, room) < room)
        return;
    asked->flies = true;
    for (side which = 0; which < SIDE_COUNT; which++) {
        vec2 sole = v2_scale(frame->channels[CHANNEL_FOOT + which], template_scale(&body->bones));
        asked->in_air[which] = v2(sole.x * body->puppet.facing, sole.y);
    }
}

static bool advance(figure *body, void *state) {
    instinct *own = state;
    struct puppet *puppet = &body->puppet;
    if (!goes_on(body, own)) return false;
    own->time += TICK / sqrtf(body->bones.scale);
    own->blended = lesser(own->blended + TICK / EASING_SECONDS, 1);
    own->weight = lesser(own->weight + TICK / EASING_SECONDS, 1);
    clip_frame frame = frame_of(body, own);
    posture held = posture_of_frame(&frame, &body->bones);
    puppet_direct(puppet, held, false);
    puppet->asked.moves_head = true;
    puppet->asked.glance = frame.channels[CHANNEL_GLANCE].x;
    puppet->asked.face = overlay_face(body->settings.clips->instincts[own->role], own->time);
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (!puppet_arm_is_free(puppet, which) || puppet->laden) continue;
        puppet->asked.arms[which] =
            (arm_request){ease_in_out(own->weight), hand_offset_in(&frame, which, &body->bones),
                          .from_neck = true};
    }
    if (is_in_the_air(own->role)) pedal(body, &frame);
    return true;
}

static const move_type INSTINCT_MOVE = {MOVE_INSTINCT, sizeof(instinct), 0, begin, advance};

static void follow(figure *body, instinct_role role) {
    move_begin(body, &INSTINCT_MOVE, &role);
}

// Returns the way that it was going, on the tick that it has all but stopped; else 0.
static float comes_to_a_stop(figure *body) {
    const walker *root = &body->root;
    float speed = (root->velocity.x - root->ground_velocity.x) / sqrtf(root->land.scale);
    float way = body->going;
    if (fabsf(speed) > BRISK) body->going = sign_of(speed);
    if (fabsf(speed) > STOPPING) return 0;
    // A stagger is seen through first.
    if (moves_in_use(body) & USES_LEGS) return 0;
    body->going = 0;
    return way;
}

// Only along the way that it was going anyway, so that it ends up where it was sent.
static void roll_if_free(figure *body) {
    const walker *root = &body->root;
    const struct puppet *puppet = &body->puppet;
    const clip *roll = body->settings.clips->instincts[INSTINCT_ROLL];
    float length = roll->keys[roll->key_count - 1].frame.channels[CHANNEL_WHOLE].x *
                   template_scale(&body->bones);
    float room = length + clip_ground_span(roll, &body->bones).y;
    bool stops_short = (body->steer_stop - root->position.x) * puppet->facing < length;
    bool is_free = !moves_in_use(body) && !body->moves[MOVE_NIMBLE].type &&
                   !body->moves[MOVE_CRAWL].type && puppet->asked.burden == 0 &&
                   puppet_arm_is_free(puppet, SIDE_LEFT) && puppet_arm_is_free(puppet, SIDE_RIGHT);
    if (body->steer_velocity * puppet->facing > 0 && !stops_short && is_free &&
        ground_room(&root->land, root->position, puppet->facing, room, false) > room - 0.01F)
        clip_player_play_harmless(body, roll);
}

void instinct_watch(figure *body) {
    const walker *root = &body->root;
    if (body->state != FIGURE_ANIMATED || root->guided || !body->settings.reflexes) return;
    if (!root->grounded) {
        body->going = 0;
        body->ticks_to_roll = 0;
        if (!move_state(body, &INSTINCT_MOVE) && root->velocity.y < -1 &&
            !body->puppet.asked.directed && !(moves_in_use(body) & USES_ARMS) &&
            !body->moves[MOVE_LEAP].type && !lands_within(body, LONG_FALL_SECONDS))
            follow(body, INSTINCT_FLAIL);
        return;
    }
    if (root->landing_speed > ROLLING_LANDING * sqrtf(body->bones.scale))
        body->ticks_to_roll = GIVING_TICKS;
    if (body->ticks_to_roll > 0 && --body->ticks_to_roll == 0) roll_if_free(body);
    if (body->is_dazed) follow(body, INSTINCT_CLEAR_HEAD);
    body->is_dazed = false;
    float way = comes_to_a_stop(body);
    if (way == 0) return;
    vec2 beyond = v2(root->position.x + way * BRINK * root->land.scale, root->position.y);
    if (!terrain_ground(&root->land, beyond, FRIGHTENING_DROP * root->land.scale).object &&
        terrain_room(&root->land, v2_add(root->position, v2(0, 0.5F * root->land.scale)), way,
                     root->land.scale) >= root->land.scale)
        follow(body, way == body->puppet.facing ? INSTINCT_TEETER : INSTINCT_TEETER_BACK);
}
