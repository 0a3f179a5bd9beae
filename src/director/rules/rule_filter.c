#include "director/rules/rule_filter.h"

#include <string.h>

// "kind:NAME" and "tag:NAME" are marked as NAME is.
static uint64_t mark(const char *name) {
    if (!name) return 0;
    const char *colon = strrchr(name, ':');
    return (uint64_t)1 << name_hash(colon ? colon + 1 : name) % 64;
}

uint64_t filter_bits_of_pattern(const event *pattern) {
    return mark(pattern->source) | mark(pattern->target) | mark(pattern->name) | mark(pattern->key);
}

static uint64_t filter_bits_of_groups(const thing *item) {
    if (!item) return 0;
    uint64_t filter_bits = mark(thing_kind_name(item));
    for (int i = 0; i < item->def->tags.count; i++)
        filter_bits |= mark(((const char *const *)item->def->tags.items)[i]);
    return filter_bits;
}

uint64_t filter_bits_of_event(const struct world *world, const event *happened) {
    return filter_bits_of_pattern(happened) |
           filter_bits_of_groups(world_find(world, happened->source)) |
           filter_bits_of_groups(world_find(world, happened->target));
}
