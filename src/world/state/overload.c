#include "world/state/overload.h"

const char *const OVERLOAD_MESSAGES[OVERLOAD_COUNT] = {
    [OVERLOAD_COMMANDS] = "too many commands for one tick: the rest wait their turn",
    [OVERLOAD_FIGURES] = "too much for the figures to think of in one tick: they take turns",
    [OVERLOAD_OVERLAP] = "too many things overlap here: some pass through the rest until clear",
    [OVERLOAD_PHYSICS] = "too much is moving for one tick: some of it runs slow",
    [OVERLOAD_CRUSH] = "too many things are in one place: some go unnoticed",
    [OVERLOAD_POSES] = "too much to keep out of solids in one tick: some things pass into them",
    [OVERLOAD_HITS] = "too many things are flying at figures for one tick: some miss",
    [OVERLOAD_ZONES] = "too many zones and things for one tick: the zones take turns",
    [OVERLOAD_ZONE_MEMBERS] = "the zones hold too many things between them: no more enter",
    [OVERLOAD_RULES_LATE] = "too many events for the rules in one tick: some fire late",
    [OVERLOAD_EVENTS_MISSED] = "too many events for the rules and waits: some are missed",
};
