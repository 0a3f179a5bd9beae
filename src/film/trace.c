#include "film/trace.h"

#include "base/arena.h"
#include "figure/figure.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

struct trace *trace_of(thing *item) {
    if (!item->trace) item->trace = MEM_NEW(struct trace);
    return item->trace;
}

static vec2 far_end(const prop *item) {
    vec2 grip = prop_local_grip(item);
    vec2 end = grip;
    for (int i = 0; i < item->hull_count; i++) {
        for (int k = 0; k < item->hulls[i].count; k++) {
            vec2 point = item->hulls[i].points[k];
            if (v2_distance(point, grip) > v2_distance(end, grip)) end = point;
        }
    }
    return placement_to_world(prop_placement(item), end);
}

static void trace_feet(struct trace *trace, const figure *body) {
    bool is_up = figure_state_of(body) != FIGURE_RAGDOLL;
    bool lands = is_up && trace->carries_on && figure_is_grounded(body) && !trace->is_grounded;
    trace->landing_speed = lands ? -trace->velocity.y : 0;
    trace->velocity_before = trace->velocity;
    trace->velocity = is_up ? v2(figure_speed(body), figure_feet_velocity(body).y) : v2(0, 0);
    trace->is_grounded = figure_is_grounded(body);
}

void trace_step(thing *item, uint32_t tick) {
    static const joint JOINTS[] = {JOINT_HAND_L, JOINT_HAND_R, JOINT_FOOT_L, JOINT_FOOT_R};
    struct trace *trace = trace_of(item);
    if (trace->tick == tick) return;
    vec2 now[TRACE_POINTS] = {thing_center(item)};
    if (item->kind == THING_STICKMAN) {
        for (int i = 1; i < TRACE_POINTS; i++)
            now[i] = figure_joint(((const stickman *)item)->body, JOINTS[i - 1]);
    } else if (item->kind == THING_PROP) {
        now[1] = prop_grip((const prop *)item);
        now[2] = far_end((const prop *)item);
    }
    float stride = 0.7F + 2 * TICK * v2_length(thing_velocity(item));
    trace->carries_on =
        trace->tick && trace->tick + 1 == tick && v2_distance(now[0], trace->points[0][0]) < stride;
    for (int i = TRACE_TICKS - 1; i >= 0; i--)
        memcpy(trace->points[i], i && trace->carries_on ? trace->points[i - 1] : now, sizeof now);
    if (!trace->tick) trace->first_tick = tick;
    trace->tick = tick;
    if (item->kind == THING_STICKMAN) trace_feet(trace, ((const stickman *)item)->body);
}

void traces_step(const struct world *world) {
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) trace_step(stickmen->items[i], world->tick);
    for (int i = 0; i < world->awake_props.count; i++)
        trace_step(world->awake_props.items[i], world->tick);
}
