#include "world/hits/hit_limb.h"

#include "figure/figure.h"
#include "figure/moves/clip_player.h"
#include "world/hits/hit.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// The share of the body's mass that is behind a blow.
static const float FIST_SHARE = 0.045F;
static const float FOOT_SHARE = 0.08F;
static const float FIST_RADIUS = 0.06F;
// A kick sweeps more than its foot: the shin above it, and the ground that it skims.
static const float FOOT_RADIUS = 0.12F;

typedef struct swipe {
    stickman *striker;
    hull path;
    vec2 velocity;
    float mass;
    thing *struck; // the nearest so far
    gap touch;
} swipe;

static void consider(swipe *swing, thing *item) {
    const figure *body = swing->striker->body;
    bool is_own =
        item == &swing->striker->base || (item->kind == THING_PROP && ((prop *)item)->holder);

    bool is_spared = item->kind == THING_STICKMAN && swing->striker->spares_others;
    if (is_own || is_spared || !bounds_overlap(thing_bounds(item), hull_bounds(&swing->path)))
        return;
    gap touch = thing_gap(item, &swing->path);
    bool is_ahead = (touch.position.x - figure_feet(body).x) * swing->velocity.x > 0;
    if (touch.distance >= swing->touch.distance || !is_ahead) return;
    if (physics_ray(figure_terrain(body)->space, figure_joint(body, JOINT_PELVIS), touch.position,
                    ROLE_SOLID)
            .object)
        return;
    swing->touch = touch;
    swing->struck = item;
}

static void land(struct world *world, const swipe *swing) {
    vec2 closing = v2_sub(swing->velocity, thing_velocity(swing->struck));
    // The body follows through, and pushes for longer than a thrown thing of that mass would.
    vec2 impulse = v2_scale(closing, 4 * swing->mass);
    hit_resolve(world, (struct hit){HIT_BY_LIMB, &swing->striker->base, swing->struck,
                                    swing->touch.position, v2_length(closing), swing->mass, impulse,
                                    swing->striker});
}

void hit_limb_detect(struct world *world, stickman *striker) {
    figure *body = striker->body;
    blow dealt = clip_player_blow(body);
    if (!dealt.key) striker->landed_blow = 0;
    if (!dealt.key || dealt.key == striker->landed_blow) return;
    vec2 before[JOINT_COUNT];
    pose_joints(figure_pose_before(body), figure_bones(body), before);
    bool kicks = BONES[dealt.with].group == GROUP_LEG;
    vec2 from = before[dealt.with];
    vec2 to = figure_joint(body, dealt.with);
    swipe swing = {
        striker, hull_capsule(from, to, (kicks ? FOOT_RADIUS : FIST_RADIUS) * figure_scale(body)),
        v2_scale(v2_direction(v2_sub(to, from), v2(figure_facing(body), 0)), dealt.speed),
        striker->def.mass * (kicks ? FOOT_SHARE : FIST_SHARE)};
    for (thing_kind kind = THING_STICKMAN; kind <= THING_PROP; kind++) {
        for (int i = 0; i < world->things[kind].count; i++)
            consider(&swing, world->things[kind].items[i]);
    }
    if (!swing.struck) return;
    striker->landed_blow = dealt.key;
    land(world, &swing);
}
