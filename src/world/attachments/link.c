#include "world/attachments/link.h"

#include "base/arena.h"
#include "base/work.h"
#include "figure/figure.h"
#include "world/attachments/anchor.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

#include <string.h>

// Ends that are too far apart or too near, as after a teleport, are drawn into place and not
// snapped there, which would take them through walls.
static const float SETTLING_SPEED = 3;
static const float SETTLING_ACCELERATION = 60;
static const float TORN = 0.25F;
// A hinge whose ends are this far apart is hauled in like a rod, until they are this near.
static const float HINGE_TORN = 1;
static const float HINGE_MENDED = 0.05F;
static const float SHORTEST = 0.01F;
// In N·m for each kilogram that it turns.
static const float MOTOR_TORQUE = 50;
// A chain with a heavy end stretches in whole steps.
enum { SUBSTEPS = 4 };

bool link_end_is_fixed(const link_def *def, int end) {
    const char *name = def->ends[end];
    return !name || strcmp(name, "world") == 0 || strcmp(name, FLOOR_ID) == 0;
}

static float span_of(const struct world *world, const linkage *joining) {
    return v2_distance(anchor_point(world, joining->ends[0]),
                       anchor_point(world, joining->ends[1]));
}

// A hinge is one point, so one anchor gives the other. With neither, it is at b's origin.
static void join_at_a_point(const struct world *world, linkage *joining, thing *const things[2]) {
    const link_def *def = &joining->def;
    if (GIVEN(def, anchors[0]) && GIVEN(def, anchors[1])) return;
    int known = GIVEN(def, anchors[1]) || (!GIVEN(def, anchors[0]) && things[1]);
    joining->ends[!known] = anchor_at(things[!known], anchor_point(world, joining->ends[known]));
}

bool link_add(struct world *world, const link_def *def) {
    linkage made = {.def = *def};
    thing *things[2];
    for (int end = 0; end < 2; end++) {
        things[end] = world_find(world, def->ends[end]);
        bool can_be_tied = things[end] && things[end]->kind <= THING_SOLID;
        if (!can_be_tied && !link_end_is_fixed(def, end)) return false;
        made.ends[end] = (anchor){things[end] ? things[end]->serial : 0, def->anchors[end]};
        if (things[end] && things[end]->kind == THING_STICKMAN && !GIVEN(def, anchors[end]))
            made.ends[end] = anchor_at(things[end], thing_center(things[end]));
        made.def.ends[end] = NULL;
    }
    if (def->type == TIE_HINGE) join_at_a_point(world, &made, things);
    made.length = span_of(world, &made);
    if (!GIVEN(def, length)) made.def.length = greater(made.length, SHORTEST);
    if (def->type == TIE_HINGE) made.def.length = SHORTEST;
    if (def->type == TIE_ROPE) made.length = greater(made.length, made.def.length);
    made.def.id = mem_copy_text(def->id);
    linkage *joining = MEM_NEW(linkage);
    *joining = made;
    list_add(&world->links, joining);
    return true;
}

linkage *link_find(const struct world *world, const char *id) {
    work_spend(WORK_LOOK * (uint64_t)world->links.count);
    for (int i = 0; id && i < world->links.count; i++) {
        linkage *joining = world->links.items[i];
        if (joining->def.id && strcmp(joining->def.id, id) == 0) return joining;
    }
    return NULL;
}

void link_remove(struct world *world, linkage *joining) {
    tie_cut(world->physics, &joining->tie);
    list_remove(&world->links, joining);
    mem_free(joining->def.id);
    mem_free(joining);
}

void links_forget(struct world *world, const thing *item) {
    work_spend(WORK_LOOK * (uint64_t)world->links.count);
    for (int i = world->links.count - 1; i >= 0; i--) {
        linkage *joining = world->links.items[i];
        if (joining->ends[0].on == item->serial || joining->ends[1].on == item->serial)
            link_remove(world, joining);
    }
}

bool links_pin(const struct world *world, const thing *item) {
    work_spend(WORK_LOOK * (uint64_t)world->links.count);
    for (int i = 0; i < world->links.count; i++) {
        const linkage *joining = world->links.items[i];
        for (int end = 0; end < 2 && joining->def.type != TIE_ROPE; end++) {
            if (joining->ends[end].on == item->serial &&
                !anchor_end(world, joining->ends[!end]).body)
                return true;
        }
    }
    return false;
}

static float mass_on(const physics_tie *tie) {
    return (tie->bodies[0] ? body_mass(tie->bodies[0]) : 0) +
           (tie->bodies[1] ? body_mass(tie->bodies[1]) : 0);
}

static void hold_length(const struct world *world, linkage *joining) {
    float span = span_of(world, joining);
    float wanted = joining->def.length;
    bool is_rod = joining->def.type == TIE_ROD;
    if (span > joining->length + TORN || (is_rod && span < joining->length - TORN))
        joining->length = span;
    if (joining->length != wanted) tie_wake(&joining->tie);
    if (joining->length < wanted)
        joining->length = move_toward(joining->length, wanted, SETTLING_SPEED * TICK);
    tie_set_length(&joining->tie, is_rod ? lesser(joining->length, wanted) : 0, joining->length);
    float excess = joining->length - wanted;
    tie_winch(&joining->tie, lesser(SETTLING_SPEED, excess > 0 ? 5 * excess + 0.05F : 0),
              SETTLING_ACCELERATION * mass_on(&joining->tie));
}

static tie_type choose_tie(struct world *world, linkage *joining) {
    if (joining->def.type != TIE_HINGE) return (tie_type)joining->def.type;
    bool is_torn = span_of(world, joining) > (joining->is_torn ? HINGE_MENDED : HINGE_TORN);
    if (is_torn != joining->is_torn) tie_cut(world->physics, &joining->tie);
    joining->is_torn = is_torn;
    return is_torn ? TIE_ROD : TIE_HINGE;
}

// A link could pull a figure over each time that it tried to get up.
static bool gives_way_to(const struct world *world, anchor end) {
    const thing *item = world_thing(world, end.on);
    return item && item->kind == THING_STICKMAN &&
           figure_rises_again(((const stickman *)item)->body);
}

void links_before_physics(struct world *world) {
    for (int i = 0; i < world->links.count; i++) {
        linkage *joining = world->links.items[i];
        const link_def *def = &joining->def;
        if (gives_way_to(world, joining->ends[0]) || gives_way_to(world, joining->ends[1])) {
            tie_cut(world->physics, &joining->tie);
            continue;
        }
        tie_end ends[] = {anchor_end(world, joining->ends[0]), anchor_end(world, joining->ends[1])};
        tie_type type = choose_tie(world, joining);
        if (!tie_fasten(world->physics, &joining->tie, type, ends)) continue;
        if (type != TIE_HINGE) hold_length(world, joining);
        if (type == TIE_HINGE && GIVEN(def, motor_deg))
            tie_drive(&joining->tie, def->motor_deg * DEGREES,
                      MOTOR_TORQUE * mass_on(&joining->tie));
        body_want_substeps(ends[0].body ? ends[0].body : ends[1].body, SUBSTEPS);
    }
}

void links_after_physics(struct world *world) {
    for (int i = 0; i < world->links.count; i++) {
        linkage *joining = world->links.items[i];
        vec2 pull = tie_pull(&joining->tie);
        anchor_take_pull(world, joining->ends[0], pull);
        anchor_take_pull(world, joining->ends[1], v2_scale(pull, -1));
        if (joining->length > joining->def.length)
            joining->length = clamp(span_of(world, joining), joining->def.length, joining->length);
    }
}
