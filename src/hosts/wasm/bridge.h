// What web/player/engine.ts calls besides stickstage.h: the same things, with no structs to lay
// out. ci/cmake/wasm.cmake lists the exports.
#pragma once

#include "sound/synthesiser.h"
#include "stage/drawing.h"

stickstage *bridge_create(bool record);

const char *bridge_error_code(const stickstage *stage);
const char *bridge_error_path(const stickstage *stage);
const char *bridge_error_message(const stickstage *stage);
int bridge_error_line(const stickstage *stage);
int bridge_error_column(const stickstage *stage);
const char *bridge_error_cause(const stickstage *stage);
const char *bridge_error_subject(const stickstage *stage);
int bridge_error_script_line(const stickstage *stage);
int bridge_error_script_column(const stickstage *stage);

// Lasts until the next call. A scale of 0 leaves the framing to the scene's camera.
const viewport *bridge_viewport(float width, float height, float between, float center_x,
                                float center_y, float pixels_per_metre, unsigned overlays,
                                float tick_ms, bool calm);
// What a viewport shows, as JSON: {"center", "pixelsPerMetre"}.
const char *bridge_framing(stickstage *stage, const viewport *port);
// NULL past the last asset.
const char *bridge_asset_name(const stickstage *stage, int index);
const char *bridge_asset_src(const stickstage *stage, int index);
// Below 0 for an image.
float bridge_asset_duration(const stickstage *stage, int index);
// One of the library's sounds, which lasts until the next call. It has no frames for another name.
const recording *bridge_synthesise(const char *name);
