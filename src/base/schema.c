#include "base/schema.h"

#include "base/color.h"
#include "base/vec2.h"

#include <string.h>

static size_t member_size(const field *member) {
    switch (member->type) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
    case FIELD_CHOICE:
    case FIELD_COLOR:
        return sizeof(uint32_t);
    case FIELD_FLAG:
        return sizeof(bool);
    case FIELD_POINT:
    case FIELD_PLACE:
        return sizeof(vec2);
    case FIELD_POINTS:
    case FIELD_NAMES:
    case FIELD_REFERENCES:
    case FIELD_VARIABLES:
    case FIELD_LIST:
    case FIELD_MAP:
    case FIELD_SCRIPT:
        return sizeof(def_list);
    case FIELD_VALUE:
        return sizeof(value);
    case FIELD_EMBEDDED:
        return member->of->size;
    default:
        return sizeof(void *);
    }
}

void definition_init(void *def, const record *type) {
    memset(def, 0, type->size);
    ((definition *)def)->record = type;
    for (int i = 0; i < type->field_count; i++) {
        const field *member = &type->fields[i];
        void *at = (char *)def + member->offset;
        double initial = member->initial;
        if (member->type == FIELD_NUMBER) *(float *)at = (float)initial;
        if (member->type == FIELD_POINT) *(vec2 *)at = v2((float)initial, (float)initial);
        if (member->type == FIELD_FLAG) *(bool *)at = initial != 0;
        if (member->type == FIELD_CHOICE) *(int *)at = (int)initial;
        if (member->type == FIELD_EMBEDDED) definition_init(at, member->of);
        if (member->type == FIELD_INTEGER || member->type == FIELD_COLOR) {
            *(uint32_t *)at = (uint32_t)initial;
        }
    }
}

bool definition_has(const void *def, size_t offset) {
    return ((const definition *)def)->given[offset / 8] >> offset % 8 & 1U;
}

void definition_mark(void *def, size_t offset, bool given) {
    uint8_t *byte = &((definition *)def)->given[offset / 8];
    unsigned bit = 1U << offset % 8;
    *byte = (uint8_t)(given ? *byte | bit : *byte & ~bit);
}

void definition_copy_field(void *to, const void *from, const field *member) {
    memcpy((char *)to + member->offset, (const char *)from + member->offset, member_size(member));
    definition_mark(to, member->offset, definition_has(from, member->offset));
}

bool field_can_blend(const field *member) {
    const unsigned types =
        1U << FIELD_NUMBER | 1U << FIELD_COLOR | 1U << FIELD_POINT | 1U << FIELD_PLACE;
    return types & 1U << member->type;
}

void definition_blend_field(void *def, const void *from, const field *member, float share) {
    void *at = (char *)def + member->offset;
    const void *old = (const char *)from + member->offset;
    if (member->type == FIELD_COLOR) {
        *(rgba *)at = color_blend(*(rgba *)at, *(const rgba *)old, share);
        return;
    }
    for (size_t i = 0; i < member_size(member) / sizeof(float); i++) {
        float was = ((const float *)old)[i];
        if (!isnan(was)) ((float *)at)[i] = lerp(((float *)at)[i], was, share);
    }
}

void definition_inherit(void *def, const void *parent) {
    const record *type = ((const definition *)parent)->record;
    for (int i = 0; i < type->field_count; i++) {
        const field *member = &type->fields[i];
        if (!definition_has(parent, member->offset)) continue;
        if (!definition_has(def, member->offset)) {
            definition_copy_field(def, parent, member);
        } else if (member->type == FIELD_EMBEDDED) {
            definition_inherit((char *)def + member->offset, (const char *)parent + member->offset);
        }
    }
}

const field *record_field(const record *type, const char *name) {
    for (int i = 0; i < type->field_count; i++) {
        if (strcmp(type->fields[i].name, name) == 0) return &type->fields[i];
    }
    return NULL;
}

const void *def_list_at(def_list items, int index) {
    size_t size = ((const definition *)items.items)->record->size;
    return (const char *)items.items + (size_t)index * size;
}

const named_def *def_list_find(def_list entries, const char *name) {
    for (int i = 0; name && i < entries.count; i++) {
        const named_def *entry = (const named_def *)entries.items + i;
        if (strcmp(entry->name, name) == 0) return entry;
    }
    return NULL;
}

const void *field_list_at(const field *member, def_list items, int index) {
    return member->of ? def_list_at(items, index) : ((const void *const *)items.items)[index];
}

bool field_has_default(const field *member) {
    const unsigned types = 1U << FIELD_NUMBER | 1U << FIELD_INTEGER | 1U << FIELD_FLAG |
                           1U << FIELD_CHOICE | 1U << FIELD_COLOR | 1U << FIELD_POINT;
    const unsigned without = FIELD_REQUIRED | FIELD_OPTIONAL | FIELD_ALTERNATIVE;
    return types & 1U << member->type && !(member->flags & without);
}
