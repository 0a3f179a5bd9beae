#include "hosts/wasm/bridge.h"

#include "hosts/wasm/imports.h"
#include "sound/sound_library.h"

#include <stdio.h>
#include <stdlib.h>

stickstage *bridge_create(bool record) {
    stickstage_options options = stickstage_default_options();
    options.record = record;
    return stickstage_create(&options);
}

const char *bridge_error_code(const stickstage *stage) {
    return stickstage_last_error(stage)->code;
}
const char *bridge_error_path(const stickstage *stage) {
    return stickstage_last_error(stage)->path;
}
const char *bridge_error_message(const stickstage *stage) {
    return stickstage_last_error(stage)->message;
}
int bridge_error_line(const stickstage *stage) {
    return stickstage_last_error(stage)->line;
}
int bridge_error_column(const stickstage *stage) {
    return stickstage_last_error(stage)->column;
}
const char *bridge_error_cause(const stickstage *stage) {
    return stickstage_last_error(stage)->cause;
}
const char *bridge_error_subject(const stickstage *stage) {
    return stickstage_last_error(stage)->subject;
}
int bridge_error_script_line(const stickstage *stage) {
    return stickstage_last_error(stage)->script_line;
}
int bridge_error_script_column(const stickstage *stage) {
    return stickstage_last_error(stage)->script_column;
}

const viewport *bridge_viewport(float width, float height, float between, float center_x,
                                float center_y, float pixels_per_metre, unsigned overlays,
                                float tick_ms, bool calm) {
    static viewport port;
    port = (viewport){.width = width,
                      .height = height,
                      .between = between,
                      .fixed = {{center_x, center_y}, pixels_per_metre},
                      .overlays = overlays,
                      .tick_ms = tick_ms,
                      .measure = page_measure_line,
                      .find_image = page_find_image,
                      .calm = calm};
    return &port;
}

const char *bridge_framing(stickstage *stage, const viewport *port) {
    static char json[128];
    framing frame = stickstage_framing(stage, port);
    (void)snprintf(json, sizeof json, "{\"center\":[%.9g,%.9g],\"pixelsPerMetre\":%.9g}",
                   frame.center.x, frame.center.y, frame.pixels_per_metre);
    return json;
}

const char *bridge_asset_name(const stickstage *stage, int index) {
    return stickstage_asset_at(stage, index).name;
}

const char *bridge_asset_src(const stickstage *stage, int index) {
    return stickstage_asset_at(stage, index).src;
}

float bridge_asset_duration(const stickstage *stage, int index) {
    stage_asset it = stickstage_asset_at(stage, index);
    return it.is_sound ? it.duration : -1;
}

const recording *bridge_synthesise(const char *name) {
    static recording made;
    int sound = library_sound_find(name);
    free(made.samples);
    made = sound < 0 ? (recording){0} : synthesise(sound);
    return &made;
}
