#include "figure/fall/reflex.h"

#include "figure/fall/settle.h"

// Degrees at each joint, facing right. Upper arms are from straight down, whatever the torso does.
// Each way has a pose for the start of the fall, and one for meeting the ground.
static const float GOING_BACK[BONE_COUNT] = {0, -30, -20, 30, 115, 40, 40, -30, 75, -50};
static const float ON_ITS_SEAT[BONE_COUNT] = {0, -48, -38, 25, 50, 45, 55, -45, 80, -70};
static const float GOING_FORWARD[BONE_COUNT] = {0, 35, 95, 30, 65, 35, 55, -70, -15, -30};
static const float ON_ITS_HANDS[BONE_COUNT] = {0, 38, 52, 28, 32, 22, 40, -60, 5, -30};
static const float HEAD_FIRST[BONE_COUNT] = {0, -48, 10, 60, -5, 50, 70, -90, 45, -70};
// In N·m, for 70 kg.
static const float STRENGTH[BONE_COUNT] = {0, 130, 150, 70, 150, 70, 170, 110, 170, 110};

// With more than this long to fall, it flails rather than braces.
static const float BRACING_SECONDS = 0.4F;
static const float FLAILING_PERIOD = 0.42F;
static const float LYING_DOWN_SECONDS = 0.42F;
static const float FADING_SECONDS = 0.25F;
static const float UNEVENNESS = 14 * DEGREES;
// Once the body is down its legs are this weak, and drop rather than hold it up or lever it over.
static const float SPENT = 0.12F;
static const float SLOW = 0.9F;
static const float SLIDING = 1.9F;
enum { FLIGHT_TICKS = 8, SOONEST_DOWN_TICKS = 24, LONGEST_GROUNDED_TICKS = 150 };

reflex reflex_begin(float variety) {
    return (reflex){.is_awake = true, .effort = 1, .variety = variety};
}

static float fastest_of_trunk(const ragdoll *limp) {
    vec2 ground = v2(0, 0);
    object_support_velocity(limp->object, &ground);
    return greater(v2_distance(body_velocity(limp->bodies[BONE_TORSO]), ground),
                   v2_distance(body_velocity(limp->bodies[BONE_HEAD]), ground));
}

static void keep_time(reflex *saving, const ragdoll *limp, float scale) {
    bool touches = object_touches(limp->object, ROLE_SOLID | ROLES_LOOSE);
    float speed = fastest_of_trunk(limp);
    saving->ticks++;
    saving->flying_ticks = touches ? 0 : saving->flying_ticks + 1;
    bool flies = saving->flying_ticks > FLIGHT_TICKS && speed > 3 * SLOW;
    saving->grounded_ticks = flies ? 0 : saving->grounded_ticks + 1;
    if (flies) {
        saving->effort = move_toward(saving->effort, 1, 0.15F);
        saving->lying = move_toward(saving->lying, 0, 0.15F);
        return;
    }
    // The top of a fall from standing is slow too.
    bool has_landed = saving->grounded_ticks > SOONEST_DOWN_TICKS &&
                      fabsf(body_velocity(limp->bodies[BONE_HEAD]).y) < SLOW;
    // While it slides, it keeps its head and shoulders up.
    if ((has_landed || saving->lying > 0) && speed < SLIDING)
        saving->lying =
            move_toward(saving->lying, 1, TICK / (LYING_DOWN_SECONDS * greater(scale, 1)));
    bool is_over =
        (saving->lying == 1 && speed < SLOW / 2) || saving->grounded_ticks > LONGEST_GROUNDED_TICKS;
    if (is_over || saving->effort < 1)
        saving->effort =
            move_toward(saving->effort, 0, TICK / (FADING_SECONDS * greater(scale, 1)));
}

static bool has_long_to_fall(const ragdoll *limp, const physics *space, const skeleton *bones,
                             float gravity) {
    vec2 from = ragdoll_center(limp);
    vec2 to = v2_add_scaled(from, ragdoll_velocity(limp), BRACING_SECONDS);
    to.y -= gravity * square(BRACING_SECONDS) / 2 + bones->scale;
    return !physics_ray(space, from, to, ROLES_FIRM).object;
}

