// The command `animate`: a `set` on each tick, on the way to a value.
#include "base/work.h"
#include "director/commands/commands.h"
#include "director/run/rows.h"
#include "world/properties.h"
#include "world/things/measure.h"
#include "world/things/prop.h"

#include <string.h>

typedef enum easing { EASE_SMOOTH, EASE_LINEAR, EASE_IN, EASE_OUT } easing;
static const char *const EASE_NAMES[] = {"smooth", "linear", "in", "out", NULL};

typedef struct animate_command {
    set_command set;
    float duration;
    int ease;
} animate_command;

typedef struct animation {
    new_value goal;
    thing_serial serial; // of its thing, or 0
    any_subject_def start, last;
    bool is_there; // which is late where it has had to miss its last step
} animation;

static float eased(easing ease, float t) {
    if (ease == EASE_IN) return t * t;
    if (ease == EASE_OUT) return 1 - square(1 - t);
    return ease == EASE_SMOOTH ? ease_in_out(t) : t;
}

static const void *present_def(const task *job, const new_value *goal) {
    if (goal->item) return goal->item->def;
    if (goal->subject == SUBJECT_WORLD) return &job->world->def;
    return &job->director->camera.def;
}

// A definition says where a thing was put, which is not always where it is.
static void take_stock(const task *job, const new_value *goal, any_subject_def *now) {
    memcpy(now, present_def(job, goal), goal->patch.world.head.record->size);
    if (goal->subject == SUBJECT_CAMERA) {
        bounds seen = shot_fitted(job->director->camera.now, world_aspect(job->world));
        now->camera.center = bounds_center(seen);
        now->camera.width = bounds_size(seen).x;
    }
    if (!goal->item) return;
    now->thing.thing.position = thing_position(goal->item);
    if (goal->subject == THING_PROP) {
        now->thing.prop.rotation_deg = prop_placement((const prop *)goal->item).angle / DEGREES;
        now->thing.prop.velocity = thing_velocity(goal->item);
    }
    scenery_def *piece = &now->thing.scenery;
    if (goal->subject == THING_SCENERY && !GIVEN(piece, size))
        piece->size = bounds_size(piece->extent);
}

static bool is_as_left(const task *job, const animation *it) {
    any_subject_def now = it->last;
    definition_copy_field(&now, present_def(job, &it->goal), it->goal.member);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-*): one is a copy of the other.
    return memcmp(&now, &it->last, sizeof now) == 0;
}

static status animate_step(task *job) {
    const animate_command *order = task_order(job);
    animation *it = task_memory(job, sizeof *it);
    new_value *goal = &it->goal;
    if (job->ticks == 1) {
        reason refused = change_prepare(job, goal);
        if (refused != REASON_NONE) return task_fail(job, refused);
        if (!field_can_blend(goal->member)) return task_fail(job, REASON_BAD_VALUE);
        it->serial = goal->item ? goal->item->serial : 0;
        take_stock(job, goal, &it->start);
    } else if (it->serial && !world_thing(job->world, it->serial)) {
        return task_fail(job, REASON_TARGET_GONE);
    } else if (!is_as_left(job, it)) {
        return task_fail(job, REASON_INTERRUPTED);
    } else if (work_done() >= job->director->steps_until) {
        world_warn_of(job->world, OVERLOAD_COMMANDS, NULL);
        return STATUS_RUNNING;
    }
    int ticks = ticks_in(order->duration);
    it->is_there = job->ticks >= ticks;
    new_value next = *goal;
    if (job->ticks < ticks) {
        definition_blend_field(&next.patch, &it->start, goal->member,
                               1 - eased(order->ease, (float)job->ticks / (float)ticks));
    }
    if (goal->item && ticks) thing_note_animation(job->world, goal->item);
    job->director->camera.is_steered |= goal->subject == SUBJECT_CAMERA;
    change_apply(job, &next);
    definition_copy_field(&it->last, present_def(job, goal), goal->member);
    return ticks ? STATUS_RUNNING : STATUS_SUCCEEDED;
}

static status animate_after_pose(task *job) {
    const animation *it = task_memory(job, sizeof *it);
    return it->is_there ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

static complaint check_animation(const void *def) {
    const change *changed = ((const set_command *)def)->value;
    bool known = false;
    for (int i = 0; i < SUBJECT_COUNT; i++) {
        const field *member = changed->subjects[i].field;
        if (!member) continue;
        known = true;
        if (!field_can_blend(member)) continue;
        if (definition_has(changed->subjects[i].def, member->offset)) return ACCEPTED;
        return (complaint){NULL, "animate needs \"value\""};
    }
    return (complaint){
        "property",
        known ? "only a number, a point or a colour can be animated; `set` changes the rest"
              : NULL};
}

static const field ANIMATE_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING | REFER_WORLD | REFER_CAMERA,
     .flags = FIELD_REQUIRED, .help = "What to change."},
    {PARAMETER(set_command, property, NAME), .flags = FIELD_REQUIRED,
     .help = "A number, a point or a colour that `set` can change."},
    {PARAMETER(set_command, value, CHANGE), .flags = FIELD_REQUIRED, .help = "Where it ends."},
    {PARAMETER(animate_command, duration, NUMBER), ANY_TIME, .initial = 1, .help = "How long."},
    {PARAMETER(animate_command, ease, CHOICE), .choices = EASE_NAMES,
     .help = "`in` starts slowly, `out` ends slowly, and `smooth` does both."},
};
const command_type ANIMATE_COMMAND = {
    {COMMAND(animate_command, "animate", "take the {property} of {target_id} to {value}",
             "Changes a property over time. Another change to it interrupts."),
     FIELDS(ANIMATE_FIELDS), .check = check_animation},
    .actor = ACTOR_AS_TARGET,
    .step = animate_step,
    .after_pose = animate_after_pose};
