// A stage's life and time: creating, loading, saving, stepping and seeking.
#include "stage/stage.h"

#include "format/json/text.h"
#include "format/write/writer.h"

#include <stdlib.h>

static const size_t MEGABYTE = (size_t)1024 * 1024;

stickstage_options stickstage_default_options(void) {
    return (stickstage_options){
        .record = true, .memory_limit = 512 * MEGABYTE, .checkpoint_limit = 64 * MEGABYTE};
}

stickstage *stickstage_create(const stickstage_options *options) {
    stickstage *stage = calloc(1, sizeof *stage);
    if (!stage) return NULL;
    stage->options = options ? *options : stickstage_default_options();
    stage->error =
        (stickstage_error){.code = "", .path = "", .message = "", .cause = "", .subject = ""};
    if (stickstage_load(stage, "{}", 2)) return stage;
    stickstage_destroy(stage);
    return NULL;
}

void stickstage_destroy(stickstage *stage) {
    if (!stage) return;
    pending_names_clear(&stage->ahead);
    simulation_destroy(stage->simulation);
    buffer_free(&stage->passed_over);
    buffer_free(&stage->answered);
    for (int i = 0; i < REPLY_COUNT; i++) buffer_free(&stage->replies[i]);
    view_free(&stage->drawing);
    mixer_destroy(stage->desk);
    free(stage);
}

const stickstage_error *stickstage_last_error(const stickstage *stage) {
    return &stage->error;
}

bool stage_fail(stickstage *stage) {
    const refusal *why = &stage->why;
    stage->error = (stickstage_error){why->code,    why->path,        why->message,
                                      why->line,    why->column,      why->message + why->cause_at,
                                      why->subject, why->script_line, why->script_column};
    return false;
}

buffer *stage_begin_reply(stickstage *stage, reply which) {
    buffer_clear(&stage->replies[which]);
    return &stage->replies[which];
}

const char *stage_end_reply(stickstage *stage, const buffer *out) {
    if (out->failed) {
        refuse_for_memory(&stage->why);
        stage_fail(stage);
    }
    return buffer_text(out);
}

void stage_note_jump(stickstage *stage) {
    pending_names_clear(&stage->ahead);
    buffer_clear(&stage->passed_over);
    buffer_clear(&stage->answered);
    stage->cancelled_up_to = stage->last_ticket;
    stage->jumped = true;
}

bool stickstage_load(stickstage *stage, const void *bytes, size_t size) {
    struct simulation *loaded = simulation_load(&stage->options, bytes, size, &stage->why);
    if (!loaded) return stage_fail(stage);
    stage_note_jump(stage);
    simulation_destroy(stage->simulation);
    stage->simulation = loaded;
    mixer_destroy(stage->desk);
    stage->desk = NULL;
    return true;
}

const char *stickstage_save(stickstage *stage) {
    buffer *out = stage_begin_reply(stage, REPLY_SAVE);
    const buffer *scene = &stage->simulation->file.text;
    // All but the closing brace.
    buffer_add(out, scene->bytes, scene->size - 1);
    put_text(out, "engine", STICKSTAGE_VERSION);
    open_list(out, "inputs");
    take_write(&stage->simulation->recorded, out);
    close_list(out);
    close_object(out);
    if (out->size <= MAX_INPUT_BYTES) return stage_end_reply(stage, out);
    refuse(&stage->why, "too_large",
           "with its take, this scene is over the limit of 16 MB and would not load again");
    stage_fail(stage);
    return NULL;
}

double stickstage_duration(const stickstage *stage) {
    // Undoes the float's error, so that 0.1 s does not come out as a little over six ticks.
    return floor((double)stage->simulation->file.scene->duration * 1e4 + 0.5) / 1e4;
}

bool stickstage_step(stickstage *stage) {
    pending_names_clear(&stage->ahead);
    if (!simulation_step(stage->simulation, &stage->why)) {
        stage_note_jump(stage);
        return stage_fail(stage);
    }
    buffer spare = stage->answered;
    stage->answered = stage->passed_over;
    stage->passed_over = spare;
    buffer_clear(&stage->passed_over);
    stage->jumped = false;
    return true;
}

uint32_t stickstage_tick(const stickstage *stage) {
    return simulation_tick(stage->simulation);
}

bool stickstage_seek(stickstage *stage, uint32_t tick) {
    if (tick > MAX_TICK) {
        refuse(&stage->why, "out_of_range", "the limit on ticks is %u", MAX_TICK);
        return stage_fail(stage);
    }
    stage_note_jump(stage);
    return simulation_seek(stage->simulation, tick, &stage->why) || stage_fail(stage);
}
