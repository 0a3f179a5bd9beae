#include "stage/hearing.h"

#include "format/write/write_state.h"
#include "stage/stage.h"

#include <stdlib.h>

_Static_assert(MAX_RECORDINGS == LIBRARY_SOUNDS + MAX_ASSETS, "each asset needs a place");

const char *stickstage_sounds(stickstage *stage) {
    buffer *out = stage_begin_reply(stage, REPLY_SOUNDS);
    write_sounds(out, NULL, stage->simulation->director);
    return stage_end_reply(stage, out);
}

static bool has_mixer(stickstage *stage) {
    if (!stage->desk) stage->desk = calloc(1, sizeof *stage->desk);
    return stage->desk || refuse_for_memory(&stage->why) || stage_fail(stage);
}

// NOLINTNEXTLINE(readability-non-const-parameter): a recording's samples are its owner's to free.
bool stickstage_set_recording(stickstage *stage, int asset, int16_t *samples, int frames) {
    if (!has_mixer(stage)) return false;
    stage->desk->recordings[LIBRARY_SOUNDS + asset] = (recording){samples, frames, 2};
    return true;
}

const float *stickstage_mix(stickstage *stage, int *frames) {
    if (!has_mixer(stage)) return NULL;
    const struct film *film = director_film(stage->simulation->director);
    double ticks = film->clock.ticks;
    *frames = mixer_mix(stage->desk, film->sound.voices, film->sound.count,
                        (ticks - film->clock.stretch) / TICKS_PER_SECOND, ticks / TICKS_PER_SECOND);
    return stage->desk->out;
}
