// Finds the quickest way across the ground, by walking, climbing and leaping.
#pragma once

#include "navigation/ladder_ways.h"
#include "navigation/passages.h"

// It looks at no more landings than this, so that a hopeless search ends.
enum { MOST_LANDINGS = 192 };

typedef struct route_landing {
    passage way; // the last on the way to it
    float cost;
    int before; // the landing that that set out from; -1 for the start
    bool visited;
    // Not 0 for a spot where a look along the ground only ran out of sight: the way that it went.
    float onward;
} route_landing;

typedef struct route_search {
    vec2 goal;
    int count;
    // The landing whose ladders are being looked at, or -1, and how far its ground goes each way.
    int at, next_ladder;
    float left, right;
    route_landing landings[MOST_LANDINGS];
} route_search;

// In place of a count of passages.
enum { ROUTE_NONE = -1, ROUTE_UNDECIDED = -2 };

// A goal whose y is NaN is reached at any level.
void route_begin(route_search *search, vec2 from, vec2 goal);
// Goes on while `probes` is above 0, taking from it each look at the ground; an open way needs
// none. Writes the passages on the way, up to `most`, and returns how many there are in all.
int route_continue(route_search *search, const terrain *land, ladder_list ladders, float gravity,
                   int *probes, passage *passages, int most);
