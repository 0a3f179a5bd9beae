// The rows of a stickman's actions, and the parameters that behaviours and other actions fill in.
#pragma once

#include "base/vec2.h"
#include "director/run/command.h"

extern const command_type WALK_TO_COMMAND, WALK_COMMAND, FACE_COMMAND, JUMP_COMMAND, SIT_ON_COMMAND,
    STAND_UP_COMMAND;
extern const command_type PICK_UP_PROP_COMMAND, DROP_PROP_COMMAND, PLACE_PROP_COMMAND,
    THROW_PROP_COMMAND, GIVE_PROP_COMMAND, CATCH_PROP_COMMAND, SWING_PROP_COMMAND,
    PUSH_PROP_COMMAND, PULL_PROP_COMMAND;
extern const command_type FIRE_ROPE_COMMAND, REEL_COMMAND, RELEASE_ROPE_COMMAND;
extern const command_type GREET_COMMAND, HELP_UP_COMMAND, LIFT_COMMAND, PUT_DOWN_COMMAND,
    THROW_FIGURE_COMMAND;
extern const command_type PLAY_COMMAND, SAY_COMMAND, RAGDOLL_COMMAND, RECOVER_COMMAND;

typedef struct pick_up_command {
    command base;
    int hand; // hand_choice
} pick_up_command;

typedef struct place_command {
    command base;
    vec2 target_position;
    int hand; // hand_choice
} place_command;

typedef struct drop_command {
    command base;
    int hand; // hand_choice
} drop_command;

typedef struct play_command {
    command base;
    const char *clip;
    float duration;
} play_command;

typedef struct sit_command {
    command base;
    int direction; // facing_choice
} sit_command;

typedef enum swing_move { SWING_AUTO, SWING_CHOP, SWING_THRUST } swing_move;

typedef struct swing_command {
    command base;
    vec2 target_position;
    int hand; // hand_choice
    int move; // swing_move
} swing_command;
