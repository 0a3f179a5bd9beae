#include "support/rehearsal.h"

#include "stage/stage.h"
#include "support/rehearsal_log.h"
#include "world/state/variables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The item at `index` of an array that grows with zeroes.
static void *slot_in(buffer *array, size_t index, size_t size) {
    static const char ZEROES[64];
    while (array->size < (index + 1) * size) buffer_add(array, ZEROES, sizeof ZEROES);
    return array->bytes + index * size;
}

static void forget_scene(rehearsal *r) {
    r->unwatched = r->notes_faults = false;
    r->first_fault = NULL;
    log_clear(r);
    buffer_free(&r->outcomes);
    buffer_free(&r->watches);
    buffer_free(&r->props);
    buffer_free(&r->solids);
}

int rehearsal_set_up(void **state) {
    rehearsal *r = calloc(1, sizeof *r);
    *state = r;
    if (r) r->stage = stickstage_create(NULL);
    return r && r->stage ? 0 : -1;
}

int rehearsal_tear_down(void **state) {
    rehearsal *r = *state;
    void *stage = r->stage;
    forget_scene(r);
    free(r);
    return host_tear_down(&stage);
}

stickstage *stage_of(const rehearsal *r) {
    return r->stage;
}

const struct world *world_of(const rehearsal *r) {
    return director_world(r->stage->simulation->director);
}

int tick_of(const rehearsal *r) {
    return (int)stickstage_tick(r->stage);
}

size_t bytes_in_use(const rehearsal *r) {
    return arena_bytes_in_use(r->stage->simulation->memory);
}

static const void *thing_named(rehearsal *r, const char *id, thing_kind kind) {
    const thing *item = world_find(world_of(r), id);
    if (!item || item->kind != kind) FAIL(r, "no %s \"%s\"", SUBJECT_RECORDS[kind]->name, id);
    return item;
}

stickman_report figure_named(rehearsal *r, const char *id) {
    return stickman_describe(thing_named(r, id, THING_STICKMAN));
}

prop_report prop_named(rehearsal *r, const char *id) {
    return prop_describe(thing_named(r, id, THING_PROP));
}

static queue_entry work_of(rehearsal *r, const char *id) {
    queue_entry first = {0};
    director_queue(r->stage->simulation->director, thing_named(r, id, THING_STICKMAN), &first, 1);
    return first;
}

const char *action_of(rehearsal *r, const char *id) {
    queue_entry work = work_of(r, id);
    return work.running ? work.order->head.record->name : "";
}

const char *phase_of(rehearsal *r, const char *id) {
    queue_entry work = work_of(r, id);
    return work.phase ? work.phase : "";
}

double number_named(const rehearsal *r, const char *variable) {
    return variable_value(world_of(r), variable).number;
}

const char *outcome_of(const rehearsal *r, stickstage_ticket ticket) {
    const char *const *all = (const void *)r->outcomes.bytes;
    return ticket < r->outcomes.size / sizeof *all && all[ticket] ? all[ticket] : "running";
}

float depth_at(const rehearsal *r, vec2 point) {
    return scenery_depth(&r->set, point);
}

static void note_scenery(rehearsal *r) {
    const list *solids = &world_of(r)->things[THING_SOLID];
    buffer_clear(&r->solids);
    for (int i = 0; i < solids->count; i++) {
        buffer_add(&r->solids, &((const solid *)solids->items[i])->def, sizeof(solid_def));
    }
    r->set = (scenery){world_of(r)->def.floor, (const void *)r->solids.bytes, solids->count};
}

