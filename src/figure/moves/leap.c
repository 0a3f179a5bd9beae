#include "figure/moves/leap.h"

#include "base/ballistics.h"

// The highest that it lifts itself, and the fastest that it leaves the ground along it.
static const float HIGHEST_JUMP = 1.55F;
static const float FASTEST_TAKE_OFF = 6;
// A little under the landing that fells it.
static const float FASTEST_LANDING = 7.75F;
// In mid-flight its soles are drawn up, and may pass this far below the top of something.
static const float TUCK = 0.2F;
// In less, a flight would last for minutes.
static const float LEAST_GRAVITY = 0.1F;

trajectory leap_between(vec2 from, vec2 to, float clearance, float gravity) {
    float top = greater(from.y, to.y) + clearance;
    float up = sqrtf(2 * gravity * (top - from.y));
    float seconds = (up + sqrtf(2 * gravity * (top - to.y))) / gravity;
    return (trajectory){v2((to.x - from.x) / seconds, up), seconds};
}

static bool is_clear(const terrain *land, vec2 from, const trajectory *flight, float gravity) {
    float length =
        fabsf(flight->velocity.x) * flight->seconds + gravity * square(flight->seconds) / 4;
    int samples = (int)clamp(length / (0.1F * land->scale), 8, 60);
    vec2 last = v2(from.x, from.y + 0.01F);
    for (int i = 1; i < samples; i++) {
        float t = (float)i / (float)samples;
        vec2 feet = flight_position(from, flight->velocity, gravity, t * flight->seconds);
        // Ground that it comes down on, it lands on.
        if (feet.y < last.y &&
            physics_ray(land->space, last, feet, ROLES_FIRM).normal.y > WALKABLE_NORMAL)
            return false;
        last = feet;
        float bottom = lerp(STEP_HEIGHT + 0.02F, TUCK, clamp01(6 * lesser(t, 1 - t)));
        hull body = walker_hull(land, feet, bottom * land->scale);
        gap overlap;
        if (physics_nearest(land->space, &body, 0.03F * land->scale, ROLES_FIRM, &overlap))
            return false;
    }
    return true;
}

bool leap_find(const terrain *land, vec2 from, vec2 to, float clearance, float gravity,
               trajectory *found) {
    float root_of_scale = sqrtf(land->scale);
    for (int i = 0; gravity >= LEAST_GRAVITY; i++) {
        float above = clearance + 0.1F * (float)i * land->scale;
        *found = leap_between(from, to, above, gravity);
        bool too_high = greater(to.y - from.y, 0) + above > HIGHEST_JUMP * land->scale;
        if (too_high ||
            gravity * found->seconds - found->velocity.y > FASTEST_LANDING * root_of_scale)
            return false;
        if (fabsf(found->velocity.x) <= FASTEST_TAKE_OFF * root_of_scale &&
            is_clear(land, from, found, gravity))
            return true;
    }
    return false;
}

float leap_effort(const trajectory *flight, const skeleton *bones) {
    return progress_between(0.5F, 4, flight->velocity.y / sqrtf(bones->scale));
}

// An arm that holds something, or that an action has, is left alone.
static void swing_arms(struct puppet *puppet, const skeleton *bones, float degrees, float apart,
                       float weight) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        arm *limb = &puppet->arms[which];
        if (limb->carrying || limb->asked.reach > 0) continue;
        vec2 bearing = v2((degrees + (which == SIDE_LEFT ? apart : -apart)) * DEGREES, 0.93F);
        limb->asked = (arm_request){weight, bearing_offset(bearing, bones), .from_neck = true};
    }
}

void leap_gather(leap *jumping, struct puppet *puppet, const skeleton *bones, float effort,
                 float t) {
    static const float BOTTOM = 0.62F;
    float down = ease_in_out(t / BOTTOM);
    float push = square(progress_between(BOTTOM, 1, t));
    float depth = lerp(0.35F, 1, effort) * down * (1 - 0.85F * push);
    posture dip = {0.3F * depth * bones->scale, -0.07F * depth * bones->scale,
                   0.62F * depth + 0.1F * push, -0.25F * depth};
    puppet_direct(puppet, posture_lerp(puppet_posture(puppet), dip, clamp01(0.25F + 2 * t)), true);
    swing_arms(puppet, bones, lerp(-55 * down, 45, push) * lerp(0.5F, 1, effort), 6, down);
    jumping->gathering = true;
}

void leap_launch(leap *jumping, struct puppet *puppet, walker *root, const skeleton *bones,
                 trajectory flight, float gravity, bool sticks) {
    // The rear foot comes through, as in a stride.
    side rear = other_side(gait_front_foot(&puppet->legs, puppet->facing));
    bool runs = fabsf(walker_speed(root)) > 1;
    *jumping = (leap){
        .flight_ticks = ticks_in(flight.seconds) + 1,
        .effort = leap_effort(&flight, bones),
        .forward = clamp01(flight.velocity.x * puppet->facing / (3 * sqrtf(bones->scale))),
        .leading = runs && puppet->legs.feet[other_side(rear)].planted ? rear : other_side(rear)};
    // Each step takes off a whole tick of gravity before it moves.
    root->velocity = v2(flight.velocity.x, flight.velocity.y + gravity * TICK / 2);
    root->grounded = false;
    root->sticking_ticks = sticks ? 10 : 0;
}

static void pose_in_flight(const leap *jumping, struct puppet *puppet, const skeleton *bones,
                           float t) {
    float tuck = lerp(0.3F, 1, jumping->effort) * clamp01(4.6F * t * (0.95F - t));
    float reaching = ease_in_out((t - 0.35F) / 0.5F);
    float forward = jumping->forward;
    vec2 lead = v2(lerp(0.1F + 0.25F * forward, 0.12F + 0.2F * forward, reaching), 0.36F * tuck);
    vec2 trail = v2(lerp(-0.1F - 0.4F * forward, -0.1F + 0.2F * forward, reaching), 0.42F * tuck);
    for (side which = 0; which < SIDE_COUNT; which++) {
        vec2 sole = v2_scale(which == jumping->leading ? lead : trail, bones->scale);
        puppet->legs.in_air[which] = v2(sole.x * puppet->facing, sole.y + 0.02F * bones->scale);
    }
    puppet->legs.leaps = true;
    posture curled = {.lean = 0.06F + 0.3F * tuck * lerp(0.5F, 1, forward),
                      .nod = 0.15F * reaching};
    if (!puppet->directed)
        puppet_direct(puppet, posture_lerp(puppet_posture(puppet), curled, 0.25F), false);
    swing_arms(puppet, bones, lerp(lerp(75, 140, jumping->effort), 65, reaching), 16, 1);
}

void leap_advance(leap *jumping, struct puppet *puppet, walker *root, const skeleton *bones) {
    jumping->gathering = false;
    root->tucked = false;
    if (!jumping->flight_ticks) return;
    float t = (float)++jumping->ticks / (float)jumping->flight_ticks;
    // One that has not landed by now is simply falling.
    if (root->grounded || t > 1.3F) {
        *jumping = (leap){0};
        return;
    }
    root->tucked = t < 0.85F;
    pose_in_flight(jumping, puppet, bones, lesser(t, 1));
}
