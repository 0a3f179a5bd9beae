#include "figure/moves/sit.h"

#include "figure/body/standing_room.h"
#include "figure/move.h"
#include "figure/puppet/arms.h"

static const float LOWERING_SECONDS = 0.8F;
static const float RISING_SECONDS = 0.7F;
// The chest goes over the feet while the hips are behind them.
static const float BALANCING_LEAN = 40 * DEGREES;
// From the pelvis to a sole, on the ground and in the air.
static const float RESTING_SPAN = 0.63F;
static const vec2 DANGLING = {0.34F, -0.54F};

typedef struct sit_state {
    sit_phase phase;
    float progress; // from 0, standing, to 1, seated
    vec2 seat;
    vec2 spot;                // where it stood, or will stand
    vec2 upright;             // and its pelvis there
    float rested[SIDE_COUNT]; // how far each hand lies in its lap
    bool asked_to_rise;
} sit_state;

static void begin(figure *body, void *state, const void *plan) {
    *(sit_state *)state =
        (sit_state){SIT_LOWERING, 0, *(const vec2 *)plan, body->root.position, body->now.pelvis};
}

sit_phase sit_phase_of(const figure *body) {
    const sit_state *sitting = move_state(body, &SIT_MOVE);
    return sitting ? sitting->phase : SIT_NONE;
}

float sit_progress(const figure *body) {
    const sit_state *sitting = move_state(body, &SIT_MOVE);
    return sitting ? sitting->progress : 0;
}

void sit_ask_to_rise(figure *body) {
    sit_state *sitting = move_state(body, &SIT_MOVE);
    if (sitting) sitting->asked_to_rise = true;
}

bool sit_take_wish_to_rise(figure *body) {
    sit_state *sitting = move_state(body, &SIT_MOVE);
    if (!sitting || !sitting->asked_to_rise) return false;
    sitting->asked_to_rise = false;
    return true;
}

void sit_follow_seat(figure *body, vec2 seat) {
    ((sit_state *)move_state(body, &SIT_MOVE))->seat = seat;
}

void sit_slip_off(figure *body) {
    walker *root = &body->root;
    move_end(body, &SIT_MOVE);
    if (!standing_fits(&root->land, root->position)) walker_place(root, root->position);
}

// The seat itself is no ground for this, so props count only from well below it.
static physics_hit ground_below(const walker *root, vec2 seat, float x, float depth) {
    terrain land = root->land;
    land.on_prop = false;
    return terrain_between(&land, v2(x, seat.y - 0.25F * land.scale), 0.4F * land.scale,
                           (depth - 0.25F) * land.scale);
}

bool sit_rise(figure *body) {
    sit_state *sitting = move_state(body, &SIT_MOVE);
    const struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    static const float STAND_OFFS[] = {SEAT_STAND_OFF, 0.15F, 0};
    for (int i = 0; i < COUNT_OF(STAND_OFFS); i++) {
        float x = sitting->seat.x + puppet->facing * STAND_OFFS[i] * bones->scale;
        physics_hit ground = ground_below(root, sitting->seat, x, HIGHEST_SEAT);
        if (!ground.object || !standing_fits(&root->land, ground.position)) continue;
        if (sitting->phase == SIT_SEATED) {
            sitting->spot = ground.position;
            sitting->upright =
                v2(x, ground.position.y + pelvis_standing_height(bones) - 0.012F * bones->scale);
        }
        sitting->phase = SIT_RISING;
        return true;
    }
    return false;
}

static vec2 pelvis_on_the_way(const sit_state *sitting, const skeleton *bones) {
    float t = sitting->progress;
    // A seat above the hips takes a hop.
    float hop =
        progress_between(-0.2F, 0.2F, (sitting->seat.y - sitting->upright.y) / bones->scale);
    float dip =
        t < 0.3F ? -0.14F * scalar_sin(t / 0.3F * PI) : 0.16F * scalar_sin((t - 0.3F) / 0.7F * PI);
    float sinking = lerp(ease_in_out(t), ease_in_out((t - 0.2F) / 0.6F), hop);
    float backing = ease_in_out(lerp(t / 0.8F, (t - 0.2F) / 0.8F, hop));
    if (t >= 1) return sitting->seat;
    return v2(lerp(sitting->upright.x, sitting->seat.x, backing),
              lerp(sitting->upright.y, sitting->seat.y, sinking) + hop * dip * bones->scale);
}

// Returns whether that is on the ground.
static bool easy_place(const walker *root, vec2 pelvis, vec2 seat, float facing, side which,
                       vec2 *sole) {
    float scale = root->land.scale;
    float apart = which == SIDE_LEFT ? 0.06F : -0.06F;
    *sole = v2_add_scaled(pelvis, v2((DANGLING.x + apart) * facing, DANGLING.y), scale);
    physics_hit ground = ground_below(root, seat, sole->x, 0.72F);
    if (!ground.object) return false;
    float out =
        greater(safe_sqrt(square(RESTING_SPAN) - square((pelvis.y - ground.position.y) / scale)),
                0.25F) +
        apart;
    out = lesser(out * scale, terrain_room(&root->land, pelvis, facing, scale) - 0.05F * scale);
    ground = ground_below(root, seat, pelvis.x + facing * out, 0.75F);
    if (ground.object) *sole = ground.position;
    return ground.object != NULL;
}

