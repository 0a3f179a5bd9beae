// The syntax of a formula.
#pragma once

#include "base/formula.h"
#include "format/values/reader.h"

// The node's text starts with "$(". The result is in the reader's memory.
const formula *parse_formula(reader *r, cJSON *node);
// Refuses the formula at a byte of its text.
PRINTF_LIKE(5, 6)
_Noreturn void refuse_formula(reader *r, cJSON *node, int offset, const char *code,
                              const char *format, ...);
