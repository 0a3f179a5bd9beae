#include "figure/moves/borne.h"

#include "figure/move.h"
#include "figure/puppet/layers.h"

static const float SLIDING_SECONDS = 0.55F;
// The most that its trunk turns in a tick, in radians.
static const float TRUNK_SPEED = 0.15F;
// In metres a tick, each tick: it gives on the shoulder, rather than take a sharper jolt.
static const float SURGE = 0.1F;
static const float SINKING = 0.01F;
// Over the shoulder, in degrees forward of straight down.
static const float HANGING[BONE_COUNT] = {
    [BONE_TORSO] = 56,    [BONE_HEAD] = 30,    [JOINT_ELBOW_L] = -12, [JOINT_HAND_L] = -2,
    [JOINT_ELBOW_R] = 8,  [JOINT_HAND_R] = 22, [JOINT_KNEE_L] = -20,  [JOINT_FOOT_L] = -46,
    [JOINT_KNEE_R] = -12, [JOINT_FOOT_R] = -26};
// One that is awake raises its head, to see.
static const float PEERING = 65 * DEGREES;

static const float TUCKED = 65 * DEGREES;
// In the air its arms close round the carrier, clear of the ledge that that has left.
static const float CLINGING = 45 * DEGREES;

typedef struct borne {
    borne_hold hold;
    pose ground;
    vec2 spot; // where it will stand
    bool is_limp, is_let_go, falls;
    vec2 velocity; // of the shoulder
    float step;    // how far the pelvis went on the last tick
    spring sway;   // radians that what dangles has swung
    spring cling;
    float lift; // by which a limb props it up
} borne;

static borne *state_of(const figure *body) {
    return move_state(body, &BORNE_MOVE);
}

static void guide_walker(figure *body) {
    vec2 joints[JOINT_COUNT];
    pose_joints(&body->now, &body->bones, joints);
    float lowest = INFINITY;
    for (int i = 0; i < JOINT_COUNT; i++) lowest = lesser(lowest, joints[i].y);
    walker_guide(&body->root, v2(body->now.pelvis.x, lowest - body->bones.limb_radius));
}

void borne_begin(figure *body, borne_hold hold) {
    bool is_limp = body->state == FIGURE_RAGDOLL;
    moves_end(body);
    body->features.has_fainted &= is_limp;
    if (is_limp) {
        ragdoll_destroy(&body->limp);
        walker_create(&body->root, terrain_for(body->space, &body->bones), body->space, body->owner,
                      body->settings.mass, body->now.pelvis);
        puppet_stand(&body->puppet, &body->root, &body->bones, body->puppet.facing);
        body->state = FIGURE_ANIMATED;
        body->limpness = 0;
    }
    move_begin(body, &BORNE_MOVE, NULL);
    *state_of(body) = (borne){hold, body->now, body->root.position, is_limp};
    guide_walker(body);
    body->root.velocity = body->root.ground_velocity = v2(0, 0);
}

void borne_follow(figure *body, borne_hold hold) {
    borne *own = state_of(body);
    vec2 velocity =
        v2_limit(v2_scale(v2_sub(hold.shoulder, own->hold.shoulder), TICKS_PER_SECOND), 10);
    vec2 jolt = v2_sub(velocity, own->velocity);
    own->sway.rate -= (1.3F * jolt.x + 0.8F * jolt.y * hold.turn) / body->bones.stature;
    own->velocity = velocity;
    own->hold = hold;
}

