// cJSON with its traps closed: strict parsing, and numbers that read back the same in any locale.
#pragma once

#include "format/json/buffer.h"
#include "format/json/json_syntax.h"

#include <cJSON.h>

// `text` is valid UTF-8, and counts as nested `depth` deep already. NULL if refused.
cJSON *json_parse(const char *text, int depth, refusal *why);
// Appends it on one line.
void json_print(buffer *out, cJSON *node);
// The first member whose key is `key`, despite case and stray spaces. NULL for a null one too.
cJSON *json_member(const cJSON *object, const char *key);

typedef struct numeral {
    char text[32];
} numeral;

// Text that reads back as exactly `number`, which is finite.
numeral json_numeral(double number);
#define NUMERAL(number) (json_numeral(number).text)

// These change a node in place. `key` is borrowed; `text` is copied, and may be the node's own.
void json_set_key(cJSON *node, const char *key);
void json_set_type(cJSON *node, int type);
void json_set_number(cJSON *node, double number);
bool json_set_text(cJSON *node, text_span text);
// Unlike cJSON's own, this does not count its way along the list.
void json_insert_before(cJSON *items, cJSON *place, cJSON *item);
