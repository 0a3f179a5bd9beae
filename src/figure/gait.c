#include "figure/gait.h"

// Legs stop just short of straight, where the knee would snap.
static const float LEG_REACH = 0.996F;
static const float MOVING_SPEED = 0.04F;
// A foot further than this from under the body is brought back, when standing.
static const float UNTIDY_DISTANCE = 0.2F;

typedef struct rhythm {
    float step, stance, swing; // seconds
} rhythm;

// Speed as a figure of 1.8 m would feel it: pendulums slow with the root of their length.
static float felt_speed(const walker *root, float speed) {
    return fabsf(speed) / sqrtf(root->land.scale);
}

static rhythm rhythm_of(const gait *legs, const walker *root) {
    float speed = greater(fabsf(walker_speed(root)), fabsf(root->wanted));
    float felt = felt_speed(root, speed);
    float step = greater(0.57F - 0.082F * felt, greater(0.43F - 0.019F * felt, 0.2F));
    // The last steps before a stop are short, and so quicker.
    if (!isnan(root->stop_x)) {
        float left = fabsf(root->stop_x - root->position.x) / root->land.scale;
        step = lerp(lesser(step, 0.33F), step, progress_between(0.02F, 0.45F, left));
    }
    step *= sqrtf(root->land.scale);
    // A leg can bear the body only so far; at speed, the rest of the step is flight.
    float span = lerp(0.8F, 0.68F, legs->running.value) * root->land.scale;
    float stance = lesser(1.07F * step, span / greater(speed, 0.01F));
    return (rhythm){step, stance, 2 * step - stance};
}

static bool is_moving(const walker *root) {
    return fabsf(walker_speed(root)) > MOVING_SPEED || fabsf(root->wanted) > MOVING_SPEED;
}

static float travel_direction(const walker *root, float facing) {
    if (fabsf(walker_speed(root)) > MOVING_SPEED) return sign_of(walker_speed(root));
    return fabsf(root->wanted) > MOVING_SPEED ? sign_of(root->wanted) : facing;
}

// Where a foot should land in `seconds`: half a stance ahead of where the body will be by then,
// but not past its place in the stance that the figure is going to stop in.
static float foothold(const gait *legs, const walker *root, side which, float facing,
                      float seconds) {
    float direction = travel_direction(root, facing);
    float speed = walker_speed(root);
    float gain = walker_acceleration(speed);
    float later = move_toward(speed, root->wanted, gain * seconds);
    float changing = fabsf(later - speed) / gain;
    float body = root->position.x + later * seconds - (later - speed) * changing / 2;
    float stance = STANCE_HALF_WIDTH * root->land.scale;
    float share = lerp(0.48F, 0.42F, legs->running.value);
    float ahead = fabsf(later) * rhythm_of(legs, root).stance * share;
    if (isnan(root->stop_x)) return body + direction * ahead;

    const foot *other = &legs->feet[other_side(which)];
    bool other_leads =
        ((other->planted ? other->position : other->target).x - root->stop_x) * direction > 0;
    float last = root->stop_x + (other_leads ? -direction : direction) * stance;
    float next = body + direction * greater(ahead, stance);
    return (next - last) * direction > 0 ? last : next;
}

static vec2 on_ground(const walker *root, float x) {
    return v2(x, terrain_height(&root->land, v2(x, root->position.y)));
}

static void lift(gait *legs, const walker *root, side which, float x) {
    foot *moved = &legs->feet[which];
    float distance = fabsf(x - moved->position.x) / root->land.scale;
    float height = lerp(lesser(0.035F + 0.06F * distance, 0.1F), 0.4F, legs->running.value);
    *moved = (foot){.position = moved->position,
                    .lift = height * root->land.scale,
                    .start_height = moved->position.y,
                    .target = on_ground(root, x)};
    legs->last_lifted = which;
    legs->clock = 0;
}

// A foot peels off slowly, and is still coming forward when it is almost down.
static float swing_share(float progress) {
    return lerp(ease_in_out(progress), square(progress), 0.3F);
}

// The heel comes up early and the foot skims in low. It rises before a step up and clears the edge
// before a step down.
static float swing_height(const foot *moved, float running) {
    float t = moved->progress;
    bool climbing = moved->target.y > moved->start_height;
    float level = ease_in_out(climbing ? t / 0.55F : (t - 0.4F) / 0.6F);
    float arc = t * (1 - t) * lerp(6.75F * (1 - t), 4 + 3 * (0.5F - t), 0.25F + 0.5F * running);
    return lerp(moved->start_height, moved->target.y, level) + moved->lift * arc;
}

