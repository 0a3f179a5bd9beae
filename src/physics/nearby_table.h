// Remembers which fixtures are near each place that figures ask about. A walker casts a dozen short
// rays a tick, and a search of the broad phase for each would be half of its cost.
#pragma once

#include <box2d/box2d.h>

struct nearby_fixture {
    b2AABB box; // as in the broad phase
    b2Fixture *fixture;
};

// Its fixtures are in the order of their proxies, so that no answer depends on when it was filled.
struct nearby_cell {
    enum { CAPACITY = 8 };
    int32 x, y;
    uint32 version;
    int count; // over the capacity where they do not fit
    nearby_fixture found[CAPACITY];
};

// For some roles. Cells share a place in the table where they must, the later replacing the
// earlier.
struct nearby_table {
    unsigned roles;
    float width;    // of its cells
    b2Vec2 overlap; // of each with the next
    float cells_a_metre = 1 / width;
    uint32 version = 1;
    uint32 size = 0; // a power of two
    nearby_cell *cells = nullptr;
};