// The limbs go round in turn, as if it ran and swam at once.
static float flailing_angle(int bone, int ticks) {
    static const float MIDDLE[BONE_COUNT] = {0, -10, 115, 45, 115, 45, 45, -65, 45, -65};
    static const float SWING[BONE_COUNT] = {0, 0, 55, 30, 55, 30, 38, 35, 38, 35};
    bool is_lower = BONES[bone].parent != BONE_TORSO;
    float turns = (float)ticks * TICK / FLAILING_PERIOD + (BONES[bone].is_left ? 0.5F : 0) -
                  (is_lower ? 0.25F : 0) + (BONES[bone].group == GROUP_LEG ? 0.4F : 0);
    return (MIDDLE[bone] + SWING[bone] * scalar_sin(2 * PI * turns)) * DEGREES;
}

// In half of all falls, the limbs of the two sides trade parts.
static int part_of(int bone, float variety) {
    if (bone == BONE_HEAD || fabsf(variety) < 0.5F) return bone;
    return BONES[bone].is_left ? bone + 2 : bone - 2;
}

void reflex_drive(reflex *saving, ragdoll *limp, const physics *space, const skeleton *bones,
                  float facing, float gravity) {
    if (!saving->is_awake) return;
    if (saving->effort == 0 && !body_is_awake(limp->bodies[BONE_TORSO])) return;
    keep_time(saving, limp, bones->scale);
    if (saving->effort == 0) return;

    const physics_body *torso = limp->bodies[BONE_TORSO];
    float lean = -angle_wrap(body_placement(torso).angle) * facing;
    // While it is upright, it will go over the way that it is going.
    float going =
        clamp(ragdoll_velocity(limp).x * facing, -2, 2) * progress_between(0.9F, 0.3F, fabsf(lean));
    float soon =
        angle_wrap(lean - clamp(0.12F * body_spin(torso) * facing, -0.6F, 0.6F) + 0.25F * going);
    saving->forward =
        move_toward(saving->forward, soon > 0 ? 1 : 0, saving->ticks == 1 ? 1 : 0.15F);
    bool flails = saving->flying_ticks > 0 && has_long_to_fall(limp, space, bones, gravity);
    saving->flailing = move_toward(saving->flailing, flails ? 1 : 0, 0.12F);
    float inverted = progress_between(115 * DEGREES, 145 * DEGREES, fabsf(soon));
    // Flat on its back, limbs that went on pushing would lever it over on to its neck.
    float flat = greater(saving->lying, progress_between(1.3F, 1.55F, -lean) *
                                            (saving->flying_ticks < FLIGHT_TICKS));
    float since = (float)saving->grounded_ticks * TICK / sqrtf(bones->scale);
    float spent = progress_between(0.5F, 0.65F, since) * (1 - saving->lying);
    float tipped = greater(progress_between(0.25F, 0.8F, fabsf(lean)),
                           progress_between(8, 20, (float)saving->ticks));

    for (int bone = BONE_HEAD; bone < BONE_COUNT; bone++) {
        int part = part_of(bone, saving->variety);
        float degrees =
            lerp(lerp(GOING_BACK[part], ON_ITS_SEAT[part], tipped),
                 lerp(GOING_FORWARD[part], ON_ITS_HANDS[part], tipped), saving->forward);
        float target = lerp(degrees, HEAD_FIRST[part], inverted) * DEGREES;
        if (bone != BONE_HEAD)
            target += (BONES[bone].is_left ? 1.0F : -1.0F) * UNEVENNESS * saving->variety;
        if (BONES[bone].group == GROUP_ARM && BONES[bone].parent == BONE_TORSO)
            target += lerp(lean, fabsf(lean), inverted);
        // The head is the last to be laid down.
        if (bone == BONE_HEAD)
            target *= saving->effort;
        else
            target = lerp(target, settle_angle(part, saving->forward), flat);
        target = lerp(target, flailing_angle(bone, saving->ticks), saving->flailing);
        float strength = STRENGTH[bone] * saving->effort;
        if (BONES[bone].group == GROUP_LEG) strength *= lerp(1, SPENT, spent);
        if (BONES[bone].group == GROUP_ARM && saving->flying_ticks == 0)
            strength *= lerp(1, 2 * SPENT, inverted);
        if (bone != BONE_HEAD) strength *= lerp(1, SPENT, flat * (1 - saving->forward));
        ragdoll_make_for(limp, bone, facing, target, strength);
    }
}
