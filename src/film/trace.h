// How a thing has lately moved, for the effects and the sounds that follow from that.
#pragma once

#include "world/state/world.h"

enum { TRACE_TICKS = 10, TRACE_POINTS = 5, TRACE_FEET = 3 };

struct trace {
    // Of a stickman: its pelvis, hands and feet. Of a prop: its centre, its grip and its far end.
    vec2 points[TRACE_TICKS][TRACE_POINTS]; // the newest first
    uint32_t tick, first_tick;              // of the newest, and of the first that it ever had
    bool carries_on;                        // from the tick before: it is not new, or teleported
    // Of a figure on its feet, over the ground: on this tick, and on the one before.
    vec2 velocity, velocity_before;
    bool is_grounded;
    float landing_speed; // 0 unless it has just come down

    // The effects' own.
    uint32_t trails_until; // it leaves one until then, however slowly it moves
    uint32_t dusted_at;
    // The sounds' own.
    uint32_t knocked_at, stamped_at, slapped_at;
    int blow; // that it is dealing: a clip's key, -1 for a weapon's, or 0
    float knock_volume;
    float wound; // of the winch's next click
    bool was_lifted[2];
};

// Makes it where there is none.
struct trace *trace_of(thing *item);
// Brings it up to this tick, once.
void trace_step(thing *item, uint32_t tick);
// That, for each stickman and each prop that is awake.
void traces_step(const struct world *world);
