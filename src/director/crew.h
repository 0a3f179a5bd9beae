// The director's insides, shared by the files of this room.
#pragma once

#include "director/director.h"
#include "director/survey.h"

struct director {
    world *stage;
    const scene_def *scene;
    pool *scene_source;
    uint32_t start_tick;
    int first_live_event; // those of this tick before it belong to a scene that has been restarted
    list sequences;       // in the order that they began
    list stage_tasks;     // running commands that are in no stickman's queue
    list rules;
    list rules_by_event[EVENT_TYPE_COUNT]; // rebuilt from `rules` when stale
    bool rule_index_stale;
    int rule_sequence_count;
    list outcomes;
    survey sleepers;
};

// Puts the scene on stage as loaded, to start on the next tick.
void director_set_up(director *boss, uint32_t seed);
