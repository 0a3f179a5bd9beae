// Going down and getting up on command.
#include "director/run/queue.h"
#include "director/run/rows.h"
#include "world/things/stickman.h"

static status ragdoll_step(task *job) {
    stickman_fall(job->world, job->man, FALL_COMMAND);
    figure_push(&job->man->body, job->order.velocity);
    queue_interrupt(job->man);
    return STATUS_SUCCEEDED;
}

static const field RAGDOLL_FIELDS[] = {
    {PARAMETER(velocity, "velocity", POINT), ANY_VELOCITY, .help = "Added to the body's own."}};
const command_type RAGDOLL_COMMAND = {
    {COMMAND("ragdoll", "ragdolls", "Goes limp at once, letting go of what it holds."),
     FIELDS(RAGDOLL_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .step = ragdoll_step};

static status recover_step(task *job) {
    figure_ask_to_rise(&job->man->body);
    return STATUS_SUCCEEDED;
}

const command_type RECOVER_COMMAND = {
    {COMMAND("recover", "gets up", "Gets up as soon as it is on the ground and has room.")},
    .actor = ACTOR_STICKMAN,
    .step = recover_step};
