// What a rehearsal knows of a scene as it is written, and the beats and notes that it has taken.
// It lives in the rehearsal's arena, but for its buffers.
#pragma once

#include "base/list.h"
#include "base/name_table.h"
#include "director/run/command.h"
#include "format/json/buffer.h"
#include "format/json/refusal.h"

// A place in the scene. Each of its commands has one, which also follows how that fares.
typedef struct entry {
    const char *path;
    int line; // in a script that is one text; else 0
    bool has_started, has_ended, is_noted;
    bool is_late;     // it was still to end, for the first time, as the scene did
    int hidden_ticks; // of a speech, since it last started
} entry;

typedef struct notebook {
    name_table entries;  // by the address of their command
    entry input;         // stands for any command of the take
    list awaited;        // of `event`: each pattern that a rule, a wait or `expect` has
    bool is_interactive; // something answers to a key or a click
    buffer beats, notes; // the items of JSON lists
    buffer words;        // the text of the next of either
    size_t last_beat;    // where it starts in `beats`
    int beat_count, note_count;
} notebook;

entry *notebook_add_entry(notebook *book, const command *order);
entry *notebook_entry(notebook *book, const command *order);

// Takes back the last beat.
void notebook_unsay(notebook *book);

// These two use up `words`.
void notebook_beat(notebook *book, uint32_t tick);
// The message is `words`, then the rest. A place gets no more than one note.
PRINTF_LIKE(5, 6)
void notebook_note(notebook *book, const char *code, uint32_t tick, entry *place,
                   const char *format, ...);
