// Seeded sets such as people build: ledges, platforms, low walls, stairs, ramps, towers and roofs
// in a row.
#pragma once

#include "base/random.h"
#include "base/vec2.h"
#include "format/json/buffer.h"
#include "format/json/refusal.h"

enum { MOST_STRETCHES = 24 };

// Level ground to stand on.
typedef struct stretch {
    float left, right, y;
} stretch;

typedef struct ordinary_set {
    buffer solids, ladders; // JSON, with ' for "
    int solid_count, stretch_count;
    stretch stretches[MOST_STRETCHES];
    vec2 tall[MOST_STRETCHES]; // the two ends of each tower and roof
    int tall_count;
} ordinary_set;

// Adds to a list in JSON, after a comma where one is needed.
PRINTF_LIKE(2, 3) void add_item(buffer *items, const char *format, ...);

void ordinary_set_make(ordinary_set *set, random_source *rng);
// A solid from `left` to `right`, and from `bottom` to `top`.
void ordinary_set_add_block(ordinary_set *set, float left, float right, float bottom, float top);
// Steps from `x` in that direction, of which the last is one rise below the deck. Returns its end.
float ordinary_set_add_stairs(ordinary_set *set, float x, int count, float tread, float rise,
                              bool upward);
// A point on some stretch, at least `margin` from its ends.
vec2 ordinary_set_point(const ordinary_set *set, random_source *rng, float margin);
// No tower or roof is in the way.
bool ordinary_set_is_open_between(const ordinary_set *set, float from, float to);
