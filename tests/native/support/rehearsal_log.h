// What a rehearsal is inside, for the files that implement rehearsal.h.
#pragma once

#include "format/json/buffer.h"
#include "support/rehearsal.h"

// Each buffer is an array.
struct rehearsal {
    stickstage *stage;
    buffer cues;     // of cue, each owning its `json`
    buffer outcomes; // of const char *, by ticket
    buffer watches;  // of motion_watch, by serial
    buffer props;    // of prop_report, by serial: as they were a tick ago
    buffer solids;   // of solid_def
    scenery set;
    bool may_jump, unwatched, notes_faults;
    const char *first_fault;
};

// Adds the last step's events.
void log_events(rehearsal *r);
void log_clear(rehearsal *r);