static void place_foot(const sit_state *sitting, struct puppet *puppet, const walker *root,
                       vec2 pelvis, vec2 moved, side which) {
    const foot *own = &puppet->legs.feet[which];
    float scale = root->land.scale;
    vec2 wanted;
    vec2 lowest = v2(pelvis.x, lesser(pelvis.y, sitting->seat.y));
    bool on_ground = easy_place(root, pelvis, lowest, puppet->facing, which, &wanted);
    bool near_its_place = on_ground && fabsf(wanted.x - own->position.x) < 0.2F * scale &&
                          fabsf(wanted.y - own->position.y) < 0.1F * scale;
    if (sitting->phase == SIT_RISING) {
        float x = sitting->spot.x +
                  (which == SIDE_LEFT ? 1.0F : -1.0F) * puppet->facing * STANCE_HALF_WIDTH * scale;
        wanted = v2(x, terrain_height(&root->land, sitting->spot, x));
        on_ground = true;
        near_its_place = fabsf(own->position.x - sitting->spot.x) < 0.19F * scale;
    }
    bool reaches = v2_distance(pelvis, own->position) < 0.935F * scale;
    if (own->planted && reaches && (near_its_place || sitting->phase == SIT_LOWERING)) {
        puppet->asked.feet[which] = (foot_request){FOOT_HELD, own->position, true};
        return;
    }
    vec2 from = sitting->phase == SIT_RISING ? own->position : v2_add(own->position, moved);
    float distance = v2_distance(from, wanted);
    vec2 sole = v2_add(from, v2_limit(v2_sub(wanted, from),
                                      clamp(0.2F * distance, 0.006F * scale, 0.05F * scale)));
    sole = v2_add(pelvis, v2_limit(v2_sub(sole, pelvis), 0.93F * scale));
    physics_hit ground = ground_below(root, lowest, sole.x, 1);
    // It is lifted a little while it has some way to go.
    if (ground.object)
        sole.y = greater(sole.y, ground.position.y +
                                     lesser(0.4F * fabsf(wanted.x - sole.x) +
                                                8 * fabsf(moved.x) * (sitting->phase == SIT_SEATED),
                                            0.03F * scale));
    puppet->asked.feet[which] =
        (foot_request){FOOT_HELD, sole, on_ground && v2_distance(sole, wanted) < 0.002F};
}

static void rest_hands(sit_state *sitting, struct puppet *puppet, const skeleton *bones,
                       vec2 pelvis) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        arm *limb = &puppet->arms[which];
        vec2 lap = v2((which == SIDE_LEFT ? 0.33F : 0.24F) * puppet->facing, 0.07F);
        float *rested = &sitting->rested[which];
        const clip *cycle = puppet->asked.cycle;
        bool gestures = cycle && cycle->channels & 1U << (CHANNEL_HAND + which);
        bool is_free = puppet_arm_is_free(puppet, which) && !gestures;
        // A gesture starts from where the hand lay, and the hand finds its way back afterwards.
        if (!is_free && *rested > 0) arm_displace(limb, limb->angles);
        *rested = is_free ? lesser(*rested + 2 * TICK, sitting->progress) : 0;
        // A long arm goes on past the knee, rather than fold up.
        vec2 neck = v2_add_scaled(
            pelvis,
            bone_direction(BONE_TORSO,
                           -(puppet->asked.posture.lean + puppet->slouch.value) * puppet->facing),
            bones->length[BONE_TORSO]);
        vec2 hand = v2_add_scaled(pelvis, lap, bones->scale);
        float spare =
            greater(0.62F * limb_length(bones, JOINT_ELBOW_R) - v2_distance(hand, neck), 0);
        hand = v2_add_scaled(hand, v2(0.7F * puppet->facing, -0.7F), spare);
        if (is_free) puppet->asked.arms[which] = (arm_request){ease_in_out(*rested), hand};
    }
}

static bool advance(figure *body, void *state) {
    sit_state *sitting = state;
    struct puppet *puppet = &body->puppet;
    walker *root = &body->root;
    const skeleton *bones = &body->bones;

    bool rising = sitting->phase == SIT_RISING;
    if (rising && sitting->progress == 0) return false;
    float seconds = (rising ? RISING_SECONDS : LOWERING_SECONDS) * sqrtf(bones->scale);
    float t = sitting->progress = move_toward(sitting->progress, rising ? 0 : 1, TICK / seconds);
    if (t == 1) sitting->phase = SIT_SEATED;
    vec2 now = pelvis_on_the_way(sitting, bones);
    physics_hit ground = ground_below(root, sitting->seat, sitting->seat.x, 0.6F);
    vec2 under = ground.object ? ground.position
                               : v2(sitting->seat.x, sitting->seat.y - 0.6F * bones->scale);
    walker_guide(root, v2_lerp(sitting->spot, under, ease_in_out(t)));

    float balancing = greater(BALANCING_LEAN - bones->slouch, 0) * scalar_sin(PI * ease_in_out(t));
    posture asked = puppet->asked.directed ? puppet->asked.posture : (posture){0};
    // Seated, a flinch or the end of a gesture still moves its back.
    spring lean = puppet->lean;
    spring_toward(&lean, 0, 0.15F);
    if (t == 1 && !puppet->asked.directed) asked.lean = lean.value;
    puppet_pin(puppet, root, bones, now, asked.lean + balancing, asked.nod - 0.15F * balancing);
    for (side which = 0; which < SIDE_COUNT; which++)
        place_foot(sitting, puppet, root, now, v2_sub(now, body->now.pelvis), which);
    rest_hands(sitting, puppet, bones, now);
    return true;
}

static void end(figure *body, void *state) {
    (void)state;
    walker_let_go(&body->root);
}

static void rise_to_walk(figure *body, void *state) {
    if (body->steer_velocity != 0) ((sit_state *)state)->asked_to_rise = true;
}

const move_type SIT_MOVE = {
    MOVE_SIT, sizeof(sit_state), USES_LEGS, begin, advance, end, .before_physics = rise_to_walk};
