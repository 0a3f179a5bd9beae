#include "format/json/json.h"

#include "base/decimal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

cJSON *json_parse(const char *text, int depth, refusal *why) {
    if (!json_check_syntax(text, depth, why)) return NULL;
    cJSON *root = cJSON_Parse(text);
    if (!root) refuse_for_memory(why);
    return root;
}

// cJSON may print a number's neighbour, so numbers go through it as raw text.
static bool spell_numbers(cJSON *node) {
    if (cJSON_IsNumber(node)) {
        numeral digits = json_numeral(node->valuedouble);
        if (!json_set_text(node, word_trim(digits.text))) return false;
        json_set_type(node, cJSON_Raw);
    }
    for (cJSON *item = node->child; item; item = item->next) {
        if (!spell_numbers(item)) return false;
    }
    return true;
}

static void restore_numbers(cJSON *node) {
    if (cJSON_IsRaw(node)) json_set_type(node, cJSON_Number);
    for (cJSON *item = node->child; item; item = item->next) restore_numbers(item);
}

void json_print(buffer *out, cJSON *node) {
    char *text = spell_numbers(node) ? cJSON_PrintUnformatted(node) : NULL;
    restore_numbers(node);
    if (!text) {
        out->failed = true;
        return;
    }
    buffer_add_text(out, text);
    cJSON_free(text);
}

cJSON *json_member(const cJSON *object, const char *key) {
    if (!cJSON_IsObject(object)) return NULL;
    for (cJSON *item = object->child; item; item = item->next) {
        if (word_is(item->string, key)) return cJSON_IsNull(item) ? NULL : item;
    }
    return NULL;
}

numeral json_numeral(double number) {
    numeral local;
    for (int digits = 15; digits <= 17; digits++) {
        (void)snprintf(local.text, sizeof local.text, "%.*g", digits, number);
        if (strtod(local.text, NULL) == number) break;
    }
    decimal_use_point(local.text);
    return local;
}

void json_set_key(cJSON *node, const char *key) {
    if (!(node->type & cJSON_StringIsConst)) cJSON_free(node->string);
    node->string = (char *)key;
    node->type |= cJSON_StringIsConst;
}

void json_set_type(cJSON *node, int type) {
    node->type = (node->type & cJSON_StringIsConst) | type;
}

void json_set_number(cJSON *node, double number) {
    json_set_type(node, cJSON_Number);
    node->valuedouble = number;
}

bool json_set_text(cJSON *node, text_span text) {
    char *copy = cJSON_malloc(text.length + 1);
    if (!copy) return false;
    memcpy(copy, text.start, text.length);
    copy[text.length] = '\0';
    cJSON_free(node->valuestring);
    node->valuestring = copy;
    json_set_type(node, cJSON_String);
    return true;
}

void json_insert_before(cJSON *items, cJSON *place, cJSON *item) {
    item->prev = place->prev;
    item->next = place;
    *(items->child == place ? &items->child : &place->prev->next) = item;
    place->prev = item;
}
