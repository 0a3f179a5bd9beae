// The sounds that every scene has, as recipes for the synthesiser.
#pragma once

#include <stdint.h>

// Those that `world.sounds` plays. The rest of the library follows them.
typedef enum sound_id {
    SOUND_STEP,
    SOUND_LAND,
    SOUND_THUD,
    SOUND_WOOD,
    SOUND_METAL,
    SOUND_BOUNCE,
    SOUND_GLASS,
    SOUND_STONE,
    SOUND_SWISH,
    SOUND_PUNCH,
    SOUND_BLOCK,
    SOUND_CLASH,
    SOUND_WINCH,
} sound_id;

enum { LIBRARY_SOUNDS = 31 };

typedef enum partial_flag {
    PARTIAL_NOISE = 1 << 0,    // a band of noise, rather than a tone
    PARTIAL_HELD = 1 << 1,     // it keeps its level nearly to its end, rather than die away
    PARTIAL_WOBBLES = 1 << 2,  // as a spring does
    PARTIAL_QUAVERS = 1 << 3,  // as a player's long note does
    PARTIAL_ROLLS = 1 << 4,    // it is repeated, evenly and ever louder, up to its `start_ms`
    PARTIAL_SCATTERS = 1 << 5, // it is repeated at random, up to its `start_ms`
} partial_flag;

// One tone or one band of noise within a sound.
typedef struct partial {
    uint16_t start_ms, attack_ms, length_ms;
    uint16_t from_hz, to_hz; // it glides from one to the other; a `to_hz` of 0 stays
    uint8_t level;           // against the others
    uint8_t edge;            // in tenths: a tone's brightness, or a band's narrowness (Q)
    uint8_t flags;
} partial;

typedef struct sound_recipe {
    const char *name;
    const partial *partials;
    int partial_count;
} sound_recipe;

extern const sound_recipe SOUND_LIBRARY[LIBRARY_SOUNDS];

// Its index, or -1.
int library_sound_find(const char *name);
// Seconds.
float library_sound_duration(int sound);
