#include "world/moving_solids.h"

#include "figure/body/standing_room.h"
#include "world/placing.h"

// In metres, of its furthest corner in one tick. A lone `set` may be the first of many if it is no
// longer than the first; one longer than the second is always a jump.
static const float LONGEST_FIRST_STEP = 0.1F;
static const float LONGEST_STEP = 1;

bool solid_travels(const struct world *world, solid *block, placement to) {
    placement from = body_placement(block->body);
    float step = v2_distance(from.position, to.position) +
                 fabsf(angle_wrap(to.angle - from.angle)) * v2_length(block->def.size) / 2;
    bool goes_on = block->base.animated_at == world->tick ||
                   (block->set_at && world->tick - block->set_at <= 1);
    block->set_at = world->tick;
    return step <= (goes_on ? LONGEST_STEP : LONGEST_FIRST_STEP);
}

void solid_set_off(struct world *world, solid *block) {
    // One that can move is there already.
    if (!block->can_move && list_index(&world->moving_solids, block) < 0)
        list_add(&world->moving_solids, block);
}

void solids_before_physics(struct world *world) {
    list *all = &world->moving_solids;
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        solid *block = all->items[i];
        placement from = body_placement(block->body);
        vec2 velocity = v2(0, 0);
        float spin = 0;
        bool goes_on = block->base.animated_at == world->tick;
        if (goes_on) {
            velocity = v2_scale(v2_sub(block->def.thing.position, from.position), TICKS_PER_SECOND);
            spin = angle_wrap(block->def.rotation_deg * DEGREES - from.angle) * TICKS_PER_SECOND;
            all->items[kept++] = block;
        }
        body_jolt_riders(block->body, v2_sub(velocity, body_velocity(block->body)));
        // At rest it is fixed again, so that what is on it can sleep.
        if (block->can_move != goes_on) {
            block->can_move = goes_on;
            solid_build_at(world, block, from);
        }
        body_set_velocity(block->body, velocity, spin);
    }
    all->count = kept;
}

bool solids_squeeze(const struct world *world, const figure *body) {
    if (!world->moving_solids.count || figure_state_of(body) != FIGURE_ANIMATED ||
        !figure_is_grounded(body) || figure_is_guided(body))
        return false;
    const terrain *land = figure_terrain(body);
    vec2 feet = figure_position(body);
    float rising = figure_ground_velocity(body).y;
    for (int edge = -1; edge <= 1; edge++) {
        float x = feet.x + (float)edge * STANDING_HALF_WIDTH * land->scale;
        physics_hit roof = physics_ray(world->physics, v2(x, feet.y + land->top / 2),
                                       v2(x, feet.y + land->top + 0.01F), ROLE_SOLID);
        if (roof.object && body_velocity_at(roof.body, roof.position).y < rising - 0.01F)
            return true;
    }
    return false;
}
