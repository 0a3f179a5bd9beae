// Standing orders for the gaze: look_at and track.
#include "director/minds/mind.h"
#include "director/minds/minds.h"
#include "director/run/rows.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "world/things/stickman.h"

#include <string.h>

typedef struct look_command {
    command base;
    vec2 target_position;
} look_command;

static status watch_step(task *job) {
    const look_command *order = task_order(job);
    gaze_order *current = &job->man->mind->watching;
    gaze_order next = {.tracks = command_type_of(job->order) == &TRACK_COMMAND};
    const thing *target = task_target(job, REFER_THING);
    if (GIVEN(order, target_position)) {
        next.what = WATCH_POINT;
        next.point = order->target_position;
        if (isnan(next.point.y)) next.point.y = figure_joint(job->man->body, JOINT_NECK).y;
    } else if (target == &job->man->base) {
        return task_fail(job, REASON_BAD_VALUE);
    } else if (target) {
        next.what = WATCH_THING;
        next.item = target->serial;
    } else if (order->base.target_id) {
        if (strcmp(order->base.target_id, "pointer") != 0)
            return task_fail(job, REASON_TARGET_GONE);
        next.what = WATCH_POINTER;
    }
    *current = next;
    return STATUS_SUCCEEDED;
}

static const field WATCH_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING | REFER_POINTER, .flags = FIELD_OPTIONAL,
     .left_out = "nothing", .help = "A thing, or the pointer; left out, it stops."},
    {PARAMETER(look_command, target_position, PLACE), ON_STAGE,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A point, or just x at shoulder height."},
};
const command_type LOOK_AT_COMMAND = {{COMMAND(look_command, "look_at", "looks at {target_id}",
                                               "Keeps its head and eyes on a target."),
                                       FIELDS(WATCH_FIELDS)},
                                      .actor = ACTOR_STICKMAN,
                                      .step = watch_step};
const command_type TRACK_COMMAND = {
    {COMMAND(look_command, "track", "tracks {target_id}",
             "Keeps following a target with its head, torso and arms, and turns after it."),
     FIELDS(WATCH_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .step = watch_step};
