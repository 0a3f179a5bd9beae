// The figures' own share of a tick: attention, and the contest between behaviours.
#pragma once

#include "director/director.h"

// Before the queues advance: each appraises, and its winning behaviour may start an action.
void minds_choose(struct director *director);
// After that: reflexes and the gaze.
void minds_act(struct director *director);
