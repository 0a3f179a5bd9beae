#include "format/json/buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

char *buffer_reserve(buffer *out, size_t extra) {
    if (extra > SIZE_MAX / 2 - out->size) out->failed = true;
    if (out->failed) return NULL;
    if (out->size + extra >= out->capacity) {
        size_t capacity = out->size + out->size / 2 + extra + 64;
        char *grown = realloc(out->bytes, capacity);
        out->failed = !grown;
        if (!grown) return NULL;
        grown[out->size] = '\0';
        out->bytes = grown;
        out->capacity = capacity;
    }
    return out->bytes + out->size;
}

void buffer_add(buffer *out, const void *bytes, size_t size) {
    char *end = buffer_reserve(out, size);
    if (!end) return;
    if (size) memcpy(end, bytes, size);
    end[size] = '\0';
    out->size += size;
}

void buffer_add_text(buffer *out, const char *text) {
    buffer_add(out, text, strlen(text));
}

const char *buffer_text(const buffer *out) {
    if (out->failed) return NULL;
    return out->bytes ? out->bytes : "";
}

void buffer_clear(buffer *out) {
    out->size = 0;
    out->failed = false;
    if (out->bytes) out->bytes[0] = '\0';
}

void buffer_free(buffer *out) {
    free(out->bytes);
    *out = (buffer){0};
}
