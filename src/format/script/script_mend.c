#include "format/script/script_mend.h"

#include "format/json/utf8.h"
#include "format/script/typography.h"

#include <string.h>

// Mending just the words at fault leaves the punctuation of bare text, as in `say`, alone.
enum { WORDS_MENDED_SINGLY = 4 };

typedef struct mending {
    char *read, *write;
    char quote;       // the one that is open, or 0
    int depth;        // in inline JSON
    char *last;       // the last character written that is no space
    bool after_space; // or at the start
    bool changed;
} mending;

static bool at_end(const mending *job) {
    bool breaks = *job->read == '\n' || *job->read == '\r' || soft_break_length(job->read);
    if (!*job->read || job->quote) return !*job->read || breaks;
    bool comment = *job->read == '#' && hex_digit(job->read[1]) < 0;
    return job->depth <= 0 && (breaks || comment);
}

// Returns whether the character is outside quotes, or is one of them.
static bool follow_structure(mending *job, char plain) {
    if (job->quote) {
        bool escaped = job->write[-1] == '\\' && job->write[-2] != '\\';
        bool closes = plain == job->quote && !escaped;
        if (closes) job->quote = 0;
        return closes;
    }
    if (plain == '"' || (plain == '\'' && job->after_space)) job->quote = plain;
    job->depth += (plain == '{' || plain == '[') - (plain == '}' || plain == ']');
    return true;
}

static void copy_character(mending *job, bool wanted) {
    uint32_t code = 0;
    size_t length = utf8_read(job->read, &code);
    char plain = code == 0x2018 || code == 0x2019 ? '\'' : plain_character(job->read);
    bool mends = follow_structure(job, plain) && wanted && plain && length > 1;
    job->after_space = space_length(job->read);
    if (!job->after_space) job->last = job->write;
    memmove(job->write, mends ? &plain : job->read, mends ? 1 : length);
    job->write += mends ? 1 : length;
    job->read += length;
    job->changed |= mends;
}

// Mends the word that holds `fault`, or with NULL the whole line. Returns whether anything changed.
static bool mend(script_cursor *cursor, const char *fault) {
    char *start = cursor->frame->text.bytes + (cursor->at - cursor->frame->text.bytes);
    const char *from = fault ? fault : start;
    while (from > start && from[-1] != ' ' && from[-1] != '\t') from--;
    const char *to = fault ? fault + strcspn(fault, " \t\r\n") : NULL;
    mending job = {start, start, .after_space = true};
    bool last_wanted = false;
    while (!at_end(&job)) {
        bool wanted = job.read >= from && (!to || job.read < to);
        if (!space_length(job.read)) last_wanted = wanted;
        copy_character(&job, wanted);
    }
    if (last_wanted && !job.quote && *job.last == '.' && job.last > start) {
        *job.last = ' ';
        job.changed = true;
    }
    // The bytes saved go in front, as continuation bytes, which count for no column.
    size_t saved = (size_t)(job.read - job.write);
    memmove(start + saved, start, (size_t)(job.write - start));
    memset(start, 0x80, saved);
    cursor->at += saved;
    return job.changed;
}

static const char *place_of_fault(const script_cursor *cursor, int depth) {
    const reader *r = cursor->r;
    const cJSON *node = r->script_depth > depth ? r->scripts[depth].origin : r->blamed;
    const char *fault = cursor->frame->text.bytes + node->valueint;
    return fault > cursor->at ? fault : cursor->at;
}

void script_take_mended(script_cursor *cursor, void (*take)(reader *r, void *context),
                        void *context) {
    reader *r = cursor->r;
    int depth = r->script_depth;
    reading_scope scope = r->scope;
    cursor->ends_at_soft_break = false;
    for (int tries = 0; tries <= WORDS_MENDED_SINGLY; tries++) {
        const char *start = cursor->at;
        if (reader_attempt(r, take, context)) return;
        reader_need(r, r->blamed);
        cursor->at = start;
        const char *fault = place_of_fault(cursor, depth);
        r->script_depth = depth;
        r->scope = scope;
        r->respellings++;
        if (!cursor->ends_at_soft_break) {
            cursor->ends_at_soft_break = true;
            if (script_has_soft_break(start)) continue;
        }
        if (tries == WORDS_MENDED_SINGLY || !mend(cursor, fault)) break;
    }
    mend(cursor, NULL);
    take(r, context);
}
