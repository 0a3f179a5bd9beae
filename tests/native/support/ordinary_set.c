#include "support/ordinary_set.h"

#include "base/schema.h"

#include <stdarg.h>
#include <stdio.h>

// No figure has to climb more than this in one go.
static const float HIGHEST_LEDGE = 1.3F;

void add_item(buffer *items, const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (items->size) buffer_add_text(items, ", ");
    buffer_add_text(items, text);
}

// People type whole centimetres.
static float centimetres(random_source *rng, float low, float high) {
    return roundf(100 * random_between(rng, low, high)) / 100;
}

void ordinary_set_add_block(ordinary_set *set, float left, float right, float bottom, float top) {
    add_item(&set->solids, "{'id': 's%d', 'position': [%.4f, %.4f], 'size': [%.4f, %.4f]}",
             set->solid_count++, (left + right) / 2, (bottom + top) / 2, right - left,
             top - bottom);
}

float ordinary_set_add_stairs(ordinary_set *set, float x, int count, float tread, float rise,
                              bool upward) {
    for (int i = 0; i < count; i++) {
        float left = x + tread * (float)i;
        ordinary_set_add_block(set, left, left + tread, 0,
                               rise * (float)(upward ? i + 1 : count - i));
    }
    return x + tread * (float)count;
}

static float add_stretch(ordinary_set *set, float left, float width, float y) {
    set->stretches[set->stretch_count++] = (stretch){left, left + width, y};
    return left + width;
}

// Each of these builds from `x` to the right, and returns where it ends.

static float add_deck(ordinary_set *set, random_source *rng, float x, float bottom, float top) {
    float width = centimetres(rng, 1.6F, 3.5F);
    ordinary_set_add_block(set, x, x + width, bottom, top);
    return add_stretch(set, x, width, top);
}

static float add_ledge(ordinary_set *set, random_source *rng, float x) {
    return add_deck(set, rng, x, 0, centimetres(rng, 0.05F, HIGHEST_LEDGE));
}

static float add_platform(ordinary_set *set, random_source *rng, float x) {
    float top = centimetres(rng, 0.35F, 1.1F);
    return add_deck(set, rng, x, top - 0.2F, top);
}

static float add_wall(ordinary_set *set, random_source *rng, float x) {
    float width = centimetres(rng, 0.15F, 0.45F);
    ordinary_set_add_block(set, x, x + width, 0, centimetres(rng, 0.2F, 1));
    return x + width;
}

static float add_staircase(ordinary_set *set, random_source *rng, float x) {
    int count = (int)random_between(rng, 2, 8);
    float tread = centimetres(rng, 0.25F, 0.45F);
    float rise = centimetres(rng, 0.14F, 0.25F);
    float top = rise * (float)(count + 1);
    int sides = top > HIGHEST_LEDGE ? 2 : (int)random_between(rng, 0, 3);
    if (sides != 0) x = ordinary_set_add_stairs(set, x, count, tread, rise, true);
    x = add_deck(set, rng, x, 0, top);
    return sides != 1 ? ordinary_set_add_stairs(set, x, count, tread, rise, false) : x;
}

static float add_slope(ordinary_set *set, float x, float top, float degrees) {
    vec2 along = v2_heading(degrees * DEGREES);
    float length = top / fabsf(along.y);
    vec2 middle = v2_add_scaled(v2(x + length * along.x / 2, top / 2), v2_left(along), -0.1F);
    add_item(&set->solids,
             "{'id': 's%d', 'position': [%.3f, %.3f], 'size': [%.2f, 0.2], 'rotation_deg': %g}",
             set->solid_count++, middle.x, middle.y, length, degrees);
    return x + length * along.x;
}

static float add_ramp(ordinary_set *set, random_source *rng, float x) {
    float top = centimetres(rng, 0.4F, HIGHEST_LEDGE);
    float degrees = roundf(random_between(rng, 10, 30));
    bool rises = random_between(rng, 0, 1) < 0.5F;
    if (rises) x = add_slope(set, x, top, degrees);
    x = add_deck(set, rng, x, 0, top);
    return rises ? x : add_slope(set, x, top, -degrees);
}

// Too high to climb, with a ladder at each end.
static float add_tower(ordinary_set *set, random_source *rng, float x) {
    float top = centimetres(rng, 1.5F, 3);
    float end = add_deck(set, rng, x + 0.6F, 0, top);
    for (int i = 0; i < 2; i++) {
        float out = centimetres(rng, 0.1F, 0.35F);
        add_item(&set->ladders, "{'id': 'l%d%c', 'kind': 'ladder', 'position': [%.2f, 0]}",
                 set->solid_count, 'a' + i, i ? end + out : x + 0.6F - out);
    }
    set->tall[set->tall_count++] = v2(x, end + 0.6F);
    return end + 0.6F;
}

// The giant crawls under it, and most others duck.
static float add_roof(ordinary_set *set, random_source *rng, float x) {
    float width = centimetres(rng, 0.3F, 2.5F);
    float bottom = centimetres(rng, 1.25F, 1.7F);
    ordinary_set_add_block(set, x + 0.5F, x + 0.5F + width, bottom, bottom + 0.2F);
    set->tall[set->tall_count++] = v2(x, x + width + 1);
    return x + width + 1;
}

void ordinary_set_make(ordinary_set *set, random_source *rng) {
    static float (*const FEATURES[])(ordinary_set *, random_source *, float) = {
        add_ledge, add_platform, add_wall, add_staircase, add_ramp, add_tower, add_roof};
    *set = (ordinary_set){0};
    float x = add_stretch(set, -8, centimetres(rng, 4, 8), 0);
    for (int left = (int)random_between(rng, 0, 3.9F); left > 0; left--) {
        x = FEATURES[(int)random_between(rng, 0, COUNT_OF(FEATURES))](set, rng, x);
        x = add_stretch(set, x, centimetres(rng, left > 1 ? 1.5F : 3, 5), 0);
    }
}

vec2 ordinary_set_point(const ordinary_set *set, random_source *rng, float margin) {
    for (;;) {
        stretch on = set->stretches[(int)random_between(rng, 0, (float)set->stretch_count)];
        if (on.right - on.left > 2 * margin)
            return v2(centimetres(rng, on.left + margin, on.right - margin), on.y);
    }
}

bool ordinary_set_is_open_between(const ordinary_set *set, float from, float to) {
    for (int i = 0; i < set->tall_count; i++) {
        if (lesser(from, to) < set->tall[i].y && greater(from, to) > set->tall[i].x) return false;
    }
    return true;
}
