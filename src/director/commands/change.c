// Commands that change one thing: set, teleport and push.
#include "director/commands/cast.h"
#include "director/commands/commands.h"
#include "director/minds/mind.h"
#include "director/run/rows.h"
#include "director/run/sequence.h"
#include "world/properties.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

#include <string.h>

static int subject_of(const task *job, const thing *item) {
    if (item) return (int)item->kind;
    if (strcmp(job->order->target_id, "world") == 0) return SUBJECT_WORLD;
    return strcmp(job->order->target_id, "camera") == 0 ? SUBJECT_CAMERA : -1;
}

static status set_step(task *job) {
    const set_command *order = task_order(job);
    thing *item = task_target(job, REFER_THING);
    int subject = subject_of(job, item);
    if (subject < 0) return task_fail(job, REASON_TARGET_GONE);
    const change *changed = order->value;
    const field *member = changed->subjects[subject].field;
    if (!member) return task_fail(job, REASON_BAD_VALUE);

    union {
        any_thing_def thing;
        world_def world;
        camera_def camera;
    } patch;
    const definition *given = changed->subjects[subject].def;
    memcpy(&patch, given, given->record->size);
    if (!bind_numbers(task_binder(job), &patch)) return task_fail(job, REASON_BAD_VALUE);
    if (member->type == FIELD_REFERENCE) {
        const char **named = (const char **)((char *)&patch + member->offset);
        *named = bind_reference(*named, job->issuer->names);
    }

    if (subject == SUBJECT_WORLD) world_set_setting(job->world, &patch.world, member);
    if (subject == SUBJECT_CAMERA) property_copy(&job->director->camera.def, &patch.camera, member);
    if (!item) return STATUS_SUCCEEDED;
    // A cleared property goes back to what its kind or the scene's defaults give.
    if (item->kind == THING_PROP) patch.thing.prop.kind = ((const prop_def *)item->def)->kind;
    if (item->kind == THING_STICKMAN)
        patch.thing.stickman.figure = ((const stickman_def *)item->def)->figure;
    cast_complete(job->director, item->kind, &patch.thing);
    bool changes_mind =
        item->kind == THING_STICKMAN && member->offset == offsetof(stickman_def, behaviors);
    if (changes_mind) mind_clear((stickman *)item);
    thing_set(job->world, item, &patch.thing.thing, member);
    if (changes_mind) mind_adopt((stickman *)item);
    return STATUS_SUCCEEDED;
}

#define TARGET_FIELD(what)                                                                         \
    {                                                                                              \
        TARGET_PARAMETER("target_id"), .accepts = (what), .flags = FIELD_REQUIRED,                 \
                                       .help = "What to change."                                   \
    }

static const field SET_FIELDS[] = {
    TARGET_FIELD(REFER_THING | REFER_WORLD | REFER_CAMERA),
    {PARAMETER(set_command, property, NAME), .flags = FIELD_REQUIRED,
     .help = "One of its scene keys that can change."},
    {PARAMETER(set_command, value, CHANGE), .flags = FIELD_OPTIONAL, .left_out = "its default",
     .help = "The new value; null clears it."},
};
const command_type SET_COMMAND = {
    {COMMAND(set_command, "set", "set the {property} of {target_id} to {value}",
             "Changes a property of a thing, the world or the camera."),
     FIELDS(SET_FIELDS)},
    .actor = ACTOR_AS_TARGET,
    .step = set_step};

typedef struct teleport_command {
    command base;
    vec2 target_position;
} teleport_command;

static status teleport_step(task *job) {
    const teleport_command *order = task_order(job);
    thing *item = task_target(job, REFER_THING);
    if (!item) return task_fail(job, REASON_TARGET_GONE);
    vec2 to = order->target_position;
    if (isnan(to.y)) to.y = thing_position(item).y;
    thing_teleport(job->world, item, to);
    return STATUS_SUCCEEDED;
}

static const field TELEPORT_FIELDS[] = {
    TARGET_FIELD(REFER_THING),
    {PARAMETER(teleport_command, target_position, PLACE), ON_STAGE, .flags = FIELD_REQUIRED,
     .help = "Its new position, or just x."},
};
const command_type TELEPORT_COMMAND = {
    {COMMAND(teleport_command, "teleport", "move {target_id} to {target_position}",
             "Puts a thing somewhere else at once, at rest."),
     FIELDS(TELEPORT_FIELDS)},
    .actor = ACTOR_AS_TARGET,
    .step = teleport_step};

typedef struct push_command {
    command base;
    vec2 velocity;
} push_command;

static status push_step(task *job) {
    const push_command *order = task_order(job);
    thing *item = task_target(job, REFER_MOVER);
    if (!item) return task_fail(job, REASON_TARGET_GONE);
    thing_push(job->world, item, order->velocity);
    return STATUS_SUCCEEDED;
}

static const field PUSH_FIELDS[] = {
    TARGET_FIELD(REFER_MOVER),
    {PARAMETER(push_command, velocity, POINT), ANY_VELOCITY, .flags = FIELD_REQUIRED,
     .help = "Added to its own."},
};
const command_type PUSH_COMMAND = {
    {COMMAND(push_command, "push", "push {target_id} by {velocity}",
             "Shoves a prop or a stickman. A hard shove knocks a figure down."),
     FIELDS(PUSH_FIELDS)},
    .actor = ACTOR_AS_TARGET,
    .step = push_step};
