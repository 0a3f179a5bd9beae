// The figures' own share of a tick: attention, and the contest between behaviours.
#pragma once

#include "director/run/command.h"
#include "director/run/director_internal.h"

// Before the queues advance: each appraises, and its winning behaviour may start an action.
void minds_choose(struct director *director);
// After that: reflexes and the gaze.
void minds_act(struct director *director);
// After the world has moved.
void minds_feel_hits(const struct world *world);

extern const command_type LOOK_AT_COMMAND, TRACK_COMMAND;
