#include "figure/fall/collapse.h"

// In radians a second.
static const float FORWARD_TIP = 1.15F;
static const float BACKWARD_TIP = 0.6F;
static const float TUMBLE = 1.3F;
enum { TIPPING_TICKS = 16 };
// A body that has landed on its heels or its seat is leant on, with this many newtons for 70 kg,
// while its torso is within this angle of upright.
static const float TOPPLING_FORCE = 100;
static const float UPRIGHT = 0.55F;
static const float STALLING_SPEED = 0.9F;
// From this speed on, it goes over without help.
static const float TOPPLING_SPEED = 1.6F;

// Waits for the first step, so that whatever felled the body has had its say.
static void begin(collapse *collapsing, ragdoll *limp, float facing) {
    vec2 velocity = ragdoll_velocity(limp);
    float going = velocity.x * facing;
    bool forward = fabsf(going) > 0.15F ? going > 0 : collapsing->variety > -0.3F;
    // One that a blow has already set turning is laid out rather than folded up.
    float turning = fabsf(body_spin(limp->bodies[BONE_TORSO]));
    ragdoll_buckle(limp, facing, forward, lerp(1, 0.35F, progress_between(0.2F, 0.7F, turning)),
                   collapsing->variety);
    collapsing->grounded &= velocity.y < 1;
    float tip = (forward ? FORWARD_TIP : BACKWARD_TIP) *
                (1 - progress_between(0.3F, TOPPLING_SPEED, fabsf(going)));
    collapsing->spin = (forward ? -facing : facing) * (collapsing->grounded  ? tip
                                                       : collapsing->is_limp ? TUMBLE
                                                                             : TUMBLE / 4);
}

static void topple(const collapse *collapsing, ragdoll *limp) {
    physics_body *torso = limp->bodies[BONE_TORSO];
    placement at = body_placement(torso);
    float tilt = angle_wrap(at.angle);
    bool is_stalling = v2_length(ragdoll_velocity(limp)) < STALLING_SPEED;
    if (!is_stalling || fabsf(tilt) > UPRIGHT ||
        !object_touches(limp->object, ROLE_SOLID | ROLES_LOOSE))
        return;
    float direction = -sign_of(tilt + 0.3F * body_spin(torso) + 0.01F * collapsing->variety);
    vec2 neck = placement_to_world(at, v2_scale(body_local_center(torso), 2));
    body_apply_force(torso, v2(direction * TOPPLING_FORCE * limp->strength, 0), neck);
}

void collapse_advance(collapse *collapsing, ragdoll *limp, float facing) {
    if (collapsing->ticks_left == 0) return;
    if (collapsing->ticks_left-- == COLLAPSE_TICKS) begin(collapsing, limp, facing);
    if (COLLAPSE_TICKS - collapsing->ticks_left > TIPPING_TICKS) {
        topple(collapsing, limp);
        return;
    }
    // In the air it has nothing to tip over, and turns about its middle.
    vec2 pivot = collapsing->grounded ? collapsing->feet : ragdoll_center(limp);
    ragdoll_push(limp, v2(0, 0), collapsing->spin / TIPPING_TICKS, pivot);
}
