#include "stage/editing.h"

#include "catalogue/catalogue.h"
#include "director/commands/cast.h"
#include "format/json/text.h"
#include "format/read/read_command.h"
#include "format/write/write_definition.h"
#include "format/write/write_tokens.h"
#include "format/write/write_uses.h"
#include "stage/stage.h"

#include <string.h>

typedef struct question {
    stickstage *stage;
    reader r;
    buffer *out;
    token_log log;
} question;

// Runs `work` in an arena of its own, unless opening the document failed.
static const char *answer(question *asked, bool opened, reply which,
                          void (*work)(reader *r, void *context)) {
    stickstage *stage = asked->stage;
    arena *scratch = arena_create(stage->options.memory_limit);
    asked->out = stage_begin_reply(stage, which);
    bool answered = opened && reader_run(&asked->r, scratch, work, asked);
    arena_destroy(scratch);
    reader_close(&asked->r);
    buffer_free(&asked->log.tokens);
    if (answered) return stage_end_reply(stage, asked->out);
    stage_fail(stage);
    return NULL;
}

static void resolve(reader *r, void *context) {
    const question *asked = context;
    assume_command_type(r, &SPAWN_COMMAND);
    const command *order = stage_read_command(asked->stage, r);
    for (thing_kind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const record *type = SUBJECT_RECORDS[kind];
        const field *member = record_field(order->head.record, type->name);
        if (!member || member->of != type || !definition_has(order, member->offset)) continue;
        any_thing_def whole;
        memcpy(&whole, *(const void *const *)((const char *)order + member->offset), type->size);
        cast_complete(asked->stage->simulation->director, kind, &whole);
        write_with_defaults(asked->out, &whole);
        return;
    }
    reader_refuse(r, r->root, "missing_key",
                  "expected a stickman, prop, solid, zone, label or scenery");
}

const char *stickstage_resolve(stickstage *stage, const char *json, size_t size) {
    question asked = {.stage = stage, .r.why = &stage->why};
    return answer(&asked, reader_open(&asked.r, json, size, 0), REPLY_RESOLVED, resolve);
}

static void tokenize(reader *r, void *context) {
    question *asked = context;
    // The faults that it passes over are no failure of this call.
    refusal last = *r->why;
    write_tokens(asked->out, r, &asked->log);
    *r->why = last;
}

const char *stickstage_tokenize(stickstage *stage, const void *bytes, size_t size) {
    question asked = {.stage = stage, .r.why = &stage->why};
    return answer(&asked, reader_open_text(&asked.r, bytes, size), REPLY_TOKENS, tokenize);
}

static void find_uses(reader *r, void *context) {
    const question *asked = context;
    stickstage *stage = asked->stage;
    const struct simulation *simulation = stage->simulation;
    reader_need(r, pending_names_update(&stage->ahead, simulation, r->why));
    write_uses(asked->out, simulation->director, simulation->file.scene, &stage->ahead.rules);
}

const char *stickstage_uses(stickstage *stage) {
    return answer(&(question){.stage = stage, .r.why = &stage->why}, true, REPLY_USES, find_uses);
}

const char *stickstage_decode_text(stickstage *stage, const void *bytes, size_t size) {
    buffer *out = stage_begin_reply(stage, REPLY_TEXT);
    if (text_decode(out, bytes, size, &stage->why)) return stage_end_reply(stage, out);
    stage_fail(stage);
    return NULL;
}
