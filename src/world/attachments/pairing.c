#include "world/attachments/pairing.h"

#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "figure/moves/borne.h"

void pairing_join(stickman *leader, stickman *follower) {
    leader->pair = (pairing){follower, .leads = true};
    follower->pair = (pairing){leader};
}

vec2 pairing_ground_ahead(const stickman *carrier, float ahead) {
    const figure *body = carrier->body;
    const terrain *land = figure_terrain(body);
    vec2 feet = figure_feet(body);
    float facing = sign_of(figure_turn(body));
    return ground_walk(land, feet, feet.x + facing * ground_room(land, feet, facing, ahead, false));
}

static void let_down(stickman *carrier, figure *load, bool falls) {
    const figure *body = carrier->body;
    bool stands = figure_state_of(body) == FIGURE_ANIMATED;
    if (stands) body_set_mass(figure_physics_body(body, BONE_TORSO), carrier->def.mass);
    falls |= !stands || !figure_is_grounded(body) || figure_is_guided(body);
    if (!falls && borne_raised(load) == 1)
        borne_aim_at(
            load, pairing_ground_ahead(carrier, 0.25F * (figure_scale(body) + figure_scale(load))));
    borne_let_go(load, falls);
}

void pairing_part(stickman *man, bool falls) {
    stickman *other = man->pair.partner;
    if (!other) return;
    stickman *leader = man->pair.leads ? man : other;
    if (leader->pair.carries) let_down(leader, leader->pair.partner->body, falls);
    man->pair = other->pair = (pairing){0};
}
