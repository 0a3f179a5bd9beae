// The rows of the actions of a fight, and the parameters that behaviours fill in.
#pragma once

#include "director/run/command.h"

extern const command_type ATTACK_COMMAND, BLOCK_COMMAND, DODGE_COMMAND;

typedef enum attack_power { POWER_LIGHT, POWER_HEAVY } attack_power;

typedef struct attack_command {
    command base;
    const char *move; // NULL or "auto" leaves it to choose
    int power;        // attack_power
} attack_command;

typedef struct defend_command {
    command base;
    float timeout;
} defend_command;
