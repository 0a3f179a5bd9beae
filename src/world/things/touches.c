#include "world/things/touches.h"

#include "base/work.h"
#include "figure/body/skeleton.h"
#include "figure/figure.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// Bodies that collide never quite overlap.
static const float SKIN = 0.025F;
// A touch lasts until their boxes are this far apart, so that one stride after another is one
// touch.
static const float PARTING = 0.1F;
// A walker's own outline is no wider than its trunk, so the search reaches as far as an arm does.
static const float ARM_REACH = 0.7F;
// In a heap, it looks at no more than these on each tick.
enum { MOST_EXAMINED = 2 * MAX_TOUCHES };
// A ragdoll looks this often for what it has parted from.
enum { LIMP_PARTING_TICKS = 6 };
// The search for other figures is most of what touches cost a crowd. So one that is slower than
// this, in m/s, makes it only every few ticks; a faster one tells those that it finds.
static const float STROLLING = 2;
enum { STROLLING_TICKS = 3 };

typedef struct search {
    struct world *world;
    bool reports;
    stickman *man;
    bounds box;
    const thing *near[MOST_EXAMINED];
    int count;
} search;

static bool is_touching(const stickman *man, const thing *other) {
    for (int i = 0; i < man->touch_count; i++) {
        if (man->touches[i] == other) return true;
    }
    return false;
}

static void note_near(physics_object *object, void *context) {
    search *job = context;
    const thing *other = object_owner(object);
    if (job->count == MOST_EXAMINED || other == &job->man->base || is_touching(job->man, other))
        return;
    int place = 0;
    while (place < job->count && job->near[place]->serial < other->serial) place++;
    if (place < job->count && job->near[place] == other) return;
    for (int i = job->count++; i > place; i--) job->near[i] = job->near[i - 1];
    job->near[place] = other;
}

static void note_fixed_near(search *job) {
    const list *all = &job->world->fixed_props;
    work_spend(WORK_LOOK * (uint64_t)all->count);
    for (int i = 0; i < all->count; i++) {
        const prop *item = all->items[i];
        if (bounds_overlap(job->box,
                           bounds_around(body_center(item->body), item->outer_radius + PARTING)))
            note_near(item->object, job);
    }
}

static bool overlaps(const search *job, const thing *other) {
    const figure *body = job->man->body;
    // Something fast can be in and out again between two ticks.
    vec2 closing = v2_sub(thing_velocity(other), figure_velocity(body));
    float slack = SKIN + v2_length(closing) * TICK / 2;
    bounds box = bounds_widened(thing_bounds(other), slack);
    if (!bounds_overlap(box, job->box)) return false;
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        hull part = bone_hull(figure_bones(body), figure_joints(body), bone);
        if (bounds_overlap(hull_bounds(&part), box) && thing_gap(other, &part).distance <= slack)
            return true;
    }
    if (figure_state_of(body) != FIGURE_ANIMATED || figure_is_guided(body) ||
        !figure_is_grounded(body))
        return false;
    // The ground between its feet counts, or a runner would stride over a coin.
    hull stance = hull_capsule(figure_feet(body), figure_joint(body, JOINT_PELVIS), 0);
    return thing_gap(other, &stance).distance <= slack;
}

static void drop_parted(stickman *man, bounds box) {
    int kept = 0;
    for (int i = 0; i < man->touch_count; i++) {
        const thing *other = man->touches[i];
        float stride = v2_length(v2_sub(thing_velocity(other), figure_velocity(man->body))) * TICK;
        if (bounds_overlap(bounds_widened(box, PARTING + stride), thing_bounds(other)))
            man->touches[kept++] = man->touches[i];
    }
    man->touch_count = kept;
}

static void begin_touch(struct world *world, stickman *man, const thing *other, bool report) {
    man->touches[man->touch_count++] = other;
    world->has_touches = true;
    if (report)
        world_emit(world,
                   &(event){.type = EVENT_TOUCHED, .source = man->base.id, .target = other->id});
}

// A ragdoll collides with all that is loose, so the physics has found those touches already.
static void take_collisions(struct world *world) {
    for (int i = 0; i < physics_touch_count(world->physics); i++) {
        physics_object *const *ends = physics_touch_at(world->physics, i)->objects;
        for (int end = 0; ends[0] && end < 2; end++) {
            if (object_role(ends[end]) != ROLE_RAGDOLL || !(object_role(ends[!end]) & ROLES_LOOSE))
                continue;
            stickman *man = object_owner(ends[end]);
            const thing *other = object_owner(ends[!end]);
            if (man->touch_count < MAX_TOUCHES && !is_touching(man, other))
                begin_touch(world, man, other, true);
        }
    }
}

static void update_figure(void *item, int index, void *context) {
    (void)index;
    stickman *man = item;
    struct world *world = ((const search *)context)->world;
    bool report = ((const search *)context)->reports;
    bool is_limp = report && figure_state_of(man->body) == FIGURE_RAGDOLL;
    search job = {world, report, man, figure_bounds(man->body)};
    job.box = bounds_union(job.box, bounds_around(figure_position(man->body), 0));
    if (!is_limp || ++man->limp_ticks % LIMP_PARTING_TICKS == 0) drop_parted(man, job.box);
    if (man->touch_count == MAX_TOUCHES) return;
    float speed = v2_length(figure_velocity(man->body));
    if (!report || is_limp || speed > STROLLING || world->tick % STROLLING_TICKS == 0)
        physics_each_in(world->physics, bounds_widened(job.box, ARM_REACH * world->largest_scale),
                        is_limp ? ROLE_WALKER : ROLE_RAGDOLL | ROLE_WALKER, note_near, &job);
    if (!is_limp)
        physics_each_in(world->physics, bounds_widened(job.box, SKIN + speed * TICK),
                        ROLE_OBSTACLE | ROLE_PROP, note_near, &job);
    note_fixed_near(&job);
    for (int i = 0; i < job.count && man->touch_count < MAX_TOUCHES; i++) {
        if (!overlaps(&job, job.near[i])) continue;
        begin_touch(world, man, job.near[i], report);
        stickman *other = job.near[i]->kind == THING_STICKMAN ? (stickman *)job.near[i] : NULL;
        if (other && other->touch_count < MAX_TOUCHES && !is_touching(other, &man->base))
            begin_touch(world, other, &man->base, report);
    }
}

void touches_update(struct world *world, bool report) {
    if (!list_visit_in_turns(&world->things[THING_STICKMAN], &world->turns.touches,
                             (report ? 1ULL : 10ULL) * WORK_PILE, update_figure,
                             &(search){world, report}))
        world_warn_of(world, OVERLOAD_CRUSH, NULL);
    if (report) take_collisions(world);
}

void touches_forget(struct world *world, const thing *gone) {
    if (!world->has_touches) return;
    work_spend(WORK_LOOK * (uint64_t)world->things[THING_STICKMAN].count);
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        stickman *man = stickmen->items[i];
        for (int k = man->touch_count - 1; k >= 0; k--) {
            if (man->touches[k] == gone) man->touches[k] = man->touches[--man->touch_count];
        }
    }
}
