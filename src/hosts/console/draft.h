// A file that is written beside its place, and takes that place only once it is whole.
#pragma once

#include <limits.h>
#include <stdbool.h>

typedef struct draft {
    char path[PATH_MAX];  // what to write to
    char place[PATH_MAX]; // empty for a device or a pipe, which is written to directly
} draft;

// Each returns 0, or the error's number.
int draft_begin(draft *file, const char *path);
// Puts it in its place, or else removes it and leaves any file there as it was.
int draft_end(const draft *file, bool keep);