static void swing(gait *legs, const walker *root, side which, float facing, float hurry) {
    foot *moved = &legs->feet[which];
    float seconds =
        moved->step_seconds > 0 ? moved->step_seconds : rhythm_of(legs, root).swing / hurry;
    float done = swing_share(moved->progress);
    moved->progress = lesser(moved->progress + TICK / seconds, 1);
    float left = 1 - moved->progress;
    if (moved->step_seconds == 0) {
        // The spot is re-chosen as the course changes, but less and less as the foot nears it.
        float x = foothold(legs, root, which, facing, left * seconds);
        float most = (0.01F + 0.2F * left) * root->land.scale;
        moved->target = on_ground(root, move_toward(moved->target.x, x, most));
    }
    float share = left > 0.001F ? (swing_share(moved->progress) - done) / (1 - done) : 1;
    moved->position.x = lerp(moved->position.x, moved->target.x, share);
    float height = swing_height(moved, legs->running.value);
    height = greater(height, lesser(on_ground(root, moved->position.x).y, root->position.y + 0.3F));
    moved->position.y = move_toward(moved->position.y, height, 0.11F * root->land.scale);
    moved->planted = left <= 0.001F && fabsf(moved->position.y - moved->target.y) < 0.002F;
}

static float trailing_distance(const foot *each, const walker *root, float direction) {
    return (root->position.x - each->position.x) * direction / root->land.scale;
}

static bool both_planted(const gait *legs) {
    return legs->feet[0].planted && legs->feet[1].planted;
}

static float farthest_foot(const gait *legs, const walker *root, side *which) {
    float left = fabsf(trailing_distance(&legs->feet[SIDE_LEFT], root, 1));
    float right = fabsf(trailing_distance(&legs->feet[SIDE_RIGHT], root, 1));
    *which = left > right ? SIDE_LEFT : SIDE_RIGHT;
    return greater(left, right);
}

bool gait_is_settled(const gait *legs, const walker *root) {
    side which = SIDE_LEFT;
    return both_planted(legs) && farthest_foot(legs, root, &which) <= UNTIDY_DISTANCE &&
           fabsf(walker_speed(root)) < 0.15F;
}

static void stride(gait *legs, const walker *root, float facing) {
    float direction = travel_direction(root, facing);
    rhythm beat = rhythm_of(legs, root);
    side next = other_side(legs->last_lifted);
    if (both_planted(legs)) {
        next = (legs->feet[0].position.x - legs->feet[1].position.x) * direction < 0 ? 0 : 1;
    }
    const foot *moved = &legs->feet[next];
    if (!moved->planted) return;
    bool may_leave = beat.stance < beat.step || both_planted(legs);
    bool at_full_stretch = trailing_distance(moved, root, direction) > 0.52F;
    if (!at_full_stretch && !(legs->clock >= 1 && may_leave)) return;
    float x = foothold(legs, root, next, facing, beat.swing);
    bool in_place = !isnan(root->stop_x) && fabsf(x - moved->position.x) < 0.07F * root->land.scale;
    if (!in_place) lift(legs, root, next, x);
}

static void tidy(gait *legs, const walker *root, float facing) {
    if (!both_planted(legs)) return;
    side which = SIDE_LEFT;
    bool untidy = farthest_foot(legs, root, &which) > UNTIDY_DISTANCE;
    for (side each = 0; !untidy && each < SIDE_COUNT; each++) {
        // The ground under one foot may have moved or gone.
        vec2 sole = legs->feet[each].position;
        untidy = fabsf(on_ground(root, sole.x).y - sole.y) > 0.03F * root->land.scale;
        which = each;
    }
    if (untidy) lift(legs, root, which, foothold(legs, root, which, facing, 0));
}

// Off the ground the feet travel with the body, and gather under it.
static void dangle(gait *legs, const walker *root, float facing) {
    float scale = root->land.scale;
    side front = (legs->feet[0].position.x - legs->feet[1].position.x) * facing > 0 ? 0 : 1;
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot *each = &legs->feet[which];
        vec2 tucked = which == front ? v2(0.17F * facing, 0.04F) : v2(-0.13F * facing, 0.1F);
        vec2 carried = v2_add_scaled(each->position, root->velocity, TICK);
        *each = (foot){.position =
                           v2_lerp(carried, v2_add_scaled(root->position, tucked, scale), 0.14F)};
    }
    legs->airborne = true;
}

static void land(gait *legs, const walker *root) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot *each = &legs->feet[which];
        each->position = v2_add_scaled(each->position, root->velocity, TICK);
        lift(legs, root, which, each->position.x + walker_speed(root) * 0.06F);
        each->lift = 0;
        each->step_seconds = 3 * TICK;
    }
    legs->clock = 0.6F;
    legs->airborne = false;
}

