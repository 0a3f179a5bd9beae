// The rows of the commands that change only what is on screen.
#pragma once

#include "director/run/task.h"

extern const command_type SHOT_COMMAND, SHAKE_COMMAND, FADE_COMMAND, SLOW_MOTION_COMMAND,
    CAPTION_COMMAND, EFFECT_COMMAND, WAIT_UNTIL_COMMAND;

// Makes the cuts and the instant fades that the scene's script opens with, so that tick 0 shows
// them too, and a film does not start with one stray frame.
void filming_open(struct director *director);
