// Draws props, with the stands of pivots and hanging seats.
#pragma once

#include "view/draw/sketch.h"

void sketch_prop(const sketch *page, const prop *item, placement at);
// With its pivot, if it has one.
void sketch_loose_prop(const sketch *page, const prop *item);
// Where a loose one is, between two ticks.
placement sketch_prop_placement(const sketch *page, const prop *item);
