// Judges one figure's motion, a tick at a time, for what would look wrong: stretched bones, sliding
// feet, pops, limbs in solids and props that are not where the hand is.
#pragma once

#include "world/report.h"

typedef struct scenery {
    bool floor;
    const solid_def *solids;
    int solid_count;
} scenery;

typedef struct figure_sample {
    stickman_report body; // its `holding` is not read
    float height;
    const char *action; // a string that lasts, or NULL
    struct held_sample {
        thing_serial serial; // 0 for an empty hand
        prop_report now, before;
    } held[SIDE_COUNT];
} figure_sample;

// What has been seen of one figure. A zeroed one has seen nothing.
typedef struct motion_watch {
    int samples;
    figure_sample first, last;
    float pelvis_step;
    float dragged[SIDE_COUNT]; // how far each foot has gone along the ground, without leaving it
    int stretched_ticks[BONE_COUNT], sunk_ticks[JOINT_COUNT];
} motion_watch;

// In metres. `name` is NULL where nothing is wrong.
typedef struct motion_fault {
    const char *name, *part;
    float amount, limit;
} motion_fault;

// How far inside the floor or a solid a point is; negative outside.
float scenery_depth(const scenery *set, vec2 point);
// Takes the next tick's sample, and returns its first fault.
motion_fault motion_observe(motion_watch *watch, const scenery *set, const figure_sample *now);
