#include "director/rules/matching.h"

#include "director/run/command.h"
#include "world/state/variables.h"

#include <string.h>

// Numbers match as the event log prints them.
static const float TOLERANCE = 1e-4F;

static bool is_meant(const struct world *world, const char *selector, const char *id) {
    if (!selector) return true;
    if (!id) return false;
    if (strcmp(selector, id) == 0) return true;
    const thing *item = strchr(selector, ':') ? world_find(world, id) : NULL;
    return item && thing_is(item, selector);
}

static bool ends_match(const struct world *world, const event *pattern, const event *happened) {
    if (is_meant(world, pattern->source, happened->source) &&
        is_meant(world, pattern->target, happened->target)) {
        return true;
    }
    bool either_order = happened->type == EVENT_PROP_PICKED_UP ||
                        happened->type == EVENT_PROP_DROPPED || happened->type == EVENT_PROP_THROWN;
    return either_order && is_meant(world, pattern->source, happened->target) &&
           is_meant(world, pattern->target, happened->source);
}

static bool text_matches(const field *member, const char *wanted, const char *found) {
    if (!found) return false;
    return member->type == FIELD_NAME ? names_alike(wanted, found) : strcmp(wanted, found) == 0;
}

static bool member_matches(const field *member, const void *wanted, const void *found) {
    switch (member->type) {
    case FIELD_REFERENCE:
        return true;
    case FIELD_NUMBER:
        return fabsf(*(const float *)wanted - *(const float *)found) <= TOLERANCE;
    case FIELD_POINT:
        return v2_distance(*(const vec2 *)wanted, *(const vec2 *)found) <= TOLERANCE;
    case FIELD_FLAG:
        return *(const bool *)wanted == *(const bool *)found;
    case FIELD_CHOICE:
        return *(const int *)wanted == *(const int *)found;
    case FIELD_VALUE:
        return values_equal(*(const value *)wanted, *(const value *)found);
    default:
        return text_matches(member, *(const char *const *)wanted, *(const char *const *)found);
    }
}

// The sandbox times the stage's commands by giving them such ids, which must not change the scene.
static bool is_only_for_timing(const event *happened) {
    static const char MARK[] = "$line ";
    return happened->type == EVENT_ACTION_FINISHED && happened->status == STATUS_SUCCEEDED &&
           happened->id.kind == VALUE_TEXT && strcmp(happened->source, "stage") == 0 &&
           strncmp(happened->id.text, MARK, strlen(MARK)) == 0;
}

bool event_matches(const struct world *world, const event *pattern, const event *happened) {
    const record *type = pattern->head.record;
    if (type->tag != (int)happened->type || !ends_match(world, pattern, happened)) return false;
    if (is_only_for_timing(happened)) return false;
    for (int i = 0; i < type->field_count; i++) {
        size_t offset = type->fields[i].offset;
        bool sets_the_clock = offset == offsetof(event, after) || offset == offsetof(event, every);
        if (sets_the_clock || !definition_has(pattern, offset)) continue;
        if (!member_matches(&type->fields[i], (const char *)pattern + offset,
                            (const char *)happened + offset)) {
            return false;
        }
    }
    return true;
}
