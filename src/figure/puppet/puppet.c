#include "figure/puppet/puppet.h"

float puppet_turn(const struct puppet *puppet) {
    return 2 * ease_in_out((puppet->turning + 1) / 2) - 1;
}

float puppet_frontal(const struct puppet *puppet) {
    return 1 - square(puppet_turn(puppet));
}

float puppet_look(const struct puppet *puppet) {
    // The head leads a turn.
    static const float LEAD = 1.7F;
    float through = (1 + puppet->turning * puppet->facing) / 2;
    float turn = (2 * ease_in_out(LEAD * through) - 1) * puppet->facing;
    return lerp(turn * (1 - puppet->glance.value), puppet->look.face.value,
                puppet->look.weight.value);
}

bool puppet_is_turning(const struct puppet *puppet) {
    return puppet->wished_facing != puppet->facing || puppet->turning != puppet->facing;
}

posture puppet_posture(const struct puppet *puppet) {
    float slouch = puppet->slouch.value;
    return (posture){puppet->crouch.value, puppet->shift.value, puppet->lean.value + slouch,
                     puppet->nod.value - HEAD_SHARE * slouch, puppet->bend.value};
}

void puppet_direct(struct puppet *puppet, posture wanted, bool keep_stance) {
    puppet->asked.posture = wanted;
    puppet->asked.directed = true;
    puppet->asked.keeps_stance = keep_stance;
}

void puppet_pin(struct puppet *puppet, const walker *root, const skeleton *bones, vec2 pelvis,
                float lean, float nod) {
    float crouch = root->position.y + pelvis_standing_height(bones) + puppet->legs.heave - pelvis.y;
    puppet_direct(
        puppet, (posture){crouch, (pelvis.x - root->position.x) * puppet->facing, lean, nod}, true);
    puppet->asked.pinned = true;
    puppet->asked.pin = pelvis;
}

void puppet_flinch(struct puppet *puppet, float jolt) {
    float forward = clamp(jolt * puppet->facing, -1, 1);
    float force = fabsf(forward);
    puppet->lean.rate = clamp(puppet->lean.rate + 9 * forward, -9, 9);
    puppet->nod.rate = 6 * forward;
    puppet->shift.rate = 0.9F * forward;
    puppet->crouch.rate = 1.5F * force;
    for (side which = 0; which < SIDE_COUNT; which++) {
        puppet->arms[which].upper.rate = (which == SIDE_LEFT ? 13.0F : 7.0F) * force;
        puppet->arms[which].bend.rate = 17 * force;
    }
}

bool puppet_arm_is_free(const struct puppet *puppet, side which) {
    return !puppet->arms[which].carrying && puppet->asked.arms[which].reach == 0;
}
