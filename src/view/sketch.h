// What the files of the view share while they draw one picture.
#pragma once

#include "view/view.h"

typedef struct sketch {
    draw_list *list;
    const world *stage;
    float between;
    rgba paper; // the background, or what a transparent one is taken to be
} sketch;

void sketch_hull(const sketch *page, const hull *outline, rgba color);
void sketch_prop(const sketch *page, const prop *item, placement at);
// With what it holds.
void sketch_stickman(const sketch *page, const stickman *man);
void sketch_label(const sketch *page, const label *sign);
