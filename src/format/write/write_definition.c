#include "format/write/write_definition.h"

#include "catalogue/catalogue.h"
#include "director/commands/commands.h"
#include "director/run/command.h"
#include "format/json/json.h"
#include "format/write/writer.h"

#include <string.h>

static void write_variable_name(buffer *out, const char *key, const char *name) {
    buffer spelled = {0};
    buffer_add_text(&spelled, "$");
    buffer_add_text(&spelled, name);
    put_text(out, key, buffer_text(&spelled));
    buffer_free(&spelled);
}

void write_value(buffer *out, const char *key, value given) {
    if (given.kind == VALUE_NUMBER && isfinite(given.number)) {
        put_raw(out, key, NUMERAL(given.number + 0.0));
    } else if (given.kind == VALUE_FLAG) {
        put_flag(out, key, given.number != 0);
    } else if (given.kind == VALUE_VARIABLE) {
        write_variable_name(out, key, given.text);
    } else {
        put_text(out, key, given.kind == VALUE_TEXT ? given.text : NULL);
    }
}

static void write_float(buffer *out, const char *key, const void *def, const float *number) {
    for (const binding *bound = ((const definition *)def)->bindings; bound; bound = bound->next) {
        if ((const char *)def + bound->offset != (const char *)number) continue;
        write_variable_name(out, key, bound->variable);
        return;
    }
    put_number(out, key, *number);
}

static void write_point(buffer *out, const char *key, const void *def, const vec2 *point) {
    bool bare_x = isnan(point->y);
    if (!bare_x) open_list(out, key);
    write_float(out, bare_x ? key : NULL, def, &point->x);
    if (bare_x) return;
    write_float(out, NULL, def, &point->y);
    close_list(out);
}

static void write_choice(buffer *out, const char *key, const char *choice) {
    if (strcmp(choice, "true") == 0 || strcmp(choice, "false") == 0) {
        put_raw(out, key, choice);
    } else {
        put_text(out, key, choice);
    }
}

static void write_color(buffer *out, const char *key, rgba color) {
    bool opaque = (color & 0xffU) == 0xffU;
    put_hex(out, key, "#", opaque ? color >> 8 : color, opaque ? 6 : 8);
}

static void write_list(buffer *out, const char *key, const field *member, const def_list *items) {
    open_list(out, key);
    for (int i = 0; i < items->count; i++) {
        if (member->type == FIELD_POINTS) {
            put_point(out, NULL, ((const vec2 *)items->items)[i]);
        } else if (member->type == FIELD_NAMES || member->type == FIELD_REFERENCES) {
            put_text(out, NULL, ((const char *const *)items->items)[i]);
        } else {
            write_definition(out, NULL, field_list_at(member, *items, i), member->family);
        }
    }
    close_list(out);
}

static void write_change(buffer *out, const char *key, const change *changes) {
    for (int i = 0; i < SUBJECT_COUNT; i++) {
        const field *member = changes->subjects[i].field;
        if (!member || !definition_has(changes->subjects[i].def, member->offset)) continue;
        write_field(out, key, member, changes->subjects[i].def);
        return;
    }
    put_null(out, key);
}

void write_field(buffer *out, const char *key, const field *member, const void *def) {
    const void *at = (const char *)def + member->offset;
    switch (member->type) {
    case FIELD_NUMBER:
        write_float(out, key, def, at);
        break;
    case FIELD_INTEGER:
        put_number(out, key, *(const uint32_t *)at);
        break;
    case FIELD_FLAG:
        put_flag(out, key, *(const bool *)at);
        break;
    case FIELD_CHOICE:
        write_choice(out, key, member->choices[*(const int *)at]);
        break;
    case FIELD_COLOR:
        write_color(out, key, *(const rgba *)at);
        break;
    case FIELD_POINT:
    case FIELD_PLACE:
        write_point(out, key, def, at);
        break;
    case FIELD_POINTS:
    case FIELD_NAMES:
    case FIELD_REFERENCES:
    case FIELD_LIST:
        write_list(out, key, member, at);
        break;
    case FIELD_VALUE:
        write_value(out, key, *(const value *)at);
        break;
    case FIELD_EMBEDDED:
        write_definition(out, key, at, NULL);
        break;
    case FIELD_OBJECT:
        write_definition(out, key, *(const void *const *)at, member->family);
        break;
    case FIELD_CHANGE:
        write_change(out, key, *(const change *const *)at);
        break;
    // A script's text is not kept, and the other two occur only in scenes, which keep theirs.
    case FIELD_SCRIPT:
    case FIELD_VARIABLES:
    case FIELD_MAP:
        break;
    default:
        put_text(out, key, *(const char *const *)at);
    }
}

static void write_given(buffer *out, const void *def, const record *type) {
    for (int i = 0; type && i < type->field_count; i++) {
        const field *member = &type->fields[i];
        if (definition_has(def, member->offset)) write_field(out, member->name, member, def);
    }
}

void write_members(buffer *out, const void *def, const family *group) {
    const record *type = ((const definition *)def)->record;
    if (group) put_text(out, "type", type->name);
    write_given(out, def, type);
    write_given(out, def, group ? group->common : NULL);
}

void write_definition(buffer *out, const char *key, const void *def, const family *group) {
    open_object(out, key);
    write_members(out, def, group);
    close_object(out);
}

void write_with_defaults(buffer *out, const void *def) {
    const record *type = ((const definition *)def)->record;
    open_object(out, NULL);
    for (int i = 0; i < type->field_count; i++) {
        const field *member = &type->fields[i];
        if (definition_has(def, member->offset) || field_has_default(member)) {
            write_field(out, member->name, member, def);
        }
    }
    close_object(out);
}

static bool event_has(const event *happened, const field *member) {
    const void *at = (const char *)happened + member->offset;
    switch (member->type) {
    case FIELD_NUMBER:
        return at != &happened->after && at != &happened->every;
    case FIELD_FLAG:
    case FIELD_INTEGER:
    case FIELD_POINT:
        return true;
    case FIELD_CHOICE:
        return *(const int *)at >= 0;
    case FIELD_VALUE:
        return ((const value *)at)->kind != VALUE_NONE;
    default:
        return *(const char *const *)at;
    }
}

void write_event(buffer *out, uint32_t tick, const event *happened) {
    const record *type = EVENTS.members[happened->type];
    open_object(out, NULL);
    put_number(out, "tick", tick);
    put_text(out, "type", type->name);
    for (int i = 0; i < type->field_count; i++) {
        const field *member = &type->fields[i];
        if (event_has(happened, member)) write_field(out, member->name, member, happened);
    }
    close_line(out);
}
