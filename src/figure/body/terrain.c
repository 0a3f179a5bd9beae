#include "figure/body/terrain.h"

// Anything lighter would be shot out from under a foot.
static const float LIGHTEST_SUPPORT = 2;
// A figure stands astride anything lower, such as a pole on the floor.
static const float THINNEST_SUPPORT = 0.1F;
static const float STEPPED_ACROSS = 0.34F;
// The sideways part of the normal of a surface too steep to walk up: 50°.
static const float WALL_NORMAL = 0.77F;

physics_hit terrain_between(const terrain *land, vec2 feet, float above, float depth) {
    vec2 bottom = v2(feet.x, feet.y - depth);
    vec2 top = v2(feet.x, feet.y + above);
    physics_hit firm = physics_ray(land->space, top, bottom, ROLES_FIRM);
    if (firm.object) bottom = firm.position;
    top.y = feet.y + (land->on_prop ? 0.15F : 0.02F) * land->scale;
    if (top.y <= bottom.y) return firm;
    physics_hit loose = physics_ray(land->space, top, bottom, ROLE_PROP);
    bool bears = loose.object && body_mass(loose.body) >= LIGHTEST_SUPPORT && loose.normal.y > 0.6F;
    if (!bears) return firm;
    vec2 under = v2(feet.x, loose.position.y - THINNEST_SUPPORT * land->scale);
    return physics_ray(land->space, loose.position, under, ROLES_FIRM).object ? firm : loose;
}

physics_hit terrain_ground(const terrain *land, vec2 feet, float depth) {
    return terrain_between(land, feet, STEP_HEIGHT * land->scale, depth);
}

physics_hit terrain_footing(const terrain *land, vec2 feet, float depth) {
    physics_hit under = terrain_ground(land, feet, depth);
    float slack = 0.06F * land->scale;
    if (under.object && fabsf(under.position.y - feet.y) < slack) return under;
    physics_hit beside = {0};
    for (int way = -1; way <= 1; way += 2) {
        beside = terrain_ground(
            land, v2(feet.x + (float)way * STEPPED_ACROSS * land->scale, feet.y), slack);
        if (!beside.object || beside.position.y - feet.y > slack) return under;
    }
    beside.position.x = feet.x;
    return beside;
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
    for (int bone = first; bone <= last; bone++) {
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