void borne_aim_at(figure *body, vec2 ground) {
    borne *own = state_of(body);
    const skeleton *bones = &body->bones;
    float facing = -sign_of(own->hold.turn);
    float height = own->is_limp ? 2.5F * bones->limb_radius : 0.95F * pelvis_standing_height(bones);
    float lean = (own->is_limp ? -55 : 8) * DEGREES;
    own->spot = ground;
    own->ground = (pose){v2(ground.x, ground.y + height), {-lean * facing, -0.6F * lean * facing}};
    for (side which = 0; which < SIDE_COUNT; which++) {
        float apart = which == SIDE_LEFT ? 1 : -1;
        float ahead = (own->is_limp ? 0.78F : 0) + STANCE_HALF_WIDTH * apart;
        vec2 ankle = v2(ahead * bones->scale * facing, bones->limb_radius - height);
        limb_write(&own->ground, leg_of(which), limb_solve(bones, leg_of(which), ankle, facing),
                   facing);
        limb_write(&own->ground, arm_of(which),
                   (limb_angles){(own->is_limp ? 72 * DEGREES : 0) - 0.2F * apart, 0.4F}, facing);
    }
}

void borne_let_go(figure *body, bool falls) {
    borne *own = state_of(body);
    own->is_let_go = true;
    own->falls = falls;
}

bool borne_is_limp(const figure *body) {
    return state_of(body)->is_limp;
}

bool borne_is_dropped(const figure *body) {
    const borne *own = state_of(body);
    return own && own->is_let_go && (own->falls || own->is_limp);
}

float borne_raised(const figure *body) {
    return state_of(body)->hold.raised;
}

static bool advance(figure *body, void *state) {
    borne *own = state;
    struct puppet *puppet = &body->puppet;
    if (own->is_let_go) own->hold.raised = move_toward(own->hold.raised, 0, TICK / SLIDING_SECONDS);
    if (own->hold.raised > 0.2F) puppet->facing = -sign_of(own->hold.turn);
    puppet->wished_facing = puppet->facing;
    puppet->asked.moves_head = true;
    for (side which = 0; which < SIDE_COUNT; which++)
        puppet->asked.feet[which] = (foot_request){FOOT_HELD, body->joints[foot_of(which)]};
    if (own->is_limp)
        puppet->asked.face =
            body->settings.clips->faces[body->features.has_fainted ? FACE_ASLEEP : FACE_DAZED];
    spring_sway(&own->sway, 0, 0.9F * sqrtf(body->bones.stature), 0.22F);
    spring_toward(&own->cling, own->hold.is_airborne ? 1 : 0, 0.06F);
    return true;
}

// On a short carrier it holds itself out, off the ground.
static float spread_of(const borne *own, const skeleton *bones, int bone) {
    if (BONES[bone].group == GROUP_ARM) return 0;
    bool is_leg = BONES[bone].group == GROUP_LEG;
    float length = is_leg ? limb_length(bones, JOINT_KNEE_R)
                          : limb_length(bones, BONE_TORSO) + limb_length(bones, JOINT_ELBOW_R);
    float shortfall = clamp01(1 - 0.85F * own->hold.height / length);
    return shortfall * (is_leg ? -150 : 60) * DEGREES;
}

// Its trunk goes over by the front. In a turn, it is the angles from hanging that narrow.
static float angle_of(const borne *own, const skeleton *bones, int bone, float t) {
    float turn = -own->hold.turn;
    float facing = sign_of(turn);
    float sway = clamp(own->sway.value, -0.5F, 0.5F);
    float hanging = (HANGING[bone] * DEGREES + spread_of(own, bones, bone)) * turn;
    if (BONES[bone].group != GROUP_TRUNK) {
        if (BONES[bone].group == GROUP_LEG) hanging += TUCKED * own->hold.tucked * turn;
        bool is_lower = BONES[bone].parent != BONE_TORSO;
        if (BONES[bone].group == GROUP_ARM)
            hanging -= (is_lower ? 2.0F : 1.0F) * CLINGING * own->cling.value * turn;
        float from = angle_near(own->ground.angle[bone], 0);
        // From its back, the knees fold as the legs pass under it.
        bool folds = own->is_limp && BONES[bone].has_foot && from * facing > 0;
        return lerp(from, hanging + (is_lower ? 1.0F : 0.6F) * sway, t) -
               (folds ? 5 * t * (1 - t) * facing : 0);
    }
    if (bone == BONE_HEAD && !own->is_limp) hanging += PEERING * turn;
    float from = angle_near(own->ground.angle[BONE_TORSO], -30 * DEGREES * facing);
    return lerp(angle_near(own->ground.angle[bone], from), hanging - PI * facing + 0.25F * sway, t);
}

