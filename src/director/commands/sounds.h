// The rows of the commands that start and stop sounds.
#pragma once

#include "director/run/command.h"

extern const command_type SOUND_COMMAND, STOP_SOUND_COMMAND;
