#include "figure/moves/skid.h"

#include "figure/figure_internal.h"

skid skid_begin(const figure *body, float spread, float lean) {
    int rising = (int)clamp(body->puppet.crouch.value / body->bones.scale / 0.07F, 0, 4);
    return (skid){SKID_TICKS + 1 + rising, spread * body->bones.scale, lean,
                  gait_front_foot(&body->puppet.legs, 1)};
}

// It lifts a little on its way, and goes over what is in it.
static vec2 step_toward(const walker *root, vec2 from, vec2 spot, float share) {
    vec2 sole = v2_lerp(from, spot, share);
    float lift = lesser(0.5F * fabsf(spot.x - sole.x), 0.06F * root->land.scale);
    physics_hit ground =
        terrain_between(&root->land, sole, STEP_HEIGHT * root->land.scale, 0.1F * root->land.scale);
    if (ground.object) sole.y = greater(sole.y, ground.position.y + lift);
    return sole;
}

// On a slope, on a stair or beside a ledge, both legs are straight only with the feet together.
static bool is_uneven(const walker *root, float middle, float spread) {
    const terrain *land = &root->land;
    if (root->grounded) {
        return fabsf(foothold_near(root, middle - spread).y -
                     foothold_near(root, middle + spread).y) > 0.03F * land->scale;
    }
    vec2 soon = v2_add_scaled(root->position, root->velocity, 2 * TICK);
    float reach = spread + 0.15F * land->scale;
    return terrain_room(land, soon, 1, reach) < reach ||
           terrain_room(land, soon, -1, reach) < reach;
}

// Both legs end up straight, which is the only way for the knees to swap sides unseen.
void skid_pose(skid *sliding, figure *body, float to_go) {
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    int left = --sliding->ticks_left;
    float share = left > 1 ? 1.0F / (float)left + 0.1F : 1;
    vec2 carried = v2_scale(root->grounded ? root->ground_velocity : root->velocity, TICK);
    float middle = root->position.x + (root->grounded ? to_go : 0);
    if (is_uneven(root, middle, sliding->spread)) sliding->spread = 0.03F * body->bones.scale;
    float pelvis_y = INFINITY;
    for (side which = 0; which < SIDE_COUNT; which++) {
        foot *own = &puppet->legs.feet[which];
        vec2 from = v2_add(own->position, carried);
        vec2 spot = v2(middle + (which == sliding->right_most ? sliding->spread : -sliding->spread),
                       root->position.y);
        if (root->grounded) spot = left ? foothold_near(root, spot.x) : from;
        vec2 sole = step_toward(root, from, spot, share);
        if (root->grounded) {
            puppet->asked.feet[which] = (foot_request){FOOT_PLACED, sole};
        } else {
            own->position = v2_sub(sole, carried);
            puppet->asked.in_air[which] = v2_sub(sole, root->position);
        }
        pelvis_y = lesser(pelvis_y, spot.y + pelvis_height_over(&body->bones, spot.x - middle));
    }
    puppet->asked.flies = puppet->legs.airborne = !root->grounded;
    float was = body->now.pelvis.y + carried.y;
    float height = move_toward(was, lerp(was, pelvis_y, share), 0.07F * body->bones.scale);
    posture held = puppet_posture(puppet);
    puppet_pin(puppet, root, &body->bones, v2(root->position.x, height),
               lerp(held.lean, sliding->lean, 0.3F), 0.7F * held.nod);
}
