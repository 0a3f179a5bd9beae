#include "director/rules/rule_filter.h"

#include <string.h>

enum { MANY_TAGS = 64 };

// "kind:NAME" and "tag:NAME" are marked as NAME is.
static uint64_t mark(const char *name) {
    if (!name) return 0;
    const char *colon = strrchr(name, ':');
    return (uint64_t)1 << name_hash(colon ? colon + 1 : name) % 64;
}

static uint64_t filter_bits_of_pattern(const event *pattern) {
    return mark(pattern->source) | mark(pattern->target) | mark(pattern->name) | mark(pattern->key);
}

// A timer rings for its own rule alone.
uint64_t filter_bits_of_rule(const event *pattern, const char *id) {
    return filter_bits_of_pattern(pattern) |
           mark(pattern->head.record->tag == EVENT_TIMER ? id : NULL);
}

static uint64_t filter_bits_of_groups(const thing *item) {
    if (!item) return 0;
    uint64_t filter_bits = mark(thing_kind_name(item));
    // So many would set most bits anyway.
    if (item->def->tags.count > MANY_TAGS) return UINT64_MAX;
    for (int i = 0; i < item->def->tags.count; i++)
        filter_bits |= mark(((const char *const *)item->def->tags.items)[i]);
    return filter_bits;
}

uint64_t filter_bits_of_event(const struct world *world, const event *happened) {
    return filter_bits_of_pattern(happened) | mark(happened->rule_id) |
           filter_bits_of_groups(world_find(world, happened->source)) |
           filter_bits_of_groups(world_find(world, happened->target));
}
