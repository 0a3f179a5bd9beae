// What hosts read from a stage. None of it changes the simulation.
#include "director/rules/rules.h"
#include "director/run/sequence.h"
#include "format/write/write_catalogue.h"
#include "format/write/write_definition.h"
#include "format/write/write_state.h"
#include "format/write/writer.h"
#include "stage/drawing.h"
#include "stage/stage.h"
#include "view/view.h"
#include "world/things/pick.h"

#include <string.h>

static const struct world *world_of(const stickstage *stage) {
    return director_world(stage->simulation->director);
}

const char *stickstage_events(stickstage *stage) {
    buffer *out = stage_begin_reply(stage, REPLY_EVENTS);
    const struct world *now = world_of(stage);
    for (int i = 0; i < now->events.count && !stage->jumped; i++) {
        write_event(out, now->tick, now->events.items[i]);
    }
    return stage_end_reply(stage, out);
}

static void write_outcome(buffer *out, const outcome *ending) {
    open_object(out, NULL);
    put_number(out, "ticket", ending->ticket);
    put_text(out, "status", STATUS_NAMES[ending->status]);
    if (ending->status == STATUS_FAILED && ending->reason != REASON_NONE) {
        put_text(out, "reason", REASON_NAMES[ending->reason]);
    }
    close_line(out);
}

const char *stickstage_outcomes(stickstage *stage) {
    buffer *out = stage_begin_reply(stage, REPLY_OUTCOMES);
    for (size_t at = 0; at < stage->answered.size; at += sizeof(stickstage_ticket)) {
        outcome ending = {.status = STATUS_SUCCEEDED};
        memcpy(&ending.ticket, stage->answered.bytes + at, sizeof ending.ticket);
        write_outcome(out, &ending);
    }
    const list *endings = director_outcomes(stage->simulation->director);
    for (int i = 0; i < endings->count && !stage->jumped; i++) {
        const outcome *ending = endings->items[i];
        if (ending->ticket > stage->cancelled_up_to) write_outcome(out, ending);
    }
    return stage_end_reply(stage, out);
}

const char *stickstage_state(stickstage *stage) {
    buffer *out = stage_begin_reply(stage, REPLY_STATE);
    write_state(out, stage->simulation->director);
    return stage_end_reply(stage, out);
}

uint64_t stickstage_hash(const stickstage *stage) {
    return director_hash(stage->simulation->director);
}

const char *stickstage_rules(stickstage *stage) {
    buffer *out = stage_begin_reply(stage, REPLY_RULES);
    out->failed = !pending_names_update(&stage->ahead, stage->simulation, &stage->why);
    open_list(out, NULL);
    for (int i = 0; i < stage->ahead.rules.count; i++) {
        put_raw(out, NULL, ((const rule_def *)stage->ahead.rules.items[i])->json);
    }
    close_list(out);
    return stage_end_reply(stage, out);
}

const char *stickstage_firings(stickstage *stage) {
    buffer *out = stage_begin_reply(stage, REPLY_FIRINGS);
    const struct director *director = stage->simulation->director;
    open_object(out, NULL);
    for (int i = 0; i < rules_count(director); i++) {
        if (!rules_fired_at(director, i)) continue;
        put_key(out, rules_at(director, i)->id);
        put_number(out, NULL, rules_fired_at(director, i));
    }
    close_object(out);
    return stage_end_reply(stage, out);
}

typedef struct picking {
    const struct world *world;
    vec2 point;
    float radius;
    const char *id;
} picking;

static void pick(void *context) {
    picking *job = context;
    job->id = world_pick(job->world, job->point, job->radius);
}

const char *stickstage_pick(stickstage *stage, float x, float y, float radius) {
    if (!isfinite(x) || !isfinite(y) || !isfinite(radius)) return NULL;
    picking job = {world_of(stage), v2(x, y), clamp(radius, 0, WORLD_RADIUS), NULL};
    // Whatever the search allocates must stay out of the simulation's arena.
    arena *scratch = arena_create(stage->options.memory_limit);
    if (scratch) arena_run(scratch, pick, &job);
    arena_destroy(scratch);
    if (!job.id) return NULL;
    buffer *out = stage_begin_reply(stage, REPLY_PICK);
    buffer_add_text(out, job.id);
    return stage_end_reply(stage, out);
}

const char *stickstage_describe(stickstage *stage) {
    buffer *out = stage_begin_reply(stage, REPLY_CATALOGUE);
    write_catalogue(out, stage->simulation->file.scene, STICKSTAGE_VERSION);
    return stage_end_reply(stage, out);
}

const draw_list *stickstage_draw(stickstage *stage, const viewport *port) {
    view_draw(&stage->drawing, stage->simulation->director, port);
    return &stage->drawing.picture;
}

framing stickstage_framing(stickstage *stage, const viewport *port) {
    return view_framing(stage->simulation->director, port);
}

double stickstage_aspect(const stickstage *stage) {
    return stage->simulation->file.scene->art.aspect;
}

stage_asset stickstage_asset_at(const stickstage *stage, int index) {
    def_list assets = stage->simulation->file.scene->art.assets;
    if (index >= assets.count) return (stage_asset){0};
    const named_def *entry = (const named_def *)assets.items + index;
    const asset_def *def = entry->def;
    return (stage_asset){entry->name, def->src, asset_is_sound(def), def->duration};
}

uint64_t stickstage_scene_identity(const stickstage *stage) {
    return stage->simulation->identity;
}

double stickstage_screen_time(const stickstage *stage) {
    return director_film(stage->simulation->director)->clock.ticks / TICKS_PER_SECOND;
}

double stickstage_screen_tick(const stickstage *stage) {
    return (double)director_film(stage->simulation->director)->clock.stretch / TICKS_PER_SECOND;
}
