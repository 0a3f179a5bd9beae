// Keeping low: a figure ducks or crawls as the roof over it demands, and stands up when it can. It
// cannot turn round under one, and so backs out.
#pragma once

#include "figure/figure_types.h"

typedef enum roofs { ROOFS_NONE, ROOFS_TO_DUCK, ROOFS_ANY } roofs;

typedef struct crawl_wish {
    roofs goes_under;  // those that it comes to; any other stops it as a wall does
    bool on_all_fours; // even in the open, where the ground is even
    bool hurries;
} crawl_wish;

// In m/s, for a figure of 1.8 m.
static const float CRAWLING_SPEED = 0.65F;

// Before the physics, on each tick that it is wished. Wishes add up.
void crawl_ask(figure *body, crawl_wish wish);
// As it has got up: if that was only on to all fours, it makes for the nearest place to stand.
void crawl_out_if_low(figure *body);
// It is ducking or crawling.
bool crawl_is_low(const figure *body);
// And has no room to stand where it is.
bool crawl_is_under_roof(const figure *body);
// Just inside a low roof, it sets off for where it can stand. Returns whether it is on its way.
bool crawl_come_out(figure *body);
bool crawl_is_coming_out(const figure *body);
// It may be standing still for that.
bool crawl_is_getting_down(const figure *body);
// It is low, but will be on its feet by itself.
bool crawl_is_ending(const figure *body);
// Stops ducking at once, if there is room to. Returns whether it is upright.
bool crawl_straighten_up(figure *body);
