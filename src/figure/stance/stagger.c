#include "figure/stance/stagger.h"

#include "figure/figure_internal.h"
#include "figure/stance/stance.h"

// In m/s, for a figure of 1.8 m.
static const float GENTLEST = 1.8F;
static const float HARDEST = 2.6F;
// The share of its own way that it keeps.
static const float KEPT = 0.35F;

static float speed_of(const figure *body) {
    return body->root.velocity.x - body->root.ground_velocity.x;
}

static const clip *clip_for(const figure *body, struck_part part, float direction) {
    return body->settings.clips->staggers[part][direction * body->puppet.facing > 0];
}

void stagger_from_blow(figure *body, float height, float direction, float force) {
    vec2 neck = body->joints[JOINT_NECK];
    vec2 pelvis = body->joints[JOINT_PELVIS];
    struck_part part = height > lerp(pelvis.y, neck.y, 0.85F)                 ? STRUCK_HEAD
                       : height > lerp(body->root.position.y, pelvis.y, 0.7F) ? STRUCK_BELLY
                                                                              : STRUCK_SHIN;
    // On one leg it does not go far.
    float speed = lerp(GENTLEST, HARDEST, force) * (part == STRUCK_SHIN ? 0.85F : 1);
    stance_reel(body, clip_for(body, part, direction),
                KEPT * speed_of(body) + direction * speed * sqrtf(body->bones.scale), true);
}

void stagger_from_shove(figure *body, float velocity) {
    stance_reel(body, clip_for(body, STRUCK_ALL_OVER, sign_of(velocity)), speed_of(body) + velocity,
                false);
}
