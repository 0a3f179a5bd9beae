// What every subcommand shares: exit statuses, reading files, and reporting failures.
#pragma once

#include "format/json/buffer.h"
#include "format/json/refusal.h"
#include "stage/stickstage.h"

#include <stdio.h>

#define CANNOT_DRAW                                                                                \
    "this build cannot draw; install libsdl2-dev, libpango1.0-dev, libgdk-pixbuf-2.0-dev "         \
    "and pkgconf, then build again"

typedef enum exit_status {
    EXIT_FINE = 0,
    EXIT_UNMET = 1,   // an expectation failed, or a rehearsal has a note
    EXIT_TROUBLE = 2, // bad input, or a failure to read or write
} exit_status;

// Prints the program's name and the message to standard error, and returns EXIT_TROUBLE.
PRINTF_LIKE(1, 2) exit_status complain(const char *format, ...);
// Writes text that a user chose, such as a file's name, with control characters made visible.
void print_safely(FILE *stream, const char *text);
// Such as `FILE:LINE:COLUMN: message`, with no line end.
void print_refusal(FILE *stream, const char *path, const stickstage_error *error);
// The stage's last error, to standard error. Returns EXIT_TROUBLE.
exit_status report_error(const char *path, const stickstage *stage);

// Appends the file, or standard input for "-". Returns 0, or the error's number.
int read_file(buffer *out, const char *path);
// Passes the file, or standard input for "-", to `use`. Returns NULL, or why it failed, which it
// has also reported.
const stickstage_error *feed_file(stickstage *stage, const char *path,
                                  bool (*use)(stickstage *stage, const void *bytes, size_t size));
// Starts a script, unless that is NULL, on the scene that is loaded. A failure has been reported.
bool feed_script(stickstage *stage, const char *scene, const char *script);
// The same, after loading the scene.
bool feed_scene(stickstage *stage, const char *scene, const char *script);
// Flushes standard output, and turns `status` into EXIT_TROUBLE if anything could not be written.
exit_status finish_output(exit_status status);
