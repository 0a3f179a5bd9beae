// Growing text on the C heap. A zeroed one is empty. When memory runs out it notes that and
// ignores what follows, so that a writer need check only once, at the end.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct buffer {
    char *bytes; // ends with a NUL, unless it is NULL
    size_t size, capacity;
    bool failed;
} buffer;

// Room for `extra` more bytes and a NUL: where they would start, or NULL.
char *buffer_reserve(buffer *out, size_t extra);
void buffer_add(buffer *out, const void *bytes, size_t size);
void buffer_add_text(buffer *out, const char *text);
// NULL if memory ran out.
const char *buffer_text(const buffer *out);
// Keeps the memory for the next use.
void buffer_clear(buffer *out);
void buffer_free(buffer *out);
