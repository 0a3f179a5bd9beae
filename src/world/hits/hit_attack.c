#include "world/hits/hit_attack.h"

#include "figure/figure.h"
#include "world/hits/hit.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

// In kg·m/s, whoever strikes: the default `toughness` is between them.
static const float LIGHT = 8;
static const float HEAVY = 24;
// In m/s: how fast a heavy blow sends off a figure of the striker's own mass, and lifts it.
static const float SENDING = 3.1F;
static const float LIFTING = 1.2F;
static const float NEAR_ENOUGH = 0.13F;
// On the plain figure, a blow above the first is for the head, and one below the second for the
// shin.
static const float CHIN = 1.28F;
static const float KNEE = 0.6F;

static vec2 front_of_bone(const figure *body, int bone, float height, float direction) {
    const vec2 *joints = figure_joints(body);
    const skeleton *bones = figure_bones(body);
    if (bone == BONE_HEAD) {
        float rise =
            clamp(height - joints[bone].y, -0.7F * bones->head_radius, 0.7F * bones->head_radius);
        return v2_add(joints[bone],
                      v2(-direction * safe_sqrt(square(bones->head_radius) - square(rise)), rise));
    }
    vec2 from = joints[BONES[bone].start];
    vec2 to = joints[bone];
    float along = fabsf(to.y - from.y) > 0.05F ? progress_between(from.y, to.y, height)
                                               : (float)((to.x - from.x) * direction < 0);
    vec2 on = bone == BONE_TORSO ? pose_spine(figure_pose_now(body), bones, along).position
                                 : v2_lerp(from, to, along);
    return v2(on.x - direction * bones->limb_radius, on.y);
}

static bool blocks(const thing *target, float direction) {
    const stickman *man = (const stickman *)target;
    return target->kind == THING_STICKMAN && man->defence.kind == DEFENCE_BLOCK &&
           figure_facing(man->body) != direction;
}

vec2 attack_mark(const thing *target, float height, float direction) {
    if (target->kind != THING_STICKMAN || figure_lies_low(((const stickman *)target)->body)) {
        bounds box = thing_bounds(target);
        hull fist =
            hull_disc(v2((direction > 0 ? box.low.x : box.high.x) - 0.5F * direction, height), 0);
        return thing_gap(target, &fist).position;
    }
    const stickman *man = (const stickman *)target;
    vec2 mark = v2(0, 0);
    float least = INFINITY;
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        if (BONES[bone].group == GROUP_ARM && !blocks(target, direction)) continue;
        vec2 point = front_of_bone(man->body, bone, height, direction);
        // What is above the mark may be out of reach.
        float cost = 4 * fabsf(point.y - height) + 20 * greater(point.y - height - 0.1F, 0) +
                     point.x * direction;
        if (cost >= least) continue;
        least = cost;
        mark = point;
    }
    return mark;
}

float attack_height(const thing *target, float height) {
    if (target->kind != THING_STICKMAN) return thing_center(target).y;
    const figure *body = ((const stickman *)target)->body;
    const vec2 *joints = figure_joints(body);
    if (height > CHIN) return joints[JOINT_HEAD].y - 0.25F * figure_bones(body)->head_radius;
    if (height > KNEE) return lerp(joints[JOINT_PELVIS].y, joints[JOINT_NECK].y, 0.3F);
    float ground = figure_position(body).y;
    return lerp(ground, lesser(joints[JOINT_KNEE_L].y, joints[JOINT_KNEE_R].y), 0.55F);
}

// A blow to the head lays a figure out, and one to the shins takes them from under it.
static vec2 heavy_impulse(const stickman *striker, const stickman *struck, vec2 at, joint with) {
    const figure *body = striker->body;
    vec2 velocity = v2_sub(figure_joint(body, with),
                           pose_joint(figure_pose_before(body), figure_bones(body), with));
    float facing = figure_facing(striker->body);
    float share = clamp(sqrtf(striker->def.mass / struck->def.mass), 0.65F, 1.4F);
    bool is_low = at.y < figure_joint(struck->body, JOINT_KNEE_L).y;
    float rising = BONES[with].group == GROUP_ARM ? clamp01(v2_direction(velocity, v2(0, 0)).y) : 0;
    vec2 sent = is_low
                    ? v2(0.55F * SENDING * facing, LIFTING)
                    : v2(SENDING * (1 - 0.3F * rising) * facing, LIFTING * (0.6F + 1.8F * rising));
    return v2_scale(sent, share * struck->def.mass);
}

bool hit_attack_land(struct world *world, stickman *striker, thing *target, joint with,
                     bool is_heavy) {
    const figure *body = striker->body;
    vec2 end = figure_joint(body, with);
    hull fist = hull_disc(end, 0);
    gap touch = thing_gap(target, &fist);
    if (touch.distance > (blocks(target, figure_facing(body)) ? 2 : 1) * NEAR_ENOUGH *
                             greater(figure_scale(body), 1) ||
        physics_ray(world->physics, figure_joint(body, JOINT_PELVIS), end, ROLE_SOLID).object)
        return false;
    float speed = is_heavy ? 9 : 6;
    float momentum = is_heavy ? HEAVY : LIGHT;
    struct hit met = {HIT_BY_LIMB,
                      &striker->base,
                      target,
                      touch.position,
                      speed,
                      momentum / speed,
                      v2(4 * momentum * figure_facing(body), momentum),
                      striker};
    if (is_heavy && target->kind == THING_STICKMAN &&
        figure_state_of(((stickman *)target)->body) == FIGURE_ANIMATED)
        met.impulse = heavy_impulse(striker, (stickman *)target, touch.position, with);
    hit_resolve(world, met);
    return true;
}
