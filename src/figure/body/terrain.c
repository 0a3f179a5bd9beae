#include "figure/body/terrain.h"

#include "base/work.h"
// Anything lighter would be shot out from under a foot.
static const float LIGHTEST_SUPPORT = 2;
static const float LEAST_BEARING_NORMAL = 0.6F;
// A figure stands astride anything lower, such as a pole on the floor.
static const float THINNEST_SUPPORT = 0.1F;
static const float STEPPED_ACROSS = 0.34F;
// The sideways part of the normal of a surface too steep to walk up: 50°.
static const float WALL_NORMAL = 0.77F;

// A ray down the very seam of two solids misses both, and people build in round numbers.
static physics_hit look_down(const terrain *land, float x, float top, float bottom,
                             unsigned roles) {
    static const float OFF_THE_SEAM = 0.000137F;
    physics_hit hit =
        physics_ray(land->space, v2(x + OFF_THE_SEAM, top), v2(x + OFF_THE_SEAM, bottom), roles);
    hit.position.x = x;
    return hit;
}

physics_hit terrain_between(const terrain *land, vec2 feet, float above, float depth) {
    terrain_count_probes(land, 1);
    physics_hit firm = look_down(land, feet.x, feet.y + above, feet.y - depth, ROLES_FIRM);
    float bottom = firm.object ? firm.position.y : feet.y - depth;
    float top = feet.y + (land->on_prop ? 0.15F : 0.02F) * land->scale;
    if (top <= bottom || land->passes_props) return firm;
    physics_hit loose = look_down(land, feet.x, top, bottom, ROLE_PROP);
    // A steep part, such as a bench's arm, does not hide the seat: a ray misses what it starts in.
    if (loose.object && loose.normal.y <= LEAST_BEARING_NORMAL && loose.position.y - 0.01F > bottom)
        loose = look_down(land, feet.x, loose.position.y - 0.01F, bottom, ROLE_PROP);
    bool bears = loose.object && body_mass(loose.body) >= LIGHTEST_SUPPORT &&
                 loose.normal.y > LEAST_BEARING_NORMAL;
    if (!bears) return firm;
    float under = loose.position.y - THINNEST_SUPPORT * land->scale;
    return look_down(land, feet.x, loose.position.y, under, ROLES_FIRM).object ? firm : loose;
}

physics_hit terrain_ground(const terrain *land, vec2 feet, float depth) {
    return terrain_between(land, feet, STEP_REACH * land->scale, depth);
}

physics_hit terrain_footing(const terrain *land, vec2 feet, float depth) {
    physics_hit under = terrain_ground(land, feet, depth);
    float slack = 0.06F * land->scale;
    float rise = under.position.y - feet.y;
    if (under.object && (fabsf(rise) < slack || rise > HIGHEST_STEPPED_ACROSS * land->scale))
        return under;
    physics_hit beside = {0};
    for (int way = -1; way <= 1; way += 2) {
        beside = terrain_ground(
            land, v2(feet.x + (float)way * STEPPED_ACROSS * land->scale, feet.y), slack);
        if (!beside.object || beside.position.y - feet.y > slack) return under;
        // Furniture across a crack is not worth the stretch. And the floor goes on under stairs.
        vec2 over = v2(feet.x, feet.y + STEP_REACH * land->scale);
        if ((object_role(beside.object) == ROLE_PROP && !land->on_prop &&
             under.object != beside.object) ||
            physics_ray(land->space, over, v2(beside.position.x, over.y), ROLES_FIRM).object)
            return under;
    }
    beside.position.x = feet.x;
    return beside;
}

bool terrain_is_hurdle(const terrain *land, vec2 top) {
    vec2 beside = v2(top.x - STEPPED_ACROSS * land->scale, top.y);
    physics_hit low = terrain_ground(land, beside, STEP_HEIGHT * land->scale);
    return low.object && top.y - low.position.y > 0.06F * land->scale &&
           terrain_footing(land, v2(top.x, low.position.y), 0).position.y < top.y - 0.01F;
}

float terrain_height(const terrain *land, vec2 feet, float x) {
    // Stairs and slopes climb or fall by about this much on the way there.
    float range = STEP_HEIGHT * land->scale + 0.35F * fabsf(x - feet.x);
    physics_hit ground = terrain_between(land, v2(x, feet.y), range, range);
    return ground.object ? ground.position.y : feet.y;
}

float terrain_room(const terrain *land, vec2 from, float direction, float most) {
    physics_hit hit =
        physics_ray(land->space, from, v2(from.x + direction * most, from.y), ROLES_FIRM);
    bool is_wall = hit.object && (fabsf(hit.normal.x) > WALL_NORMAL || hit.normal.y < 0);
    return is_wall ? fabsf(hit.position.x - from.x) : most;
}

typedef struct swinging_bone {
    const physics *space;
    int bone;
    vec2 start;
    float length;
    float girth; // of the head, at its end
} swinging_bone;

static bool is_clear(const swinging_bone *swing, float angle) {
    vec2 end = v2_add_scaled(swing->start, bone_direction(swing->bone, angle), swing->length);
    if (physics_ray(swing->space, swing->start, end, ROLES_FIRM).object) return false;
    hull head = hull_disc(end, swing->girth);
    gap overlap;
    return swing->girth == 0 || !physics_nearest(swing->space, &head, 0, ROLES_FIRM, &overlap);
}

// The clear angle nearest to `wanted`, coming from the side of `before`.
static float clear_angle(const swinging_bone *swing, float wanted, float before) {
    static const float SEARCH_STEP = 0.07F;
    float clear = before;
    for (int i = 1; !is_clear(swing, clear); i++) {
        float turn = nearest_first(i) * SEARCH_STEP;
        if (fabsf(turn) > PI) return before;
        clear = before + turn;
    }
    float blocked = angle_near(wanted, clear);
    for (int i = 0; i < 9; i++) {
        float middle = (clear + blocked) / 2;
        *(is_clear(swing, middle) ? &clear : &blocked) = middle;
    }
    return angle_near(clear, wanted);
}

bool terrain_yield(const terrain *land, const skeleton *bones, pose *posed, const pose *before,
                   int first, int last) {
    bool gave_way = false;
    for (int bone = first; bone <= last && work_may_take_care(); bone++) {
        vec2 start = pose_joint(posed, bones, BONES[bone].start);
        swinging_bone swing = {land->space, bone, start, bones->length[bone]};
        // The torso leaves room for the head, as far as the neck cannot bend it clear.
        if (bone == BONE_TORSO) swing.length += 1.6F * bones->head_radius;
        if (bone == BONE_HEAD) swing.girth = 0.85F * bones->head_radius;
        if (is_clear(&swing, posed->angle[bone])) continue;
        posed->angle[bone] = clear_angle(&swing, posed->angle[bone], before->angle[bone]);
        gave_way = true;
    }
    return gave_way;
}

void terrain_flatten_back(const terrain *land, const skeleton *bones, pose *posed) {
    static const float WITHIN_THE_TORSO = 15 * DEGREES;
    if (fabsf(posed->bend) < WITHIN_THE_TORSO) return;
    vec2 middle = v2_lerp(posed->pelvis, pose_neck(posed, bones), 0.5F);
    vec2 chest = pose_spine(posed, bones, 0.5F).position;
    physics_hit met = physics_ray(land->space, middle, chest, ROLES_FIRM);
    if (met.object) posed->bend *= v2_distance(middle, met.position) / v2_distance(middle, chest);
}
