// The list of commands, and the names of the choices that several rows share.
#include "director/run/rows.h"

const char *const STATUS_NAMES[] = {"succeeded", "failed", NULL};
const char *const REASON_NAMES[] = {"unreachable", "not_holding",   "hands_full",  "already_held",
                                    "too_heavy",   "not_grabbable", "target_gone", "blocked",
                                    "interrupted", "cancelled",     "timeout",     "duplicate_id",
                                    "bad_value",   "over_limit",    "occupied",    "missed",
                                    "no_seat",     "no_rope",       NULL};
const char *const HAND_NAMES[] = {"left", "right", "auto", NULL};
const char *const FACING_NAMES[] = {"right", "left", NULL};
const char *const STATE_NAMES[] = {"animated", "ragdoll", "recovering", NULL};

static const char *const MODE_NAMES[] = {"queue", "now", NULL};

static const field COMMON_FIELDS[] = {
    {PARAMETER(actor, "actor", REFERENCE), .accepts = REFER_STICKMAN | REFER_STAGE,
     .flags = FIELD_OPTIONAL, .help = "Who does it."},
    {PARAMETER(id, "id", VALUE), .flags = FIELD_OPTIONAL, .help = "Echoed when it ends."},
    {PARAMETER(parallel, "parallel", FLAG), .help = "Go on without waiting for it to end."},
    {PARAMETER(mode, "mode", CHOICE), .choices = MODE_NAMES,
     .help = "`now` first cancels the actor's running and waiting actions."},
};
static const record COMMON = {COMMAND("command", NULL, "What every command may carry."),
                              FIELDS(COMMON_FIELDS)};

complaint check_one_target(const void *def) {
    const command *order = def;
    if (GIVEN(order, position) != (order->target_id != NULL)) return ACCEPTED;
    return (complaint){NULL, "needs either \"target_position\" or \"target_id\""};
}

complaint check_at_most_one_target(const void *def) {
    const command *order = def;
    if (!GIVEN(order, position) || !order->target_id) return ACCEPTED;
    return (complaint){NULL, "takes either \"target_position\" or \"target_id\", not both"};
}

static const record *const MEMBERS[] = {
    &WALK_TO_COMMAND.record,      &WALK_COMMAND.record,         &JUMP_COMMAND.record,
    &FACE_COMMAND.record,         &PICK_UP_PROP_COMMAND.record, &DROP_PROP_COMMAND.record,
    &THROW_PROP_COMMAND.record,   &PLACE_PROP_COMMAND.record,   &GIVE_PROP_COMMAND.record,
    &CATCH_PROP_COMMAND.record,   &SWING_PROP_COMMAND.record,   &SIT_ON_COMMAND.record,
    &STAND_UP_COMMAND.record,     &FIRE_ROPE_COMMAND.record,    &REEL_COMMAND.record,
    &RELEASE_ROPE_COMMAND.record, &PLAY_COMMAND.record,         &SAY_COMMAND.record,
    &LOOK_AT_COMMAND.record,      &TRACK_COMMAND.record,        &RAGDOLL_COMMAND.record,
    &RECOVER_COMMAND.record,      &STOP_COMMAND.record,         &WAIT_COMMAND.record,
    &WAIT_FOR_COMMAND.record,     &JOIN_COMMAND.record,         &SPAWN_COMMAND.record,
    &REMOVE_COMMAND.record,       &RESTART_COMMAND.record,      &SET_COMMAND.record,
    &TELEPORT_COMMAND.record,     &PUSH_COMMAND.record,         &SIGNAL_COMMAND.record,
    &SET_VARIABLE_COMMAND.record, &ADD_VARIABLE_COMMAND.record, &ADD_RULE_COMMAND.record,
    &UPDATE_RULE_COMMAND.record,  &REMOVE_RULE_COMMAND.record,  &MOVE_RULE_COMMAND.record,
    &POINTER_COMMAND.record,      &KEY_COMMAND.record,          &RUN_SCRIPT_COMMAND.record,
};

const family COMMANDS = {"command", MEMBERS, COUNT_OF(MEMBERS), &COMMON};
