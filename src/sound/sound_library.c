#include "sound/sound_library.h"

#include "base/scalar.h"

#include <string.h>

enum {
    NOISE = PARTIAL_NOISE,
    HELD = PARTIAL_HELD,
    WOBBLES = PARTIAL_WOBBLES,
    QUAVERS = PARTIAL_QUAVERS,
    ROLLS = PARTIAL_ROLLS,
    SCATTERS = PARTIAL_SCATTERS,
};

#define RECIPE(name, ...)                                                                          \
    { name, (const partial[]){__VA_ARGS__}, sizeof((partial[]){__VA_ARGS__}) / sizeof(partial) }

// Each partial is {start, attack, length, from, to, level, edge, flags}. A low sound has some of
// its weight above 300 Hz too, since a phone plays nothing below that.
// clang-format off
const sound_recipe SOUND_LIBRARY[LIBRARY_SOUNDS] = {
    RECIPE("step", {0, 2, 70, 190, 95, 45}, {0, 2, 60, 620, 380, 100, 14, NOISE},
           {22, 8, 80, 1700, 1200, 16, 10, NOISE}),
    RECIPE("land", {0, 2, 170, 150, 58, 80, 5}, {0, 2, 130, 620, 240, 100, 11, NOISE},
           {30, 4, 90, 480, 300, 55, 12, NOISE}, {10, 15, 190, 1800, 900, 13, 8, NOISE}),
    RECIPE("thud", {0, 2, 220, 145, 60, 90, 8}, {0, 1, 130, 480, 190, 100, 10, NOISE},
           {0, 1, 35, 1100, 700, 28, 10, NOISE}),
    RECIPE("wood", {0, 1, 190, 235, 220, 70}, {0, 1, 140, 545, 525, 80}, {0, 1, 90, 935, 0, 45},
           {0, 1, 45, 1520, 0, 22}, {0, 1, 55, 1150, 800, 55, 15, NOISE}),
    RECIPE("metal", {0, 1, 420, 523, 0, 55}, {0, 1, 620, 1247, 0, 60}, {0, 1, 560, 1259, 0, 25},
           {0, 1, 420, 2113, 0, 38}, {0, 1, 260, 3167, 0, 20}, {0, 1, 150, 4431, 0, 9},
           {0, 1, 30, 2000, 0, 70, 10, NOISE}, {0, 1, 70, 240, 180, 45}),
    RECIPE("bounce", {0, 2, 150, 250, 130, 100, 9}, {0, 1, 170, 790, 770, 14},
           {0, 1, 25, 900, 0, 45, 12, NOISE}),
    RECIPE("glass", {0, 1, 300, 2093, 0, 70}, {0, 1, 190, 3390, 0, 36}, {0, 1, 110, 5170, 0, 12},
           {0, 1, 50, 880, 0, 40}, {0, 1, 15, 2600, 0, 45, 12, NOISE}),
    RECIPE("stone", {0, 1, 170, 180, 85, 65, 6}, {0, 1, 70, 900, 600, 100, 22, NOISE},
           {0, 1, 35, 2100, 1600, 50, 20, NOISE}, {18, 6, 170, 1300, 700, 16, 8, NOISE}),
    RECIPE("swish", {0, 60, 230, 1900, 520, 100, 26, NOISE}, {0, 50, 200, 620, 300, 45, 18, NOISE}),
    RECIPE("punch", {0, 2, 240, 200, 58, 100, 14}, {0, 2, 170, 950, 280, 75, 10, NOISE},
           {0, 1, 70, 2200, 1200, 40, 9, NOISE}),
    RECIPE("block", {0, 1, 95, 310, 190, 70, 6}, {0, 1, 60, 1350, 850, 100, 16, NOISE}),
    RECIPE("clash", {0, 1, 700, 1661, 0, 50}, {0, 1, 820, 2489, 0, 48}, {0, 1, 700, 2507, 0, 22},
           {0, 1, 480, 3623, 0, 26}, {0, 1, 300, 5011, 0, 10}, {0, 1, 240, 811, 0, 40},
           {0, 1, 70, 2900, 2200, 90, 12, NOISE}),
    RECIPE("winch", {0, 1, 26, 1750, 0, 100, 35, NOISE}, {0, 1, 45, 690, 0, 22},
           {20, 1, 24, 1150, 0, 55, 35, NOISE}),

    RECIPE("pop", {0, 3, 110, 330, 1500, 100}, {0, 1, 14, 1300, 0, 35, 10, NOISE}),
    RECIPE("ding", {0, 2, 1300, 1319, 0, 100}, {0, 2, 700, 2641, 0, 22}, {0, 1, 260, 3640, 0, 11}),
    RECIPE("boing", {0, 4, 750, 150, 430, 100, 16, WOBBLES}),
    RECIPE("whoosh", {0, 260, 620, 260, 2100, 100, 20, NOISE},
           {170, 110, 620, 1300, 280, 80, 16, NOISE}),
    RECIPE("fanfare", {0, 14, 135, 392, 0, 80, 22, HELD}, {150, 14, 135, 523, 0, 80, 22, HELD},
           {300, 14, 135, 659, 0, 80, 20, HELD}, {450, 14, 260, 784, 0, 85, 19, HELD},
           {750, 14, 135, 659, 0, 80, 20, HELD}, {900, 20, 900, 784, 0, 70, 19, HELD | QUAVERS},
           {900, 25, 900, 659, 0, 40, 17, HELD}, {900, 25, 900, 523, 0, 40, 17, HELD},
           {900, 30, 900, 262, 0, 40, 22, HELD}),
    RECIPE("fail", {0, 35, 330, 294, 288, 90, 25, HELD}, {380, 35, 330, 277, 271, 90, 25, HELD},
           {760, 35, 330, 262, 256, 90, 25, HELD},
           {1140, 40, 950, 247, 228, 100, 25, HELD | QUAVERS}),
    RECIPE("coin", {0, 2, 85, 988, 0, 65, 8, HELD}, {75, 2, 520, 1319, 0, 100, 8}),
    RECIPE("jump", {0, 5, 190, 270, 760, 100, 9, HELD}),
    RECIPE("click", {0, 1, 22, 2000, 0, 100, 25, NOISE}, {0, 1, 35, 950, 800, 35}),
    RECIPE("buzz", {0, 8, 450, 139, 0, 100, 42, HELD}, {0, 8, 450, 147, 0, 80, 42, HELD}),
    RECIPE("alarm", {0, 8, 190, 880, 0, 100, 9, HELD}, {200, 8, 200, 698, 0, 100, 9, HELD}),
    RECIPE("whistle", {0, 30, 800, 1750, 480, 100, 1, HELD}, {0, 30, 800, 1750, 480, 9, 60, NOISE | HELD}),
    RECIPE("sparkle", {0, 2, 450, 1319, 0, 70}, {65, 2, 450, 1568, 0, 70}, {130, 2, 500, 2093, 0, 65},
           {195, 2, 550, 2637, 0, 50}, {260, 2, 700, 3136, 0, 40}),
    RECIPE("boom", {0, 3, 900, 95, 32, 70, 12}, {0, 4, 1500, 330, 60, 100, 8, NOISE},
           {0, 2, 480, 1400, 220, 45, 7, NOISE}),
    RECIPE("splash", {0, 4, 130, 190, 520, 45}, {15, 35, 620, 2300, 900, 100, 9, NOISE},
           {520, 3, 60, 520, 1050, 26, 0, SCATTERS}),
    RECIPE("gong", {0, 5, 3000, 147, 0, 80}, {0, 12, 2800, 296, 292, 70}, {0, 40, 2500, 409, 0, 55},
           {0, 90, 2400, 412, 0, 30}, {0, 140, 2000, 671, 0, 34}, {0, 200, 1600, 1013, 0, 18},
           {0, 2, 130, 500, 300, 60, 10, NOISE}),
    RECIPE("drumroll", {1400, 1, 110, 1900, 1500, 55, 7, NOISE | ROLLS},
           {1400, 1, 70, 215, 180, 28, 0, ROLLS}, {1450, 2, 240, 150, 62, 70, 8},
           {1450, 2, 950, 4200, 3200, 55, 8, NOISE}),
    RECIPE("applause", {2500, 1, 45, 1250, 0, 100, 18, NOISE | SCATTERS},
           {2400, 1, 35, 1900, 0, 70, 18, NOISE | SCATTERS},
           {2200, 1, 55, 850, 0, 80, 18, NOISE | SCATTERS}),
};
// clang-format on

int library_sound_find(const char *name) {
    int sound = LIBRARY_SOUNDS - 1;
    while (sound >= 0 && strcmp(SOUND_LIBRARY[sound].name, name) != 0) sound--;
    return sound;
}

float library_sound_duration(int sound) {
    const sound_recipe *recipe = &SOUND_LIBRARY[sound];
    float ms = 0;
    for (int i = 0; i < recipe->partial_count; i++)
        ms = greater(ms, (float)(recipe->partials[i].start_ms + recipe->partials[i].length_ms));
    return ms / 1000;
}
