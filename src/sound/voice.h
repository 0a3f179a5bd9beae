// One sound that is playing. A host needs nothing more to play it from any moment.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum sound_role { SOUND_IS_EFFECT, SOUND_IS_MUSIC, SOUND_IS_SPEECH } sound_role;

typedef struct sound_voice {
    uint32_t id;
    int sound; // its index in the library; a scene's assets follow those
    const char *name;
    sound_role role;
    bool loops;
    bool is_automatic; // `world.sounds` began it
    // Seconds into the sound as the last tick ended. It counts on through a loop's repeats.
    double offset;
    float duration; // 0 where an asset gives none
    float rate;     // seconds of the sound for each on the screen's clock, in the last tick
    float gain, gain_before; // as the last tick ended, and as it began
    float pan;               // -1 is left and 1 right

    // What `rate` and `gain` are made from.
    float pitch, volume;
    float fade, fading; // from 1 to 0, and by how much a tick
} sound_voice;
