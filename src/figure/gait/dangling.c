#include "figure/gait/dangling.h"

void feet_dangle(gait *legs, const walker *root, float facing, const pose_request *asked) {
    side front = gait_front_foot(legs, facing);
    float scale = root->land.scale;
    bool drops = root->velocity.y < 0 && !asked->flies;
    legs->hemmed_in =
        drops && terrain_room(&root->land, v2(root->position.x, root->position.y - 0.3F * scale),
                              facing, 0.7F * scale) < 0.69F * scale;
    // A foot that was drawn up over an edge that the body falls short of would leave its knee
    // there.
    float room = legs->hemmed_in ? terrain_room(&root->land, root->position, facing, scale) : scale;
    bool misses_edge =
        room < scale && !terrain_between(&root->land, root->position, 0, 0.6F * scale).object;
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot *each = &legs->feet[which];
        vec2 tucked = which == front ? v2(0.17F * facing, 0.04F) : v2(-0.13F * facing, 0.1F);
        if (legs->hemmed_in)
            tucked.x =
                -facing * lesser(0.2F - tucked.x * facing,
                                 terrain_room(&root->land,
                                              v2(root->position.x, root->position.y + 0.5F * scale),
                                              -facing, scale) /
                                         scale -
                                     0.1F);
        vec2 wanted =
            v2_add(root->position, asked->flies ? asked->in_air[which] : v2_scale(tucked, scale));
        vec2 carried = v2_add_scaled(each->position, root->velocity, TICK);
        vec2 sole = v2_lerp(carried, wanted, asked->flies ? 0.2F : 0.12F);
        if (misses_edge)
            sole.x -= facing * clamp((sole.x - root->position.x) * facing - room + 0.1F * scale, 0,
                                     FOOT_CLIMB * scale);
        // It is drawn up over what it is about to cross.
        bool crosses = !misses_edge && !(drops && fabsf(root->velocity.x) < 0.2F);
        for (int ahead = 0; ahead <= 4 && crosses; ahead += 2) {
            vec2 soon = v2(sole.x + root->velocity.x * TICK * (float)ahead, root->position.y);
            physics_hit ground = terrain_between(&root->land, soon, 0.6F * scale, 0.05F * scale);
            float clear =
                ground.position.y + lesser(0.05F * fabsf(root->velocity.x), 0.025F * scale) -
                (float)ahead * (FOOT_CLIMB * scale + greater(root->velocity.y, 0) * TICK) / 2;
            if (ground.object)
                sole.y = greater(sole.y, lesser(clear, carried.y + 1.5F * FOOT_CLIMB * scale));
        }
        *each = (foot){.position = sole};
    }
    legs->airborne = true;
    legs->pace = 0;
}
