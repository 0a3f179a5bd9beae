#include "world/attachments/carrying.h"

#include "figure/figure.h"
#include "figure/moves/borne.h"
#include "figure/moves/sit.h"
#include "world/attachments/knock_down.h"
#include "world/attachments/rope.h"

// Then one that is carried gets down by itself.
enum { PATIENCE_TICKS = 10 * TICKS_PER_SECOND };

float carrying_burden(const stickman *carrier, const stickman *load) {
    return lesser(load->def.mass / carrier->def.mass, HEAVIEST_FIGURE);
}

vec2 carrying_grip(const stickman *carrier, const stickman *load, side hand, float raised) {
    const vec2 *joints = figure_joints(load->body);
    float thigh = figure_bones(load->body)->length[leg_of(hand)];
    float down = (hand == SIDE_RIGHT ? 0.62F : 0.42F) * figure_arm_length(carrier->body);
    float share =
        lerp(hand == SIDE_RIGHT ? 0.2F : 0, lesser(down / thigh, 1.9F), ease_in_out(raised));
    vec2 knee = joints[leg_of(hand)];
    return share < 1 ? v2_lerp(joints[JOINT_PELVIS], knee, share)
                     : v2_lerp(knee, joints[foot_of(hand)], share - 1);
}

static borne_hold hold_of(const stickman *carrier) {
    const figure *body = carrier->body;
    float turn = figure_turn(body);
    vec2 neck = figure_joint(body, JOINT_NECK);
    vec2 heave = v2_add(v2(0.03F, 0.04F), carrier->pair.heave);
    vec2 out = v2_scale(v2(heave.x * turn, heave.y), figure_arm_length(body) / 0.65F);
    physics_hit met =
        physics_ray(figure_terrain(body)->space, neck, v2_add_scaled(neck, out, 1.3F), ROLES_FIRM);
    if (met.object) out = v2_scale(v2_sub(met.position, neck), 1 / 1.3F);
    float height =
        posture_neck((posture){.lean = figure_bones(body)->slouch}, figure_bones(body), v2(0, 0), 1)
            .y;
    return (borne_hold){v2_add(neck, out),
                        height,
                        turn,
                        carrier->pair.raised,
                        ease_in_out(carrier->pair.loose),
                        !figure_is_grounded(body)};
}

void carrying_begin(struct world *world, stickman *carrier) {
    stickman *load = carrier->pair.partner;
    rope_let_go(world, load);
    carrier->pair.carries = true;
    borne_begin(load->body, hold_of(carrier));
}

// In a climb it needs its hands, and the load has to balance.
static bool has_hands_to_spare(const figure *body) {
    return !figure_is_guided(body) || sit_phase_of(body) != SIT_NONE;
}

void carrying_before_physics(stickman *carrier) {
    pairing *pair = &carrier->pair;
    stickman *load = pair->partner;
    figure *body = carrier->body;

    pair->impatient_ticks = load->pair.is_impatient ? pair->impatient_ticks + 1 : 0;
    load->pair.is_impatient = false;
    if (pair->impatient_ticks > PATIENCE_TICKS) {
        pairing_part(carrier, false);
        return;
    }
    pose_request *asked = figure_request(body);
    asked->burden = carrying_burden(carrier, load) * greater(pair->raised, 0.01F);
    body_set_mass(figure_physics_body(body, BONE_TORSO),
                  carrier->def.mass + pair->raised * load->def.mass);
    pair->loose = move_toward(pair->loose, has_hands_to_spare(body) ? 0 : 1, 4 * TICK);
    for (side hand = 0; hand < SIDE_COUNT && pair->loose < 1; hand++) {
        vec2 out = v2_sub(carrying_grip(carrier, load, hand, pair->raised),
                          figure_joint(body, JOINT_NECK));
        if (!figure_is_mid_turn(body)) pair->grips[hand] = v2(out.x * figure_facing(body), out.y);
        asked->arms[hand] =
            (arm_request){ease_in_out(1 - pair->loose), pair->grips[hand], .from_neck = true};
    }
}

void carrying_place(stickman *load) {
    stickman *carrier = load->pair.partner;
    borne_follow(load->body, hold_of(carrier));
    // Unless a throw keeps it up.
    carrier->pair.heave = v2_scale(carrier->pair.heave, 0.88F);
}

void carrying_hold(stickman *load) {
    stickman *carrier = load->pair.partner;
    if (carrier->pair.loose > 0 || figure_is_mid_turn(carrier->body)) return;
    for (side hand = 0; hand < SIDE_COUNT; hand++)
        figure_bring_hand(carrier->body, hand,
                          carrying_grip(carrier, load, hand, carrier->pair.raised));
}

void carrying_notice_drop(struct world *world, stickman *man) {
    if (!borne_is_dropped(man->body)) return;
    // One that was lifted limp, and is laid down, has never got up.
    if (borne_is_limp(man->body) && borne_raised(man->body) == 0) {
        figure_go_limp(man->body, 0, false);
    } else {
        stickman_fall(world, man, FALL_LANDING);
    }
}
