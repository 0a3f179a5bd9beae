// A tick's cost is bounded by counting work, never by a clock, so that every machine plays a scene
// alike. The small things that loops are made of count themselves. Each part of a tick has an
// allowance, and leaves what it does not get to for the next.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A unit is about a nanosecond of a fast machine. None may depend on the size of a pointer.
enum {
    WORK_GLANCE = 4, // at something in an array
    WORK_LOOK = 15,  // at something that has to be fetched
    WORK_SHAPE = 50, // placing one
    WORK_COLLIDE = 150,
    WORK_SEARCH = 300, // of the broad phase
    WORK_COMMAND = 400,
    WORK_EVENT = 3500, // with a host's reading of it
    WORK_THING = 3000, // making one
    WORK_POSE = 6000,  // of a figure, without its searches
    // The mean tick of the benchmark's pile of 400 ragdolls, in which allowances are reckoned.
    WORK_PILE = 6000000,
};

// Starts this thread's count afresh, as entering an arena does: so for each load, tick and
// question.
void work_begin(void);
void work_spend(uint64_t units);
uint64_t work_done(void);

// Keeping limbs and held props out of solids has no cost that can be told beforehand. From here it
// may take so much, and is then left undone. There is no limit until this is called.
void work_allow_care(uint64_t units);
bool work_may_take_care(void);

// For a search that has found so many things: whether it may go on. Only in a crush does one find
// more than a few, and all such searches share one allowance.
bool work_may_wade(int found);
bool work_has_cut_a_search(void);

#ifdef __cplusplus
}
#endif
