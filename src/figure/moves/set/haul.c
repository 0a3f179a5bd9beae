#include "figure/moves/set/haul.h"

#include "figure/figure_internal.h"

static const float MOST_LEAN = 88 * DEGREES;
static const float DEEPEST_CROUCH = 0.42F;

haul_stance haul_stance_for(const skeleton *bones, float height, float effort, bool pulls) {
    float scale = bones->scale;
    // It pushes from its toes with bent arms, and pulls with its weight behind straight ones.
    posture trunk =
        pulls ? (posture){lerp(0.07F, 0.17F, effort) * scale, lerp(-0.1F, -0.24F, effort) * scale,
                          lerp(4, -12, effort) * DEGREES}
              : (posture){lerp(0.05F, 0.15F, effort) * scale, lerp(0.06F, 0.26F, effort) * scale,
                          lerp(16, 44, effort) * DEGREES};
    float reach = (pulls ? 0.97F : lerp(0.96F, 0.91F, effort)) * limb_length(bones, JOINT_ELBOW_R);
    // For something low, the back and the knees bend together.
    vec2 neck = posture_neck(trunk, bones, v2(0, 0), 1);
    for (int i = 0; i < 60 && neck.y - height > lerp(0.62F, 0.9F, (float)i / 50) * reach; i++) {
        trunk.lean = lesser(trunk.lean + 2 * DEGREES, MOST_LEAN);
        trunk.crouch = lesser(trunk.crouch + 0.006F * scale, DEEPEST_CROUCH * scale);
        trunk.shift = lerp(trunk.shift, (pulls ? -0.22F : 0.02F + 0.1F * effort) * scale, 0.04F);
        neck = posture_neck(trunk, bones, v2(0, 0), 1);
    }
    trunk.nod = pulls ? 0.1F : lerp(-0.15F, 0.2F, effort);
    trunk.bend = -0.5F * bend_with_lean(trunk.lean);
    float ahead = safe_sqrt(square(reach) - square(neck.y - height));
    return (haul_stance){trunk, neck.x + greater(ahead, 0.1F * reach)};
}

void haul_pose(figure *body, posture trunk, vec2 hold, float weight) {
    struct puppet *puppet = &body->puppet;
    const skeleton *bones = &body->bones;
    posture at_ease = {.lean = bones->slouch, .nod = -HEAD_SHARE * bones->slouch};
    // A shove may have had its body in the meantime.
    puppet_direct(puppet,
                  posture_lerp(puppet_posture(puppet), posture_lerp(at_ease, trunk, weight), 0.2F),
                  false);
    puppet->asked.hustles = puppet->asked.backs_up = puppet->asked.moves_head = true;
    for (side which = 0; which < SIDE_COUNT; which++) {
        // Two hands in one place would be drawn as one.
        vec2 hand = v2(hold.x, hold.y - (which == SIDE_LEFT ? 0 : 0.07F * bones->scale));
        if (!puppet->arms[which].carrying) puppet->asked.arms[which] = (arm_request){weight, hand};
    }
}
