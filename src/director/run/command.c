#include "director/run/command.h"

const char *const STATUS_NAMES[] = {"succeeded", "failed", NULL};
const char *const REASON_NAMES[] = {"unreachable", "not_holding",   "hands_full",  "already_held",
                                    "too_heavy",   "not_grabbable", "target_gone", "blocked",
                                    "interrupted", "cancelled",     "timeout",     "duplicate_id",
                                    "bad_value",   "over_limit",    "occupied",    "missed",
                                    "no_seat",     "no_rope",       NULL};
const char *const HAND_NAMES[] = {"left", "right", "auto", NULL};
const char *const FACING_NAMES[] = {"right", "left", NULL};
const char *const STATE_NAMES[] = {"animated", "ragdoll", "recovering", NULL};

static bool has_target_position(const command *order) {
    return definition_has(order, record_field(order->head.record, "target_position")->offset);
}

complaint check_one_target(const void *def) {
    const command *order = def;
    if (has_target_position(order) != (order->target_id != NULL)) return (complaint){0};
    return (complaint){NULL, "needs either \"target_position\" or \"target_id\""};
}

complaint check_at_most_one_target(const void *def) {
    const command *order = def;
    if (!has_target_position(order) || !order->target_id) return (complaint){0};
    return (complaint){NULL, "takes either \"target_position\" or \"target_id\", not both"};
}
