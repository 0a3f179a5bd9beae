// A live stage in a window. Built only with STICKSTAGE_CAN_DRAW.
#pragma once

#include "hosts/rpc/live.h"

// Returns once the window is closed or the stage stops: NULL, or what went wrong.
const char *picture_window_play(live_stage *show, int width, int height, unsigned overlays);
