// The director's insides, shared by its rooms.
#pragma once

#include "director/run/definitions.h"
#include "film/camera.h"
#include "film/film.h"

struct task;

// Is told as each command starts, and as it ends. It must change nothing.
typedef struct task_watcher {
    void (*started)(void *context, const struct task *job);
    void (*ended)(void *context, const struct task *job, int why);
    void *context;
} task_watcher;

struct director {
    struct world *world;
    struct camera camera;
    struct film film;
    const scene_def *scene;
    uint32_t start_tick;
    int first_live_event; // those of this tick before it belong to a scene that has been restarted
    list sequences;       // in the order that they began
    list stage_tasks;     // running commands that are in no stickman's queue
    list rules;
    struct trigger *triggers;  // one for each of `rules`, rebuilt when stale
    event_types awaited_types; // those that an enabled rule waits for
    uint32_t next_ring;        // no timer is due before this tick
    bool rule_index_stale;
    list backlog; // see event_backlog.h
    int rule_sequence_count;
    uint64_t waits_until;  // the count of work at which this tick's `wait_for`s stop looking
    uint64_t steps_until;  // and that at which its `animate`s stop taking steps
    uint32_t next_restart; // only a host may restart the scene before this tick
    list outcomes;
    struct sightings *sleepers;  // the props that lie still, as minds last saw them
    const task_watcher *watcher; // NULL but in a rehearsal
};
