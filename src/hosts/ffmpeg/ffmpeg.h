// Runs the system's ffmpeg, with an argument list and never through a shell.
#pragma once

#include <glib.h>
#include <stdbool.h>

// A fault is text to free with g_free; NULL is none.

typedef struct ffmpeg {
    GPid process;
    int input;  // a pipe to its standard input
    int errors; // a scratch file with what it has said
} ffmpeg;

// A file with no name, which is gone once it is closed; or -1, with errno set.
int scratch_file(void);
// Returns whether all of it went. A signal cuts it short.
bool write_all(int file, const void *bytes, size_t size);

// NULL where it is installed.
char *ffmpeg_absence(void);
// It sees `side` as /dev/fd/3, and writes its standard output to `output`; either may be -1. Each
// word of `options` is an argument, and `path`, unless it is NULL, is the last, as a file's name.
char *ffmpeg_start(ffmpeg *child, const char *options, const char *path, int side, int output);
// Closes its input and waits for it, after killing it where its work is not wanted.
char *ffmpeg_finish(ffmpeg *child, bool is_wanted);
