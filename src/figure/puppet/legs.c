#include "figure/puppet/legs.h"

// A swinging leg straightens ever more slowly from this bend on.
static const float SOFT_KNEE = 16 * DEGREES;
// The most that a free knee's speed changes in a tick, in radians a tick.
static const float KNEE_ACCELERATION = 4.6F * DEGREES;
static const float STRAIGHTEST = 3 * DEGREES;
// Of its height over the ground: how far a foot may hang below its path, as its knee catches up.
static const float MOST_DROOP = 0.7F;

static float span_of(const skeleton *bones, int leg, float bend) {
    float upper = bones->length[leg];
    float lower = bones->length[leg + 1];
    return safe_sqrt(square(upper) + square(lower) + 2 * upper * lower * scalar_cos(bend));
}

// A foot that is in the air need not be exactly on its path, so its knee takes no sudden turns.
static limb_angles ease_knee(const knee_motion *hinge, const skeleton *bones, int leg, vec2 offset,
                             float facing, limb_angles exact, float height) {
    // A shorter leg does everything sooner.
    float most = KNEE_ACCELERATION / lesser(bones->scale, 1);
    float wanted = -exact.bend;
    float rate = wanted - hinge->wanted + 0.6F * (hinge->wanted - hinge->bend);
    // It slows in time not to snap straight, with half of its braking to spare.
    rate =
        greater(rate, most / 2 - safe_sqrt(most * (hinge->bend - STRAIGHTEST) + square(most / 2)));
    float bend = greater(hinge->bend + move_toward(hinge->rate, rate, most), STRAIGHTEST);
    if (fabsf(bend - wanted) < 0.1F * DEGREES) return exact;
    float span = lesser(span_of(bones, leg, bend), v2_length(offset) + MOST_DROOP * height);
    return limb_solve(bones, leg, v2_scale(v2_direction(offset, v2(0, -1)), span), facing);
}

bool leg_pose(struct puppet *puppet, const terrain *land, const skeleton *bones, pose *posed,
              const pose *before, side which) {
    int leg = leg_of(which);
    float facing = sign_of(puppet->turning);
    const foot *own = &puppet->legs.feet[which];
    knee_motion *hinge = &puppet->knees[which];
    vec2 offset = v2_sub(v2_add(own->position, v2(0, bones->limb_radius)), posed->pelvis);
    bool swings = own->strides && !own->planted;
    // A step from a stand starts with a straighter knee than that.
    float softness =
        swings ? greater(ease_in_out(3 * own->progress), gait_blend_flight(&puppet->legs.blend))
               : 0;
    limb_angles exact = limb_solve_softly(bones, leg, offset, facing, softness * SOFT_KNEE);
    limb_angles angles = exact;
    if ((swings || puppet->legs.airborne) && !puppet->asked.nimble && hinge->bend > 0) {
        float ground = swings && own->progress > 0.5F ? own->target.y : hinge->stood_at;
        float height = lesser(own->position.y - ground, swings ? INFINITY : 0.1F * bones->scale);
        angles = ease_knee(hinge, bones, leg, offset, facing, exact, greater(height, 0));
    }
    *hinge = (knee_motion){-angles.bend, hinge->bend > 0 ? -angles.bend - hinge->bend : 0,
                           -exact.bend, own->planted ? own->position.y : hinge->stood_at};
    limb_write(posed, leg, angles, facing);
    // A foot that is off the ground may have led its knee into something.
    bool gave_way =
        land && !own->planted && terrain_yield(land, bones, posed, before, leg, leg + 1);
    bool reaches = v2_length(offset) < limb_length(bones, leg) + 0.0005F;
    return !limb_slow_down(bones, posed, before, leg, puppet->asked.kicks) && !gave_way && reaches;
}
