#include "figure/pose/all_fours.h"

static vec2 ground_at(const terrain *land, vec2 knees, float x) {
    physics_hit ground =
        terrain_between(land, v2(x, knees.y), STEP_HEIGHT * land->scale, STEP_HEIGHT * land->scale);
    return v2(x, ground.object ? ground.position.y : knees.y);
}

all_fours all_fours_at(const terrain *land, const skeleton *bones, vec2 knees, float facing,
                       float headroom) {
    float torso = bones->length[BONE_TORSO];
    float arm = limb_length(bones, JOINT_ELBOW_R);
    float hips = 0.97F * bones->length[JOINT_KNEE_R] + bones->limb_radius;
    all_fours held = {.pelvis = v2(knees.x, knees.y + hips)};
    held.sole = ground_at(land, knees, knees.x - facing * 0.95F * bones->length[JOINT_FOOT_R]);
    // The arms are nearly straight where there is room, and bend to bring the head under a roof.
    float roomy = progress_between(land->lowest_top, 1.4F * land->lowest_top, headroom);
    float shoulders = lesser(lerp(land->lowest_top - 1.55F * bones->head_radius, 0.9F * arm, roomy),
                             lesser(0.9F * arm, hips + 0.5F * torso));
    float ahead =
        torso + lesser(0.7F * safe_sqrt(square(0.9F * arm) - square(shoulders)), 0.4F * arm);
    held.hand = ground_at(land, knees, knees.x + facing * ahead);
    held.lean = scalar_acos(clamp((held.hand.y + shoulders - held.pelvis.y) / torso, -0.6F, 0.9F));
    held.head = lerp(80 * DEGREES, 52 * DEGREES, roomy);
    held.top = greater(shoulders + bones->length[BONE_HEAD] * scalar_cos(held.head), hips - 0.1F) +
               bones->head_radius;
    return held;
}
