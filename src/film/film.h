// All that is seen and heard besides the stage and the camera. It follows the simulation and never
// affects it. What passes is kept as when it began and when it ends, so that any moment, also one
// between two ticks, can be drawn from the state alone.
#pragma once

#include "film/cues.h"
#include "film/screen_clock.h"
#include "film/soundtrack.h"

// It starts as tick `first` does, and lasts so many ticks.
typedef struct interval {
    uint32_t first;
    int ticks;
} interval;

typedef enum caption_style {
    CAPTION_PLAIN,
    CAPTION_TITLE,
    CAPTION_LOWER_THIRD,
    CAPTION_STYLE_COUNT
} caption_style;
extern const char *const CAPTION_STYLE_NAMES[];

typedef struct caption {
    const char *text; // owned, with its variables filled in; NULL for none
    interval shown;
    bool is_alone; // it came up with the picture faded out, or fading out
    bool is_low;   // it came up over a shot, whose subject has its face in the upper half
} caption;

struct film {
    screen_clock clock;
    double opened_at; // on that clock: when the scene last started
    caption captions[CAPTION_STYLE_COUNT];
    rgba fade_from, fade_to;
    interval fading, shaking;
    float shake_strength;
    cue_sheet effects;
    soundtrack sound;
};

// As at the start of a scene. The screen's clock counts on.
void film_reset(struct film *film);
// Ends a tick. `seen` is the part of the stage that the picture shows.
void film_step(struct film *film, const struct world *world, bounds seen);

// `between` is 0 at the tick before `tick`, and 1 at that tick.
static inline float ticks_since(uint32_t first, uint32_t tick, float between) {
    return (float)(int32_t)(tick - first) + between;
}
// From 0 to 1.
float interval_share(interval span, uint32_t tick, float between);
// The colour that lies over the picture.
rgba film_fade(const struct film *film, uint32_t tick, float between);