static void watch_figure(rehearsal *r, const thing *man) {
    figure_sample now = {.body = stickman_describe((const stickman *)man),
                         .height = ((const stickman_def *)man->def)->height,
                         .action = action_of(r, man->id)};
    for (side hand = 0; hand < SIDE_COUNT; hand++) {
        const thing *held = world_find(world_of(r), now.body.holding[hand]);
        if (!held) continue;
        const prop_report *before = slot_in(&r->props, held->serial, sizeof *before);
        now.held[hand] = (struct held_sample){held->serial, prop_named(r, held->id), *before};
    }
    motion_watch *watch = slot_in(&r->watches, man->serial, sizeof *watch);
    if (r->may_jump) *watch = (motion_watch){0};
    motion_fault fault = motion_observe(watch, &r->set, &now);
    if (!fault.name || r->first_fault) return;
    r->first_fault = host_format("%s: %s's %s at tick %d, in %s, %.4f m against a limit of %.4f",
                                 fault.name, man->id, fault.part, tick_of(r), now.action,
                                 (double)fault.amount, (double)fault.limit);
    if (!r->notes_faults) FAIL(r, "%s", r->first_fault);
}

static void watch_tick(rehearsal *r) {
    const list *things = world_of(r)->things;
    note_scenery(r);
    for (int i = 0; !r->unwatched && i < things[THING_STICKMAN].count; i++) {
        watch_figure(r, things[THING_STICKMAN].items[i]);
    }
    for (int i = 0; i < things[THING_PROP].count; i++) {
        const thing *item = things[THING_PROP].items[i];
        prop_report *kept = slot_in(&r->props, item->serial, sizeof *kept);
        *kept = prop_describe((const prop *)item);
        if (!isfinite(kept->center.x + kept->center.y)) FAIL(r, "%s is nowhere", item->id);
    }
    r->may_jump = false;
}

static void note_outcomes(rehearsal *r) {
    const list *ended = director_outcomes(r->stage->simulation->director);
    for (int i = 0; i < ended->count; i++) {
        const outcome *end = ended->items[i];
        const char **kept = slot_in(&r->outcomes, end->ticket, sizeof *kept);
        if (*kept) FAIL(r, "command %u ended twice", (unsigned)end->ticket);
        *kept = end->status == STATUS_SUCCEEDED ? "succeeded" : REASON_NAMES[end->reason];
    }
}

static const char *formatted(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = (char *)host_format("%*s", length, "");
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

#define FORMAT_INTO(text, format)                                                                  \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const char *(text) = formatted(format, arguments);                                             \
    va_end(arguments)

rehearsal *rehearse(void **state, const char *scene, ...) {
    rehearsal *r = *state;
    FORMAT_INTO(text, scene);
    forget_scene(r);
    host_load(r->stage, text);
    watch_tick(r);
    return r;
}

stickstage_ticket give_command(rehearsal *r, const char *json, ...) {
    FORMAT_INTO(text, json);
    return host_command(r->stage, text);
}

stickstage_ticket give_script(rehearsal *r, const char *lines, ...) {
    FORMAT_INTO(text, lines);
    return host_script(r->stage, text);
}

void perform(rehearsal *r, const char *lines, ...) {
    FORMAT_INTO(text, lines);
    const char *result = play_out(r, host_script(r->stage, text));
    if (strcmp(result, "succeeded") != 0) FAIL(r, "\"%s\" failed: %s", text, result);
}

void play_ticks(rehearsal *r, int ticks) {
    for (int i = 0; i < ticks; i++) {
        CHECK(r, stickstage_step(r->stage));
        log_events(r);
        note_outcomes(r);
        watch_tick(r);
    }
}

void play_seconds(rehearsal *r, float seconds) {
    play_ticks(r, ticks_in(seconds));
}

const char *play_out(rehearsal *r, stickstage_ticket ticket) {
    for (int left = ticks_in(60); strcmp(outcome_of(r, ticket), "running") == 0; left--) {
        if (!left) FAIL(r, "command %u has not ended in a minute", (unsigned)ticket);
        play_ticks(r, 1);
    }
    return outcome_of(r, ticket);
}

void allow_a_jump(rehearsal *r) {
    r->may_jump = true;
}

void allow_any_motion(rehearsal *r) {
    r->unwatched = true;
}

void note_motion_faults(rehearsal *r) {
    r->notes_faults = true;
}

const char *first_motion_fault(const rehearsal *r) {
    return r->first_fault;
}
