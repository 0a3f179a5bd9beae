// A rehearsal's events, and its assertions.
#include "support/rehearsal_log.h"

#include "director/run/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int cue_count(const rehearsal *r) {
    return (int)(r->cues.size / sizeof(cue));
}

static cue cue_at(const rehearsal *r, int index) {
    cue found;
    memcpy(&found, r->cues.bytes + (size_t)index * sizeof found, sizeof found);
    return found;
}

void log_events(rehearsal *r) {
    const list *events = &world_of(r)->events;
    const char *line = events->count ? stickstage_events(r->stage) : "";
    for (int i = 0; i < events->count; i++) {
        const event *happened = events->items[i];
        size_t length = strcspn(line, "\n");
        cue next = {tick_of(r),         cue_count(r),       strndup(line, length),
                    happened->position, happened->velocity, happened->speed};
        buffer_add(&r->cues, &next, sizeof next);
        line += length + 1;
    }
}

void log_clear(rehearsal *r) {
    for (int i = 0; i < cue_count(r); i++) free((void *)cue_at(r, i).json);
    buffer_free(&r->cues);
}

// Where a field's value starts, past any quote; NULL where the event has no such field.
static const char *find_field(const char *json, const char *key, size_t key_length,
                              size_t *length) {
    char quoted_key[64];
    (void)snprintf(quoted_key, sizeof quoted_key, "\"%.*s\":", (int)key_length, key);
    const char *at = strstr(json, quoted_key);
    if (!at) return NULL;
    at += strlen(quoted_key);
    bool quoted = *at == '"';
    *length = strcspn(at + quoted, quoted ? "\"" : ",}");
    return at + quoted;
}

static bool matches(const char *json, const char *pattern) {
    static const char *const SLOTS[] = {"type", "source", "target"};
    for (int slot = 0; *pattern; slot++) {
        size_t word = strcspn(pattern, " ");
        size_t key = strcspn(pattern, "= ");
        bool named = key < word;
        assert_true(named || slot < COUNT_OF(SLOTS));
        const char *wanted = named ? pattern + key + 1 : pattern;
        size_t length = 0;
        const char *name = named ? pattern : SLOTS[slot % COUNT_OF(SLOTS)];
        const char *found = find_field(json, name, named ? key : strlen(name), &length);
        bool same =
            found && wanted + length == pattern + word && strncmp(found, wanted, length) == 0;
        if (!same && *wanted != '*') return false;
        pattern += word + (pattern[word] == ' ');
    }
    return true;
}

// The index of the first match from `from` on, or else the count.
static int next_match(const rehearsal *r, const char *pattern, int from) {
    while (from < cue_count(r) && !matches(cue_at(r, from).json, pattern)) from++;
    return from;
}

// A misspelt type would make every count of 0 pass.
static void require_a_known_type(const char *pattern) {
    size_t length = strcspn(pattern, " ");
    for (int i = 0; i < EVENTS.member_count; i++) {
        const char *name = EVENTS.members[i]->name;
        if (strlen(name) == length && strncmp(name, pattern, length) == 0) return;
    }
    fail_msg("no such event: %s", pattern);
}

int count_of(const rehearsal *r, const char *pattern) {
    require_a_known_type(pattern);
    int count = 0;
    for (int i = 0; i < cue_count(r); i++) count += matches(cue_at(r, i).json, pattern);
    return count;
}

cue nth_event(rehearsal *r, const char *pattern, int index) {
    int at = next_match(r, pattern, 0);
    for (int i = 0; i < index; i++) at = next_match(r, pattern, at + 1);
    if (at < cue_count(r)) return cue_at(r, at);
    FAIL(r, "wanted at least %d of \"%s\"", index + 1, pattern);
    return (cue){0};
}

cue first_event(rehearsal *r, const char *pattern) {
    return nth_event(r, pattern, 0);
}

cue play_until(rehearsal *r, const char *pattern, float seconds) {
    for (int left = ticks_in(seconds); left > 0; left--) {
        int from = cue_count(r);
        play_ticks(r, 1);
        int at = next_match(r, pattern, from);
        if (at < cue_count(r)) return cue_at(r, at);
    }
    FAIL(r, "no \"%s\" within %g s", pattern, (double)seconds);
    return (cue){0};
}

const char *fields_of(const rehearsal *r, const char *pattern, const char *key) {
    require_a_known_type(pattern);
    const char *all = "";
    for (int i = next_match(r, pattern, 0); i < cue_count(r); i = next_match(r, pattern, i + 1)) {
        size_t length = 0;
        const char *found = find_field(cue_at(r, i).json, key, strlen(key), &length);
        if (found) all = host_format("%s%s%.*s", all, *all ? " " : "", (int)length, found);
    }
    return all;
}

void rehearsal_fail(rehearsal *r, const char *file, int line, const char *why, ...) {
    enum { EVENTS_SHOWN = 8 };
    const char *scene = stickstage_save(r->stage);
    (void)fprintf(stderr, "%s:%d: at tick %d: ", file, line, tick_of(r));
    va_list arguments;
    va_start(arguments, why);
    (void)vfprintf(stderr, why, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "\nscene: %.4000s\nlast events:\n", scene ? scene : "too large");
    for (int i = cue_count(r) - EVENTS_SHOWN; i < cue_count(r); i++) {
        if (i >= 0) (void)fprintf(stderr, "  %s\n", cue_at(r, i).json);
    }
    fail();
}

void rehearsal_between(rehearsal *r, const char *file, int line, const char *what, double found,
                       double low, double high) {
    if (found >= low && found <= high) return;
    rehearsal_fail(r, file, line, "%s is %g, not within %g..%g", what, found, low, high);
}

void rehearsal_text(rehearsal *r, const char *file, int line, const char *what, const char *found,
                    const char *wanted) {
    if (found && wanted ? strcmp(found, wanted) == 0 : found == wanted) return;
    rehearsal_fail(r, file, line, "%s is \"%s\", not \"%s\"", what, found ? found : "(none)",
                   wanted ? wanted : "(none)");
}
