#include "figure/moves/hang.h"

#include "figure/move.h"
#include "figure/puppet/layers.h"

// As a share of gravity, and only while the swing is lower than this from the vertical.
static const float PUMPING = 0.2F;
static const float HIGHEST_PUMPED = 55 * DEGREES;
static const float LOOK_AHEAD_SECONDS = 0.2F;
static const float MOST_TILT = 65 * DEGREES;

typedef struct hang {
    bool holds;
    side hand;
    vec2 hook;
    float slack;
    spring hanging; // from 0 to 1
    spring tilt;    // of the body, in radians toward +x
    spring pumping; // from -1 to 1: where its legs are thrown, along x
    float pump;     // for this tick
} hang;

static vec2 shoulder_of(const walker *root, const skeleton *bones) {
    if (root->guided) return posture_neck((posture){0.3F * bones->scale}, bones, root->position, 1);
    return posture_neck((posture){0.015F * bones->scale}, bones, root->position, 1);
}

static float taut_arm(const skeleton *bones) {
    return 0.96F * limb_length(bones, JOINT_ELBOW_R);
}

static vec2 toward_hook(const hang *roped, const walker *root, const skeleton *bones) {
    return v2_direction(v2_sub(roped->hook, shoulder_of(root, bones)), v2(0, 1));
}

static bool is_hanging(const hang *roped, const walker *root, vec2 up) {
    return roped->holds && !root->grounded && roped->slack < 0.2F && up.y > 0.1F;
}

// It works the swing toward the way that it is told to walk.
static void pump(figure *body, void *state) {
    hang *roped = state;
    float velocity = body->steer_velocity;
    float gravity = body->gravity;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    roped->pump = 0;
    if (velocity == 0 || !roped->holds) return;
    vec2 up = toward_hook(roped, root, bones);
    if (!is_hanging(roped, root, up)) return;
    vec2 along = v2_scale(v2_left(up), -sign_of(velocity));
    // As on a playground swing, it pushes only with the motion.
    bool helps = v2_dot(root->velocity, along) > -0.05F;
    roped->pump = helps ? sign_of(velocity) : -sign_of(velocity);
    float radius = v2_distance(roped->hook, shoulder_of(root, bones));
    float top = radius * (1 - up.y) +
                v2_dot(root->velocity, root->velocity) / (2 * greater(gravity, 0.01F));
    if (!helps || top > radius * (1 - scalar_cos(HIGHEST_PUMPED))) return;
    float force = PUMPING * gravity * body_mass(root->body) * lesser(fabsf(velocity), 1);
    body_apply_force(root->body, v2_scale(along, force), body_center(root->body));
}

// With slack to spare the arm sinks to its side, by less than would take the slack up.
static vec2 hand_place(const hang *roped, const struct puppet *puppet, const walker *root,
                       const skeleton *bones) {
    vec2 taut = v2_scale(toward_hook(roped, root, bones), taut_arm(bones));
    vec2 easy = v2_scale(v2(0.3F * puppet_turn(puppet), -0.33F), bones->scale);
    float sunk = ease_in_out(roped->slack / (2.2F * bones->scale));
    vec2 offset = v2_lerp(taut, easy, sunk);
    offset = v2_scale(v2_direction(offset, v2(puppet->facing, 0)),
                      lerp(v2_length(taut), v2_length(easy), sunk));
    return v2_add(shoulder_of(root, bones), offset);
}

// Beside its legs, in a moment from now.
static float room_soon(const walker *root, const skeleton *bones, float direction) {
    float closing = LOOK_AHEAD_SECONDS * greater(root->velocity.x * direction, 0);
    float room = 2 * bones->length[BONE_TORSO] + closing;
    for (int i = 0; i < 3; i++) {
        vec2 level = v2(root->position.x, root->position.y + (0.1F + 0.45F * (float)i) *
                                                                 pelvis_standing_height(bones));
        room = terrain_room(&root->land, level, direction, room);
    }
    return room - closing;
}

// Against a wall it hangs straighter, so that its hips stay out of it.
static float tilt_allowed(const walker *root, const skeleton *bones, float tilt) {
    float torso = bones->length[BONE_TORSO];
    float room = room_soon(root, bones, -sign_of(tilt)) - 0.14F * bones->scale;
    float most = lesser(PI / 2 - scalar_acos(greater(room, 0) / (2 * torso)), MOST_TILT);
    return room > 1.6F * torso ? clamp(tilt, -MOST_TILT, MOST_TILT) : clamp(tilt, -most, most);
}