void gait_stand(gait *legs, const walker *root, float facing) {
    *legs = (gait){.clock = 1, .airborne = !root->grounded};
    for (side which = 0; which < SIDE_COUNT; which++) {
        float out = (which == SIDE_LEFT ? facing : -facing) * STANCE_HALF_WIDTH * root->land.scale;
        legs->feet[which] =
            (foot){.position = on_ground(root, root->position.x + out), .planted = root->grounded};
    }
}

void gait_advance(gait *legs, const walker *root, float facing, bool keep_stance) {
    float felt = felt_speed(root, walker_speed(root));
    spring_toward(&legs->running, progress_between(1.9F, 2.9F, felt), 0.06F);
    if (!root->grounded) {
        dangle(legs, root, facing);
        return;
    }
    if (legs->airborne) land(legs, root);

    // As the bearing leg nears full stretch, the swinging one hurries to take over.
    float direction = travel_direction(root, facing);
    float stretch = 0;
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot *each = &legs->feet[which];
        each->position = v2_add_scaled(each->position, root->ground_velocity, TICK);
        each->target = v2_add_scaled(each->target, root->ground_velocity, TICK);
        if (each->planted) stretch = greater(stretch, trailing_distance(each, root, direction));
    }
    float hurry = 1 + progress_between(0.34F, 0.5F, stretch) * (1 - legs->running.value) * 0.6F;
    legs->clock = lesser(legs->clock + hurry * TICK / rhythm_of(legs, root).step, 2);

    if (is_moving(root)) {
        stride(legs, root, facing);
    } else if (!keep_stance) {
        tidy(legs, root, facing);
    }
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (!legs->feet[which].planted) swing(legs, root, which, facing, hurry);
    }
}

void gait_step_to(gait *legs, const walker *root, side which, float x, float seconds) {
    if (!both_planted(legs)) return;
    lift(legs, root, which, x);
    legs->feet[which].step_seconds = seconds;
}

static float height_over(const skeleton *bones, float apart) {
    float reach = limb_length(bones, JOINT_KNEE_L) * LEG_REACH;
    return bones->limb_radius +
           safe_sqrt(square(reach) - square(lesser(fabsf(apart), 0.8F * reach)));
}

float gait_standing_height(const skeleton *bones) {
    return height_over(bones, STANCE_HALF_WIDTH * bones->scale);
}

// Walking, the body vaults over the bearing leg and is lowest with the feet apart. Running, it is
// lowest while a leg bears it.
static float bob(const gait *legs, const walker *root, const skeleton *bones) {
    float apart = fabsf(legs->feet[0].position.x - legs->feet[1].position.x) / 2;
    // The knee gives as it takes the weight, and is nearly straight once the body has passed over
    // it.
    for (side which = 0; which < SIDE_COUNT; which++) {
        const foot *bearing = &legs->feet[which];
        if (!bearing->planted || both_planted(legs)) continue;
        float behind = (root->position.x - bearing->position.x) * sign_of(walker_speed(root));
        float swung = legs->feet[other_side(which)].progress;
        apart = lerp(apart, fabsf(behind),
                     (behind > 0 ? 0.9F : 0.5F) * ease_in_out(6 * lesser(swung, 1 - swung)));
    }
    float vault = height_over(bones, sqrtf(square(apart) + square(0.05F * bones->scale)));
    float walking = (vault - gait_standing_height(bones)) *
                    progress_between(0, 0.5F, felt_speed(root, walker_speed(root)));
    float bounce = -0.075F + 0.03F * scalar_cos(2 * PI * (lesser(legs->clock, 1) - 0.22F));
    return lerp(walking, bounce * bones->scale, legs->running.value);
}

vec2 gait_carry_pelvis(gait *legs, const walker *root, const skeleton *bones, vec2 standing) {
    if (!legs->airborne) standing.y += bob(legs, root, bones);
    float needed = 0;
    for (side which = 0; which < SIDE_COUNT && !legs->airborne; which++) {
        const foot *each = &legs->feet[which];
        vec2 sole = each->planted ? each->position : each->target;
        // A swinging foot's claim grows as it comes down.
        float early = each->planted ? 0 : 1 - each->progress;
        float apart = lerp(each->position.x - standing.x, 0, early);
        float highest = sole.y + height_over(bones, apart) + square(early) * 0.9F * bones->scale;
        needed = greater(needed, standing.y - highest);
    }
    spring_toward(&legs->sag, needed, 0.05F);
    if (legs->sag.value < needed) legs->sag = (spring){needed, 0};
    return v2(standing.x, standing.y - legs->sag.value);
}
