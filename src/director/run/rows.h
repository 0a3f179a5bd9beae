// Shorthand for writing the catalogue's rows.
#pragma once

#include "world/state/definitions.h"

#define MEMBER(owner, member, key, kind)                                                           \
    .name = (key), .type = FIELD_##kind, .offset = offsetof(owner, member)
#define PARAMETER(owner, member, kind) MEMBER(owner, member, #member, kind)
#define TARGET_PARAMETER(key) MEMBER(command, target_id, key, REFERENCE)
#define RANGE(low, high, in) .min = (low), .max = (high), .unit = (in)

#define ON_STAGE RANGE(-WORLD_RADIUS, WORLD_RADIUS, "m")
#define ANY_VELOCITY RANGE(-100, 100, "m/s")
#define ANY_ANGLE RANGE(-3600, 3600, "deg")
#define ANY_TIME RANGE(0, 86400, "s")
#define ANY_SEED RANGE(0, UINT32_MAX, NULL)

#define COMMAND(parameters, key, sentence, about)                                                  \
    .name = (key), .phrase = (sentence), .help = (about), .size = sizeof(parameters)

#define ACCEPTED ((complaint){NULL, NULL})