static void trail_below(const hang *roped, struct puppet *puppet, const walker *root,
                        const skeleton *bones) {
    float weight = clamp01(roped->hanging.value);
    float tilt = roped->tilt.value * weight;
    vec2 down = v2_rotate(v2(0, -1), -tilt);
    vec2 pelvis = v2_add_scaled(shoulder_of(root, bones), down, bones->length[BONE_TORSO]);
    posture now = puppet_posture(puppet);
    vec2 was = v2_add(root->position, v2(now.shift * puppet->facing,
                                         pelvis_standing_height(bones) + puppet->legs.heave -
                                             puppet->legs.sag.value - now.crouch));
    pelvis = v2_lerp(was, pelvis, weight);
    puppet_pin(puppet, root, bones, pelvis,
               lerp(now.lean, tilt * puppet->facing - puppet->gait_lean.value, weight) -
                   puppet->slouch.value,
               0);
    float thrown = roped->pumping.value * puppet->facing;
    float behind = greater(room_soon(root, bones, -puppet->facing) - 0.1F * bones->scale, 0);
    // It lets its legs down before a wall, or they would be swept up on to the top.
    float hemmed = 1 - progress_between(0.45F * bones->scale, 1.05F * bones->scale,
                                        room_soon(root, bones, puppet->facing));
    for (side which = 0; which < SIDE_COUNT; which++) {
        // Forward the legs go out straight, and back the knees fold.
        float swing = (which == SIDE_LEFT ? 0.14F : -0.1F) + (thrown > 0 ? 0.85F : 0.55F) * thrown;
        float length = (which == SIDE_LEFT ? 0.9F : 0.85F) + 0.16F * lesser(thrown, 0);
        vec2 sole =
            v2_add_scaled(pelvis, v2_rotate(down, swing * puppet->facing), length * bones->scale);
        vec2 let_down =
            v2(pelvis.x - puppet->facing * (which == SIDE_LEFT ? 0.1F : 0.25F) * bones->scale,
               pelvis.y - 0.88F * bones->scale);
        sole = v2_sub(v2_lerp(sole, let_down, hemmed), root->position);
        sole.x = puppet->facing * greater(sole.x * puppet->facing, -behind);
        puppet->asked.in_air[which] = sole;
    }
    puppet->asked.flies = true;
}

static bool advance(figure *body, void *state) {
    hang *roped = state;
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    if (!roped->holds) return false;
    vec2 up = toward_hook(roped, root, bones);
    bool hangs = is_hanging(roped, root, up);
    // Its legs come under it as the ground nears.
    float clearance = 0.35F * bones->scale;
    vec2 soon =
        v2_add_scaled(root->position, v2(root->velocity.x, lesser(root->velocity.y, 0)), 0.12F);
    physics_hit ground =
        terrain_between(&root->land, soon, root->position.y - soon.y + clearance, clearance);
    float height = ground.object ? clamp01((soon.y - ground.position.y) / clearance) : 1;
    spring_toward(&roped->hanging, hangs ? height : 0, 0.07F);
    spring_toward(&roped->tilt, tilt_allowed(root, bones, hangs ? scalar_atan2(up.x, up.y) : 0),
                  0.05F);
    spring_toward(&roped->pumping, roped->pump, 0.12F);
    if (!root->grounded && roped->hanging.value > 0.01F) trail_below(roped, puppet, root, bones);
    // On its feet, it leans against the pull.
    float strain = clamp(root->pull.x / (9 * body_mass(root->body)), -0.3F, 0.3F) * puppet->facing;
    if (root->grounded && !puppet->asked.directed && fabsf(strain) > 0.01F) {
        posture braced = {0.2F * fabsf(strain) * bones->scale, 0, -0.35F * strain, 0};
        puppet_direct(puppet, posture_lerp(puppet_posture(puppet), braced, 0.1F), false);
    }

    vec2 hand = hand_place(roped, puppet, root, bones);
    puppet->asked.arms[roped->hand] = (arm_request){1, hand};
    side other = other_side(roped->hand);
    if (puppet_arm_is_free(puppet, other) && roped->hanging.value > 0.01F)
        puppet->asked.arms[other] = (arm_request){clamp01(roped->hanging.value),
                                                  v2_add_scaled(hand, up, -0.07F * bones->scale)};
    return true;
}

// A turn narrows the arms, which would take the hand off the rope.
static void keep_hold(figure *body, void *state) {
    const hang *roped = state;
    pose *posed = &body->now;
    const pose *before = &body->before;
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    vec2 hand = hand_place(roped, puppet, root, bones);
    if (v2_distance(hand, pose_joint(posed, bones, hand_of(roped->hand))) < 0.002F) return;
    // The rope draws the shoulders after it, whatever the gait would have them do.
    vec2 out = v2_sub(hand, pose_neck(posed, bones));
    float lack = greater(v2_length(out) - 0.995F * limb_length(bones, JOINT_ELBOW_R), 0);
    float lean =
        clamp(1.1F * lack * v2_direction(out, v2(0, 1)).x / bones->length[BONE_TORSO], -0.4F, 0.4F);
    posed->angle[BONE_TORSO] -= lean;
    terrain_yield(&root->land, bones, posed, before, BONE_TORSO, BONE_HEAD);
    limb_slow_down(bones, posed, before, arm_of(other_side(roped->hand)), false);
    puppet_bring_hand(puppet, root, bones, posed, before, roped->hand, hand);
}

static const move_type HANG_MOVE = {
    MOVE_HANG,          sizeof(hang),           USES_ARMS,
    .advance = advance, .before_physics = pump, .after_pose = keep_hold};

void hang_hold(figure *body, side hand, vec2 hook, float slack) {
    if (!move_state(body, &HANG_MOVE)) move_begin(body, &HANG_MOVE, NULL);
    hang *roped = move_state(body, &HANG_MOVE);
    roped->holds = true;
    roped->hand = hand;
    roped->hook = hook;
    roped->slack = slack;
}

void hang_let_go(figure *body) {
    hang *roped = move_state(body, &HANG_MOVE);
    if (roped) roped->holds = false;
}

bool hang_holds(const figure *body) {
    const hang *roped = move_state(body, &HANG_MOVE);
    return roped && roped->holds;
}

vec2 hang_shoulder(const figure *body) {
    return shoulder_of(&body->root, &body->bones);
}

float hang_arm_length(const figure *body) {
    return taut_arm(&body->bones);
}
