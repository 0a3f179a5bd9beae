#include "navigation/ladder_ways.h"

#include "figure/body/ground_walk.h"
#include "figure/body/standing_room.h"

// All for a figure of 1.8 m. From where it holds on: back to its hips, and on to its knees.
static const float STAND_OFF = 0.36F;
static const float KNEE_ROOM = 0.19F;
// Against a wall, its knees have to stay behind its hands.
static const float STAND_OFF_A_WALL = 0.5F;
// It stands this far from the middle of a ladder, and from an edge.
static const float LANDING_DISTANCE = 0.46F;
static const float EDGE_ROOM = 0.24F;
// The widest gap between a ladder and a ledge, and the highest step from one to the other.
static const float WIDEST_STEP_OFF = 0.5F;
static const float HIGHEST_STEP_OFF = 0.45F;
static const float LEAST_CLIMB = 0.5F;

static bool add_landing(const terrain *land, const ladder *rails, vec2 ground, float way,
                        vec2 *spot) {
    if (!ground_bears(land, ground)) return false;
    float middle = ladder_x_at(rails, ground.y);
    vec2 edge = ground_walk(land, ground, middle);
    float out = fabsf(edge.x - middle);
    float room =
        greater(EDGE_ROOM * land->scale, LANDING_DISTANCE * land->scale + land->lead - out);
    vec2 far = ground_walk(land, edge, edge.x + way * 2 * room);
    *spot = ground_walk(land, edge, (edge.x + far.x) / 2);
    return out < rails->half_width + WIDEST_STEP_OFF * land->scale &&
           fabsf(spot->y - ground.y) < 0.15F * land->scale;
}

int ladder_landings(const terrain *land, const ladder *rails, vec2 found[MOST_LADDER_LANDINGS]) {
    int count = 0;
    float bottom = rails->foot.y - HIGHEST_STEP_OFF * land->scale;
    for (int i = 0; i < 4; i++) {
        float way = i % 2 ? 1 : -1;
        float out =
            way * (rails->half_width + (i < 2 ? 0.25F : WIDEST_STEP_OFF + 0.05F) * land->scale);
        float y = rails->top.y + HIGHEST_STEP_OFF * land->scale;
        while (y > bottom && count < MOST_LADDER_LANDINGS) {
            terrain_count_probes(land, 1);
            physics_hit top = physics_ray(land->space, v2(ladder_x_at(rails, y) + out, y),
                                          v2(ladder_x_at(rails, bottom) + out, bottom), ROLES_FIRM);
            if (!top.object) break;
            y = top.position.y - 0.02F;
            bool is_new = true;
            for (int k = 0; k < count; k++)
                is_new &= fabsf(found[k].y - y) > 0.2F * land->scale ||
                          (found[k].x - ladder_x_at(rails, y)) * way < 0;
            count += is_new && add_landing(land, rails, top.position, way, &found[count]);
        }
    }
    return count;
}

static bool is_clear(const terrain *land, const ladder_plan *plan, float in_front) {
    float bottom = plan->low.y + STEP_HEIGHT * land->scale;
    float top = plan->high.y + (isnan(plan->high.x) ? 0.3F * land->scale : land->top);
    float ahead = plan->aside + plan->facing * in_front;
    float behind = plan->aside - plan->facing * (plan->stand_off + 0.1F * land->scale);
    float left = lesser(ahead, behind);
    float right = greater(ahead, behind);
    float low_x = ladder_x_at(&plan->rails, bottom);
    float high_x = ladder_x_at(&plan->rails, top);
    hull way = {{v2(low_x + left, bottom), v2(low_x + right, bottom), v2(high_x + right, top),
                 v2(high_x + left, top)},
                4,
                0};
    gap overlap;
    terrain_count_probes(land, 1);
    return top > bottom && !physics_nearest(land->space, &way, 0, ROLES_FIRM, &overlap);
}

