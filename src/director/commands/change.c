// Commands that change one thing: set, teleport and push.
#include "director/commands/cast.h"
#include "director/commands/commands.h"
#include "director/minds/mind.h"
#include "director/run/rows.h"
#include "director/run/sequence.h"
#include "world/properties.h"
#include "world/things/measure.h"
#include "world/things/outfit.h"

#include <string.h>

static int subject_of(const task *job, const thing *item) {
    if (item) return (int)item->kind;
    if (strcmp(job->order->target_id, "world") == 0) return SUBJECT_WORLD;
    return strcmp(job->order->target_id, "camera") == 0 ? SUBJECT_CAMERA : -1;
}

reason change_prepare(const task *job, new_value *made) {
    const set_command *order = task_order(job);
    made->item = task_target(job, REFER_THING);
    made->subject = subject_of(job, made->item);
    if (made->subject < 0) return REASON_TARGET_GONE;
    const field *member = made->member = order->value->subjects[made->subject].field;
    if (!member) return REASON_BAD_VALUE;

    any_subject_def *patch = &made->patch;
    const definition *given = order->value->subjects[made->subject].def;
    memcpy(patch, given, given->record->size);
    if (!bind_numbers(task_binder(job), patch)) return REASON_BAD_VALUE;
    if (member->type == FIELD_REFERENCE) {
        const char **named = (const char **)((char *)patch + member->offset);
        *named = bind_reference(*named, job->issuer->names);
    }
    const thing *item = made->item;
    if (!item) return REASON_NONE;
    // A cleared property goes back to what its kind or the scene's defaults give.
    if (item->kind == THING_PROP) patch->thing.prop.kind = ((const prop_def *)item->def)->kind;
    if (item->kind == THING_SCENERY)
        patch->thing.scenery.kind = ((const scenery_def *)item->def)->kind;
    if (item->kind == THING_STICKMAN)
        patch->thing.stickman.figure = ((const stickman_def *)item->def)->figure;
    cast_complete(job->director, item->kind, &patch->thing);
    return REASON_NONE;
}

void change_apply(const task *job, const new_value *made) {
    const field *member = made->member;
    if (made->subject == SUBJECT_WORLD) world_set_setting(job->world, &made->patch.world, member);
    if (made->subject == SUBJECT_CAMERA) {
        camera_drop_aim(&job->director->camera);
        property_copy(&job->director->camera.def, &made->patch.camera, member);
    }
    if (!made->item) return;
    stickman *man = made->subject == THING_STICKMAN ? (stickman *)made->item : NULL;
    bool changes_mind = man && member->offset == offsetof(stickman_def, behaviors);
    if (changes_mind) mind_clear(man);
    thing_set(job->world, made->item, &made->patch.thing.thing, member);
    if (changes_mind) mind_adopt(man);
    if (man && member->offset == offsetof(stickman_def, controls)) {
        pool_release(man->controls_source);
        man->controls_source = pool_retain(job->source);
    }
    if (man && member->offset == offsetof(stickman_def, wear))
        outfit_put_on(job->world, man, job->source);
}

static status set_step(task *job) {
    new_value made;
    reason refused = change_prepare(job, &made);
    if (refused == REASON_NONE) change_apply(job, &made);
    return task_result(job, refused);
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
