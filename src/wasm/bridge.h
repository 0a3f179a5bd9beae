// What web/player/engine.ts calls besides stickstage.h: the same things, with no structs to lay
// out. ci/cmake/wasm.cmake lists the exports.
#pragma once

#include "stage/stickstage.h"

stickstage *bridge_create(bool record);

const char *bridge_error_code(const stickstage *stage);
const char *bridge_error_path(const stickstage *stage);
const char *bridge_error_message(const stickstage *stage);
int bridge_error_line(const stickstage *stage);
int bridge_error_column(const stickstage *stage);

// What the camera shows in a box of that many pixels, as JSON: {"center", "pixelsPerMetre"}.
const char *bridge_framing(stickstage *stage, float width, float height, float between);
