// What actions for two share: getting to the other figure, and keeping hold of it.
#pragma once

#include "director/planning/approach.h"
#include "world/attachments/pairing.h"

// A zeroed one has not started.
typedef struct rendezvous {
    approach way;
    float side; // of the other, on which the actor stands
    vec2 spot, planned_for;
    int planned_at;
    int waited; // ticks, for the other to be ready
    bool has_joined;
} rendezvous;

typedef struct standpoint {
    float side;     // that it would rather be on
    float distance; // from the other's pelvis
    bool is_ready;  // the other is
} standpoint;

// The task's target. NULL where the action cannot go on, with the task's `reason` set: the other
// has gone, or the two have been parted.
stickman *rendezvous_partner(task *job, const rendezvous *meeting);
// It stands, and has no partner and no order that takes its legs or arms.
bool rendezvous_is_free(const stickman *other);
// One tick of going there. Succeeds once the two are paired, still, and face to face.
status rendezvous_step(task *job, rendezvous *meeting, stickman *other, standpoint wanted);
// Frees both, if it was this meeting that paired them.
void rendezvous_end(task *job, const rendezvous *meeting);
