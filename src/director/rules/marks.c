#include "director/rules/marks.h"

#include "world/things/prop.h"

#include <string.h>

// "kind:NAME" and "tag:NAME" are marked as NAME is.
static uint64_t mark(const char *name) {
    if (!name) return 0;
    const char *colon = strrchr(name, ':');
    return (uint64_t)1 << name_hash(colon ? colon + 1 : name) % 64;
}

uint64_t marks_of_pattern(const event *pattern) {
    return mark(pattern->source) | mark(pattern->target) | mark(pattern->name) | mark(pattern->key);
}

static uint64_t marks_of_groups(const thing *item) {
    if (!item) return 0;
    uint64_t marks = mark(thing_kind_name(item));
    for (int i = 0; i < item->def->tags.count; i++)
        marks |= mark(((const char *const *)item->def->tags.items)[i]);
    return marks;
}

uint64_t marks_of_event(const world *stage, const event *happened) {
    return marks_of_pattern(happened) | marks_of_groups(world_find(stage, happened->source)) |
           marks_of_groups(world_find(stage, happened->target));
}