// It holds the middle of the rungs where it can, and else their near ends.
static bool fit(const terrain *land, ladder_plan *plan, float facing) {
    for (int i = 0; i < 8; i++) {
        bool is_at_wall = i % 4 == 3;
        plan->facing = i < 4 ? facing : -facing;
        plan->aside = -plan->facing * plan->rails.half_width * lesser(0.45F * (float)(i % 4), 1);
        plan->stand_off = (is_at_wall ? STAND_OFF_A_WALL : STAND_OFF) * land->scale;
        plan->hands_ahead =
            is_at_wall ? 0 : lesser(0.12F * land->scale, 0.7F * plan->rails.half_width);
        if (is_clear(land, plan, is_at_wall ? 0 : KNEE_ROOM * land->scale)) return true;
    }
    return false;
}

static float side_of(const ladder *rails, vec2 spot) {
    return sign_of(spot.x - ladder_x_at(rails, spot.y));
}

bool ladder_plan_between(const terrain *land, const ladder *rails, vec2 from, vec2 to,
                         ladder_plan *plan) {
    bool goes_up = to.y > from.y;
    *plan = (ladder_plan){*rails, .low = goes_up ? from : to, .high = goes_up ? to : from,
                          .direction = goes_up ? 1 : -1};
    return fabsf(to.y - from.y) > LEAST_CLIMB * land->scale &&
           fit(land, plan, side_of(rails, plan->high));
}

bool ladder_has_better_foot(const ladder_plan *plan, const vec2 *landings, int count) {
    if (side_of(&plan->rails, plan->low) != plan->facing) return false;
    for (int i = 0; i < count; i++) {
        bool is_level = fabsf(landings[i].y - plan->low.y) < 0.3F;
        if (is_level && side_of(&plan->rails, landings[i]) != plan->facing &&
            plan->low.y < plan->rails.foot.y + 0.3F)
            return true;
    }
    return false;
}

// Of those that way from `y`, the index of the farthest; -1 for none. On
// one level, that on the side `preferred` comes first.
static int farthest(const ladder *rails, const vec2 *landings, int count, float y, float way,
                    float preferred) {
    int best = -1;
    float most = 0;
    for (int i = 0; i < count; i++) {
        float distance =
            (landings[i].y - y) * way + 0.05F * preferred * side_of(rails, landings[i]);
        if (distance <= most) continue;
        most = distance;
        best = i;
    }
    return best;
}

static bool plan_for_player(const terrain *land, const ladder *rails, vec2 feet, bool stands,
                            float facing, float direction, ladder_plan *plan) {
    vec2 landings[MOST_LADDER_LANDINGS];
    int count = ladder_landings(land, rails, landings);
    float least = LEAST_CLIMB * land->scale;
    bool starts_high = stands && direction < 0;
    // It makes for the highest landing that it can get to, or else for the top.
    for (;;) {
        int high = farthest(rails, landings, count, feet.y + least, 1, facing);
        vec2 top = starts_high ? feet : high < 0 ? v2(NAN, rails->top.y) : landings[high];
        float faces = isnan(top.x) ? facing : side_of(rails, top);
        int low = farthest(rails, landings, count, starts_high ? feet.y - least : feet.y + 0.1F, -1,
                           -faces);
        vec2 bottom = stands && !starts_high ? feet
                      : low < 0              ? v2(NAN, rails->foot.y)
                                             : landings[low];
        *plan = (ladder_plan){*rails, .low = bottom, .high = top, .direction = direction};
        float headway = isnan(top.x) ? 1.3F * land->scale : least;
        if (top.y - bottom.y > headway && fit(land, plan, faces)) return true;
        if (high < 0 || starts_high) return false;
        landings[high] = landings[--count];
    }
}

bool ladder_plan_at_hand(const terrain *land, ladder_list all, vec2 feet, bool stands, float facing,
                         float direction, ladder_plan *plan) {
    for (const ladder *rails = all.items; rails < all.items + all.count; rails++) {
        float reach = rails->half_width + (stands ? 0.6F : 0.25F) * land->scale;
        float highest = rails->top.y + (stands ? HIGHEST_STEP_OFF : -0.9F) * land->scale;
        if (fabsf(feet.x - ladder_x_at(rails, feet.y)) < reach && feet.y < highest &&
            feet.y > rails->foot.y - HIGHEST_STEP_OFF * land->scale &&
            plan_for_player(land, rails, feet, stands, facing, direction, plan))
            return true;
    }
    return false;
}
