// Letting go of a prop.
#include "base/arena.h"
#include "director/actions/actions.h"
#include "director/planning/hands.h"
#include "director/run/task.h"
#include "world/attachments/holding.h"

static status drop_step(task *job) {
    const drop_command *order = task_order(job);
    prop *item = held_in(job->man, order->hand);
    if (!item) return task_fail(job, REASON_NOT_HOLDING);
    job->subject = mem_copy_text(item->base.id);
    hand_drop(job->world, item, DROP_MANUAL);
    return STATUS_SUCCEEDED;
}

static const field DROP_FIELDS[] = {HAND_FIELD(drop_command, "`auto` tries the right hand first.")};
const command_type DROP_PROP_COMMAND = {
    {COMMAND(drop_command, "drop_prop", "drops what it holds",
             "Lets go of a prop, which leaves at the walker's velocity."),
     FIELDS(DROP_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_ARMS,
    .step = drop_step};
