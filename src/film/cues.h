// Effects, as cues that the view draws from their age. Nothing here touches the simulation or its
// random numbers.
#pragma once

#include "world/state/world.h"

typedef enum effect_kind {
    EFFECT_DUST,
    EFFECT_FLASH,
    EFFECT_SPARKS,
    EFFECT_CONFETTI,
    EFFECT_SMOKE,
    EFFECT_TRAIL, // this and the rest move with their thing
    EFFECT_STARS,
    EFFECT_HEARTS,
    EFFECT_SWEAT,
    EFFECT_EXCLAMATION,
    EFFECT_QUESTION,
    EFFECT_SLEEP,
    EFFECT_KIND_COUNT,
} effect_kind;

typedef struct effect_cue {
    effect_kind kind;
    vec2 place;
    float size;         // 1 suits the plain figure
    thing_serial on;    // what it moves with, or 0
    uint32_t tick, end; // its first, and the one after its last
} effect_cue;

enum { MAX_CUES = 96 };

typedef struct cue_sheet {
    effect_cue cues[MAX_CUES];
    int count;
} cue_sheet;

// On a thing, or with NULL at `place`.
void cue_effect(cue_sheet *sheet, const struct world *world, effect_kind kind, thing *on,
                vec2 place);
// Ends a tick: forgets what is over, and cues what `world.effects` makes of the tick, from
// traces that are up to date.
void cues_step(cue_sheet *sheet, const struct world *world);
