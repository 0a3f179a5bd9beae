// Plays a scene against its `expect`, and says what was expected and what was found.
#include "director/rules/conditions.h"
#include "director/rules/matching.h"
#include "format/json/json.h"
#include "format/write/write_definition.h"
#include "format/write/write_state.h"
#include "format/write/writer.h"
#include "stage/stage.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_TICKS = 10 * TICKS_PER_SECOND };

typedef struct watch {
    const expectation *wanted;
    const event *pattern; // NULL for conditions
    uint32_t from, to;    // the ticks that count
    uint32_t matches;
    bool settled, held;
    // The first match, or the condition that failed; until then, the last event that came close.
    buffer evidence;
} watch;

typedef struct trial {
    const struct director *director;
    watch *watches;
    int count, open;
} trial;

static uint32_t tick_at(float seconds) {
    return (uint32_t)ticks_in(seconds);
}

static void open_watches(trial *run, const scene_def *scene) {
    uint32_t usual = scene->duration > 0 ? tick_at(scene->duration) : DEFAULT_TICKS;
    uint32_t horizon = usual;
    for (int i = 0; i < run->count; i++) {
        const expectation *wanted = (const expectation *)scene->expect.items + i;
        watch *eye = &run->watches[i];
        *eye = (watch){.wanted = wanted, .pattern = wanted->event ? wanted->event : wanted->never};
        eye->from = tick_at(wanted->after);
        eye->to = tick_at(eye->pattern ? wanted->within : wanted->at);
        if (eye->to > horizon) horizon = eye->to;
    }
    for (watch *eye = run->watches; eye < run->watches + run->count; eye++) {
        if (!eye->pattern || GIVEN(eye->wanted, within)) continue;
        // A window that opens after the end would be empty, and so prove nothing.
        eye->to = eye->from < horizon ? horizon : eye->from + usual;
    }
}

static void watch_events(watch *eye, const struct director *director) {
    const struct world *world = director_world(director);
    for (int i = 0; i < world->events.count; i++) {
        const event *happened = world->events.items[i];
        if ((int)happened->type != eye->pattern->head.record->tag) continue;
        if (!eye->matches) {
            buffer_clear(&eye->evidence);
            write_event(&eye->evidence, world->tick, happened);
        }
        eye->matches += world->tick >= eye->from && event_matches(world, eye->pattern, happened);
    }
    bool counted = GIVEN(eye->wanted, count);
    bool forbidden = eye->wanted->never;
    eye->held = counted ? eye->matches == eye->wanted->count : (eye->matches > 0) != forbidden;
    eye->settled = world->tick >= eye->to || (!counted && eye->matches > 0);
}

static void describe_failure(buffer *out, const struct world *world, const condition *test) {
    write_definition(out, NULL, test, &CONDITIONS);
    buffer_add_text(out, " does not hold");
    const thing *involved[] = {world_find(world, test->actor), world_find(world, test->target_id)};
    for (int i = 0; i < COUNT_OF(involved); i++) {
        if (involved[i]) write_thing_briefly(out, involved[i]);
    }
    for (int i = 0; i < world->variables.count && test->name; i++) {
        const named_value *variable = world->variables.items[i];
        if (!names_alike(variable->name, test->name)) continue;
        put_key(out, variable->name);
        write_value(out, NULL, variable->value);
    }
}

static void watch_conditions(watch *eye, const struct director *director) {
    const struct world *world = director_world(director);
    if (world->tick < eye->to) return;
    random_source rng = world->rng;
    eye->settled = eye->held = true;
    for (int i = 0; i < eye->wanted->conditions.count && eye->held; i++) {
        const condition *test = ((const condition *const *)eye->wanted->conditions.items)[i];
        eye->held = conditions_hold(world, (def_list){(const void *)&test, 1}, NULL, &rng);
        if (!eye->held) describe_failure(&eye->evidence, world, test);
    }
}

static void observe(void *context) {
    trial *run = context;
    for (watch *eye = run->watches; eye < run->watches + run->count; eye++) {
        if (eye->settled) continue;
        if (eye->pattern) {
            watch_events(eye, run->director);
        } else {
            watch_conditions(eye, run->director);
        }
        run->open -= eye->settled;
    }
}

static void describe_finding(buffer *out, const watch *eye) {
    size_t evidence = eye->evidence.size;
    if (eye->pattern) {
        char summary[120];
        const char *link = eye->matches ? ", first " : "; the last of that type was ";
        (void)snprintf(summary, sizeof summary, "%u matching event%s in ticks %u to %u%s",
                       eye->matches, eye->matches == 1 ? "" : "s", eye->from, eye->to,
                       evidence ? link : "");
        buffer_add_text(out, summary);
        evidence -= evidence > 0; // the event's line end
    } else if (eye->held) {
        buffer_add_text(out, "the conditions hold");
    }
    buffer_add(out, eye->evidence.bytes, evidence);
}

static void write_verdict(buffer *out, const watch *eye) {
    buffer words = {0};
    open_object(out, NULL);
    put_flag(out, "ok", eye->held);
    write_definition(&words, NULL, eye->wanted, NULL);
    put_text(out, "expected", buffer_text(&words));
    buffer_clear(&words);
    describe_finding(&words, eye);
    put_text(out, "found", buffer_text(&words));
    close_line(out);
    buffer_free(&words);
}

static bool play(stickstage *stage, trial *run, arena *scratch) {
    if (!stickstage_seek(stage, 0)) return false;
    while (arena_run(scratch, observe, run)) {
        if (!run->open) return true;
        if (!stickstage_step(stage)) return false;
    }
    refuse_for_memory(&stage->why);
    return stage_fail(stage);
}

const char *stickstage_check_expectations(stickstage *stage) {
    const scene_def *scene = stage->simulation->file.scene;
    int count = scene->expect.count;
    trial run = {stage->simulation->director, calloc((size_t)count + 1, sizeof(watch)), count,
                 count};
    arena *scratch = arena_create(stage->options.memory_limit);
    buffer *out = stage_begin_reply(stage, REPLY_EXPECTATIONS);
    out->failed = !run.watches || !scratch;
    bool played = true;
    if (!out->failed) {
        open_watches(&run, scene);
        played = play(stage, &run, scratch);
        for (int i = 0; i < count; i++) {
            write_verdict(out, &run.watches[i]);
            buffer_free(&run.watches[i].evidence);
        }
    }
    arena_destroy(scratch);
    free(run.watches);
    return played ? stage_end_reply(stage, out) : NULL;
}
