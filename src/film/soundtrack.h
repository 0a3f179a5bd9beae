// What is playing, and since when. The simulation never reads it, nor any sound's samples.
#pragma once

#include "sound/voice.h"
#include "world/state/world.h"

enum { MAX_VOICES = 32 };

typedef struct soundtrack {
    sound_voice voices[MAX_VOICES]; // the oldest first
    int count;
    uint32_t last_id;
    float ducking; // from 0 to 1: how far music has made way for speech
} soundtrack;

// Starts one of the library's sounds, as this tick begins. The pointer lasts until the next call.
sound_voice *soundtrack_start(soundtrack *track, int sound, float volume);
// The same by name, where a scene's asset hides the library's. That is music, unless it is changed.
sound_voice *soundtrack_play(soundtrack *track, const struct world *world, const char *name,
                             float volume);
// NULL once it is over.
sound_voice *soundtrack_find(soundtrack *track, uint32_t id);
// Fades it out over so many ticks, or at once without a click.
void voice_stop(sound_voice *voice, int ticks);
// Stops all but the effects that end by themselves.
void soundtrack_reset(soundtrack *track);
// Ends a tick, which took `stretch` ticks on screen.
void soundtrack_step(soundtrack *track, float stretch);
