// Going down and getting up on command.
#include "director/actions/actions.h"
#include "director/run/queue.h"
#include "director/run/rows.h"
#include "figure/figure.h"
#include "world/attachments/knock_down.h"
#include "world/things/stickman.h"

typedef struct ragdoll_command {
    command base;
    vec2 velocity;
} ragdoll_command;

static status ragdoll_step(task *job) {
    const ragdoll_command *order = task_order(job);
    stickman_fall(job->world, job->man, FALL_COMMAND);
    figure_push(job->man->body, order->velocity);
    queue_interrupt(job->man);
    return STATUS_SUCCEEDED;
}

static const field RAGDOLL_FIELDS[] = {{PARAMETER(ragdoll_command, velocity, POINT), ANY_VELOCITY,
                                        .help = "Added to the body's own."}};
const command_type RAGDOLL_COMMAND = {{COMMAND(ragdoll_command, "ragdoll", "ragdolls",
                                               "Goes limp at once, letting go of what it holds."),
                                       FIELDS(RAGDOLL_FIELDS)},
                                      .actor = ACTOR_STICKMAN,
                                      .step = ragdoll_step};

static status recover_step(task *job) {
    figure_ask_to_rise(job->man->body);
    return STATUS_SUCCEEDED;
}

const command_type RECOVER_COMMAND = {
    {COMMAND(command, "recover", "gets up",
             "Gets up as soon as it is on the ground and has room.")},
    .actor = ACTOR_STICKMAN,
    .step = recover_step};
