#include "figure/moves/leap.h"

#include "figure/move.h"

typedef struct leap {
    int ticks, flight_ticks;
    float effort, forward; // each from 0 to 1: how high it goes, and how far
    float running;         // as it took off
    side leading;
} leap;

// An arm that holds something, or that an action has, is left alone.
static void swing_arms(struct puppet *puppet, const skeleton *bones, float degrees, float apart,
                       float running, float weight) {
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (!puppet_arm_is_free(puppet, which)) continue;
        // A runner's elbows stay bent.
        vec2 bearing = v2((degrees + (which == SIDE_LEFT ? apart : -apart)) * DEGREES,
                          lerp(0.93F, 0.75F, running));
        puppet->asked.arms[which] =
            (arm_request){weight, bearing_offset(bearing, bones), .from_neck = true};
    }
}

void leap_gather(figure *body, float effort, float t) {
    struct puppet *puppet = &body->puppet;
    const skeleton *bones = &body->bones;
    static const float BOTTOM = 0.62F;
    float down = ease_in_out(t / BOTTOM);
    float push = square(progress_between(BOTTOM, 1, t));
    float depth = lerp(0.14F, 1, effort) * down * (1 - 0.85F * push);
    posture dip = {0.3F * depth * bones->scale, -0.07F * depth * bones->scale,
                   0.62F * depth + 0.1F * push, -0.25F * depth};
    puppet_direct(puppet, posture_lerp(puppet_posture(puppet), dip, clamp01(1.2F * t)), true);
    swing_arms(puppet, bones, lerp(-55 * down, 45, push) * lerp(0.5F, 1, effort), 6,
               puppet->legs.blend.running.value, ease_in_out(t * lerp(1, 1.6F, effort)));
    puppet->asked.hustles = true;
}

static void begin(figure *body, void *state, const void *plan) {
    const leap_plan *take_off = plan;
    trajectory flight = take_off->flight;
    struct puppet *puppet = &body->puppet;
    walker *root = &body->root;
    const skeleton *bones = &body->bones;
    // The rear foot comes through, as in a stride.
    side rear = other_side(gait_front_foot(&puppet->legs, puppet->facing));
    bool runs = fabsf(walker_speed(root)) > 1;
    *(leap *)state = (leap){
        .flight_ticks = ticks_in(flight.seconds) + 1,
        .effort = leap_effort(&flight, bones),
        .forward = clamp01(flight.velocity.x * puppet->facing / (3 * sqrtf(bones->scale))),
        .running = puppet->legs.blend.running.value,
        .leading = runs && puppet->legs.feet[other_side(rear)].planted ? rear : other_side(rear)};
    // Each step takes off a whole tick of gravity before it moves.
    root->velocity = v2(flight.velocity.x, flight.velocity.y + take_off->gravity * TICK / 2);
    root->grounded = false;
    root->land.passes_props = take_off->passes_props;
    root->sticking_ticks = take_off->sticks ? 10 : 0;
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
        puppet->asked.in_air[which] = v2(sole.x * puppet->facing, sole.y + 0.02F * bones->scale);
    }
    puppet->asked.flies = true;
    posture curled = {.lean = 0.06F + 0.3F * tuck * lerp(0.5F, 1, forward),
                      .nod = 0.15F * reaching};
    // The last of the dip before it gives way too, or the pelvis would rise twice over.
    if (!puppet->asked.directed || jumping->ticks == 1)
        puppet_direct(puppet,
                      posture_lerp(puppet_posture(puppet), curled,
                                   lesser(0.08F * (float)jumping->ticks, 0.25F)),
                      false);
    swing_arms(puppet, bones, lerp(lerp(75, 140, jumping->effort), 65, reaching), 16,
               jumping->running, 1);
}

static bool advance(figure *body, void *state) {
    leap *jumping = state;
    float t = (float)++jumping->ticks / (float)jumping->flight_ticks;
    // One that has not landed by now is simply falling.
    if (body->root.grounded || t > 1.3F) return false;
    body->root.tucked = t < 0.85F;
    pose_in_flight(jumping, &body->puppet, &body->bones, lesser(t, 1));
    return true;
}

static void end(figure *body, void *state) {
    (void)state;
    body->root.tucked = body->root.land.passes_props = false;
}

// It leaves the legs to the walker, which is still steered in the air.
const move_type LEAP_MOVE = {MOVE_LEAP, sizeof(leap), 0, begin, advance, end};
