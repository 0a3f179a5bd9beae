// Lines in and text out, over a socket that never blocks, in bounded memory.
#pragma once

#include "format/json/buffer.h"
#include "format/json/words.h"

enum { MAX_LINE_BYTES = 1 << 20, MAX_UNSENT_BYTES = 8 << 20 };

typedef enum line_kind {
    LINE_NONE, // more has to arrive first
    LINE_WHOLE,
    LINE_OVERLONG,   // just its start; the rest is skipped
    LINE_UNFINISHED, // the input ended inside it
} line_kind;

// Starts zeroed, but for `socket`.
typedef struct connection {
    int socket;
    buffer in, out;
    size_t taken, searched; // of `in`: given out as lines, and known to hold no further line end
    size_t sent;            // of `out`
    bool skipping;          // the rest of an overlong line
    bool input_ended;       // what has arrived is all that will
    bool deaf;              // it takes no more output
} connection;

// Whether the input holds anything that connection_next_line has yet to look at.
bool connection_has_input(const connection *peer);
// Invalidates the last line.
void connection_receive(connection *peer);
line_kind connection_next_line(connection *peer, text_span *line);
// Forgets its input, and takes no more.
void connection_stop_input(connection *peer);

size_t connection_unsent(const connection *peer);
// Cuts off a peer that has fallen MAX_UNSENT_BYTES behind.
void connection_write(connection *peer, const char *bytes, size_t size);
// Sends as much as the socket will take.
void connection_flush(connection *peer);
void connection_close(connection *peer);
