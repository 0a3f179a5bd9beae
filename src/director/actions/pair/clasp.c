#include "director/actions/pair/clasp.h"

#include "figure/figure.h"
#include "world/attachments/holding.h"

posture clasp_stoop(const skeleton *bones, float depth, float most_lean) {
    float bowed = (greater(most_lean, bones->slouch) - bones->slouch) * depth * (2 - depth);
    return (posture){.crouch = 0.57F * bones->scale * depth * (0.3F + 0.7F * depth),
                     .shift = -0.2F * bones->scale * scalar_sin(bowed),
                     .lean = bones->slouch + bowed,
                     .nod = -0.25F * bowed - HEAD_SHARE * bones->slouch};
}

float clasp_depth_for(const skeleton *bones, float height, float most_lean) {
    vec2 range = v2(0, 1);
    for (int i = 0; i < 10; i++) {
        float depth = (range.x + range.y) / 2;
        bool is_higher =
            posture_neck(clasp_stoop(bones, depth, most_lean), bones, v2(0, 0), 1).y > height;
        range = is_higher ? v2(depth, range.y) : v2(range.x, depth);
    }
    return range.x;
}

vec2 clasp_point(const figure *a, const figure *b, float share, bool over) {
    vec2 from = figure_joint(a, JOINT_NECK);
    vec2 across = v2_sub(figure_joint(b, JOINT_NECK), from);
    float apart = greater(v2_length(across), 0.01F);
    float own = figure_arm_length(a);
    float other = figure_arm_length(b);
    // Very near or very far, the circles that the hands sweep do not cross.
    share =
        clamp(share, apart / (own + other),
              greater(0.9F * apart / greater(fabsf(own - other), 0.01F), apart / (own + other)));
    float along = (square(apart) + square(share) * (square(own) - square(other))) / (2 * apart);
    float aside = safe_sqrt(square(share * own) - square(along));
    vec2 way = v2_scale(across, 1 / apart);
    return v2_add_scaled(v2_add_scaled(from, way, along), v2_left(way),
                         (over ? aside : -aside) * sign_of(way.x));
}

side clasp_free_hand(const stickman *man) {
    if (hand_is_free(man, SIDE_RIGHT)) return SIDE_RIGHT;
    return hand_is_free(man, SIDE_LEFT) ? SIDE_LEFT : SIDE_COUNT;
}
