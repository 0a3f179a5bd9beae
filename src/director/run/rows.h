// Shorthand for writing the catalogue's rows.
#pragma once

#include "director/run/command.h"

#define MEMBER(owner, member, key, kind)                                                           \
    .name = (key), .type = FIELD_##kind, .offset = offsetof(owner, member)
#define PARAMETER(member, key, kind) MEMBER(command, member, key, kind)
#define RANGE(low, high, in) .min = (low), .max = (high), .unit = (in)

#define ON_STAGE RANGE(-WORLD_RADIUS, WORLD_RADIUS, "m")
#define ANY_VELOCITY RANGE(-100, 100, "m/s")
#define ANY_ANGLE RANGE(-3600, 3600, "deg")
#define ANY_TIME RANGE(0, 86400, "s")
#define ANY_SEED RANGE(0, UINT32_MAX, NULL)

#define COMMAND(key, sentence, about)                                                              \
    .name = (key), .phrase = (sentence), .help = (about), .size = sizeof(command)

#define ACCEPTED ((complaint){NULL, NULL})

extern const command_type WALK_COMMAND, FACE_COMMAND, STOP_COMMAND, PLAY_COMMAND,
    PICK_UP_PROP_COMMAND, DROP_PROP_COMMAND, RAGDOLL_COMMAND, RECOVER_COMMAND, WAIT_COMMAND,
    WAIT_FOR_COMMAND, JOIN_COMMAND, REMOVE_COMMAND, RESTART_COMMAND, SET_COMMAND, TELEPORT_COMMAND,
    PUSH_COMMAND, SIGNAL_COMMAND, SET_VARIABLE_COMMAND, ADD_VARIABLE_COMMAND, KEY_COMMAND;

extern const command_type SAY_COMMAND, LOOK_AT_COMMAND, TRACK_COMMAND;

extern const command_type JUMP_COMMAND, SIT_ON_COMMAND, STAND_UP_COMMAND, PLACE_PROP_COMMAND,
    GIVE_PROP_COMMAND, CATCH_PROP_COMMAND, SWING_PROP_COMMAND, FIRE_ROPE_COMMAND, REEL_COMMAND,
    RELEASE_ROPE_COMMAND;

// For a command whose target is a point or a thing.
complaint check_one_target(const void *def);
complaint check_at_most_one_target(const void *def);

extern const record STICKMAN_RECORD, PROP_RECORD, SOLID_RECORD, ZONE_RECORD, LABEL_RECORD,
    STICKMAN_DEFAULTS_RECORD, SHAPE_RECORD;
