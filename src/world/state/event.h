// Something that happened in a tick. The same struct serves as a pattern to match events by,
// where `head` tells which members count.
#pragma once

#include "base/schema.h"
#include "base/vec2.h"

typedef enum event_type {
    EVENT_PROP_PICKED_UP,
    EVENT_PROP_DROPPED,
    EVENT_PROP_THROWN,
    EVENT_PROP_LANDED,
    EVENT_HIT,
    EVENT_STAGGERED,
    EVENT_BLOCKED,
    EVENT_DODGED,
    EVENT_RAGDOLLED,
    EVENT_RECOVERY_STARTED,
    EVENT_RECOVERED,
    EVENT_ARRIVED,
    EVENT_SAID,
    EVENT_NOTICED,
    EVENT_SAT_DOWN,
    EVENT_ROPE_ATTACHED,
    EVENT_ROPE_STALLED,
    EVENT_ROPE_RELEASED,
    EVENT_TOUCHED,
    EVENT_ZONE_ENTERED,
    EVENT_ZONE_LEFT,
    EVENT_START,
    EVENT_TIMER,
    EVENT_SIGNAL,
    EVENT_VARIABLE_CHANGED,
    EVENT_KEY_PRESSED,
    EVENT_KEY_RELEASED,
    EVENT_CLICKED,
    EVENT_ACTION_FINISHED,
    EVENT_WARNING,
    EVENT_TYPE_COUNT,
} event_type;

// A set of them.
typedef uint64_t event_types;
_Static_assert(EVENT_TYPE_COUNT <= 8 * sizeof(event_types), "each type of event needs a bit");

static inline event_types event_type_bit(int type) {
    return (event_types)1 << type;
}

typedef enum drop_cause {
    DROP_MANUAL,
    DROP_DISARM,
    DROP_SNAGGED,
    DROP_PLACED,
    DROP_GIVEN
} drop_cause;
typedef enum fall_cause {
    FALL_COMMAND,
    FALL_IMPACT,
    FALL_LANDING,
    FALL_DRAG,
    FALL_THROWN
} fall_cause;

// The catalogue's row for its type says which members it has. Of those, text that is NULL, and
// a choice that is negative, are absent.
typedef struct event {
    definition head; // only a pattern has a record
    event_type type; // only a real event has this; a pattern's is its record's tag
    const char *source, *target;
    const char *name, *key, *message, *text, *rule_id, *action;
    value id, value;
    vec2 position, velocity;
    float speed;
    float after, every; // a timer pattern's
    int hand, cause, status, reason;
    bool in_range;
} event;

_Static_assert(sizeof(event) <= DEFINITION_MAX_BYTES, "the `given` bits must cover it");
