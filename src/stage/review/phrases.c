#include "stage/review/phrases.h"

#include "format/json/words.h"
#include "format/values/colors.h"
#include "format/write/write_definition.h"
#include "world/state/definitions.h"

#include <string.h>

// An event that has happened marks nothing as given.
static bool is_given(const void *def, const field *member) {
    bool is_text = member->type >= FIELD_TEXT && member->type <= FIELD_REFERENCE;
    return is_text ? *(const char *const *)((const char *)def + member->offset) != NULL
                   : definition_has(def, member->offset);
}

static void add_value(buffer *out, const field *member, const void *def) {
    if (member->type == FIELD_OBJECT) {
        const definition *inner = *(const void *const *)((const char *)def + member->offset);
        const field *id = record_field(inner->record, "id");
        if (member->family) {
            phrase_add(out, inner->record, inner);
        } else if (id && is_given(inner, id)) {
            add_value(out, id, inner);
        } else {
            buffer_add_text(out, "a ");
            buffer_add_text(out, member->name);
        }
        return;
    }
    const char *name = member->type == FIELD_COLOR
                           ? color_name(*(const rgba *)((const char *)def + member->offset))
                           : NULL;
    if (name) {
        buffer_add_text(out, name);
        return;
    }
    buffer json = {0};
    write_field(&json, NULL, member, def);
    for (const char *at = json.bytes; at && *at; at++) {
        const char *sign = member->type == FIELD_TEXT ? NULL : strchr("\"[],", *at);
        if (!sign) {
            buffer_add(out, at, 1);
        } else if (member->type == FIELD_REFERENCES) {
            if (*sign == ',') buffer_add_text(out, " and ");
        } else if (*sign != '"') {
            buffer_add_text(out, *sign == ',' ? ", " : *sign == '[' ? "(" : ")");
        }
    }
    buffer_free(&json);
}

// Of a field and those that can stand in for it, the one that is given.
static void add_slot(buffer *out, const record *type, const field *named, const void *def) {
    const field *first = named;
    while (first->flags & FIELD_ALTERNATIVE) first--;
    const field *member = first;
    do {
        if (is_given(def, member)) {
            add_value(out, member, def);
            return;
        }
    } while (++member < type->fields + type->field_count && member->flags & FIELD_ALTERNATIVE);
    if (first->left_out) {
        buffer_add_text(out, first->left_out);
    } else {
        add_value(out, named, def);
    }
}

void phrase_add(buffer *out, const record *type, const void *def) {
    const field *end = type->fields + type->field_count;
    const char *at = type->phrase ? type->phrase : type->name;
    for (const field *member = type->fields; member != end; member++) {
        if (member->phrase && is_given(def, member)) at = member->phrase;
    }
    while (*at) {
        size_t length = strcspn(at, "{}");
        if (at[length] != '}') buffer_add(out, at, length);
        for (const field *member = type->fields; at[length] == '}' && member != end; member++) {
            if (span_is((text_span){at, length}, member->name)) add_slot(out, type, member, def);
        }
        at += length + (at[length] != '\0');
    }
}

void phrase_add_command(buffer *out, const command *order) {
    if (order->actor) {
        buffer_add_text(out, order->actor);
        buffer_add_text(out, " ");
    }
    phrase_add(out, order->head.record, order);
}
