// Bytes as people save them, to checked UTF-8.
#pragma once

#include "format/json/buffer.h"
#include "format/json/refusal.h"
#include "format/json/utf8.h"

enum { MAX_INPUT_BYTES = 16 * 1024 * 1024 };

// Reads UTF-8 or UTF-16, with or without a byte-order mark, into an empty buffer.
bool text_decode(buffer *out, const void *bytes, size_t size, refusal *why);
