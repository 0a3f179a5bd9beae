#include "director/actions/set_upright.h"

#include "director/actions/actions.h"
#include "director/planning/hands.h"
#include "director/run/queue.h"
#include "figure/figure.h"

bool set_upright_is_possible(const task *job, const prop *item) {
    side hand;
    return prop_objection(job->world, item) == REASON_NONE && !job->man->pair.partner &&
           !(queue_in_use(job->man) & USES_ARMS) &&
           choose_hand(job->man, item, HAND_AUTO, &hand) == REASON_NONE;
}

static void tell_nobody(task *part, reason why) {
    (void)part, (void)why;
}

static void begin_part(const task *job, setting_upright *state) {
    const prop *item = (const prop *)task_target(job, REFER_PROP);
    union {
        command base;
        pick_up_command pick_up;
        place_command place;
    } order;
    bool has_it = item->holder == job->man;
    definition_init(&order, has_it ? &PLACE_PROP_COMMAND.record : &PICK_UP_PROP_COMMAND.record);
    order.base.actor = job->order->actor;
    if (has_it) {
        order.place.hand = (int)item->hand;
    } else {
        order.base.target_id = item->base.id;
    }
    state->part = task_create(job->director, &order.base, tell_nobody);
    state->part->man = job->man;
}

void set_upright_end(setting_upright *state) {
    if (state->part) task_end(state->part, REASON_CANCELLED);
    state->part = NULL;
}

static status follow(task *job, setting_upright *state, status result) {
    if (result == STATUS_RUNNING) return result;
    bool has_picked_up = command_type_of(state->part->order) == &PICK_UP_PROP_COMMAND;
    job->reason = state->part->reason;
    set_upright_end(state);
    if (result == STATUS_FAILED || !has_picked_up) return result;
    const prop *item = (const prop *)task_target(job, REFER_PROP);
    if (!item || item->holder != job->man) return task_fail(job, REASON_BLOCKED);
    begin_part(job, state);
    return STATUS_RUNNING;
}

status set_upright_step(task *job, setting_upright *state) {
    if (!state->part) begin_part(job, state);
    state->part->ticks++;
    state->part->phase_ticks++;
    return follow(job, state, command_type_of(state->part->order)->step(state->part));
}

status set_upright_after_pose(task *job, setting_upright *state) {
    if (!state->part || !state->part->ticks) return STATUS_RUNNING;
    return follow(job, state, command_type_of(state->part->order)->after_pose(state->part));
}