// Its legs keep that `clearance` above the ground.
static void keep_plausible(figure *body, float clearance) {
    const terrain *land = &body->root.land;
    pose *now = &body->now;
    const pose *before = &body->before;
    for (int bone = BONE_TORSO; bone <= BONE_HEAD; bone++) {
        terrain_yield(land, &body->bones, now, before, bone, bone);
        now->angle[bone] = move_toward(
            before->angle[bone], angle_near(now->angle[bone], before->angle[bone]), TRUNK_SPEED);
    }
    terrain_flatten_back(land, &body->bones, now);
    for (int limb = JOINT_ELBOW_L; limb < BONE_COUNT; limb += 2) {
        pose lowered = *now;
        if (BONES[limb].group == GROUP_LEG) lowered.pelvis.y -= clearance;
        terrain_yield(land, &body->bones, &lowered, before, limb, limb + 1);
        lowered.pelvis = now->pelvis;
        *now = lowered;
        terrain_yield(land, &body->bones, now, before, limb, limb + 1);
        limb_slow_down(&body->bones, now, before, limb, false);
    }
}

// A limb that could not get out of the way in time props the body up.
static void prop_up(figure *body, borne *own) {
    float lift = greater(own->lift - SINKING, 0);
    for (int end = JOINT_HAND_L; end < BONE_COUNT; end += 2) {
        vec2 point = pose_joint(&body->now, &body->bones, end);
        physics_hit ground = terrain_between(&body->root.land, point, SURGE, 0);
        if (ground.object) lift = greater(lift, ground.position.y - point.y);
    }
    own->lift = lift;
    body->now.pelvis.y += lift;
}

static void after_pose(figure *body, void *state) {
    borne *own = state;
    float raised = own->hold.raised;
    pose *now = &body->now;
    // It leaves the ground straight up, and so no foot drags.
    vec2 from = own->ground.pelvis;
    vec2 to = own->hold.shoulder;
    float hop = 0.06F * body->bones.scale * 4 * raised * (1 - raised);
    now->pelvis = v2(lerp(from.x, to.x, ease_in_out(progress_between(0.05F, 0.75F, raised))),
                     lerp(from.y, to.y, ease_in_out(raised / 0.8F)) + hop);
    vec2 step = v2_limit(v2_sub(now->pelvis, body->before.pelvis),
                         own->step + SURGE * greater(body->bones.stature, 1));
    now->pelvis = v2_add(body->before.pelvis, step);
    own->step = v2_length(step);
    float folded = ease_in_out(own->is_limp ? progress_between(0.05F, 1, raised) : raised / 0.8F);
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        bool is_leg = BONES[bone].group == GROUP_LEG;
        now->angle[bone] =
            angle_of(own, &body->bones, bone,
                     is_leg ? ease_in_out(progress_between(own->is_limp ? 0.4F : 0.15F, 1, raised))
                            : folded);
    }
    now->bend = lerp(own->ground.bend, 62 * DEGREES * own->hold.turn, folded);
    float height = 0.5F * fabsf(now->pelvis.y - from.y) + 0.05F * raised * body->bones.scale;
    keep_plausible(body, lesser(height, 0.06F * body->bones.scale) +
                             body->bones.limb_radius * clamp01(10 * raised));
    prop_up(body, own);
    guide_walker(body);
    if (!own->is_let_go || raised > 0 || own->is_limp || own->falls) return;
    walker_place(&body->root, own->spot);
    puppet_take_over(&body->puppet, &body->root, &body->bones, now);
    move_end(body, &BORNE_MOVE);
}

const move_type BORNE_MOVE = {MOVE_BORNE, sizeof(borne), USES_LEGS | USES_ARMS, .advance = advance,
                              .after_pose = after_pose};
