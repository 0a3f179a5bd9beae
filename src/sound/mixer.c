#include "sound/mixer.h"

#include "base/scalar.h"

#include <stdlib.h>
#include <string.h>

// Of full scale. An encoder's output overshoots what it was given.
static const float CEILING = 0.79F;
// By how much the limiter's reduction may change in a frame: it takes hold in 2 ms, and lets go in
// a quarter of a second.
static const float LIMITER_ATTACK = 500.0F / SAMPLE_RATE;
static const float LIMITER_RELEASE = 4.0F / SAMPLE_RATE;

void mixer_destroy(mixer *desk) {
    for (int i = 0; desk && i < LIBRARY_SOUNDS; i++) free(desk->recordings[i].samples);
    free(desk);
}

static float sample_at(const recording *source, bool loops, int64_t frame, int channel) {
    if (loops) frame %= source->frames;
    if (frame >= source->frames) return 0;
    return (float)source->samples[frame * source->channels + channel % source->channels] / 32768;
}

// `first` is where in its recording it is at the first frame, in frames.
static void add_voice(mixer *desk, const sound_voice *voice, double first, int frames) {
    recording *source = &desk->recordings[voice->sound];
    bool is_library = voice->sound < LIBRARY_SOUNDS;
    if (is_library && !source->samples) *source = synthesise(voice->sound);
    if (!source->samples) return;
    // At equal power, as a browser pans. An asset is left as it was recorded.
    float sides[2] = {1, 1};
    if (is_library) scalar_sin_cos((voice->pan + 1) * PI / 4, &sides[1], &sides[0]);
    for (int i = 0; i < frames; i++) {
        double at = first + (double)i * voice->rate;
        if (at < 0) continue;
        int64_t whole = (int64_t)at;
        float gain = lerp(voice->gain_before, voice->gain, (float)i / (float)frames);
        for (int side = 0; side < 2; side++) {
            desk->out[2 * i + side] +=
                gain * sides[side] *
                lerp(sample_at(source, voice->loops, whole, side),
                     sample_at(source, voice->loops, whole + 1, side), (float)(at - (double)whole));
        }
    }
}

// It looks ahead within the tick, so as to be down before a peak comes.
static void limit(mixer *desk, int frames) {
    float ahead = 0;
    for (int i = frames - 1; i >= 0; i--) {
        float peak = greater(fabsf(desk->out[2 * i]), fabsf(desk->out[2 * i + 1]));
        ahead = greater(ahead - LIMITER_ATTACK, 1 - CEILING / greater(peak, CEILING));
        desk->reductions[i] = ahead;
    }
    for (int i = 0; i < frames; i++) {
        float released = desk->reduction - LIMITER_RELEASE * (1 - desk->reduction);
        desk->reduction = greater(desk->reductions[i], released);
        for (int side = 0; side < 2; side++) desk->out[2 * i + side] *= 1 - desk->reduction;
    }
}

int mixer_mix(mixer *desk, const sound_voice *voices, int count, double from, double to) {
    double first = floor(from * SAMPLE_RATE + 0.5);
    int frames = (int)(floor(to * SAMPLE_RATE + 0.5) - first);
    memset(desk->out, 0, 2 * (size_t)frames * sizeof *desk->out);
    for (const sound_voice *it = voices; it < voices + count; it++) {
        double at = it->offset * SAMPLE_RATE - (to * SAMPLE_RATE - first) * it->rate;
        // On a whole frame, a recording at its own rate is copied and not smoothed.
        add_voice(desk, it, it->rate == 1 ? floor(at + 0.5) : at, frames);
    }
    limit(desk, frames);
    return frames;
}
